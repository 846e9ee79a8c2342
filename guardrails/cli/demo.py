"""`guardrails demo`: the whole product at work on a small agent."""

import json
import shlex
import shutil
import tempfile
import textwrap
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING

import click

from guardrails.errors import GuardrailsError

if TYPE_CHECKING:
    from guardrails.demo.tour import Exchange
    from guardrails.model import Finding, Interaction, Verdict

_CUT = "|"
_MARGIN = " " * 8
_LABEL_CHARS = 12


@click.command()
@click.option("--keep", type=click.Path(path_type=Path), metavar="DIR", help="Keep the policy, database and log here.")
def command(keep: Path | None) -> None:
    """Watch a policy guard a small agent, then replay its log. Needs no key and no network."""
    import structlog

    from guardrails.demo.tour import take_tour

    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())  # the verdicts are shown below instead
    with nullcontext(keep) if keep else tempfile.TemporaryDirectory(prefix="guardrails-demo-") as folder:
        address, exchanges, replayed = take_tour(Path(folder))

    click.secho(f"A shop's assistant at {address}, behind one policy.", bold=True)
    click.secho("A script plays the model. The database, the server and the verdicts are real.", dim=True)
    for exchange in exchanges:
        click.echo("\n" + "\n".join(_show(exchange)))

    live = [exchange.verdict for exchange in exchanges]
    live += [verdict for exchange in exchanges for _, verdict in exchange.refused_calls]
    same = sum(verdict in replayed for verdict in live)
    click.secho(f"\nReplayed the log offline: {same} of {len(live)} verdicts are the same.", bold=True)
    click.echo(_pass_rates(replayed) + "\n")
    if same != len(live):
        raise GuardrailsError("the replay differs from the live verdicts")
    if keep:
        replay = shlex.join(["guardrails", "replay", str(keep / "policy.yaml"), str(keep / "records")])
        click.echo(f"Change the policy, and see what it would have done: {replay} --against recorded")
    else:
        click.echo("Next: `guardrails demo --keep demo` keeps the files; `guardrails init` starts your own policy.")


def _show(exchange: "Exchange") -> Iterator[str]:
    from guardrails.cli.terminal import coloured
    from guardrails.demo.app import tokens

    interaction, verdict, streamed, received, refused_calls = exchange
    faults = [result for result in verdict.results if result.outcome in ("fail", "error")]
    findings = [finding for result in faults for finding in result.findings]
    how = ""
    if streamed:
        how = click.style(f"  (streamed; {_CUT} ends a chunk)", dim=True)
    if refused_calls:
        action = "block"
    else:
        action = verdict.action
    yield coloured(action.ljust(len(_MARGIN))) + click.style(interaction.query, bold=True) + how
    for step, refusal in refused_calls:
        yield from _show_refusal(step, refusal)
    yield _line("agent wrote", _in_pieces(tokens(interaction.answer) if streamed else [interaction.answer], findings))
    for result in faults:
        yield _line(result.check, result.critique or "", "cyan")
    if "".join(received) != interaction.answer:
        yield _line("user got", _in_pieces(received, []))


def _show_refusal(step: "Interaction", refusal: "Verdict") -> Iterator[str]:
    for call in step.tool_calls:
        yield _line("agent called", f"{call.name} {json.dumps(call.arguments)}")
    for result in refusal.results:
        if result.outcome == "fail":
            yield _line(result.check, f"{result.critique} It did not run.", "cyan")


def _pass_rates(verdicts: Sequence["Verdict"]) -> str:
    from guardrails.cli.terminal import table

    rows = []
    for results in zip(*(verdict.results for verdict in verdicts), strict=True):
        counts = Counter(result.outcome for result in results)
        rate = counts["pass"] / (len(results) - counts["skip"])
        rows.append([results[0].check, str(counts["pass"]), str(counts["fail"]), str(counts["skip"]), f"{rate:.0%}"])
    return textwrap.indent(table(["check", "pass", "fail", "skip", "pass rate"], rows), _MARGIN)


def _in_pieces(pieces: Sequence[str], findings: Sequence["Finding"]) -> str:
    from guardrails.cli.terminal import marked

    ends = list(accumulate(map(len, pieces)))
    moved = [
        each.model_copy(
            update={"start": each.start + bisect_right(ends, each.start), "end": each.end + bisect_left(ends, each.end)}
        )
        for each in findings
    ]
    return marked(_CUT.join(pieces), moved)


def _line(label: str, text: str, colour: str | None = None) -> str:
    indent = " " * (len(_MARGIN) + _LABEL_CHARS + 1)
    width = min(max(shutil.get_terminal_size((100, 24)).columns, 60), 112)
    wrapped = "\n".join(click.wrap_text(line, width, indent, indent) for line in text.splitlines() if line).lstrip()
    return f"{_MARGIN}{click.style(label.ljust(_LABEL_CHARS), fg=colour, dim=not colour)} {wrapped}"
