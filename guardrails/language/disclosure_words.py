"""The `disclosure` and `notices` sections of a pack.

To tell a disclosure from its denial takes some grammar, so most entries of `disclosure` are regular expressions. They
are matched in small letters, with hyphens as spaces. In any of them, `<name>` stands for that entry of `terms`.
"""

import re
from typing import Literal, Self

from pydantic import model_validator

from guardrails.language.language import Language, language_of
from guardrails.language.pack import Section, Words

_TERM = re.compile(r"(?<!\(\?)(?<!\?P)<([a-z_]+)>")


class Wording(Section):
    """Words that disclose, where their clause fits the three patterns and does not deny them."""

    words: Words = ()
    before: str = ""
    after: str = ""
    """An empty alternative stands for the end of the clause."""
    near: str = ""
    """Anywhere in the clause."""


class Negative(Section):
    """Clauses that disclose by denying the opposite, so that a "not" in them is their point."""

    words: Words = ()
    """Every such clause holds one of these."""
    patterns: list[str] = []


class DisclosureWords(Section):
    terms: dict[str, str] = {}
    stale: list[Wording] = []
    not_current: Negative = Negative.model_construct()
    sample: list[Wording] = []
    not_real: Negative = Negative.model_construct()
    labels: Words = ()
    """They disclose where they stand alone, as in "(stale)"."""
    new_thought: str = ""
    """A denial does not reach past this."""
    transparent: list[str] = []
    """These are taken out of a clause first, so that a denial reaches past them."""
    denied_before: str = ""
    denied_after: str = ""
    advice: str = ""
    """It opens a thought that tells the reader what to do."""
    machinery: str = ""
    """Before the word, it shows that something other than this answer's data is meant."""
    other_thing: str = ""
    """Likewise, after the word."""
    dated_before: str = ""
    """Before a date or an age, it shows that the data is from then."""
    dated_after: str = ""
    not_dated: str = ""
    as_of: str = ""
    """Before a weekday or a short date."""
    ago_before: Words = ()
    ago_after: Words = ()
    few: Words = ()
    yesterday: Words = ()
    last: dict[Literal["week", "month", "year"], Words] = {}
    """By unit: *last week*."""

    def compiled(self, pattern: str, frame: str = "{}") -> re.Pattern[str]:
        """An entry inside a frame such as `(?:{})$`. One that is empty matches nothing."""
        for _ in range(len(self.terms) + 1):
            pattern = _TERM.sub(lambda term: f"(?:{self.terms[term[1]]})", pattern)
        if not pattern:
            return re.compile("(?!)")
        return re.compile(frame.replace("{}", pattern))

    def patterns(self) -> list[str]:
        wordings = [part for each in [*self.stale, *self.sample] for part in (each.before, each.after, each.near)]
        single = [value for value in self.__dict__.values() if isinstance(value, str)]
        return [*wordings, *single, *self.transparent, *self.not_current.patterns, *self.not_real.patterns]

    def check_patterns(self) -> None:
        """Raises ValueError. Only a user's pack is checked, since compiling every pattern takes long."""
        for pattern in self.patterns():
            try:
                self.compiled(pattern, "(?:{})")
            except KeyError as error:
                raise ValueError(f"<{error.args[0]}> is not in `terms`") from None
            except re.error as error:
                raise ValueError(f"{pattern!r} is not a regular expression: {error}") from None


class Notices(Section):
    """What `action: disclose` adds to an answer."""

    failed: str = ""
    sample: str = ""
    stale: str = ""
    stale_since: str = ""
    """With `{date}`."""
    date_and_time: str = ""
    """With `{date}` and `{time}`."""

    @model_validator(mode="after")
    def _know_fields(self) -> Self:
        try:
            self.stale_since.format(date="")
            self.date_and_time.format(date="", time="")
        except (KeyError, IndexError, AttributeError) as error:
            raise ValueError(f"a notice has no field {error}") from None
        return self


def notices_in(language: Language) -> Notices:
    """In English where the pack has none."""
    return language.built(_notices)


def _notices(language: Language) -> Notices:
    own = language.section("notices", Notices)
    return language_of("en").section("notices", Notices).model_copy(update=own.model_dump(exclude_defaults=True))
