import json
import os
import subprocess
import sys

import pytest

from tests.integrations.scripted import says
from tests.integrations.shop import RIGHT, SELECT, WRONG
from tests.model_server import model_server
from tests.support import ROOT


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False, **options)


@pytest.mark.parametrize("name", ["langchain", "openai_agents", "pydantic_ai"])
def test_the_example_refuses_a_delete_and_asks_again(name):
    with model_server(says(run_sql={"sql": "DELETE FROM sales"}), SELECT, says(WRONG), says(RIGHT)) as server:
        env = {**os.environ, "OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": "none", "MODEL": "scripted"}
        done = python(ROOT / "examples" / f"{name}_agent.py", "What did the West sell?", env=env)
    assert done.stdout.strip() == RIGHT, done.stderr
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
    assert python("-c", script).stdout.split() == ["[langchain].", "[openai-agents].", "[pydantic-ai]."]
