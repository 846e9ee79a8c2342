"""`guardrails evals`"""

import click

from guardrails.cli.lazy_group import LazyGroup

_MODULES = {
    "import": "evals.importing",
    "export": "evals.export",
    "delete": "evals.delete",
    "judge": "evals.judge",
    "compare": "evals.compare",
    "calibrate": "evals.calibrate",
    "bootstrap": "evals.bootstrap",
    "retrieval": "evals.retrieval",
}


@click.group("evals", cls=LazyGroup, modules=_MODULES)
def command() -> None:
    """Store answers, evaluate them, and take datasets out."""
