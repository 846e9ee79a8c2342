"""A model behind an OpenAI-compatible server: the options that name it, and `ask`."""

import contextlib
import json
import os
from datetime import timedelta
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlsplit

from pydantic import Field, field_validator, model_validator

from guardrails.checks.judge.cache import CacheEntry
from guardrails.checks.judge.errors import EndpointError, ModelError, UnparsedReply
from guardrails.checks.judge.prompt import Prompt
from guardrails.checks.options import Duration, Options
from guardrails.errors import import_extra
from guardrails.limits import MAX_PROMPT_CHARS

T = TypeVar("T")

# Not OPENAI_BASE_URL: that often names our own proxy, where the judge would judge its own replies.
_VARIABLES = {
    "base_url": "GUARDRAILS_JUDGE_BASE_URL",
    "model": "GUARDRAILS_JUDGE_MODEL",
    "cache": "GUARDRAILS_JUDGE_CACHE",
}
_KEY_VARIABLE = "GUARDRAILS_JUDGE_API_KEY"


class Endpoint(Options):
    base_url: str | None = None
    """An OpenAI-compatible server, such as http://localhost:8000/v1, or an Azure deployment with its `?api-version=`.
    The default is $GUARDRAILS_JUDGE_BASE_URL."""
    model: str | None = None
    """The model's name on that server. The default is $GUARDRAILS_JUDGE_MODEL."""
    api_key_env: str = Field(default=_KEY_VARIABLE, pattern=r"^[A-Z_][A-Z0-9_]*$")
    """The name of the environment variable that holds the API key."""
    cache: str | None = None
    """A folder that keeps replies, so that none is paid for twice. The default is $GUARDRAILS_JUDGE_CACHE, or none."""
    concurrency: int = Field(default=8, ge=1, le=256)
    """The most requests that one process has in flight to this server."""
    retries: int = Field(default=3, ge=0, le=100)
    """How many times to try again after a 429, a 5xx, a time-out or a lost connection."""
    timeout: Duration = timedelta(seconds=60)
    """How long one judgement may take, retries included."""
    attempt_timeout: Duration | None = None
    """How long to wait for one reply before trying again. The default is all of `timeout`."""
    max_tokens: int | None = Field(default=None, ge=1)
    """The longest reply, in tokens. A model that asks for `max_completion_tokens` gets it under that name, and counts
    its reasoning too. The default is the server's."""

    @model_validator(mode="before")
    @classmethod
    def _fill_from_environment(cls, options: Any) -> Any:
        found = {name: value for name, variable in _VARIABLES.items() if (value := os.environ.get(variable))}
        if isinstance(options, dict):
            return {**found, **options}
        return options

    @field_validator("base_url")
    @classmethod
    def _hold_no_secret(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url.strip())
        parameters = {name for name, _ in parse_qsl(parts.query, keep_blank_values=True)}
        if "@" in parts.netloc or parts.fragment or parameters - {"api-version"}:
            raise ValueError(
                f"the address may hold no password or query, but for api-version; put the key in ${_KEY_VARIABLE}"
            )
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("the address must look like http://localhost:8000/v1")
        return parts._replace(path=parts.path.rstrip("/").removesuffix("/chat/completions")).geturl()

    def require(self) -> str:
        """The server's address. Raises unless all that a request needs is there."""
        if not self.base_url:
            raise _missing("base_url")
        if not self.model:
            raise _missing("model")
        import_extra("httpx2", "judge")
        import_extra("tenacity", "judge")
        return self.base_url

    def ask(self, prompt: Prompt[T]) -> T:
        """Blocks until the model has replied. Only a reply that parses is cached."""
        base_url = self.require()
        if len(prompt.data) > MAX_PROMPT_CHARS:
            raise ModelError(f"The text for the model is longer than the limit of {MAX_PROMPT_CHARS:,} characters.")
        request: dict[str, Any] = {
            "model": self.model,
            "messages": prompt.messages(),
            "response_format": prompt.response_format(),
            "temperature": 0,
        }
        if self.max_tokens:
            request["max_tokens"] = self.max_tokens
        entry = None
        if self.cache:
            entry = CacheEntry(self.cache, base_url, request)
        if entry and (cached := entry.read()):
            with contextlib.suppress(ValueError):
                return prompt.parse(cached)

        from guardrails.checks.judge.client import excerpt, shared_client

        key = self._key()
        body = shared_client(base_url, self.concurrency).complete(
            request,
            key=key,
            timeout=self.timeout.total_seconds(),
            attempt_timeout=(self.attempt_timeout or self.timeout).total_seconds(),
            retries=self.retries,
        )
        reply, finish_reason = _read_completion(body)
        if finish_reason in ("refusal", "content_filter"):
            raise ModelError(f"The model refused: {excerpt(reply, key)}")
        try:
            parsed = prompt.parse(reply)
        except ValueError as error:
            if finish_reason == "length":
                cause = "it was cut off at the token limit"
            else:
                cause = str(error)
            raise UnparsedReply(f"The model's reply does not parse, as {cause}: {excerpt(reply, key)}") from None
        if entry:
            entry.write(reply)
        return parsed

    def _key(self) -> str:
        key = os.environ.get(self.api_key_env, "").strip()
        if not key and self.api_key_env != _KEY_VARIABLE:
            raise EndpointError(f"The judge's API key is missing: {self.api_key_env} is not set.")
        if not (key.isascii() and key.isprintable()):
            raise EndpointError(f"{self.api_key_env} holds a character that no API key has.")
        return key


def _missing(option: str) -> EndpointError:
    return EndpointError(f"The judge has no `{option}`: give it one, or set {_VARIABLES[option]}.")


def _read_completion(body: bytes) -> tuple[str, str | None]:
    """The text of the first choice, and why it ended."""
    try:
        choice = json.loads(body)["choices"][0]
        message = choice["message"]
        if message.get("refusal"):
            return str(message["refusal"]), "refusal"
        content = message.get("content") or ""
        if isinstance(content, str):
            text = content
        else:
            text = "".join(part.get("text", "") for part in content)
        return text, choice.get("finish_reason")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ModelError("The model's server sent something that is not a chat completion.") from None
