"""Values as a person reads them."""

import json
from datetime import datetime
from math import floor
from typing import Any


def percent(share: float | None, decimals: int = 3) -> str:
    """Rounded down, so that a rate never looks as if it met a target that it missed, or was perfect when it was not."""
    if share is None:
        return "-"
    steps = 10**decimals
    return f"{floor(round(share * 100 * steps, 6)) / steps:g}%"


def as_text(value: Any, indent: int | None = None) -> str:
    """A text as it is, and any other value as JSON writes it: `null` and `true`, not Python's names."""
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False, indent=indent)


def clip(value: Any, length: int) -> str:
    text = as_text(value)
    if len(text) <= length:
        return text
    return text[: length - 1] + "…"


def minute(moment: datetime) -> str:
    return moment.replace(tzinfo=None).isoformat(" ", "minutes")


def counted(number: int, noun: str) -> str:
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}s"
