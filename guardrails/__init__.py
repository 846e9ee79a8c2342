"""One YAML policy that guards an LLM agent's answers online and replays them offline."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from guardrails.checks.base import Check
    from guardrails.checks.registry import register
    from guardrails.errors import GuardrailsError, PolicyError
    from guardrails.model import Finding, Interaction, Record, Result, Source, ToolCall, Verdict
    from guardrails.online.context import attach, current
    from guardrails.online.guard import Guard
    from guardrails.online.middleware import GuardrailsMiddleware
    from guardrails.online.turn import Blocked
    from guardrails.records.writer import Records

__all__ = [
    "Blocked",
    "Check",
    "Finding",
    "Guard",
    "GuardrailsError",
    "GuardrailsMiddleware",
    "Interaction",
    "PolicyError",
    "Record",
    "Records",
    "Result",
    "Source",
    "ToolCall",
    "Verdict",
    "attach",
    "current",
    "register",
]

# Names load on first use: offline commands and replay workers never need the online path.
_HOMES = {
    "Check": "checks.base",
    "register": "checks.registry",
    "GuardrailsError": "errors",
    "PolicyError": "errors",
    "Guard": "online.guard",
    "GuardrailsMiddleware": "online.middleware",
    "Blocked": "online.turn",
    "attach": "online.context",
    "current": "online.context",
    "Records": "records.writer",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in __all__:
            raise AttributeError(f"module 'guardrails' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"guardrails.{_HOMES.get(name, 'model')}"), name)
        return value

    def __dir__() -> list[str]:
        return __all__
