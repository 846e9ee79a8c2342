"""Words and phrases that an answer must not contain."""

import re
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from guardrails.checks.base import Scanner, Span, SpanCheck
from guardrails.checks.options import read_policy_file
from guardrails.limits import MAX_TERM_CHARS
from guardrails.model import ONE_OR_MANY
from guardrails.text.matching.folding import LITERAL, SPACE
from guardrails.text.matching.terms import Terms, TermSearch

_NAMED_IN_CRITIQUE = 5


def _usable(term: str) -> str:
    if len(term) > MAX_TERM_CHARS:
        raise ValueError(f"a term may have at most {MAX_TERM_CHARS} characters")
    if not any(unit.kind < SPACE for char in term for unit in LITERAL[char]):
        raise ValueError("a term needs a visible character")
    return term.strip()


_TermList = Annotated[list[Annotated[str, AfterValidator(_usable)]], ONE_OR_MANY]


def _read_terms(name: str, info: ValidationInfo) -> list[str]:
    terms = []
    for number, line in enumerate(re.split(r"\r\n?|\n", read_policy_file(name, info)), 1):
        if "\0" in line:
            raise ValueError(f"{name}:{number}: not UTF-8; save the file as UTF-8")
        if (term := line.strip()) and term != "#" and not term.startswith("# "):
            try:
                terms.append(_usable(term))
            except ValueError as error:
                raise ValueError(f"{name}:{number}: {error}") from None
    if not terms:
        raise ValueError(f"{name} holds no terms")
    return terms


class BannedTerms(SpanCheck):
    """The text must hold none of the terms, as whole words, however they are written."""

    type = "banned_terms"

    terms_file: str | None = None
    """A UTF-8 file with one term on each line, relative to the policy. A line that starts with "# " is a comment."""
    terms: _TermList = Field(default_factory=list, validate_default=True)
    """The words and phrases to look for."""
    allow: _TermList = Field(default_factory=list)
    """Phrases that excuse a term that lies inside them."""

    @field_validator("terms_file")
    @classmethod
    def _check_file(cls, name: str | None, info: ValidationInfo) -> str | None:
        if name is not None:
            _read_terms(name, info)  # here, so that a fault is reported at this key's line
        return name

    @field_validator("terms")
    @classmethod
    def _add_file(cls, terms: list[str], info: ValidationInfo) -> list[str]:
        name = info.data.get("terms_file")
        return sorted({*terms, *(_read_terms(name, info) if name else [])})

    @model_validator(mode="after")
    def _compile(self) -> Self:
        if not self.terms:
            raise ValueError("banned_terms needs `terms` or `terms_file`")
        _ = self._matcher  # now, so that the first request does not pay for it
        return self

    @cached_property
    def _matcher(self) -> Terms:
        return Terms(self.terms, self.allow)

    def definition(self) -> dict[str, Any]:
        definition = super().definition() | ({"allow": sorted(set(self.allow))} if self.allow else {})
        definition.pop("terms_file", None)
        return definition

    def scanner(self) -> Scanner:
        return TermSearch(self._matcher)

    def may_fail(self, text: str) -> bool:
        """False proves that `spans` is empty, without the work of placing a hit."""
        return self._matcher.may_occur(text)

    def spans(self, text: str) -> list[Span]:
        return self._matcher.find(text)

    def category(self, span: Span) -> str:
        return "banned_term"

    def critique(self, subject: str, labels: list[str]) -> str:
        named = ", ".join(f"'{label}'" for label in labels[:_NAMED_IN_CRITIQUE])
        more = f" and {len(labels) - _NAMED_IN_CRITIQUE} more" if len(labels) > _NAMED_IN_CRITIQUE else ""
        return f"{subject} contains the banned term{'s' * (len(labels) > 1)} {named}{more}."
