"""Chat Completions over HTTP, with a cap on requests in flight, retries and a deadline.

It blocks, and the engine calls it in a thread. So asyncio, trio and sync code share one pool and one cap.
"""

import contextlib
import json
import os
import threading
import time
from email.utils import mktime_tz, parsedate_tz
from typing import Any
from urllib.parse import urlsplit

import httpx2
import tenacity

from guardrails.checks.judge.errors import EndpointError, ModelError
from guardrails.limits import MAX_BODY_BYTES

# Requests work without these, and some models refuse them.
_DISPENSABLE = ("response_format", "temperature")
# Reasoning models refuse the first name, and many other servers ignore the second, so the first is tried first.
_NEWER_NAMES = {"max_tokens": "max_completion_tokens"}
_JWT_START = "eyJ"
_EXCERPT_CHARS = 200
_backoff = tenacity.wait_exponential(multiplier=0.5, max=20) + tenacity.wait_random(0, 0.25)


class _Transient(Exception):
    def __init__(self, error: ModelError | EndpointError, retry_after: float | None = None) -> None:
        self.error = error
        self.retry_after = retry_after


class ChatClient:
    def __init__(self, base_url: str, concurrency: int) -> None:
        address = urlsplit(base_url)
        self._url = address._replace(path=f"{address.path}/chat/completions").geturl()
        self._is_azure = "api-version=" in address.query
        self._http = httpx2.Client(limits=httpx2.Limits(max_connections=None))
        self._slots = threading.BoundedSemaphore(concurrency)
        self._refused: set[tuple[str, str]] = set()  # (model, parameter)

    def complete(
        self, request: dict[str, Any], *, key: str, timeout: float, attempt_timeout: float, retries: int
    ) -> bytes:
        """The body of the response. `timeout` covers the wait for a slot, every attempt and the pauses between."""
        deadline = time.monotonic() + timeout
        if not self._slots.acquire(timeout=timeout):
            raise ModelError("The model was busy with other requests for the whole timeout; raise `concurrency`.")
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(_Transient),
            wait=_pause,
            stop=tenacity.stop_after_attempt(retries + 1) | tenacity.stop_before_delay(deadline - time.monotonic()),
            reraise=True,
        )
        try:  # a request keeps its slot while it pauses, so a server that asks for less gets less
            return retrying(lambda: self._attempt(request, key, min(deadline, time.monotonic() + attempt_timeout)))
        except _Transient as failure:
            if failure.retry_after is not None and failure.retry_after >= timeout:
                # A batch must stop here, or it would send all its other requests within that pause.
                pause = f"It asks for a pause of {failure.retry_after:.0f} s; try later, or raise `timeout`."
                raise EndpointError(f"{failure.error} {pause}") from None
            raise failure.error from None
        finally:
            self._slots.release()

    def _attempt(self, request: dict[str, Any], key: str, deadline: float) -> bytes:
        model = request["model"]
        request = self._as_accepted(request)
        response, body = self._post(request, key, deadline)
        status = response.status_code
        if response.is_success:
            return body
        said = body.decode(errors="replace")
        if status in (400, 422) and (refused := _refused_parameter(request, said)):
            self._refused.add((model, refused))
            return self._attempt(request, key, deadline)
        message = f"The model's server answered {status}"
        if status in (401, 403):  # the body may hold part of the key
            if key:
                raise EndpointError(f"{message}: it does not accept the API key.")
            raise EndpointError(f"{message}: it wants an API key.")
        if status in (404, 405) or status < 400:
            raise EndpointError(f"{message} at {self._url}; check the address and the model: {excerpt(said, key)}")
        error = ModelError(f"{message}: {excerpt(said, key)}")
        if status in (408, 409, 429) or status >= 500:
            raise _Transient(error, _retry_after(response.headers))
        raise error

    def _as_accepted(self, request: dict[str, Any]) -> dict[str, Any]:
        """The request with each parameter that its model has refused renamed or left out."""
        accepted = {}
        for name, value in request.items():
            if (request["model"], name) not in self._refused:
                accepted[name] = value
            elif name in _NEWER_NAMES:
                accepted[_NEWER_NAMES[name]] = value
        return accepted

    def _credentials(self, key: str) -> dict[str, str]:
        if not key:
            return {}
        is_entra_token = key.startswith(_JWT_START)
        if self._is_azure and not is_entra_token:
            return {"api-key": key}
        return {"Authorization": f"Bearer {key}"}

    def _post(self, request: dict[str, Any], key: str, deadline: float) -> tuple[httpx2.Response, bytes]:
        headers = {"Content-Type": "application/json", **self._credentials(key)}
        content = json.dumps(request, ensure_ascii=False).encode(errors="replace")
        seconds = max(deadline - time.monotonic(), 0.001)
        body = bytearray()
        try:
            with self._http.stream("POST", self._url, content=content, headers=headers, timeout=seconds) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > MAX_BODY_BYTES:
                        raise ModelError(f"The model's response is longer than the limit of {MAX_BODY_BYTES:,} bytes.")
                    if time.monotonic() > deadline:  # the library's timeout starts again with each read
                        raise httpx2.ReadTimeout("the response trickles")
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
            raise _Transient(EndpointError(f"Cannot connect to {self._url}: {error}")) from None
        except httpx2.TimeoutException:
            raise _Transient(ModelError("The model did not reply in time.")) from None
        except httpx2.HTTPError as error:
            raise _Transient(ModelError(f"The model's response broke off ({type(error).__name__}).")) from None
        return response, bytes(body)


def _refused_parameter(request: dict[str, Any], complaint: str) -> str | None:
    for name, newer_name in _NEWER_NAMES.items():
        if name in request and newer_name in complaint:
            return name
    return next((name for name in _DISPENSABLE if name in request and name in complaint), None)


def excerpt(text: str, key: str) -> str:
    """The start of what a server said, fit for a record: one line, without the key."""
    if key:
        text = text.replace(key, "[key]")
    line = " ".join(text[: 5 * _EXCERPT_CHARS].split())
    if len(line) > _EXCERPT_CHARS:
        line = f"{line[:_EXCERPT_CHARS]}…"
    return repr(line)


def _pause(state: tenacity.RetryCallState) -> float:
    failure = None
    if state.outcome:
        failure = state.outcome.exception()
    if isinstance(failure, _Transient) and failure.retry_after is not None:
        return failure.retry_after
    return _backoff(state)


def _retry_after(headers: httpx2.Headers) -> float | None:
    with contextlib.suppress(ValueError):  # OpenAI and Azure send this finer one beside the standard header
        return max(0.0, float(headers.get("retry-after-ms", "")) / 1000)
    value = headers.get("Retry-After", "")
    try:
        return max(0.0, float(value))
    except ValueError:
        date = parsedate_tz(value)
        if not date:
            return None
        return max(0.0, mktime_tz(date) - time.time())


_clients: dict[tuple[int, str, int], ChatClient] = {}  # by process too, since connections must not cross a fork


def shared_client(base_url: str, concurrency: int) -> ChatClient:
    """Checks that name the same server share its cap, and keep it when their policy is reloaded."""
    key = (os.getpid(), base_url, concurrency)
    return _clients.get(key) or _clients.setdefault(key, ChatClient(base_url, concurrency))
