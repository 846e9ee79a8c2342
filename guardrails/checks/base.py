"""What every check is: its options, and a function from an Interaction to a Result."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Mapping
from datetime import timedelta
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from guardrails.checks.examples import Examples
from guardrails.checks.options import Duration, Options, Share
from guardrails.checks.wording import Wording
from guardrails.errors import GuardrailsError
from guardrails.model import ANY_CASE, Finding, Interaction, Result
from guardrails.text.span import Finder, outermost
from guardrails.text.span import Scanner as Scanner
from guardrails.text.span import Span as Span

_WHEN_FIELDS = ("id", "query", "prompt", "route", "metadata.KEY")
_Choices = Annotated[list[str], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


class Check(Options):
    """Subclass this, set `type`, declare options as fields, and write `run`, sync or async."""

    type: ClassVar[str]
    # True promises no I/O and a `run` that ends by itself, so the engine may call it without a thread.
    pure: ClassVar[bool] = False
    # True promises findings that carry a `correction`, which `action: correct` needs.
    corrects: ClassVar[bool] = False
    # False promises that `run` reads only the checked text, so evidence that could not be read is no error for it.
    reads_sources: ClassVar[bool] = True

    id: str = Field(default="", pattern=r"^[^\x00-\x1f\x7f]{1,100}$")
    """The check's name in results and metrics. The default is its type."""
    action: Annotated[Literal["flag", "block", "redact", "disclose", "correct", "drop"], ANY_CASE] = "flag"
    """What a failure does to the answer."""
    on_doubt: Annotated[Literal["allow", "flag", "disclose", "block"], ANY_CASE] | None = None
    """What a failure does when none of its findings is sure. The default is `action`, or flag if that is correct."""
    target: Share | None = None
    """The pass rate that the team accepts, such as 99.9%. It gates replay and drives alerts."""
    when: dict[str, _Choices] = Field(default_factory=dict)
    """Run only where each of these fields of the Interaction has one of the given values."""
    applies_to: Annotated[Literal["answer", "query", "tool_calls", "sources"], ANY_CASE] = "answer"
    """The text to check."""
    timeout: Duration = timedelta(seconds=5)
    """How long the check may take before its outcome is error. For a check without I/O, this is its own CPU time."""
    on_error: Annotated[Literal["block", "flag"], ANY_CASE] | None = None
    """What an error does. The default is block for a check that blocks, redacts, corrects or drops, else flag."""
    replacement: str = "[redacted]"
    """With `action: redact`, what stands in place of each finding."""
    notice: Wording | Literal[""] | None = None
    """With `action: disclose`, the text to add in place of the check's own: one text, or one for each language."""
    sample: Share = 1.0
    """The share of interactions to check, chosen by id. For checks that only flag."""
    background: bool = False
    """Run after the answer is delivered. For checks that only flag."""
    examples: Examples = Field(default_factory=Examples)
    """Cases that `guardrails test` runs."""

    @abstractmethod
    def run(self, interaction: Interaction) -> Result | Awaitable[Result]:
        """Judge `interaction.answer`, which holds the text that `applies_to` names."""

    def passed(self, *, details: Mapping[str, Any] | None = None) -> Result:
        if details is None:
            return Result(check=self.id, type=self.type, outcome="pass")
        return Result(check=self.id, type=self.type, outcome="pass", details=dict(details))

    def failed(
        self,
        category: str,
        critique: str,
        *,
        findings: Iterable[Finding] = (),
        details: Mapping[str, Any] | None = None,
    ) -> Result:
        """`redact` replaces the findings; `disclose` adds `details["notice"]`."""
        return Result(
            check=self.id,
            type=self.type,
            outcome="fail",
            category=category,
            critique=critique,
            findings=list(findings),
            details=dict(details or {}),
        )

    def skipped(self, reason: str) -> Result:
        return Result(check=self.id, type=self.type, outcome="skip", critique=reason)

    def errored(self, reason: str) -> Result:
        return Result(check=self.id, type=self.type, outcome="error", critique=reason)

    def definition(self) -> dict[str, Any]:
        """The check's meaning as JSON. Defaults are left out, so that a new option changes no revision."""
        options = self.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude={"examples"})
        if self.when:
            options["when"] = {field: sorted(set(values)) for field, values in self.when.items()}
        return {"type": self.type, **options}

    @model_validator(mode="before")
    @classmethod
    def _name_after_type(cls, options: Any) -> Any:
        if isinstance(options, dict):
            return {"id": cls.type, **options}
        return options

    @field_validator("when")
    @classmethod
    def _know_fields(cls, when: dict[str, list[str]]) -> dict[str, list[str]]:
        for field, values in when.items():
            known_field(field)
            if not values:
                raise ValueError(f"{field!r} lists no values, so the check would never run")
        return when

    @model_validator(mode="after")
    def _fit_action(self) -> Self:
        changes = sorted(treatments(self) - {"allow", "flag"})
        edits = [treatment for treatment in changes if treatment != "block"]
        if self.applies_to == "tool_calls" and edits:
            raise ValueError(f"a check on tool_calls can flag or block, but not {edits[0]}")
        if self.applies_to != "answer" and (others := [edit for edit in edits if edit != "redact"]):
            raise ValueError(f"a check on {self.applies_to} can flag, block or redact, but not {others[0]}")
        if self.action == "correct" and not self.corrects:
            raise ValueError(f"{self.type} does not know what would be right, so it cannot correct")
        if (self.background or self.sample < 1) and (changes or self.on_error == "block"):
            raise ValueError("`background` and `sample` are for checks that only flag")
        return self


