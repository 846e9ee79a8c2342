"""The examples that sit beside a check in a policy."""

from typing import Annotated, Any

from pydantic import ConfigDict, Field, WithJsonSchema, model_validator

from guardrails.checks.options import Options
from guardrails.model import ONE_OR_MANY, Interaction


class Expectation(Options):
    category: str | None = None
    """The category that the result must have."""
    details: dict[str, Any] = Field(default_factory=dict)
    """Keys and values that the result's details must hold."""


class Example(Interaction):
    """An Interaction, or just its answer, with what else its result must show."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    answer: str = ""
    expect: Expectation = Field(default_factory=Expectation)

    @model_validator(mode="before")
    @classmethod
    def _read_bare_answer(cls, value: Any) -> Any:
        if isinstance(value, dict):
            return value
        return {"answer": value}


ExampleList = Annotated[
    list[Example], ONE_OR_MANY, WithJsonSchema({"type": "array", "items": {"type": ["string", "number", "object"]}})
]


class Examples(Options):
    passing: ExampleList = Field(default_factory=list, alias="pass")
    """Answers or Interactions that the check must pass."""
    failing: ExampleList = Field(default_factory=list, alias="fail")
    """Answers or Interactions that the check must fail."""
