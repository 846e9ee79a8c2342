"""The base of the checks that read words."""

from contextlib import suppress
from typing import Any

from pydantic import PrivateAttr

from guardrails.checks.base import Check
from guardrails.language import SHIPPED, Languages
from guardrails.model import Interaction

# It has something for each reader to read: a wrong amount, a date, a time, a citation, a phone number and stale data.
_REHEARSAL = {
    "query": "What did the North sell?",
    "answer": "As of 3 May 2024, the North had sold $1.6M [1]. Call +1 415 555 0134 by 5 pm. The data may be old.",
    "created_at": "2024-05-04T00:00:00Z",
    "sources": [
        {"kind": "sql", "rows": [{"region": "North", "revenue": 1250400, "day": "2024-05-03"}], "status": "stale"},
        {"title": "Report", "text": "Revenue came to $1.25M in May 2024. We close at 5 pm."},
    ],
}


class LanguageCheck(Check):
    """Ask `languages` for a text's language, so that the packs which the policy names are used."""

    _languages: Languages | None = PrivateAttr(default=None)

    def model_post_init(self, context: Any, /) -> None:
        self._languages = (context or {}).get("languages")

    @property
    def languages(self) -> Languages:
        return self._languages or SHIPPED

    def warm_up(self) -> None:
        """Load the English words now, so that the first request does not wait for them."""
        with suppress(Exception):  # such as a short `timeout`; a real fault shows in the first verdict
            self.run(Interaction.model_validate(_REHEARSAL))
