"""From a policy and an interaction to a verdict."""

from collections.abc import Mapping

from guardrails.engine.decision import decide, is_in_doubt
from guardrails.engine.run import Durations, run_checks, run_checks_sync
from guardrails.model import Interaction, Result, Verdict
from guardrails.policy import Policy


def evaluate_sync(
    policy: Policy,
    interaction: Interaction,
    *,
    known: Mapping[str, Result] | None = None,
    durations: Durations | None = None,
) -> Verdict:
    """A check whose id is in `known` is not run again. The time of each that runs goes into `durations`."""
    results = run_checks_sync(policy.checks, interaction, known, durations)
    return decide(policy, interaction, _with_doubts_allowed(policy, results))


async def evaluate(
    policy: Policy,
    interaction: Interaction,
    *,
    known: Mapping[str, Result] | None = None,
    durations: Durations | None = None,
) -> Verdict:
    results = await run_checks(policy.checks, interaction, known, durations)
    return decide(policy, interaction, _with_doubts_allowed(policy, results))


def _with_doubts_allowed(policy: Policy, results: list[Result]) -> list[Result]:
    return [
        check.passed(details=result.details) if check.on_doubt == "allow" and is_in_doubt(result) else result
        for check, result in zip(policy.checks, results, strict=True)
    ]
