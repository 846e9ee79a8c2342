"""What an agent returned: the fields that are checked, and the same value with the delivered answer in it."""

import dataclasses
import json
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, TypeAdapter

from guardrails.conversion import as_json
from guardrails.model import Gap, Interaction, Verdict
from guardrails.online.fields import Fields, read_fields

_JSON_TYPES = (str, int, float, bool, type(None), list, dict)


class Undeliverable(Exception):
    """The edited answer does not fit the type that the agent returned."""


def fields_of(returned: object) -> Fields:
    if isinstance(returned, str):
        return {"answer": returned}
    if isinstance(returned, Interaction):
        return {name: getattr(returned, name) for name in returned.model_fields_set}
    try:
        if _has_answer_field(returned):
            return read_fields(returned if isinstance(returned, Mapping) else _dumped(returned))
        if isinstance(returned, Mapping | list | tuple | BaseModel) or dataclasses.is_dataclass(returned):
            return {"answer": json.dumps(as_json(returned), ensure_ascii=False)}
        reason = f"The function returned {type(returned).__name__}, not text or a structured answer."
    except Exception as error:  # the app's own objects may raise anything
        reason = f"Reading what the function returned raised {type(error).__name__}."
    return {"answer": "", "gap": Gap(kind="unreadable", reason=reason)}


def _has_answer_field(returned: object) -> bool:
    if isinstance(returned, Mapping):
        return isinstance(returned.get("answer"), str)
    return isinstance(returned, BaseModel) and isinstance(getattr(returned, "answer", None), str)


def _dumped(model: Any) -> dict[str, Any]:
    return {**model.model_dump(), "answer": model.answer}


def delivered(returned: Any, verdict: Verdict) -> Any:
    """For a verdict that does not block. Raises Undeliverable."""
    if verdict.shadow or verdict.action != "modify":
        return returned
    if isinstance(returned, str):
        return verdict.answer
    if not _has_answer_field(returned):
        return _structured(returned, verdict.answer)
    # Asides are dropped, since they may hold what was redacted.
    if isinstance(returned, BaseModel):
        asides: dict[str, Any] = {"asides": []} if hasattr(returned, "asides") else {}
        return returned.model_copy(update={"answer": verdict.answer, **asides})
    return {key: value for key, value in returned.items() if key != "asides"} | {"answer": verdict.answer}


def _structured(returned: object, text: str) -> Any:
    try:
        data, end = json.JSONDecoder().raw_decode(text)
        if notice := text[end:]:
            _add_to_longest_text(data, notice)
        rebuilt = _rebuilt(returned, data)
        fits = as_json(rebuilt) == data  # a validator or a computed field may bring back what was removed
    except Exception:  # the app's own validators may raise anything
        fits = False
    if not fits:
        raise Undeliverable(f"The edited answer is not a valid {type(returned).__name__}.")
    return rebuilt


def _rebuilt(original: Any, data: Any) -> Any:
    """The JSON data in the types of the original. What did not change stays the same object."""
    if as_json(original) == data:
        return original
    if isinstance(original, Mapping) and isinstance(data, dict):
        keys = {str(key): key for key in original}
        return {keys.get(key, key): _rebuilt(original.get(keys.get(key)), item) for key, item in data.items()}
    if type(original) in (list, tuple) and isinstance(data, list) and original:
        # Once an item has been dropped, places say nothing, and the first item stands for the type of all.
        like = original if len(original) == len(data) else [original[0]] * len(data)
        return type(original)(_rebuilt(old, new) for old, new in zip(like, data, strict=True))
    if type(original) in _JSON_TYPES:
        return data
    return TypeAdapter(type(original)).validate_json(json.dumps(data), by_name=True)


def _add_to_longest_text(data: Any, notice: str) -> None:
    """A structured answer has no end to put a notice at. Raises ValueError if it holds no text."""
    texts, holders = [], [data]
    while holders:
        holder = holders.pop()
        for key, item in holder.items() if isinstance(holder, dict) else enumerate(holder):
            if isinstance(item, str):
                texts.append((holder, key))
            elif isinstance(item, dict | list):
                holders.append(item)
    holder, key = max(texts, key=lambda place: len(place[0][place[1]]))
    holder[key] += notice
