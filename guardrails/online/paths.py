"""Which requests are guarded."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import zip_longest
from typing import Any

from starlette.routing import Mount, compile_path
from starlette.types import Scope

from guardrails.errors import GuardrailsError

_MOST_WRAPPERS = 50
# As Express, Flask and Django write one. It would be taken letter for letter.
_FOREIGN_PARAMETER = re.compile(r"(?<=/):(\w+)|<(?:\w+:)?(\w+)>")


class Paths:
    """Routes as Starlette writes them, such as /chat/{thread}. A final /* stands for all that is below."""

    def __init__(self, paths: Iterable[str] | str) -> None:
        self._paths = [paths] if isinstance(paths, str) else list(paths)
        wildcards_last = sorted(self._paths, key=lambda path: path.endswith("*"))
        self._patterns = {path: _compile(path) for path in wildcards_last}
        if not self._patterns:
            raise GuardrailsError("paths: the list is empty, so nothing would be guarded")

    def entry_for(self, scope: Scope) -> str | None:
        """The path that guards a request. A mounted app's routes count both with and without the mount's prefix."""
        path, root = scope["path"], scope.get("root_path", "")
        spellings = (path, path.removeprefix(root)) if root else (path,)
        for entry, pattern in self._patterns.items():
            for spelling in spellings:
                if pattern.match(spelling) or pattern.match(_tidy(spelling)):
                    return entry
        return None

    def unmatched(self, app: Any, root_path: str) -> Iterator[tuple[str, str | None]]:
        """Each path that no route of the app serves, with the nearest route. Nothing, if its routes cannot be read."""
        routes = list(_routes_of(app))
        spellings = [*routes, *(root_path + route for route in routes)]
        for path in self._paths:
            if _FOREIGN_PARAMETER.search(path) and path not in spellings:
                yield path, _FOREIGN_PARAMETER.sub(r"{\1\2}", path)
            elif routes and not any(_overlap(path, route) for route in spellings):
                yield path, _nearest(path, routes)


def _tidy(path: str) -> str:
    """Behind a proxy, a server may take /v1//chat/ for /v1/chat."""
    return posixpath.normpath("/" + path.lstrip("/"))


def _routes_of(app: Any) -> Iterator[str]:
    """The routes of a Starlette or FastAPI app, below any middleware. What cannot be looked into ends in /*."""
    for _ in range(_MOST_WRAPPERS):
        if app is None or hasattr(app, "routes"):
            break
        app = getattr(app, "app", None)
    routes = getattr(app, "routes", None)
    if not isinstance(routes, list):
        yield "/*"
        return
    for route in routes:
        path = getattr(route, "path", None)
        if isinstance(route, Mount):
            yield from (route.path + below for below in _routes_of(route.app))
        elif hasattr(route, "effective_route_contexts"):  # a router that FastAPI has included
            yield from (context.path or "/*" for context in route.effective_route_contexts())
        else:
            yield path if isinstance(path, str) else "/*"


def _overlap(first: str, second: str) -> bool:
    """Whether some request could match both."""
    for one, other in zip_longest(first.rstrip("/").split("/"), second.rstrip("/").split("/")):
        if any(step and step.endswith(("*", ":path}")) for step in (one, other)):
            return one is not None and other is not None
        if one is None or other is None or (one != other and "{" not in one + other):
            return False
    return True


def _nearest(path: str, routes: list[str]) -> str | None:
    """A forgotten prefix is the usual cause."""
    plain = path.rstrip("/*")
    prefixed = [route for route in routes if f"{plain}/" in f"{route}/" or plain.endswith(route.rstrip("/") or "?")]
    return next(iter(sorted(prefixed, key=len) or get_close_matches(path, routes, n=1)), None)


def _compile(path: str) -> re.Pattern[str]:
    if path.endswith("*"):
        route = path.removesuffix("*") + "{everything_below:path}"
    else:
        route = path.rstrip("/") or "/"
    if not path.startswith("/") or "*" in route:
        raise GuardrailsError(f"paths: {path!r} is not a route such as /chat, /chat/{{thread}} or /v1/*")
    try:
        return re.compile(compile_path(route)[0].pattern, re.DOTALL)
    except (AssertionError, ValueError) as error:
        raise GuardrailsError(f"paths: {path!r} is not a route ({error})") from None
