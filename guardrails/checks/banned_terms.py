"""Words and phrases that an answer must not contain."""

import warnings
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from guardrails.checks.base import CannotChoose, Scanner, Span, SpanCheck, known_field
from guardrails.checks.options import Options, read_policy_file
from guardrails.checks.term_files import read_term_file
from guardrails.errors import PolicyWarning
from guardrails.limits import MAX_TERM_CHARS
from guardrails.model import ONE_OR_MANY, Interaction
from guardrails.text.matching.folding import LITERAL, SPACE
from guardrails.text.matching.terms import Terms
from guardrails.text.span import Finder

_NAMED_IN_CRITIQUE = 5
_WARNINGS_FOR_ONE_FILE = 5
_ANY_OTHER = "*"


def _usable(term: str) -> str:
    if len(term) > MAX_TERM_CHARS:
        raise ValueError(f"a term may have at most {MAX_TERM_CHARS} characters")
    if not any(folded.kind < SPACE for char in term for folded in LITERAL[char]):
        raise ValueError("a term needs a visible character")
    return term.strip()


_Phrases = Annotated[list[Annotated[str, AfterValidator(_usable)]], ONE_OR_MANY]


def _read_terms(name: str, info: ValidationInfo) -> tuple[list[str], list[str]]:
    """A file's terms, and the warnings about it."""
    file = read_term_file(read_policy_file(name, info))
    terms = []
    for number, term in file.terms:
        if "\0" in term:
            raise ValueError(f"{name}:{number}: not UTF-8; save the file as UTF-8")
        try:
            terms.append(_usable(term))
        except ValueError as error:
            raise ValueError(f"{name}:{number}: {error}") from None
    if not terms:
        raise ValueError(f"{name} holds no terms")
    doubts = [f"{name}:{number}: {doubt}" for number, doubt in file.doubts[:_WARNINGS_FOR_ONE_FILE]]
    if more := len(file.doubts) - len(doubts):
        doubts[-1] += f" (and {more:,} more after this line)"
    return terms, doubts


class TermList(Options):
    terms_file: str | None = None
    """A UTF-8 file with one term on each line, relative to the policy. A comment starts with "# "."""
    terms: _Phrases = Field(default_factory=list, validate_default=True)
    """The words and phrases to look for."""
    allow: _Phrases = Field(default_factory=list)
    """Phrases that excuse a term that lies inside them."""

    @field_validator("terms_file")
    @classmethod
    def _check_file(cls, name: str | None, info: ValidationInfo) -> str | None:
        if name is not None:
            _, doubts = _read_terms(name, info)  # here, so that a fault is reported at this key's line
            for doubt in doubts:
                warnings.warn(doubt, PolicyWarning, stacklevel=1)
        return name

    @field_validator("terms")
    @classmethod
    def _add_file(cls, terms: list[str], info: ValidationInfo) -> list[str]:
        if name := info.data.get("terms_file"):
            terms = terms + _read_terms(name, info)[0]
        return sorted(set(terms))


class BannedTerms(TermList, SpanCheck):
    """The text must hold none of the terms, as whole words, however they are written."""

    type = "banned_terms"

    plurals: bool = False
    """Also find the regular English plural of each term and allowed phrase."""
    by: Annotated[str, AfterValidator(known_field)] | None = None
    """The field whose value chooses one of `lists`, such as `metadata.tenant`. Without a value, the check errs."""
    lists: dict[str, TermList] = Field(default_factory=dict)
    """For each value of `by`: a list of further terms, or a mapping with `terms`, `terms_file` and `allow`.

    The key "*" stands for any other value. Without it, the check errs on a value that is not listed.
    """

    @field_validator("lists", mode="before")
    @classmethod
    def _read_bare_lists(cls, lists: Any) -> Any:
        if not isinstance(lists, dict):
            return lists
        return {
            _as_key(value): entry if isinstance(entry, dict | TermList) else {"terms": entry}
            for value, entry in lists.items()
        }

    @model_validator(mode="after")
    def _compile(self) -> Self:
        if bool(self.by) != bool(self.lists):
            raise ValueError("`by` and `lists` go together: `by` names the field whose value chooses a list")
        if not self.terms and not any(each.terms for each in self.lists.values()):
            raise ValueError("banned_terms needs `terms` or `terms_file`")
        _ = self._every_term  # now, so that the first request does not pay for it
        return self

    @cached_property
    def _shared_terms(self) -> Terms:
        return Terms(self.terms, self.allow, self.plurals)

    @cached_property
    def _terms_by_value(self) -> dict[str, Terms]:
        return {value: Terms(each.terms, each.allow, self.plurals) for value, each in self.lists.items()}

    @cached_property
    def _finders_by_value(self) -> dict[str, Terms]:
        return {value: self._shared_terms.joined([own]) for value, own in self._terms_by_value.items()}

    @cached_property
    def _every_term(self) -> Terms:
        """For a text whose interaction is not known. One list's allowed phrases do not excuse another's terms."""
        every = self._shared_terms.joined(self._terms_by_value.values())
        every.allowed = self._shared_terms.allowed
        return every

    def finder(self, interaction: Interaction) -> Finder:
        if self.by is None:
            return self._shared_terms
        value = interaction.lookup(self.by)
        if value in (None, "", []):
            raise CannotChoose(f"The interaction has no {self.by}, which chooses the list of terms.")
        if isinstance(value, list):
            return self._shared_terms.joined(self._terms_by_value[self._key_for(item)] for item in value)
        return self._finders_by_value[self._key_for(value)]

    def _key_for(self, value: object) -> str:
        for key in (_as_key(value), _ANY_OTHER):
            if key in self.lists:
                return key
        raise CannotChoose(f"No list of terms is given for the {self.by} {str(value)[:100]!r}.")

    def definition(self) -> dict[str, Any]:
        definition = super().definition() | ({"allow": sorted(set(self.allow))} if self.allow else {})
        definition.pop("terms_file", None)
        if self.lists:
            definition["lists"] = {
                value: {"terms": each.terms, "allow": sorted(set(each.allow))}
                for value, each in sorted(self.lists.items())
            }
        return definition

    def scanner(self) -> Scanner:
        return self._every_term.scanner()

    def spans(self, text: str) -> list[Span]:
        return self._every_term.spans(text)

    def category(self, span: Span) -> str:
        return "banned_term"

    def critique(self, subject: str, labels: list[str]) -> str:
        named = ", ".join(f"'{label}'" for label in labels[:_NAMED_IN_CRITIQUE])
        if len(labels) > _NAMED_IN_CRITIQUE:
            named += f" and {len(labels) - _NAMED_IN_CRITIQUE} more"
        if len(labels) > 1:
            return f"{subject} contains the banned terms {named}."
        return f"{subject} contains the banned term {named}."


def _as_key(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(value)