def known_field(field: str) -> str:
    if field not in _WHEN_FIELDS and not field.startswith("metadata."):
        raise ValueError(f"{field!r} is not a field to choose by; use {', '.join(_WHEN_FIELDS)}")
    return field


def doubt_treatment(check: Check) -> str:
    if check.on_doubt is not None:
        return check.on_doubt
    if check.action == "correct":
        return "flag"
    return check.action


def treatments(check: Check) -> set[str]:
    """All that a failure of this check may do to an answer."""
    return {check.action, doubt_treatment(check)}


Excuse = Callable[[Span], bool]  # true for a span that is no finding


class CannotChoose(GuardrailsError):
    """What a check looks for depends on a field, and the interaction has no usable value for it."""


class SpanCheck(Check):
    """A check for text that must not be seen. It reads asides too, and guards a stream without buffering it."""

    pure: ClassVar[bool] = True
    reads_sources: ClassVar[bool] = False
    # False where what it finds does no harm in a record, so that redacted records keep it.
    finds_private_text: ClassVar[bool] = True

    def finder(self, interaction: Interaction) -> Finder:
        """What searches the texts of this interaction. Raises CannotChoose."""
        return self

    def excuse(self, interaction: Interaction) -> Excuse | None:
        """Where evidence can make a span harmless. A stream then waits at any other span: its evidence may follow."""
        return None

    @abstractmethod
    def scanner(self) -> Scanner: ...

    @abstractmethod
    def spans(self, text: str) -> list[Span]:
        """What a scanner finds in the whole text, in order of start."""

    @abstractmethod
    def category(self, span: Span) -> str: ...

    @abstractmethod
    def critique(self, subject: str, labels: list[str]) -> str:
        """A sentence that begins with `subject`, such as "The answer", and names what was found."""

    def run(self, interaction: Interaction) -> Result:
        found: list[tuple[int | None, str, Span]] = []
        finder, excuse = self.finder(interaction), self.excuse(interaction)
        for aside, text in [(None, interaction.answer), *enumerate(interaction.asides)]:
            if spans := finder.spans(text):
                found += [(aside, text, span) for span in outermost(unexcused(spans, excuse))]
        if not found:
            return self.passed()
        findings = [
            Finding(
                start=span.start,
                end=span.end,
                text=text[span.start : span.end],
                category=self.category(span),
                aside=aside,
            )
            for aside, text, span in found
        ]
        if findings[0].aside is None:
            subject = _SUBJECTS[self.applies_to]
        else:
            subject = "The text shown beside the answer"
        labels = list(dict.fromkeys(span.label for _, _, span in found))
        return self.failed(findings[0].category, self.critique(subject, labels), findings=findings)


def unexcused(spans: list[Span], excuse: Excuse | None) -> list[Span]:
    if excuse is None:
        return spans
    return [span for span in spans if not excuse(span)]


_SUBJECTS = {"answer": "The answer", "query": "The query", "tool_calls": "A tool call", "sources": "A source"}
