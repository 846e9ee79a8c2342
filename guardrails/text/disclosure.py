"""Whether a text says that its data is old, when it is from, or that it is only a sample. A denial says none of it."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache, cached_property

from guardrails.language import Day, Language, Phrases, find_clocks, find_dates, find_weekdays, scan, unit_quantities
from guardrails.language.affixes import next_token
from guardrails.language.disclosure_words import DisclosureWords, Negative, Wording
from guardrails.language.phrases import any_of
from guardrails.language.units import MEASURES
from guardrails.language.vocabulary import Vocabulary
from guardrails.text.markdown import blank, code_spans
from guardrails.text.references import URL

_REACH = 100  # how much of a clause is read on each side of a word
_PLAIN = str.maketrans({"’": "'", "-": " ", "‑": " ", "_": " ", **dict.fromkeys('*`"“”')})
_SPACES = re.compile(r"[^\S\n]+")
_CLAUSE_END = re.compile(r"[.!?](?!\d)|[;:()\[\]|—–\n。！？；：（）]| - ")
_WORDS_IN_BACKTICKS = re.compile(r"`[A-Za-z ]+`")
_NEXT_IS_DAY = re.compile(r"[\w/]|,? (?:\w+ ){0,2}\d")
_FEW = (2, 10)


def spoken(text: str) -> str:
    """The text without its addresses and code, which tell a reader nothing. Plain words in backticks stay."""
    code = [span for span in code_spans(text) if not _WORDS_IN_BACKTICKS.fullmatch(text, *span)]
    if code and code[-1][1] == len(text) and not text.endswith(("`", "~", ">")):
        code.pop()  # a fence that was never closed, with a notice appended after it
    return blank(text, sorted(code + [address.span() for address in URL.finditer(text)]))


def phrase_pattern(phrase: str) -> re.Pattern[str]:
    """Whole words, in any case, whatever the spacing, hyphens or emphasis between them."""
    words = r"[\s*_\-‑]+".join(re.escape(word).replace("'", "['’]") for word in phrase.translate(_PLAIN).split())
    return re.compile(rf"(?<![0-9A-Za-z]){words}(?![0-9A-Za-z])", re.IGNORECASE)


def _plain(text: str) -> str:
    return _SPACES.sub(" ", text.lower().translate(_PLAIN))


def _clause_before(text: str, start: int) -> str:
    return _plain(_CLAUSE_END.split(text[max(start - _REACH, 0) : start])[-1])


def _clause_after(text: str, end: int) -> str:
    return _plain(_CLAUSE_END.split(text[end : end + _REACH], 1)[0])


class Disclosures:
    """Reads what a text discloses in one language. Get it with `language.built(Disclosures)`."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._words = words = language.section("disclosure", DisclosureWords)
        self._pattern = cache(words.compiled)  # each is compiled when it is first needed
        self._stale, self._sample = _by_word(words.stale), _by_word(words.sample)
        self._not_current = Phrases(dict.fromkeys(words.not_current.words))
        self._not_real = Phrases(dict.fromkeys(words.not_real.words))

    def says_stale(self, text: str) -> bool:
        return self._says(text, self._stale) or self._says_negative(text, self._not_current, self._words.not_current)

    def says_sample(self, text: str) -> bool:
        return self._says(text, self._sample) or self._says_negative(text, self._not_real, self._words.not_real)

    def denies(self, text: str, start: int, end: int) -> bool:
        before = _clause_before(text, start)
        for passed_over in self._words.transparent:
            before = self._pattern(passed_over).sub("", before)
        if self._pattern(self._words.denied_before, "(?:{}) ?$").search(self._last_thought(before)):
            return True
        return bool(self._pattern(self._words.denied_after).match(_plain(text[end : end + _REACH])))

    def _last_thought(self, clause: str) -> str:
        """What stands after a clause's last comma or conjunction."""
        ends = [match.end() for match in self._pattern(self._words.new_thought).finditer(clause)]
        return clause[max(ends, default=0) :]

    def _says(self, text: str, wordings: Phrases[list[Wording]]) -> bool:
        for start, end, candidates in wordings.find(text):
            before, word, after = _clause_before(text, start), text[start:end].lower(), _clause_after(text, end)
            is_label = word in self._words.labels and not before.strip() and not after.strip()
            fits = is_label or any(self._fits(wording, before, word, after) for wording in candidates)
            if fits and not self.denies(text, start, end) and not self._is_about_something_else(before, after):
                return True
        return False

    def _fits(self, wording: Wording, before: str, word: str, after: str) -> bool:
        if wording.after and not self._pattern(wording.after, r" ?+(?:{})(?!\w)").match(after):
            return False
        if wording.before and not self._pattern(wording.before, r"\b(?:{}) ?$").search(before):
            return False
        return not wording.near or bool(self._pattern(wording.near).search(before + word + after))

    def _is_about_something_else(self, before: str, after: str) -> bool:
        """Advice, and remarks on how software works, use the same words and say nothing of this answer's data."""
        thought, words = self._last_thought(before), self._words
        return bool(
            self._pattern(words.advice, " ?(?:{})").match(thought)
            or self._pattern(words.machinery, "(?:{}) ?$").search(thought)
            or self._pattern(words.other_thing).match(after)
        )

    def _says_negative(self, text: str, words: Phrases[None], negative: Negative) -> bool:
        pattern = self._pattern("|".join(negative.patterns))
        clauses = (_clause_before(text, start) + _clause_after(text, start) for start, _, _ in words.find(text))
        return any(map(pattern.search, clauses))

    def says_when(self, text: str, captured_at: datetime | None, now: datetime | None) -> bool:
        """Whether the text gives its data's date or age. With no capture date, any day before `now` will do."""
        for start, end, days in find_dates(text, self._language):
            if self._is_about_data(text, start, end) and not self.denies(text, start, end):
                around = text[max(start - 20, 0) : end + 20]
                if any(self._is_capture_day(day, around, captured_at, now) for day in days):
                    return True
        age = None
        if now and captured_at:
            age = now - captured_at
        if captured_at and age and age > timedelta(days=1) and self._says_short_day(text, captured_at, age):
            return True
        return any(age is None or least <= age <= most for least, most in self._stated_ages(text))

    def _is_about_data(self, text: str, start: int, end: int) -> bool:
        before, words = _plain(text[max(start - _REACH, 0) : start]), self._words
        if self._pattern(words.not_dated, "(?:{}) ?$").search(before):
            return False
        after = _plain(text[end : end + _REACH])
        return bool(
            self._pattern(words.dated_before, "(?:{})$").search(before) or self._pattern(words.dated_after).match(after)
        )

    def _is_capture_day(self, day: Day, around: str, captured_at: datetime | None, now: datetime | None) -> bool:
        is_today = now is not None and any(day.covers(today) for today in _days(now))
        if captured_at is None:
            if now is None or is_today:
                return False
            return (day.year or now.year, day.month, day.day or 0) < (now.year, now.month, now.day)
        if not any(day.covers(captured) for captured in _days(captured_at)):
            return False
        minutes = {moment.hour * 60 + moment.minute for moment in (captured_at, captured_at.astimezone(UTC))}
        clocks = find_clocks(around, self._language)
        return not is_today or any(minutes.intersection(clock.readings) for clock in clocks)

    def _says_short_day(self, text: str, captured_at: datetime, age: timedelta) -> bool:
        """`As of Tuesday` and `as of 3/10`, which are dates only to one who knows the day."""
        month, day = captured_at.month, captured_at.day
        spans = [match.span() for match in re.finditer(rf"0?{month}/0?{day}|0?{day}/0?{month}", text)]
        if age < timedelta(weeks=1):
            spans += [each[:2] for each in find_weekdays(text, self._language) if each.days == {captured_at.weekday()}]
        as_of = self._pattern(self._words.as_of, "(?:{}) ?$")
        return any(
            as_of.search(_plain(text[max(start - 30, 0) : start])) and not _NEXT_IS_DAY.match(text, end)
            for start, end in spans
        )

    @cached_property
    def _age_words(self) -> Phrases[str]:
        words = self._words
        groups = {str(period): phrases for period, phrases in words.last.items()}
        return Phrases.grouped({"ago": words.ago_before + words.ago_after, "yesterday": words.yesterday, **groups})

    def _stated_ages(self, text: str) -> Iterator[tuple[timedelta, timedelta]]:
        for start, end, kind in self._age_words.find(text):
            if self.denies(text, start, end):
                continue
            if kind == "ago":
                yield from self._counted_ages(text, start, end)
            elif self._is_about_data(text, start, end):
                if kind == "yesterday":
                    yield timedelta(0), 2 * _length("day")
                else:
                    yield timedelta(days=1), 2 * _length(kind)

    def _counted_ages(self, text: str, start: int, end: int) -> Iterator[tuple[timedelta, timedelta]]:
        """`Three days ago` and `vor drei Tagen`, where the span is that of the word for "ago"."""
        leads = text[start:end].lower() in self._words.ago_before
        if leads:
            offset, near = end, text[end : end + 30]
        else:
            offset = max(start - 30, 0)
            near = text[offset:start]
        for first, last, least, most in self._lengths(near):
            if leads:
                touches = len(near[:first].split()) <= 2
            else:
                touches = not near[last:].strip(" *")
            if touches and self._is_about_data(text, min(start, offset + first), max(end, offset + last)):
                yield least, most

    def _lengths(self, text: str) -> Iterator[tuple[int, int, timedelta, timedelta]]:
        """The lengths of time in a text, each with the least and the most that it can mean."""
        for quantity in [*scan(text, self._language).quantities, *unit_quantities(text, self._language)]:
            if quantity.dimension == "time" and 0 < quantity.value < 10_000:
                count, unit = float(quantity.value), _length(quantity.unit)
                if quantity.bound == "over":
                    most = timedelta.max
                else:
                    most = (count + 1) * unit
                yield quantity.start, quantity.end, (count - 1) * unit, most
        for few in self._pattern(any_of(self._words.few)).finditer(text):
            named = self._language.built(Vocabulary).units.at(text, *next_token(text, few.end()))
            if named and MEASURES.get(named[1][0], ("",))[0] == "time":
                yield few.start(), named[0], _FEW[0] * _length(named[1][0]), _FEW[1] * _length(named[1][0])


def _by_word(wordings: list[Wording]) -> Phrases[list[Wording]]:
    by_word: dict[str, list[Wording]] = {}
    for wording in wordings:
        for word in wording.words:
            by_word.setdefault(word, []).append(wording)
    return Phrases(by_word)


def _length(unit: str) -> timedelta:
    return timedelta(seconds=float(MEASURES[unit].size))


def _days(moment: datetime) -> list[Day]:
    return [Day(each.year, each.month, each.day) for each in (moment, moment.astimezone(UTC))]
