"""The HTTP requests that must work on the core install: to download a log, and to ask the agent of a golden run.

They use urllib because httpx2 and its two dependencies would take the core past its limit of 25 packages. Code behind
an extra uses httpx2.
"""

import json
import urllib.request
from collections.abc import Mapping
from http.client import HTTPResponse
from typing import Any


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


def get(url: str, *, timeout: float) -> HTTPResponse:
    """Follows redirects. Raises urllib's errors, which are kinds of OSError."""
    response: HTTPResponse = urllib.request.urlopen(url, timeout=timeout)
    return response


def post_json(url: str, body: Any, *, headers: Mapping[str, str], timeout: float) -> HTTPResponse:
    """A redirect raises HTTPError, since to follow it would drop the body and pass the user's headers on."""
    request = urllib.request.Request(url, json.dumps(body).encode(), {"Content-Type": "application/json", **headers})
    response: HTTPResponse = urllib.request.build_opener(_NoRedirects).open(request, timeout=timeout)
    return response
