"""From a policy and an interaction to a verdict: run the checks, settle their doubts, repair, decide."""

from collections.abc import Generator, Mapping, Sequence

from guardrails.checks.base import Check
from guardrails.checks.settling import Arbiter
from guardrails.engine.decision import decide, is_in_doubt, with_notice_translated
from guardrails.engine.repair import Repair, can_be_repaired
from guardrails.engine.run import Durations, run_checks, run_checks_sync
from guardrails.engine.source_kinds import with_source_kinds
from guardrails.model import Interaction, Result, Verdict
from guardrails.policy import Policy

Known = Mapping[str, Result]
# The steps are written once, for sync and async callers. They yield checks to run, and are sent the results.
_Round = tuple[Sequence[Check], Interaction, Known | None, Durations | None]


def evaluate_sync(
    policy: Policy, interaction: Interaction, *, known: Known | None = None, durations: Durations | None = None
) -> Verdict:
    """A check whose id is in `known` is not run again. The time of each that runs goes into `durations`."""
    steps = _steps(policy, interaction, known, durations)
    step = next(steps)
    while not isinstance(step, Verdict):
        step = steps.send(run_checks_sync(*step))
    return step


async def evaluate(
    policy: Policy,
    interaction: Interaction,
    *,
    known: Known | None = None,
    durations: Durations | None = None,
    shield: bool = False,
) -> Verdict:
    steps = _steps(policy, interaction, known, durations)
    step = next(steps)
    while not isinstance(step, Verdict):
        step = steps.send(await run_checks(*step, shield=shield))
    return step


def _steps(
    policy: Policy, interaction: Interaction, known: Known | None, durations: Durations | None
) -> Generator[_Round | Verdict, list[Result], None]:
    interaction = with_source_kinds(policy, interaction)
    waiting = {arbiter.id: arbiter.skipped(f"'{arbiter.settles}' is not in doubt.") for arbiter in policy.arbiters}
    results = yield policy.checks, interaction, {**(known or {}), **waiting}, durations

    if any(result.outcome == "fail" for result in results):
        by_id = {check.id: result for check, result in zip(policy.checks, results, strict=True)}
        if arbiters := _arbiters_needed(policy, by_id):
            rulings = yield arbiters, interaction, known, durations
            for arbiter, ruling in zip(arbiters, rulings, strict=True):
                by_id.update(_settled(arbiter, ruling, by_id[arbiter.settles or ""]))
        results = [
            with_notice_translated(policy, check, _with_doubts_allowed(check, by_id[check.id]), interaction)
            for check in policy.checks
        ]

        if can_be_repaired(policy, results):
            repair = Repair(policy, interaction, results)
            results = repair.concluded((yield repair.checks, repair.interaction, None, None))

    yield decide(policy, interaction, results)


def _arbiters_needed(policy: Policy, results: Known) -> list[Arbiter]:
    doubted = {name: result for name, result in results.items() if is_in_doubt(result)}
    return [arbiter.shown(doubted[arbiter.settles]) for arbiter in policy.arbiters if arbiter.settles in doubted]


def _settled(arbiter: Arbiter, ruling: Result, doubted: Result) -> dict[str, Result]:
    """Both results, by id, once the arbiter has run."""
    if ruling.outcome not in ("pass", "fail"):
        return {arbiter.id: ruling}
    details = {**doubted.details, "settled_by": arbiter.id}
    if ruling.outcome == "pass":
        return {arbiter.id: ruling, doubted.check: _passed(doubted, details)}
    if "notice" in details:
        ruling = ruling.model_copy(update={"details": {**ruling.details, "notice": details["notice"]}})
    return {arbiter.id: ruling, doubted.check: doubted.model_copy(update={"details": details})}


def _with_doubts_allowed(check: Check, result: Result) -> Result:
    if check.on_doubt == "allow" and is_in_doubt(result) and "settled_by" not in result.details:
        return _passed(result, result.details)
    return result


def _passed(doubted: Result, details: dict[str, object]) -> Result:
    """The doubts stay in the details: a check that lists no claims there gets its findings listed."""
    if "claims" not in details:
        details = {**details, "doubts": [finding.model_dump() for finding in doubted.findings]}
    return Result(check=doubted.check, type=doubted.type, outcome="pass", details=details)
