"""Which tools a model may call, and with what."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from guardrails.checks.base import Check
from guardrails.checks.json_schema import SchemaValidator, describe_mismatches
from guardrails.model import ANY_CASE, ONE_OR_MANY, Interaction, Result, ToolCall

_FAULTS_IN_CRITIQUE = 5


def _usable(schema: dict[str, Any]) -> dict[str, Any]:
    SchemaValidator(schema)
    return schema


def _one_name(name: str) -> str:
    if "," in name:
        raise ValueError(f"{name!r} is not one tool's name; write a list such as [search, run_sql]")
    return name.strip()


_Names = Annotated[list[Annotated[str, AfterValidator(_one_name)]], ONE_OR_MANY]


class Tools(Check):
    """The model may call only the allowed tools, with arguments that fit their schemas."""

    type = "tools"
    pure = True
    reads_sources = False

    applies_to: Annotated[Literal["tool_calls"], ANY_CASE] = "tool_calls"
    """This check always reads the tool calls."""
    allow: _Names | None = None
    """The only tools that may be called. `*` stands for any text, as in `crm_*`. The default is all."""
    deny: _Names = Field(default_factory=list)
    """Tools that may not be called, in any letter case, even if `allow` covers them. `*` stands for any text."""
    arguments: dict[str, Annotated[dict[str, Any], AfterValidator(_usable)]] = Field(default_factory=dict)
    """A JSON Schema for the arguments of a tool, by the tool's name."""

    @model_validator(mode="after")
    def _prepare(self) -> Self:
        if self.allow is None and not self.deny and not self.arguments:
            raise ValueError("tools needs `allow`, `deny` or `arguments`")
        for name in self._validators:
            if not self._may_call(name):
                raise ValueError(f"`arguments` has a schema for '{name}', which is not an allowed tool")
        return self

    @cached_property
    def _validators(self) -> dict[str, SchemaValidator]:
        return {name: SchemaValidator(schema) for name, schema in self.arguments.items()}

    def run(self, interaction: Interaction) -> Result:
        faults = [(call.name, *fault) for call in interaction.tool_calls if (fault := self._fault(call))]
        if not faults:
            return self.passed()
        names, categories, sentences = (list(dict.fromkeys(column)) for column in zip(*faults, strict=True))
        return self.failed(categories[0], " ".join(sentences[:_FAULTS_IN_CRITIQUE]), details={"tools": names})

    def _fault(self, call: ToolCall) -> tuple[str, str] | None:
        """The category and a sentence."""
        if not self._may_call(call.name):
            return "forbidden_tool", f"The tool '{call.name}' is not allowed."
        if call.name not in self._validators:
            return None
        arguments = call.arguments or {}  # providers send an empty text for a call without arguments
        if not isinstance(arguments, dict):
            return "invalid_arguments", f"The arguments of '{call.name}' are not a JSON object."
        if mismatches := self._validators[call.name].mismatches(arguments):
            return "invalid_arguments", f"The arguments of '{call.name}' are wrong: {describe_mismatches(mismatches)}."
        return None

    def _may_call(self, name: str) -> bool:
        if _matches(name.strip().lower(), map(str.lower, self.deny)):
            return False
        return self.allow is None or _matches(name, self.allow)


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)
