import json
import runpy
import subprocess
import sys

import pytest

from tests.integrations.scripted import says
from tests.integrations.shop import RIGHT, SELECT, WRONG
from tests.model_server import model_server
from tests.support import ROOT


@pytest.mark.parametrize("name", ["langchain", "openai_agents", "pydantic_ai"])
def test_the_example_refuses_a_delete_and_asks_again(name, monkeypatch, capsys, request):
    """In this process, because importing a framework anew takes seconds."""
    from agents import set_default_openai_api

    request.addfinalizer(lambda: set_default_openai_api("responses"))
    request.addfinalizer(lambda: sys.modules.pop("shop").guard.close())
    monkeypatch.syspath_prepend(ROOT / "examples")
    monkeypatch.setattr(sys, "argv", [name, "What did the West sell?"])
    with model_server(says(run_sql={"sql": "DELETE FROM sales"}), SELECT, says(WRONG), says(RIGHT)) as server:
        for variable, value in {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": "none", "MODEL": "scripted"}.items():
            monkeypatch.setenv(variable, value)
        runpy.run_path(str(ROOT / "examples" / f"{name}_agent.py"), run_name="__main__")
    assert capsys.readouterr().out.splitlines()[-1] == RIGHT
    assert "may only read" in json.dumps(server.requests[1])


def test_the_frameworks_are_optional_and_a_missing_one_is_named():
    script = """
import importlib, sys
sys.modules.update(dict.fromkeys(["langchain", "langchain_core", "langgraph", "agents", "pydantic_ai"]))
from guardrails import *
for name in ("langchain", "openai_agents", "pydantic_ai"):
    try:
        importlib.import_module(f"guardrails.integrations.{name}")
    except GuardrailsError as error:
        print(str(error).rpartition("middleware")[2])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["[langchain].", "[openai-agents].", "[pydantic-ai]."]
