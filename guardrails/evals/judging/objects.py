"""Files of JSON objects that are not logs, such as pairs and chunks."""

import json
from collections.abc import Iterator
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from guardrails.errors import GuardrailsError, describe
from guardrails.evals.golden.jsonfile import json_fault
from guardrails.logs.files.items import NOT_UTF8, Fault
from guardrails.logs.files.locations import LogFile
from guardrails.logs.files.partitions import partitions

Model = TypeVar("Model", bound=BaseModel)


def read_objects(file: LogFile, model: type[Model]) -> Iterator[tuple[str, Model]]:
    """Each line or array element as a `model`, with an id made from its place. The first bad one raises."""
    for partition in partitions(file, "jsonl", ()):
        for line, key, content in partition.items():
            try:
                if isinstance(content, Fault):
                    raise ValueError(content.reason)
                if isinstance(content, bytes):
                    value = json.loads(content.decode())
                else:
                    value = content
                found = model.model_validate(value)
            except (ValueError, RecursionError) as error:
                raise GuardrailsError(f"{file.label}:{line}: {_explain(error)}") from None
            yield f"{file.name}{key}", found


def _explain(error: Exception) -> str:
    match error:
        case ValidationError():
            return describe(error)
        case UnicodeDecodeError():
            return NOT_UTF8
        case json.JSONDecodeError():
            return json_fault(error)
    return str(error)
