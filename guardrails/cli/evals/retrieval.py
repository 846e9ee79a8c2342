"""`guardrails evals retrieval`"""

import contextlib
import json
import re
import sys
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from guardrails.cli.options.store import db_option, filter_options, open_store
from guardrails.cli.terminal import table
from guardrails.errors import GuardrailsError, import_extra
from guardrails.evals.filters import AnswerFilter

if TYPE_CHECKING:
    from guardrails.evals.retrieval.trec import Qrels, Queries, Run
    from guardrails.evals.store import Store

_INPUT = click.Path(exists=True, dir_okay=False, path_type=Path)
_OUTPUT = click.Path(dir_okay=False, path_type=Path)


@click.command("retrieval")
@db_option
@click.option("--qrels", type=_INPUT, help="TREC relevance judgements. Default: those in the store.")
@click.option(
    "--run",
    "--retriever",
    default="stored",
    metavar="RUN",
    help="What to measure: a TREC run file, a retriever as module:function, or stored (the default).",
)
@click.option("--against", metavar="RUN", help="A run to compare with, given in the same way.")
@click.option("--queries", type=_INPUT, help="For a retriever: ID<tab>TEXT lines. Default: judged stored questions.")
@click.option("-k", "--cutoff", type=click.IntRange(1, 10**6), default=10, metavar="N", help="Default: 10.")
@click.option("--write-run", type=_OUTPUT, help="Save the run as a TREC run file.")
@click.option("--write-qrels", type=_OUTPUT, help="Save the judgements as a TREC qrels file.")
@click.option("--write-queries", type=_OUTPUT, help="Save the queries.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@filter_options
def command(
    db: str,
    qrels: Path | None,
    run: str,
    against: str | None,
    queries: Path | None,
    cutoff: int,
    write_run: Path | None,
    write_qrels: Path | None,
    write_queries: Path | None,
    as_json: bool,
    where: AnswerFilter,
) -> None:
    """Measure a ranking: nDCG, recall, precision and reciprocal rank. The filters choose the stored run."""
    for module in ("ir_measures", "sqlalchemy"):
        import_extra(module, "ir")
    from guardrails.evals.retrieval import measures, trec

    if where != AnswerFilter() and "stored" not in (run, against):
        raise click.UsageError("filters choose among stored answers, and neither run is `stored`")
    inputs = _Inputs(db, where, qrels, queries)
    ranking = inputs.run(run)
    if write_run:
        trec.write_run(write_run, ranking)
    if write_qrels:
        trec.write_qrels(write_qrels, inputs.qrels)
    if write_queries:
        trec.write_queries(write_queries, inputs.queries)
    if (write_run or write_qrels or write_queries) and not against and not inputs.qrels.keys() & ranking.keys():
        click.echo("Saved. No query of the run has a judgement, so there is nothing to measure yet.", err=True)
        return
    if not inputs.qrels:
        raise GuardrailsError("there are no judgements; give --qrels, or mark sources on the review pages")
    report = measures.measure(inputs.qrels, ranking, inputs.run(against) if against else None, cutoff=cutoff)
    click.echo(json.dumps(report) if as_json else _render(report))


class _Inputs:
    """Each comes from its file if one is given. The store is opened only for what does not."""

    def __init__(self, db: str, where: AnswerFilter, qrels: Path | None, queries: Path | None) -> None:
        self._db, self._where, self._qrels, self._queries = db, where, qrels, queries

    @cached_property
    def _store(self) -> "Store":
        return click.get_current_context().with_resource(open_store(self._db))

    @cached_property
    def qrels(self) -> "Qrels":
        from guardrails.evals.retrieval import runs, trec

        if self._qrels:
            return trec.read_qrels(self._qrels)
        return runs.stored_qrels(self._store)

    @cached_property
    def queries(self) -> "Queries":
        from guardrails.evals.retrieval import runs, trec

        if self._queries:
            return trec.read_queries(self._queries)
        return runs.stored_queries(self._store, self.qrels)

    def run(self, name: str) -> "Run":
        from guardrails.evals.functions import load_function
        from guardrails.evals.retrieval import runs, trec

        if name == "stored":
            return runs.stored_run(self._store, self._where, self.qrels)
        if Path(name).exists() or not re.fullmatch(r".+:[\w.]+", name):
            return trec.read_run(Path(name))
        if not self.queries:
            raise GuardrailsError("a retriever needs queries; give --queries")
        with contextlib.redirect_stdout(sys.stderr):  # what the retriever prints is not our result
            return runs.retriever_run(load_function(name, "retriever"), self.queries)


def _render(report: dict[str, Any]) -> str:
    header = ["measure", "run"]
    rows = [[name, f"{value:.4f}"] for name, value in report["measures"].items()]
    notes = [f"Judged queries: {report['queries']:,}.", *_coverage("the run", report, report["cutoff"])]
    if against := report.get("against"):
        header += ["against", "change", "95% interval", "wins", "losses", "verdict"]
        for row in rows:
            change = report["change"][row[0]]
            if change["interval"]:
                interval = "{:+.4f} to {:+.4f}".format(*change["interval"])
            else:
                interval = "-"
            row += [f"{against['measures'][row[0]]:.4f}", f"{change['difference']:+.4f}", interval]
            row += [str(change[name]) for name in ("wins", "losses", "verdict")]
        notes += _coverage("the other run", against, report["cutoff"])
    return "\n".join([table(header, rows), "", *notes])


def _coverage(name: str, run: dict[str, Any], cutoff: int) -> list[str]:
    notes = [f"Unjudged results in the top {cutoff} of {name}: {run['unjudged']:,} of {run['results']:,}."]
    if count := run["queries_without_judgements"]:
        notes.append(f"Queries of {name} without any judgement, left out: {count:,}.")
    if count := run["queries_not_in_run"]:
        notes.append(f"Judged queries that {name} lacks: {count:,}.")
    return notes
