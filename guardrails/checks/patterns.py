"""Text that matches a user's regular expression, or a built-in detector."""

import re
from functools import cached_property, partial
from typing import Annotated, Any, ClassVar, Self, get_args

from pydantic import AfterValidator, AliasChoices, Discriminator, Field, Tag, model_validator

from guardrails.checks.base import Scanner, Span, SpanCheck
from guardrails.checks.language_check import LanguageCheck
from guardrails.checks.options import Options
from guardrails.model import ANY_CASE, ONE_OR_MANY
from guardrails.text.matching.decoding import ALL_LAYERS, DecodedExpressions
from guardrails.text.matching.detectors import DetectorName, detector, phone_readings
from guardrails.text.matching.expressions import Expression

_UNNAMED = "pattern"
_DESCRIPTIONS = {
    "email": "an e-mail address",
    "phone": "a phone number",
    "card": "a payment card number",
    "iban": "an IBAN",
    "secret": "a secret key",
    "ssn": "a Social Security number",
    "ip": "an IP address",
    _UNNAMED: "text that matches a forbidden pattern",
}
_GROUPED_DIGITS = re.compile(r"(?:[a-z]{2}\d\d[a-z\d ]*|[+(\d])[\d\s()./\u2010-\u2013-]*")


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


def _comparable(text: str) -> str:
    """Letter case makes no difference to an allowed text, nor does the grouping of a phone number or an IBAN."""
    text = text.strip().casefold().replace("\\_", "_")
    is_ip_address = text.count(".") == 3 and text.replace(".", "").isdigit()
    if _GROUPED_DIGITS.fullmatch(text) and not is_ip_address:
        return re.sub(r"\W", "", text)
    return text


def _shape(value: Any) -> str:
    if isinstance(value, dict | Options):
        return "a mapping"
    if isinstance(value, list):
        return "a list"
    return "one text"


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


class Patterns(SpanCheck, LanguageCheck):
    """Fails an answer that matches a regular expression, or holds personal data or a secret key."""

    type: ClassVar[str] = "patterns"

    patterns: Annotated[
        Annotated[list[_Entry], Tag("a list")]
        | Annotated[dict[_Name, _Regex], Tag("a mapping")]
        | Annotated[_Regex, Tag("one text")],
        Discriminator(_shape),
    ] = Field(default_factory=list)
    """Regular expressions: a list, or a mapping from each one's category to it."""
    detect: Annotated[list[Annotated[DetectorName, ANY_CASE]], ONE_OR_MANY] = Field(default_factory=list)
    """Built-in detectors: email, phone, card, iban, secret, ssn, ip."""
    phone_regions: Annotated[list[Annotated[str, AfterValidator(_known_region)]], ONE_OR_MANY] = ["US"]  # noqa: RUF012
    """The countries whose phone numbers are found without a + code."""
    allow: Annotated[list[Annotated[str, Field(pattern=r"\S")]], ONE_OR_MANY] = Field(default_factory=list)
    """Matches that are no finding, such as your own support address. `@example.org` allows a whole e-mail domain."""

    @model_validator(mode="after")
    def _have_something_to_find(self) -> Self:
        if not self.patterns and not self.detect:
            raise ValueError(f"give `patterns`, or `detect` with some of {', '.join(get_args(DetectorName))}")
        _ = self._finder  # now, so that the first request does not pay for it
        return self

    @cached_property
    def _finder(self) -> DecodedExpressions:
        expressions = [
            Expression(source, label=partial(self._unless_allowed, name)) for name, source in self._named_patterns()
        ]
        for name in dict.fromkeys(self.detect):
            label = partial(self._unless_allowed, name)
            expressions.append(detector(name, label, self.phone_regions, self.languages))
        return DecodedExpressions(expressions, ALL_LAYERS, self.timeout.total_seconds())

    def _named_patterns(self) -> list[tuple[str, str]]:
        if isinstance(self.patterns, dict):
            return list(self.patterns.items())
        if isinstance(self.patterns, list):
            entries = self.patterns
        else:
            entries = [self.patterns]
        return [(_UNNAMED, entry) if isinstance(entry, str) else (entry.name, entry.pattern) for entry in entries]

    @cached_property
    def _allowed(self) -> frozenset[str]:
        return frozenset(map(_comparable, self.allow))

    @cached_property
    def _allowed_phones(self) -> frozenset[str]:
        return frozenset(reading for text in self.allow for reading in phone_readings(text, self.phone_regions))

    def _unless_allowed(self, name: str, matched: str) -> str | None:
        if not self.allow:
            return name
        text = _comparable(matched)
        if text in self._allowed:
            return None
        if name == "email" and "@" + text.rpartition("@")[2] in self._allowed:
            return None
        if name == "phone" and not self._allowed_phones.isdisjoint(phone_readings(matched, self.phone_regions)):
            return None
        return name

    def scanner(self) -> Scanner:
        return self._finder.scanner()

    def spans(self, text: str) -> list[Span]:
        return self._finder.spans(text)

    def category(self, span: Span) -> str:
        return span.label

    def critique(self, subject: str, labels: list[str]) -> str:
        found = [_DESCRIPTIONS.get(label, f"text that matches the pattern '{label}'") for label in labels]
        return f"{subject} contains {' and '.join(found)}."
