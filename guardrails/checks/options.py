"""Kinds of value that checks take as options, read the way people type them."""

import re
from datetime import timedelta
from decimal import Decimal
from typing import Annotated, Any, Protocol

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationInfo, WithJsonSchema

_SECONDS_IN = {
    name: seconds
    for names, seconds in [
        ("ms millisecond milliseconds", 0.001),
        ("s sec secs second seconds", 1),
        ("m min mins minute minutes", 60),
        ("h hr hrs hour hours", 3600),
        ("d day days", 86400),
        ("w week weeks", 604800),
    ]
    for name in names.split()
}
_NUMBER = r"(?:\d{1,9}(?:\.\d+)?|\.\d+)"
_DURATION_PART = re.compile(rf"({_NUMBER})\s*([a-z]+)\s*")


def parse_duration(value: Any) -> timedelta:
    """`90s`, `24h`, `1h 30m`, `7 days`, or a number of seconds."""
    if isinstance(value, timedelta):
        return value
    text = str(value).strip().lower()
    if re.fullmatch(_NUMBER, text):
        text += "s"
    parts = _DURATION_PART.findall(text)
    if not parts or _DURATION_PART.sub("", text) or any(unit not in _SECONDS_IN for _, unit in parts):
        raise ValueError(f"{value!r} is not a duration; write it like 500ms, 90s, 15m, 24h or 7d")
    seconds = sum(float(amount) * _SECONDS_IN[unit] for amount, unit in parts)
    if not 0 < seconds < 1e10:
        raise ValueError("a duration must be more than zero and less than 300 years")
    return timedelta(seconds=seconds)


def parse_share(value: Any) -> float:
    """`99.9%` or `0.999`."""
    if isinstance(value, float):
        text = f"{value:.12f}"
    else:
        text = str(value).strip()
    match = re.fullmatch(rf"({_NUMBER})\s*(%?)", text)
    share = None
    if match:
        share = Decimal(match[1]) / (100 if match[2] else 1)
    if share is None or share > 1:
        raise ValueError(f"{value!r} is not a share from 0 to 100%; write it like 99.5% or 0.995")
    return float(share)


_TEXT_OR_NUMBER = WithJsonSchema({"type": ["string", "number"]})
Duration = Annotated[timedelta, BeforeValidator(parse_duration), _TEXT_OR_NUMBER]
Share = Annotated[float, BeforeValidator(parse_share), _TEXT_OR_NUMBER]


class Options(BaseModel):
    """A mapping in a policy. A field's docstring is what an editor shows for its key."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True)


class FileReader(Protocol):
    def read(self, name: str) -> str:
        """The text of a file, named relative to the policy. Raises ValueError with the cause."""


def read_policy_file(name: str, info: ValidationInfo) -> str:
    """For a validator: read a file that the policy names, so that reloads watch it and workers receive it."""
    if not info.context:
        raise ValueError("a file can only be named from a policy")
    files: FileReader = info.context["files"]
    return files.read(name)
