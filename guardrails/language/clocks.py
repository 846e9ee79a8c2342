"""Finding clock times: `9:30`, `5 pm`, `18 h 30`, `noon`."""

import re

from guardrails.language.calendar_words import Calendar
from guardrails.language.language import Language
from guardrails.language.letters import is_unspaced
from guardrails.language.values import ClockMention

_OPENING, _CLOSING = range(5, 12), range(13, 24)  # "de 9 a 18 h" is no length of time
_SMALL_HOURS = range(1, 5)  # "1h30" is more often a length of time than a time of night
_DAY_MINUTES = 24 * 60
_REACH = 12  # characters from a clock time to the word before it
_FIRST_HOUR_REACH = 16  # characters back to the first end of a range of hours


def find_clocks(text: str, language: Language) -> list[ClockMention]:
    calendar = language.built(Calendar)
    clocks = _marked_clocks(text, calendar)
    if calendar.words.sure_at:
        starts = {clock.start for clock in clocks}
        bare = [match for match in calendar.bare_hour.finditer(text) if match.start(1) not in starts]
        clocks += [ClockMention(*match.span(1), _readings(match[1], 0, "")) for match in bare]
    for start, end, hour in calendar.named_hours.find(text):
        if not text.endswith("12 ", 0, start) and not (is_unspaced(text[start]) and text[end : end + 1].isdigit()):
            clocks.append(ClockMention(start, end, (hour * 60,)))
    return sorted(clocks)


def _marked_clocks(text: str, calendar: Calendar) -> list[ClockMention]:
    """Those with a colon, an hour's mark or a half of the day, and the bare hours that open a range with one."""
    clocks: list[ClockMention] = []
    matches = list(calendar.clock.finditer(text))
    done = 0
    for index, match in enumerate(matches):
        before = calendar.before_clock.search(text, max(match.start() - _REACH, done), match.start())
        first = calendar.first_of_two.search(text, max(match.start() - _FIRST_HOUR_REACH, done), match.start())
        is_opening_hours = bool(first and int(first[1]) in _OPENING and int(match["hour"]) in _CLOSING)
        has_minutes = match["late"] and int(match["hour"]) not in _SMALL_HOURS
        is_shown = has_minutes or match["colon"] or match["half_of_day"] or before or is_opening_hours
        if match["doubtful"] and not is_shown:
            neighbours = zip(matches[max(index - 1, 0) : index + 1], matches[max(index, 1) : index + 2], strict=False)
            if not any(calendar.until.fullmatch(text, one.end(), other.start()) for one, other in neighbours):
                continue
        if not (clock := _clock(match, before)):
            continue
        is_marked = match["half_of_day"] or (match["mark"] and (is_opening_hours or not match["doubtful"]))
        if is_marked and first and int(first[1]) <= 24:  # 9 to 5 pm
            readings = _readings(first[1], int(first[2] or 0), "")
            end = max(first.end(1), first.end(2))  # of the hour, or of the minutes if it has any
            clocks.append(ClockMention(first.start(), end, readings))
        clocks.append(clock)
        done = clock.end
    return clocks


def _half_of_day(match: re.Match[str]) -> str:
    if match["am"]:
        return "am"
    if match["pm"]:
        return "pm"
    return ""


def _minutes(match: re.Match[str]) -> str:
    """As they are written, or as they would be."""
    if written := match["minutes"] or match["dotted"] or match["late"]:
        return written
    if match["half"]:
        return "30"
    return "00"


def _clock(match: re.Match[str], before: re.Match[str] | None) -> ClockMention | None:
    hour, minutes = int(match["hour"]), _minutes(match)
    start, half_of_day = match.start(), _half_of_day(match)
    if before and not before["at"]:
        start, half_of_day = before.start(), _half_of_day(before)
    # One digit of minutes is a ratio such as 3:1, but programs do write 7:0 for seven o'clock.
    if int(minutes) > 59 or (len(minutes) == 1 and minutes != "0"):
        return None
    seconds = None
    if (match["colon"] or match["doubtful"]) and not half_of_day:
        seconds = hour * 3600 + int(minutes) * 60 + int(match["seconds"] or 0)
    if hour > 24 and not half_of_day and not match["seconds"]:
        return None
    readings = _readings(match["hour"], int(minutes), half_of_day)
    if minutes == "0":  # a program wrote it, on the 24-hour clock
        readings = readings[:1]
    return ClockMention(start, match.end(), readings, seconds)


def _readings(hour: str, minutes: int, half_of_day: str) -> tuple[int, ...]:
    written, noon = int(hour) * 60 + minutes, _DAY_MINUTES // 2
    if int(hour) > 24 or (half_of_day == "am" and int(hour) > 12):
        return (written + _DAY_MINUTES,)  # no such time, so it agrees with none
    if half_of_day == "am":
        return (written % noon,)
    if half_of_day == "pm" and int(hour) <= 12:
        return (written % noon + noon,)
    if 1 <= int(hour) <= 12 and hour[0] != "0":
        return (written, (written + noon) % _DAY_MINUTES)
    return (written % _DAY_MINUTES,)
