"""The `judge` check."""

import hashlib
import json
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, PrivateAttr, model_validator

from guardrails.checks.judge.endpoint import Endpoint
from guardrails.checks.judge.errors import ModelError
from guardrails.checks.judge.templates import TEMPLATES, Template
from guardrails.checks.settling import Arbiter
from guardrails.errors import GuardrailsError
from guardrails.model import Finding, Interaction, Result


def _shipped(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if template := TEMPLATES.get(value.strip().lower()):
        return template
    raise ValueError(f"choose from {', '.join(TEMPLATES)}, or write a mapping with `prompt` and `categories`")


_NamedOrWritten = Annotated[Template, BeforeValidator(_shipped, json_schema_input_type=str | Template)]


class Judge(Endpoint, Arbiter):
    """Ask a language model one question about the answer."""

    type: ClassVar[str] = "judge"

    template: _NamedOrWritten = TEMPLATES["groundedness"]
    """groundedness (the default), correctness, completeness, clarity, relevance, or a template of your own."""

    _doubts: list[Finding] = PrivateAttr(default_factory=list)

    @classmethod
    def using(cls, endpoint: Endpoint, template: str) -> Self:
        """A shipped template as a check whose id is the template's name."""
        return cls.model_validate({**dict(endpoint), "id": template, "template": template})

    @cached_property
    def fingerprint(self) -> str:
        """A hash of what decides the outcome: the model, and what it is asked about which text."""
        asked = self.template.prompt_for(Interaction(answer="")).messages()
        meaning = [self.model, asked, sorted(self.template.needs), self.applies_to]
        if self.settles:
            meaning.append(self.settles)
        return hashlib.sha256(json.dumps(meaning).encode()).hexdigest()[:12]

    def shown(self, doubted: Result) -> Self:
        judge = self.model_copy()
        judge._doubts = doubted.findings
        return judge

    def run(self, interaction: Interaction) -> Result:
        try:
            return self.run_or_raise(interaction)
        except GuardrailsError as error:
            return self.errored(str(error))

    def run_or_raise(self, interaction: Interaction) -> Result:
        """Like `run`, but a fault that every request would meet is raised, so that a batch can stop."""
        for field in self.template.needs:
            if not getattr(interaction, field):
                return self.skipped(f"The interaction has no {field}.")
        try:
            category, critique = self.ask(self.template.prompt_for(interaction, self._doubts))
        except ModelError as error:
            return self.errored(str(error))
        if category is None:
            result = self.passed()
        else:
            result = self.failed(category, critique)
        return self._signed(result, critique=critique)

    def skipped(self, reason: str) -> Result:
        return self._signed(super().skipped(reason))

    def errored(self, reason: str) -> Result:
        return self._signed(super().errored(reason))

    def definition(self) -> dict[str, Any]:
        # Where the model is served, and how patiently, changes no judgement.
        transport = Endpoint.model_fields.keys() - {"model", "timeout", "max_tokens"}
        options = {name: value for name, value in super().definition().items() if name not in transport}
        return {**options, "template": self.template.model_dump(mode="json", exclude_defaults=True)}

    def _signed(self, result: Result, **changes: str) -> Result:
        return result.model_copy(update={**changes, "details": {"definition": self.fingerprint, "model": self.model}})

    @model_validator(mode="after")
    def _fit_judge_action(self) -> Self:
        if self.action in ("redact", "drop"):
            raise ValueError(f"a judge marks no text, so it can flag, block or disclose, but not {self.action}")
        if self.action == "disclose" and not self.notice:
            raise ValueError("a judge with `action: disclose` needs a `notice`")
        return self
