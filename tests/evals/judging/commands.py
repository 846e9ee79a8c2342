"""Running `guardrails evals` in this process, and filling a store for it."""

import json
import re

from click.testing import CliRunner

from guardrails.cli import main
from guardrails.evals.store import Entry, NewEval
from guardrails.model import Interaction
from tests.model_server import prompt_of


def evals(*arguments, server=None):
    model = ["--judge-base-url", server.url, "--judge-model", "tiny"] if server else []
    return CliRunner().invoke(
        main, ["evals", *map(str, arguments[:1]), *model, *map(str, arguments[1:])], catch_exceptions=False
    )


def evals_json(*arguments, status=0, server=None):
    result = evals(*arguments, "--json", server=server)
    assert result.exit_code == status, result.stderr
    return json.loads(result.stdout)


def add_answer(store, answer, *, people=None, checks=None, **fields):
    """`people` is a person's outcome, and `checks` each check's, by its id."""
    judged = [NewEval(evaluator_name=name, outcome=outcome) for name, outcome in (checks or {}).items()]
    if people is not None:
        judged.append(NewEval(evaluator_name="reviewer", human_eval=True, outcome=people, critique="As I read it."))
    store.add([Entry(Interaction(answer=answer, **fields), judged)])


def tagged_in(request, tag):
    return re.search(rf"<{tag}>\n(.*?)\n</{tag}>", prompt_of(request), re.DOTALL)[1]
