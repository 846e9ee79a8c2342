"""A case as an example to paste into a policy."""

import json
import re
from typing import Any, NamedTuple

from guardrails.evals.store import Case

_RAW_IN_JSON_BUT_NOT_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class CopiedExample(NamedTuple):
    line: str
    place: str  # where in the policy it belongs


def as_example(case: Case) -> CopiedExample | None:
    """One list item on one line, so that it fits any indentation and any examples that a check has already.

    None for an answer that has no outcome yet.
    """
    if case.answer.outcome is None:
        return None
    place = f"under examples.{'pass' if case.answer.outcome else 'fail'} of {_checks(case)}"
    example = _one_line(case.interaction.model_dump(mode="json", exclude_defaults=True))
    return CopiedExample(f"- {example}  # {place}\n", place)


def _checks(case: Case) -> str:
    """The checks that failed the answer. They should go on doing so, or stop, as its outcome says."""
    failed = [row.evaluator_name for row in case.evals if not row.human_eval and not row.outcome]
    if failed:
        return "the check " + " or ".join(map(_one_line, failed))
    if case.answer.outcome:
        return "any check"
    return "the check that should have caught it"


def _one_line(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return _RAW_IN_JSON_BUT_NOT_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
