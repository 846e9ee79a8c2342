"""Errors whose message is written for the user."""

import importlib
from types import ModuleType

from pydantic import ValidationError


class GuardrailsError(Exception):
    """The job cannot be done. The command line prints the message and exits with status 2."""


class PolicyError(GuardrailsError):
    """A policy cannot be loaded. The message gives the file, the line and the cause."""


class PolicyWarning(UserWarning):
    """A policy loads, but a part of it may have been meant otherwise. The message gives the file and the line."""


def import_extra(module: str, extra: str) -> ModuleType:
    """Import an optional dependency, or say which extra brings it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise GuardrailsError(
            f"This needs the '{extra}' extra ({error.name} is not installed): install guardrails-middleware[{extra}]."
        ) from error


def describe(error: ValidationError) -> str:
    """The first fault in one line. It never repeats the input, which may be a user's text."""
    first = error.errors(include_input=False, include_url=False)[0]
    place = ".".join(str(step) for step in first["loc"])
    cause = first["msg"].removeprefix("Value error, ")
    return f"{place}: {cause}" if place else cause
