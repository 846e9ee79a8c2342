"""The kinds of entry that logs hold. With `auto`, each entry is read by the first format that matches it."""

from guardrails.logs.formats.base import Format
from guardrails.logs.formats.exchanges import BATCH
from guardrails.logs.formats.langfuse import LANGFUSE
from guardrails.logs.formats.litellm import LITELLM
from guardrails.logs.formats.nexusiq import NEXUSIQ
from guardrails.logs.formats.otel import OTEL
from guardrails.logs.formats.own import INTERACTIONS, RECORDS
from guardrails.logs.formats.ragas import RAGAS

__all__ = ["FORMATS", "RECORDS"]

FORMATS: dict[str, Format] = {
    "records": RECORDS,
    "nexusiq": NEXUSIQ,
    "ragas": RAGAS,
    "openai_batch": BATCH,
    "litellm": LITELLM,
    "langfuse": LANGFUSE,
    "otel": OTEL,
    "interactions": INTERACTIONS,
}
