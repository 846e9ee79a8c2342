"""Each page's examples run from top to bottom in one empty folder.

A fence with a title is saved as that file. Python and sh fences are run, and policies must pass their own examples.
A fence after `<!-- not run: reason -->` is only compiled.
"""

import re
import runpy
import subprocess
import sys

import pytest
from starlette.testclient import TestClient

from guardrails.checks.registry import BUILT_IN
from guardrails.policy import load_policy
from guardrails.protocols.formats import FORMATS
from tests.support import ROOT, cli

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")), *sorted((ROOT / "examples").glob("*.md"))]
FENCE = re.compile(r'(<!-- not run[^\n]*-->\s*)?^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
PYTHON_SESSION = """
import os, sys, traceback
sys.path.insert(0, "")
names, replies = {"__name__": "__main__"}, os.fdopen(os.dup(1), "w", buffering=1)
os.dup2(2, 1)
for line in sys.stdin:
    try:
        exec(compile(eval(line), "example", "exec"), names)
        print("ok", file=replies)
    except BaseException:
        print(repr(traceback.format_exc()), file=replies)
"""


def run_shell(script, folder):
    for line in script.replace("\\\n", "").splitlines():
        expected = re.search(r"# exits (\d)", line)
        done = subprocess.run(["bash", "-c", line], cwd=folder, capture_output=True, text=True, input="", check=False)
        assert done.returncode == int(expected[1] if expected else 0), f"{line}\n{done.stdout}{done.stderr}"


def check_policy(text, folder):
    (path := folder / ".example.yaml").write_text(text, "utf-8")
    if "examples:" in text:
        done = cli("test", path)
        assert done.returncode == 0, done.stdout + done.stderr
    else:
        load_policy(path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", PYTHON_SESSION], cwd=tmp_path, **pipes) as python:
        for skipped, language, title, body in FENCE.findall(page.read_text("utf-8")):
            if language == "python":
                compile(body, page.name, "exec")
            if title:
                (tmp_path / title).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / title).write_text(body, "utf-8")
            if skipped:
                continue
            if language == "yaml" and re.search(r"^checks:", body, re.MULTILINE):
                check_policy(body, tmp_path)
            elif language == "python" and not title:
                print(ascii(body), file=python.stdin, flush=True)
                assert python.stdout.readline() == "ok\n", body
            elif language == "sh" and not title:
                run_shell(body, tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`]*`", "", FENCE.sub("", page.read_text("utf-8")))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings], anchor


def test_the_site_builds_with_every_page_in_its_menu(tmp_path):
    build = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path]
    done = subprocess.run(build, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert "on_doubt" in (tmp_path / "search" / "search_index.json").read_text("utf-8")


def test_the_options_page_is_current():
    page = runpy.run_path(str(ROOT / "scripts" / "write_options.py"))["page"]()
    assert (ROOT / "docs" / "options.md").read_text("utf-8") == page, "Run python scripts/write_options.py"


@pytest.mark.parametrize(("page", "names"), [("checks.md", set(BUILT_IN)), ("middleware.md", set(FORMATS) - {"auto"})])
def test_every_check_and_format_has_a_row(page, names):
    rows = re.findall(r"^\| `(\w+)` \|", (ROOT / "docs" / page).read_text("utf-8"), re.MULTILINE)
    assert names - set(rows) == set(), f"Add a row to the table in docs/{page}"


def test_the_readmes_app_corrects_the_figure(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fences = {language: body for _, language, _, body in FENCE.findall((ROOT / "README.md").read_text("utf-8"))}
    (tmp_path / "policy.yaml").write_text(fences["yaml"], "utf-8")
    exec(fences["python"], names := {})
    with TestClient(names["app"]) as client:
        assert client.post("/chat", json={}).json()["answer"] == "Q4 revenue was $33.9M."
