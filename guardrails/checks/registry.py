"""Check types by name. A type's module is imported when a policy first names it."""

from importlib import import_module
from typing import TypeVar

from guardrails.checks.base import Check

ENTRY_POINT_GROUP = "guardrails.checks"

# Each lives in the module of its name.
BUILT_IN = {
    "banned_terms": "BannedTerms",
    "patterns": "Patterns",
    "links": "Links",
    "citations": "Citations",
    "stale_data": "StaleData",
    "numbers": "Numbers",
    "source_agreement": "SourceAgreement",
    "evidence": "RequiredSources",
    "judge": "Judge",
    "sql": "Sql",
    "tools": "Tools",
    "json_schema": "JsonSchema",
    "classifier": "Classifier",
}
# Users' checks could take any other name before it became a built-in one, so there the user's check wins.
_RESERVED = frozenset(
    ["banned_terms", "patterns", "citations", "stale_data", "numbers", "source_agreement", "evidence", "judge"]
)

_registered: dict[str, type[Check]] = {}

CheckType = TypeVar("CheckType", bound=type[Check])


def register(check: CheckType) -> CheckType:
    """Make a check class available, under its `type`, to policies that are loaded from now on."""
    name = getattr(check, "type", None)
    if not isinstance(name, str):
        raise TypeError(f"{check.__name__} needs a name for policies to use: type = '...'")
    if name in _RESERVED:
        raise ValueError(f"'{name}' is a built-in check type; choose another name")
    _registered[name] = check
    return check


def type_names() -> list[str]:
    from importlib.metadata import entry_points

    return list(dict.fromkeys([*BUILT_IN, *_registered, *sorted(entry_points(group=ENTRY_POINT_GROUP).names)]))


def find_type(name: str) -> type[Check] | None:
    if name in _RESERVED:
        return built_in_type(name)
    return _registered.get(name) or _from_entry_point(name) or built_in_type(name)


def built_in_type(name: str) -> type[Check] | None:
    if name not in BUILT_IN:
        return None
    built_in: type[Check] = getattr(import_module(f"guardrails.checks.{name}"), BUILT_IN[name])
    return built_in


def _from_entry_point(name: str) -> type[Check] | None:
    from importlib.metadata import entry_points

    for entry in entry_points(group=ENTRY_POINT_GROUP, name=name):
        check = entry.load()
        if not (isinstance(check, type) and issubclass(check, Check) and getattr(check, "type", None) == name):
            raise TypeError(f"{entry.value} is not a subclass of guardrails.Check with type = '{name}'")
        return check
    return None
