"""A document's keys to options and checks, with a plain explanation of each fault."""

import difflib
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from guardrails.checks.base import Check
from guardrails.checks.registry import type_names
from guardrails.errors import GuardrailsError
from guardrails.language import Languages
from guardrails.policy.document import YamlDocument
from guardrails.policy.files import RelativeFiles
from guardrails.policy.model import PolicyOptions

Model = TypeVar("Model", bound=BaseModel)
FindType = Callable[[str], type[Check] | None]

NEEDS_CHECKS = "expected a list of at least one check, each like `- type: numbers`"


def read_options(document: YamlDocument, files: RelativeFiles) -> PolicyOptions:
    if not isinstance(document.data, dict):
        raise document.error([], "a policy is a mapping with the keys `name` and `checks`")
    return _validate(PolicyOptions, document, [], lambda: document.data, {"files": files})


def read_check(document: YamlDocument, index: int, files: RelativeFiles, languages: Languages, find: FindType) -> Check:
    path: list[str | int] = ["checks", index]
    entry = document.data["checks"][index]
    kind = _check_type(document, path, entry, find)
    return _validate(kind, document, path, partial(_without_type, entry), {"files": files, "languages": languages})


def _without_type(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if key != "type"}


def _check_type(document: YamlDocument, path: list[str | int], entry: dict[str, Any], find: FindType) -> type[Check]:
    if "type" not in entry:
        for key in entry:
            if difflib.get_close_matches(key.lower(), ["type"], cutoff=0.7):
                raise document.error([*path, key], f"unknown key '{key}'; did you mean 'type'?")
        raise document.error(path, f"a check needs a `type`: {', '.join(type_names())}")
    name = str(entry["type"])
    try:
        kind = find(name) or find(name.lower())
    except Exception as error:  # an entry point runs a user's code
        raise document.error([*path, "type"], f"cannot load the check type '{name}': {error}") from error
    if kind is None:
        raise document.error([*path, "type"], f"unknown check type '{name}'; {_suggest(name, type_names())}")
    return kind


def _validate(
    model: type[Model], document: YamlDocument, path: list[str | int], data: Callable[[], Any], context: dict[str, Any]
) -> Model:
    while True:
        try:
            return model.model_validate(data(), context=context)
        except ValidationError as error:
            faults = error.errors(include_url=False)
        except GuardrailsError as error:  # a missing extra
            raise document.error(path, str(error)) from error
        except Exception as error:  # a user's check class may be abstract, or raise anything
            raise document.error(path, f"{type(error).__name__}: {error}") from error
        # Where text is wanted, `007` and `1.10` mean just what was typed.
        restored = [document.restore_text([*path, *fault["loc"]]) for fault in faults if fault["type"] == "string_type"]
        if not any(restored):
            # A misspelt key also makes the right one missing; the spelling is the cause.
            fault = min(faults, key=lambda fault: fault["type"] != "extra_forbidden")
            raise document.error([*path, *fault["loc"]], _explain(model, fault))


def _explain(model: type[BaseModel], fault: ErrorDetails) -> str:
    keys = [step for step in fault["loc"] if isinstance(step, str) and step.replace("_", "").isalnum()]
    if fault["type"] == "extra_forbidden":
        key = str(fault["loc"][-1])
        of_check = issubclass(model, Check) and len(fault["loc"]) == 1
        return f"unknown key '{key}'; {_suggest(key, ['type'] * of_check + _keys_at(model, fault['loc'][:-1]))}"
    if fault["type"] == "missing":
        return f"the key '{fault['loc'][-1]}' is missing"
    cause = fault["msg"].removeprefix("Value error, ")
    if fault["loc"][:1] == ("checks",) and model is PolicyOptions:
        cause = NEEDS_CHECKS
    elif fault["loc"][:2] == ("when", "metadata"):
        cause = "write a key of the metadata with a dot, as in `metadata.tenant: eu`"
    elif fault["type"] == "literal_error":
        cause = f"{fault['input']!r} is not one of {fault['ctx']['expected']}"
    elif fault["type"] == "string_type" and isinstance(fault["input"], dict):
        cause = "expected text, found a mapping; put quotes around text that holds ': '"
    if keys:
        return f"{'.'.join(keys)}: {cause}"
    return cause


def _keys_at(model: type[BaseModel], path: Iterable[str | int]) -> list[str]:
    for step in path:
        fields = {field.alias or name: field for name, field in model.model_fields.items()}
        if isinstance(step, str) and step in fields:
            model = _model_in(fields[step].annotation) or model
    return [field.alias or name for name, field in model.model_fields.items()]


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


def _suggest(word: str, known: list[str]) -> str:
    nearest = difflib.get_close_matches(word.lower(), known, n=1)
    if nearest:
        return f"did you mean '{nearest[0]}'?"
    return f"expected one of {', '.join(known)}"
