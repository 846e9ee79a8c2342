import json
import re
from datetime import UTC, datetime
from typing import BinaryIO

import click
from pydantic import ValidationError

from guardrails.cli.options.check_files import checks_option
from guardrails.cli.terminal import coloured, marked, plain, result_lines
from guardrails.engine import evaluate_sync
from guardrails.errors import GuardrailsError, describe
from guardrails.limits import MAX_BODY_BYTES, MAX_NESTING
from guardrails.model import Interaction, Verdict, to_json
from guardrails.policy import load_policy

_OPENS_AS_JSON = re.compile(r"""\s*(\[\s*)?\{\s*["'}]""")


@click.command("check")
@click.argument("policy_path", metavar="POLICY")
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--json", "as_json", is_flag=True, help="Print the Verdict as JSON.")
@checks_option
def command(policy_path: str, file: BinaryIO, as_json: bool) -> None:
    """Judge one answer.

    FILE holds an Interaction or a record as JSON, or the answer as plain text. The default is standard input.
    Exits 1 unless the action is allow.
    """
    policy = load_policy(policy_path)
    interaction = _read(file)
    made_now = {"id": interaction.id or file.name, "created_at": interaction.created_at or datetime.now(UTC)}
    verdict = evaluate_sync(policy, interaction.model_copy(update=made_now))
    if as_json:
        click.echo(to_json(verdict))
    else:
        on_answer = {check.id for check in policy.checks if check.applies_to == "answer"}
        click.echo(_describe(interaction, verdict, on_answer))
    raise click.exceptions.Exit(int(verdict.action != "allow"))


def _read(file: BinaryIO) -> Interaction:
    content = file.read(MAX_BODY_BYTES + 1)
    if len(content) > MAX_BODY_BYTES:
        raise GuardrailsError(f"{file.name}: larger than {MAX_BODY_BYTES:,} bytes")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content[: error.start].count(b"\n") + 1
        raise GuardrailsError(f"{file.name}:{line}: not UTF-8; save the file as UTF-8") from None
    if not _OPENS_AS_JSON.match(text):
        return Interaction(answer=text.rstrip("\r\n"))
    try:
        data = json.loads(text)
        return Interaction.model_validate(data.get("interaction", data) if isinstance(data, dict) else data)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            cause = "more than one JSON value; use `guardrails replay` for a log"
        else:
            cause = error.msg
        raise GuardrailsError(f"{file.name}:{error.lineno}: not an Interaction in JSON: {cause}") from None
    except ValidationError as error:
        raise GuardrailsError(f"{file.name}:1: not an Interaction: {describe(error)}") from None
    except RecursionError:
        raise GuardrailsError(f"{file.name}:1: nested more than {MAX_NESTING} levels deep") from None
    except ValueError as error:
        raise GuardrailsError(f"{file.name}:1: not an Interaction in JSON: {error}") from None


def _describe(interaction: Interaction, verdict: Verdict, on_answer: set[str]) -> str:
    if verdict.shadow:
        mode = ", shadow mode"
    else:
        mode = ""
    lines = [f"{coloured(verdict.action.upper())}  ({verdict.policy.name} {verdict.policy.revision}{mode})", ""]
    findings = [finding for result in verdict.results if result.check in on_answer for finding in result.findings]
    if findings:
        lines += [marked(interaction.answer, findings), ""]
    lines += result_lines(verdict)
    if verdict.answer != interaction.answer:
        lines += ["", "The user gets:", plain(verdict.answer)]
    return "\n".join(lines)
