"""A loaded policy."""

import hashlib
import json
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from guardrails.checks.base import Check
from guardrails.checks.options import Options
from guardrails.checks.settling import Arbiter
from guardrails.checks.wording import Wording, in_language
from guardrails.language import SHIPPED, Languages
from guardrails.model import ANY_CASE, ONE_OR_MANY, PolicyRef, SourceKind

_Rebuild = tuple[Callable[..., "Policy"], tuple[Any, ...]]


class PolicyOptions(Options):
    """What an answer must satisfy."""

    extends: Annotated[list[str], ONE_OR_MANY] = Field(default_factory=list)
    """Policy files to inherit from, relative to this one. A check with the same id replaces the inherited one."""
    name: str | None = Field(default=None, pattern=r"^[^\x00-\x1f\x7f]{1,100}$")
    """The policy's name in verdicts and metrics. The default is the file's name. It is never inherited."""
    mode: Annotated[Literal["enforce", "shadow"], ANY_CASE] = "enforce"
    """In shadow mode answers are judged and recorded, and never changed."""
    message: Wording = "I can't share that answer."
    """What a blocked user reads: one text, or a text for each language tag."""
    source_kinds: dict[str, Annotated[SourceKind, ANY_CASE]] = Field(default_factory=dict)
    """The kind of source that each tool's result becomes, by the tool's name."""
    language_packs: Annotated[list[str], ONE_OR_MANY] = Field(default_factory=list)
    """Files, relative to this one, that add a language or add words to one. Those of a base are inherited."""
    checks: list[dict[str, Any]] = Field(default_factory=list)
    """The checks, in the order of their results."""


class Policy:
    def __init__(
        self,
        *,
        name: str,
        shadow: bool,
        message: str | dict[str, str],
        checks: Sequence[Check],
        rebuild: _Rebuild,
        source_kinds: Mapping[str, SourceKind] | None = None,
        languages: Languages = SHIPPED,
    ) -> None:
        self.name = name
        self.shadow = shadow
        self.mode = "shadow" if shadow else "enforce"
        self._wording = message
        self.message = self.message_in(None)
        self.source_kinds = dict(source_kinds or {})
        self.languages = languages
        self.checks = tuple(checks)
        self.background_checks = tuple(check for check in checks if check.background)
        self.arbiters = tuple(check for check in checks if isinstance(check, Arbiter) and check.settles)
        self.revision = hashlib.sha256(json.dumps(self._meaning(), sort_keys=True).encode()).hexdigest()[:12]
        self.ref = PolicyRef(name=name, revision=self.revision)
        self._rebuild = rebuild

    def message_in(self, language: str | None) -> str:
        """What a blocked user of this language reads."""
        return in_language(self._wording, language)

    def as_candidate_for(self, enforced: "Policy") -> "Policy":
        """This policy in shadow mode, under a name that keeps its metrics apart."""
        if self.name == enforced.name:
            name = f"{self.name}-candidate"
        else:
            name = self.name
        return self._variant(name, True, self.checks, self._rebuild)

    def only(self, ids: Collection[str]) -> "Policy":
        """This policy with only these checks. It has a revision of its own, since it means something else."""
        checks = [check for check in self.checks if check.id in ids]
        return self._variant(self.name, self.shadow, checks, (Policy.only, (self, ids)))

    def _variant(self, name: str, shadow: bool, checks: Sequence[Check], rebuild: _Rebuild) -> "Policy":
        return Policy(
            name=name,
            shadow=shadow,
            message=self._wording,
            source_kinds=self.source_kinds,
            languages=self.languages,
            checks=checks,
            rebuild=rebuild,
        )

    def _meaning(self) -> list[Any]:
        """What the revision is a hash of. A key that is not used adds nothing, so a new key changes no revision."""
        meaning: list[Any] = [self.name, self.mode, self.message, [check.definition() for check in self.checks]]
        if isinstance(self._wording, dict):
            meaning.append({"message": self._wording})
        if self.source_kinds:
            meaning.append({"source_kinds": self.source_kinds})
        if self.languages.digest:
            meaning.append({"language_packs": self.languages.digest})
        return meaning

    def __reduce__(self) -> _Rebuild:
        # Compiled matchers do not pickle, so another process loads the policy again from its text.
        return self._rebuild

    def __repr__(self) -> str:
        return f"<Policy {self.name} {self.revision}>"
