"""The browser tests share one Chromium and one uvicorn, which serves each test's app mounted under /quality."""

import contextlib

import pytest
from playwright.sync_api import expect, sync_playwright
from starlette.applications import Starlette
from starlette.routing import Mount

from guardrails.evals.web import create_app
from tests.model_server import no_judge_settings  # noqa: F401
from tests.support import program, serving

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture(scope="module")
def host():
    app = Starlette()
    with serving(app) as address:
        yield app, address


@pytest.fixture
def site(host, store):
    app, address = host
    review = create_app(store.database.engine.url.render_as_string(hide_password=False))
    app.router.routes[:] = [Mount("/quality", review)]
    with review.state.context.store:
        yield f"{address}/quality/"


@pytest.fixture
def reviewer(browser, site):
    """Opens a page in a browser of its own, in which that name has been typed before."""
    faults, requests = [], []
    with contextlib.ExitStack() as contexts:

        def open_page(name):
            context = browser.new_context(base_url=site, permissions=["clipboard-read", "clipboard-write"])
            page = contexts.enter_context(context).new_page()
            if name:
                page.add_init_script(f"localStorage.setItem('guardrails.name', {name!r})")
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
            page.on("response", lambda got: "/static/" in got.url and got.status >= 400 and faults.append(got.url))
            page.on("request", lambda request: requests.append(request.url))
            return page

        yield open_page
    assert faults + [url for url in requests if not url.startswith(site)] == []


@pytest.fixture
def page(reviewer):
    return reviewer("ana")
