"""Text that matches a user's regular expression, or a built-in detector."""

from collections.abc import Callable
from functools import cached_property
from time import monotonic
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, AliasChoices, Discriminator, Field, Tag, model_validator

from guardrails.checks.base import Scanner, Span, SpanCheck
from guardrails.checks.options import Options
from guardrails.model import ANY_CASE, ONE_OR_MANY
from guardrails.text.deadline import Deadline
from guardrails.text.matching.detectors import Detector, detector
from guardrails.text.matching.expressions import Expression, Search

_UNNAMED = "pattern"
_DESCRIPTIONS = {
    "email": "an e-mail address",
    "phone": "a phone number",
    "card": "a payment card number",
    "iban": "an IBAN",
    "secret": "a secret key",
    _UNNAMED: "text that matches a forbidden pattern",
}


def _compiles(source: str) -> str:
    if "\b" in source:
        raise ValueError(r"between double quotes YAML reads \b as a backspace; put the pattern in single quotes")
    if Expression(source).pattern.search("", timeout=1):
        raise ValueError("the pattern matches an empty text; make some part of it required")
    return source


def _known_region(region: str) -> str:
    from phonenumbers import SUPPORTED_REGIONS

    if region.upper() not in SUPPORTED_REGIONS:
        raise ValueError(f"{region!r} is not a country code such as US, GB or DE")
    return region.upper()


def _shape(value: Any) -> str:
    return "a mapping" if isinstance(value, dict | Options) else "a list" if isinstance(value, list) else "one text"


_Regex = Annotated[str, AfterValidator(_compiles)]
_Name = Annotated[str, Field(min_length=1, max_length=100)]


class NamedPattern(Options):
    name: _Name = _UNNAMED
    """The category of its findings."""
    pattern: _Regex = Field(validation_alias=AliasChoices("pattern", "regex"))
    """A regular expression."""


_EXPECTED = {"custom_error_type": "shape", "custom_error_message": "expected a pattern; put it in single quotes"}
_Entry = Annotated[
    Annotated[_Regex, Tag("one text")] | Annotated[NamedPattern, Tag("a mapping")],
    Discriminator(_shape, **_EXPECTED),
]


class Patterns(SpanCheck):
    """Fails an answer that matches a regular expression, or holds personal data or a secret key."""

    type: ClassVar[str] = "patterns"

    patterns: Annotated[
        Annotated[list[_Entry], Tag("a list")]
        | Annotated[dict[_Name, _Regex], Tag("a mapping")]
        | Annotated[_Regex, Tag("one text")],
        Discriminator(_shape),
    ] = Field(default_factory=list)
    """Regular expressions: a list, or a mapping from each one's category to it."""
    detect: Annotated[list[Annotated[Detector, ANY_CASE]], ONE_OR_MANY] = Field(default_factory=list)
    """Built-in detectors: email, phone, card, iban, secret."""
    phone_regions: Annotated[list[Annotated[str, AfterValidator(_known_region)]], ONE_OR_MANY] = ["US"]  # noqa: RUF012
    """The countries whose phone numbers are found without a + code."""

    @model_validator(mode="after")
    def _have_something_to_find(self) -> Self:
        if not self._expressions:
            raise ValueError("give `patterns`, or `detect` with some of email, phone, card, iban, secret")
        return self

    @cached_property
    def _expressions(self) -> list[tuple[str, Expression]]:
        if isinstance(self.patterns, dict):
            named = list(self.patterns.items())
        else:
            entries = self.patterns if isinstance(self.patterns, list) else [self.patterns]
            named = [(_UNNAMED, entry) if isinstance(entry, str) else (entry.name, entry.pattern) for entry in entries]
        expressions = [(name, Expression(source)) for name, source in dict.fromkeys(named)]
        return expressions + [(name, detector(name, self.phone_regions)) for name in dict.fromkeys(self.detect)]

    def scanner(self) -> Scanner:
        return _Scanner(self._expressions, self.timeout.total_seconds())

    def spans(self, text: str) -> list[Span]:
        deadline = Deadline(self.timeout.total_seconds())
        return sorted(Span(*span, name) for name, each in self._expressions for span in each.spans(text, deadline))

    def category(self, span: Span) -> str:
        return span.label

    def critique(self, subject: str, labels: list[str]) -> str:
        found = [_DESCRIPTIONS.get(label, f"text that matches the pattern '{label}'") for label in labels]
        return f"{subject} contains {' and '.join(found)}."


class _Scanner:
    """The time limit is for the whole stream, and counts only the time spent searching."""

    def __init__(self, expressions: list[tuple[str, Expression]], seconds: float) -> None:
        self._searches = [(name, Search(expression)) for name, expression in expressions]
        self._seconds_left = seconds

    @property
    def settled(self) -> int:
        return min(search.settled for _, search in self._searches)

    def feed(self, text: str) -> list[Span]:
        return self._step(lambda search, deadline: search.feed(text, deadline))

    def close(self) -> list[Span]:
        return self._step(Search.close)

    def _step(self, step: Callable[[Search, Deadline], list[tuple[int, int]]]) -> list[Span]:
        started, deadline = monotonic(), Deadline(self._seconds_left)
        spans = sorted(Span(*span, name) for name, search in self._searches for span in step(search, deadline))
        self._seconds_left -= monotonic() - started
        return spans
