"""The flags that name a model, for every command that asks one."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click
from pydantic import ValidationError

from guardrails.errors import GuardrailsError, describe

if TYPE_CHECKING:
    from guardrails.checks.judge import Endpoint

_Command = Callable[..., Any]
_Endpoint = TypeVar("_Endpoint", bound="Endpoint")

_DEFAULT_CACHE = ".judge-cache"
_FLAGS = {
    "base_url": ("URL", "An OpenAI-compatible server. Default: $GUARDRAILS_JUDGE_BASE_URL."),
    "model": ("NAME", "The model's name there. Default: $GUARDRAILS_JUDGE_MODEL."),
    "api_key_env": ("NAME", "The variable that holds the API key. Default: GUARDRAILS_JUDGE_API_KEY."),
    "cache": ("DIR", f"Keep replies here; '' keeps none. Default: $GUARDRAILS_JUDGE_CACHE, or {_DEFAULT_CACHE}."),
    "concurrency": ("N", "The most requests to the model at once. Default: 8."),
    "timeout": ("DURATION", "The time for one reply, retries included. Default: 60s."),
    "max_tokens": ("N", "The longest reply. Default: the server's."),
}


def model_options(command: _Command) -> _Command:
    """Add the --judge-* flags. The command reads them with `flagged_endpoint` or `with_flags`."""

    @functools.wraps(command)
    def without_flags(**options: Any) -> Any:
        return command(**{name: value for name, value in options.items() if not name.startswith("judge_")})

    for name, (metavar, text) in reversed(_FLAGS.items()):
        click.option(f"--judge-{name.replace('_', '-')}", metavar=metavar, help=text)(without_flags)
    return without_flags


def given_flags() -> dict[str, str]:
    flags = click.get_current_context().params
    return {name: value for name in _FLAGS if (value := flags[f"judge_{name}"]) is not None}


def flagged_endpoint() -> "Endpoint":
    """The model that the flags and the environment name. Raises unless it can be asked."""
    from guardrails.checks.judge import Endpoint

    return _flagged(Endpoint, {})


def with_flags(judge: _Endpoint) -> _Endpoint:
    """A policy's judge, with the running command's flags in place of its own options. Raises unless it can be asked."""
    return _flagged(type(judge), {name: getattr(judge, name) for name in judge.model_fields_set})


def _flagged(kind: type[_Endpoint], options: dict[str, Any]) -> _Endpoint:
    try:
        endpoint = kind.model_validate(options | given_flags())
    except ValidationError as error:
        raise GuardrailsError(describe(error)) from None
    endpoint.require()
    if endpoint.cache is None:
        return endpoint.model_copy(update={"cache": _DEFAULT_CACHE})
    return endpoint
