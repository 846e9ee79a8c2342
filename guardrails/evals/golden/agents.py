"""Asking the agent under test, as a function or over HTTP."""

import asyncio
import inspect
import json
import re
import sys
import urllib.error
import urllib.parse
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout, suppress
from email.message import Message
from typing import Any, NamedTuple

from guardrails.errors import GuardrailsError
from guardrails.evals.functions import load_function
from guardrails.limits import MAX_BODY_BYTES
from guardrails.web_requests import post_json

_PROVIDER_TROUBLE = re.compile(
    r"rate.?limit|too many requests|quota|resource.exhausted|deadline.exceeded|time[d ]*out|overloaded|retry in"
    r"|connect(ion)?.?(error|reset|refused|aborted|closed|failed)|(service|temporarily).unavailable"
    r"|technical issues|all models failed|(http|status|code|error)\W{0,3}(408|429|5\d\d)\b",
    re.IGNORECASE,
)


class Agent(NamedTuple):
    ask: Callable[[str, str | None], Any]  # the question, and the route to force
    can_force: bool = True


class AgentError(Exception):
    """The agent gave no response. The message is fit for a report."""


def sounds_transient(text: str) -> bool:
    return bool(_PROVIDER_TROUBLE.search(text))


def is_transient(error: BaseException) -> bool:
    """Whether to ask again later might help. Providers' libraries share no base class, so their words decide."""
    status = getattr(error, "status_code", None)
    return (
        isinstance(error, TimeoutError | ConnectionError)
        or (isinstance(status, int) and (status in (408, 429) or status >= 500))
        or sounds_transient(explain(error))
        or (error.__cause__ is not None and is_transient(error.__cause__))
    )


def explain(error: BaseException) -> str:
    if isinstance(error, AgentError):
        return str(error)
    return f"{type(error).__name__}: {error}".removesuffix(": ")


@contextmanager
def open_agent(target: str, *, headers: Mapping[str, str], timeout: float) -> Iterator[Agent]:
    if target.lower().startswith(("http://", "https://")):
        yield _over_http(target, headers, timeout)
        return
    if ":" not in target or "/" in target:
        raise GuardrailsError(f"the agent {target!r} is neither module:function nor an http(s) address")
    # One event loop serves all cases, since an agent's clients are tied to the loop that first used them.
    # What the agent prints must not end up in a report on standard output.
    with redirect_stdout(sys.stderr):
        function = load_function(target, "agent")
        runner = asyncio.Runner()
        try:
            yield _as_function(function, runner)
        finally:
            runner.close()


def _as_function(function: Callable[..., Any], runner: asyncio.Runner) -> Agent:
    parameters = inspect.signature(function).parameters.values()
    can_force = any(each.name == "force_source" or each.kind is each.VAR_KEYWORD for each in parameters)

    async def wait_for(response: Awaitable[Any]) -> Any:
        return await response

    def ask(question: str, route: str | None) -> Any:
        if can_force:
            response = function(question, force_source=route)
        else:
            response = function(question)
        if inspect.isawaitable(response):
            response = runner.run(wait_for(response))
        if inspect.isgenerator(response) or inspect.isasyncgen(response):
            raise AgentError("the agent returned a stream; name a function that returns the whole answer")
        return response

    return Agent(ask, can_force)


def _over_http(url: str, headers: Mapping[str, str], timeout: float) -> Agent:
    try:
        address = urllib.parse.urlsplit(url)
        usable = address.hostname and address.port != 0 and "@" not in address.netloc
    except ValueError:
        usable = False
    if not usable:
        raise GuardrailsError("write the agent's address like http://localhost:8000/chat; a password goes in --header")

    def ask(question: str, route: str | None) -> Any:
        body = {"query": question, "question": question} | ({"force_source": route} if route else {})
        try:
            with post_json(url, body, headers=headers, timeout=timeout) as reply:
                return _read_reply(reply.read(MAX_BODY_BYTES + 1), reply.headers)
        except urllib.error.HTTPError as error:
            with error:
                said = error.headers.get("Location") or error.read(200).decode(errors="replace")
            raise AgentError(f"HTTP {error.code} {error.reason}: {said}".removesuffix(": ")) from None
        except urllib.error.URLError as error:
            cause = None
            if isinstance(error.reason, BaseException):
                cause = error.reason
            raise AgentError(f"cannot reach the agent: {error.reason}") from cause

    return Agent(ask)


def _read_reply(body: bytes, headers: Message) -> Any:
    if len(body) > MAX_BODY_BYTES:
        raise AgentError(f"the response is larger than {MAX_BODY_BYTES:,} bytes")
    content_type = headers.get_content_type()
    is_text = content_type in ("text/plain", "text/markdown")
    with suppress(ValueError):
        value = json.loads(body)
        if isinstance(value, dict) or not is_text:  # the plain answer 42 is valid JSON too
            return value
    if not is_text:
        raise AgentError(f"the response ({content_type}) is neither JSON nor plain text")
    return body.decode(headers.get_content_charset("utf-8-sig"))
