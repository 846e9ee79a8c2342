"""Templates to pages. Everything that a template prints is escaped."""

from functools import partial
from typing import Any
from urllib.parse import quote, urlencode

from fastapi import Request
from fastapi.responses import HTMLResponse

from guardrails.evals.judging.shares import tenths
from guardrails.pages.environment import environment

_templates = environment("guardrails.evals.web")
_templates.filters.update(tenths=tenths)


def url(request: Request, path: str, parameters: dict[str, Any] | None = None, /, **more: Any) -> str:
    """The address of one of the app's pages, wherever the app is mounted. A parameter that is None is left out."""
    query = urlencode({name: value for name, value in {**(parameters or {}), **more}.items() if value is not None})
    return quote(request.scope.get("root_path", "")) + path + (f"?{query}" if query else "")


def render(request: Request, template: str, *, status_code: int = 200, **values: Any) -> HTMLResponse:
    shared = {"url": partial(url, request), "template": template, "database": request.app.state.context.store.name}
    return HTMLResponse(_templates.get_template(template).render(shared | values), status_code)
