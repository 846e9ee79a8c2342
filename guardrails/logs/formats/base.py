"""What a log format is."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

JsonDict = dict[str, Any]
Fields = dict[str, Any]  # of an Interaction, not yet validated

FAILED_CALL = "the call failed"
NOT_TEXT = "the call does not ask for text"
# An entry may have any shape, and formats read it without checking each step.
MISREAD = (ValueError, TypeError, AttributeError, LookupError, RecursionError, OverflowError)


class NoAnswer(Exception):
    """The entry is sound, and by its nature holds no answer. The message completes "left out, as ..."."""


class Format(NamedTuple):
    """`read` and `unpack` raise ValueError for an entry that they cannot read."""

    matches: Callable[[JsonDict], bool]
    read: Callable[[JsonDict], list[Fields]]  # one for each answer: a response may have several choices
    unpack: Callable[[JsonDict], Iterable[Any] | None] = lambda _: None  # the entries of a document that holds many


def first(document: Mapping[str, Any], *keys: str) -> Any:
    return next((document[key] for key in keys if document.get(key) is not None), None)


def present(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None and value not in ("", [], {})}


def as_object(value: Any) -> JsonDict:
    if not isinstance(value, dict):
        return {}
    return value


def as_list(value: Any) -> list[Any]:
    if isinstance(value, list):
        return value
    return [value]
