"""Times as logs and spreadsheets spell them."""

import re
from datetime import UTC, datetime
from typing import Literal

DateOrder = Literal["dmy", "mdy"]

_MONTHS = ("january february march april may june july august september october november december").split()  # noqa: SIM905
_MONTH_NUMBERS = {name[:length]: number for number, name in enumerate(_MONTHS, 1) for length in (3, 4, 9)}
_TIME = re.compile(
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
    r"(\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]{1,2}(\d{1,2}|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]{1,2}(\d{1,4})"
    r"(?:(?:t|,? | at )(\d\d?):(\d\d)(:\d\d(?:[.,]\d+)?)? ?([ap]m)?)? ?(?:z|utc|gmt)?([-+]\d\d:?(?:\d\d)?)?"
)


def parse_time(value: str | float, order: DateOrder | None = None) -> datetime:
    """A time without a zone is in UTC. Raises ValueError where it cannot be read, or could be read in two ways."""
    text = " ".join(str(value).split())
    if re.fullmatch(r"\d{9,19}(\.\d+)?", text):  # since 1970, in seconds or in thousandths of the unit before
        moment = datetime.fromtimestamp(float(text) / 1000 ** max(0, (len(text.partition(".")[0]) - 9) // 3), UTC)
    else:
        try:
            moment = datetime.fromisoformat(text)
        except ValueError:
            moment = _read_spelling(text, order)
    if moment.tzinfo:
        return moment
    return moment.replace(tzinfo=UTC)


def _read_spelling(text: str, order: DateOrder | None) -> datetime:
    unreadable = ValueError(f"{text[:40]!r} is not a time; write it like 2026-05-24 or 2026-05-24T09:00:00Z")
    match = _TIME.fullmatch(text.lower())
    if not match:
        raise unreadable
    first, second, third, hour, minute, seconds, half, zone = match.groups()
    if len(first) == 4 and first.isdigit():
        year, month, day = first, second, third
    elif first.isdigit() and (second.isalpha() or _is_day_first(text, int(first), int(second), order)):
        day, month, year = first, second, third
    else:
        month, day, year = first, second, third
    if half:
        hours = int(hour or 0) % 12 + 12 * (half == "pm")
    else:
        hours = int(hour or 0)
    if len(year) == 2:
        year = f"20{year}"
    date = f"{year}-{_MONTH_NUMBERS.get(month, month):0>2}-{day:0>2}"
    try:
        return datetime.fromisoformat(f"{date}T{hours:02}:{minute or '00'}{seconds or ''}{zone or ''}")
    except ValueError:
        raise unreadable from None


def _is_day_first(text: str, first: int, second: int, order: DateOrder | None) -> bool:
    if order:
        return order == "dmy"
    if first != second and max(first, second) <= 12:
        raise ValueError(f"{text!r} could be day first or month first; say which with --date-order dmy or mdy")
    return first > 12
