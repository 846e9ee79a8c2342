"""What an agent returned: the fields that are checked, and the same value with the delivered answer in it."""

import copy
import dataclasses
import json
from collections.abc import Iterator, Mapping
from operator import itemgetter
from typing import Any

from pydantic import BaseModel, TypeAdapter

from guardrails.conversion import as_json, entries
from guardrails.engine.decision import notices
from guardrails.engine.edits import NOTICE_KEY
from guardrails.model import Gap, Interaction, Verdict
from guardrails.online.fields import Fields, read_fields
from guardrails.policy import Policy

_JSON_TYPES = (str, int, float, bool, type(None), list, dict)
_SENTENCE_ENDS = (".", "!", "?", "。", "！", "？")


class Undeliverable(Exception):
    """The edited answer does not fit the type that the agent returned."""


def fields_of(returned: object) -> Fields:
    if isinstance(returned, str):
        return {"answer": returned}
    if isinstance(returned, Interaction):
        return {name: getattr(returned, name) for name in returned.model_fields_set}
    try:
        if _has_answer_field(returned):
            return read_fields(_members(returned))
        if isinstance(returned, Mapping | list | tuple) or _has_fields(returned):
            return {"answer": json.dumps(as_json(returned), ensure_ascii=False)}
        reason = f"The function returned {type(returned).__name__}, not text or a structured answer."
    except Exception as error:  # the app's own objects may raise anything
        reason = f"Reading what the function returned raised {type(error).__name__}."
    return {"answer": "", "gap": Gap(kind="unreadable", reason=reason)}


def _has_answer_field(returned: object) -> bool:
    if isinstance(returned, Mapping):
        return isinstance(returned.get("answer"), str)
    return _has_fields(returned) and isinstance(getattr(returned, "answer", None), str)


def _has_fields(returned: object) -> bool:
    return isinstance(returned, BaseModel) or dataclasses.is_dataclass(returned)


def _members(returned: Any) -> Mapping[str, Any]:
    if isinstance(returned, Mapping):
        return returned
    answer = {"answer": returned.answer}  # it may be a property
    if isinstance(returned, BaseModel):
        return returned.model_dump() | answer
    return {field.name: getattr(returned, field.name) for field in dataclasses.fields(returned)} | answer


def delivered(returned: Any, policy: Policy, verdict: Verdict) -> Any:
    """For a verdict that does not block. Raises Undeliverable."""
    if verdict.shadow or verdict.action != "modify":
        return returned
    if isinstance(returned, str):
        return verdict.answer
    if _has_answer_field(returned):
        return _with_answer(returned, verdict.answer)
    return _structured(returned, verdict.answer, notices(policy, verdict.results))


def _with_answer(returned: Any, answer: str) -> Any:
    """Asides are dropped, since they may hold what was redacted."""
    if isinstance(returned, Mapping):
        return {key: value for key, value in returned.items() if key != "asides"} | {"answer": answer}
    if isinstance(getattr(type(returned), "answer", None), property):
        raise _misfit(returned)
    changes: dict[str, Any] = {"answer": answer}
    if hasattr(returned, "asides"):
        changes["asides"] = []
    return with_fields(returned, changes)


def with_fields(original: Any, changes: Mapping[str, Any]) -> Any:
    """A copy of a pydantic model or a dataclass, frozen or not. Its constructor is not run again."""
    if isinstance(original, BaseModel):
        return original.model_copy(update=changes)
    changed = copy.copy(original)
    for name, value in changes.items():
        object.__setattr__(changed, name, value)
    return changed


def _structured(returned: object, text: str, notice: str) -> Any:
    """A notice stays the member that it is on the wire. In a type with no room for that, it ends a text."""
    data = _in_json(returned, text)
    holder = data
    while isinstance(holder, list) and holder:
        holder = holder[-1]
    try:
        return _in_own_type(returned, data)
    except Undeliverable:
        if not (notice and isinstance(holder, dict) and NOTICE_KEY in holder):
            raise
    del holder[NOTICE_KEY]
    _add_to_main_text(data, notice)
    return _in_own_type(returned, data)


def _in_json(returned: object, text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        raise _misfit(returned) from None


def _in_own_type(returned: object, data: Any) -> Any:
    try:
        rebuilt = _rebuilt(returned, data)
        fits = as_json(rebuilt) == data  # a validator or a computed field may bring back what was removed
    except Exception:  # the app's own validators may raise anything
        fits = False
    if not fits:
        raise _misfit(returned)
    return rebuilt


def _misfit(returned: object) -> Undeliverable:
    return Undeliverable(f"The edited answer is not a valid {type(returned).__name__}.")


def _rebuilt(original: Any, data: Any) -> Any:
    """The JSON data in the types of the original. What did not change stays the same object."""
    if as_json(original) == data:
        return original
    if isinstance(original, Mapping) and isinstance(data, dict):
        keys = {str(key): key for key in original}
        return {keys.get(key, key): _rebuilt(original.get(keys.get(key)), item) for key, item in data.items()}
    if type(original) in (list, tuple) and isinstance(data, list) and original:
        # Once an item has been dropped, places say nothing, and the first item stands for the type of all.
        like = original
        if len(original) != len(data):
            like = [original[0]] * len(data)
        return type(original)(_rebuilt(old, new) for old, new in zip(like, data, strict=True))
    if type(original) in _JSON_TYPES:
        return data
    return TypeAdapter(type(original)).validate_json(json.dumps(data), by_name=True)


def _add_to_main_text(data: Any, notice: str) -> None:
    """That is the longest one that ends like a sentence, or else the longest of several words. An id is neither."""
    places = []
    for holder, key in _places_of_texts(data):
        text = holder[key].strip()
        is_sentence = text.endswith(_SENTENCE_ENDS)
        if is_sentence or " " in text:
            places.append(((is_sentence, len(text)), holder, key))
    if not places:
        raise Undeliverable("The answer has no text to which the notice could be added.")
    _, holder, key = max(places, key=itemgetter(0))
    holder[key] += notice


def _places_of_texts(holder: Any) -> Iterator[tuple[Any, str | int]]:
    for key, item in entries(holder):
        if isinstance(item, str):
            yield holder, key
        elif isinstance(item, dict | list):
            yield from _places_of_texts(item)
