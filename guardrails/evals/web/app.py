"""The app, and how its errors reach a program or a person."""

import os
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from guardrails.errors import GuardrailsError
from guardrails.evals.store import Store
from guardrails.evals.store.columns import storable
from guardrails.evals.store.database import DatabaseError
from guardrails.evals.web import actions, answers, bootstrap, calibration, lists, overview
from guardrails.evals.web.access import Access
from guardrails.evals.web.context import Context
from guardrails.evals.web.rendering import render
from guardrails.policy import load_policy


class Problem(BaseModel):
    detail: str


def create_app(
    db: str,
    *,
    policy: str | os.PathLike[str] | None = None,
    token: str | None = None,
    hosts: Collection[str] = (),
) -> FastAPI:
    """The API and the review pages, to serve or to mount.

    Without a `token` it answers only its own machine, and requests for `hosts`, which your own login must protect.
    """
    if token is not None and not token.strip():
        raise GuardrailsError("the token is empty")
    context = Context(policy=load_policy(policy) if policy else None, store=Store(db))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with context.store:
            yield

    app = FastAPI(
        title="guardrails eval store",
        version="1",
        docs_url=None,  # FastAPI's own pages load from a CDN
        redoc_url=None,
        lifespan=lifespan,
        telemetry={"logs": False, "auto_configure": False},  # those logs could quote an answer
        responses={"4XX": {"model": Problem, "description": "The request was refused."}},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.context = context
    for module in (lists, actions, bootstrap, overview, answers, calibration):
        app.include_router(module.router)
    static = StaticFiles(packages=[("guardrails.evals.web", "static"), ("guardrails.pages", "static")])
    app.mount("/static", static)
    app.add_middleware(Access, token=token and token.strip(), hosts=[hosts] if isinstance(hosts, str) else hosts)
    for kind in (GuardrailsError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _report)
    return app


def _report(request: Request, error: Exception) -> Response:
    status, detail, headers = 422, str(error), None
    if isinstance(error, DatabaseError):
        status = 503
    elif isinstance(error, HTTPException):
        status, detail, headers = error.status_code, error.detail, error.headers
    elif isinstance(error, RequestValidationError):  # FastAPI's own report would repeat the input
        fault = error.errors()[0]
        place = ""
        if fault["type"] != "json_invalid":
            place = ".".join(str(step)[:50] for step in fault["loc"][1:])
        detail = f"{place or fault['loc'][0]}: {fault['msg'].removeprefix('Value error, ')}"
    problem = Problem(detail=storable(detail))
    if "text/html" in request.headers.get("accept", ""):
        return render(request, "error.html", status_code=status, detail=problem.detail)
    return Response(problem.model_dump_json(), status, headers, "application/json")
