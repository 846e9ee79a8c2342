"""A whole run, live or replayed, from the cases to the saved reports."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from guardrails.errors import GuardrailsError
from guardrails.evals.golden.asker import Asker
from guardrails.evals.golden.cases import GoldenCase
from guardrails.evals.golden.folder import LastRun, ReportFiles, last_run, latest_replies, read_replies
from guardrails.evals.golden.markdown import render
from guardrails.evals.golden.report import AgentReply, GoldenReport, summarise
from guardrails.evals.golden.scorer import Scorer


class Finished(NamedTuple):
    report: GoldenReport
    last: LastRun | None
    files: ReportFiles


@dataclass(frozen=True)
class GoldenJob:
    cases: Sequence[GoldenCase]
    scorer: Scorer
    folder: Path
    tell: Callable[[str], None]

    def live(self, asker: Asker, delay: float) -> Finished:
        def ask(place: int, case: GoldenCase, files: ReportFiles) -> AgentReply:
            if place > 1:
                time.sleep(delay)
            self.tell(f"[{place}/{len(self.cases)}] {case.id}")
            reply = asker.reply_to(case)
            files.keep(reply)
            return reply

        if self.scorer.answer_only and not asker.agent.can_force:
            self.tell("warning: the agent takes no `force_source`, so no route is forced, and none scored")
        return self._run(ask, None)

    def replay(self, which: str) -> Finished:
        if which.lower() == "latest":
            path, replies = latest_replies(self.folder, self.tell)
        else:
            path, replies = Path(which), read_replies(Path(which))
        self.tell(f"replaying {path}")
        missing = f"{path.name} holds no response for this case"
        chosen = {case.id: replies.pop(case.id, AgentReply(id=case.id, error=missing)) for case in self.cases}
        others = [reply for reply in replies.values() if reply.answered]
        return self._run(lambda _, case, __: chosen[case.id], str(path), others)

    def _run(
        self,
        reply_to: Callable[[int, GoldenCase, ReportFiles], AgentReply],
        replay_path: str | None,
        others: Sequence[AgentReply] = (),
    ) -> Finished:
        started = datetime.now()
        last = last_run(self.folder)
        files = ReportFiles(self.folder, started)
        try:
            results = [self.scorer.score(case, reply_to(n, case, files)) for n, case in enumerate(self.cases, 1)]
        except KeyboardInterrupt:
            if not files.kept:
                files.json.unlink()
                raise
            raise GuardrailsError(
                f"interrupted after {files.kept} of {len(self.cases)} cases; "
                f"to score them, use --replay {files.json} --limit {files.kept}"
            ) from None
        report = summarise(
            results,
            started=started,
            judged=bool(self.scorer.judges),
            answer_only=self.scorer.answer_only,
            replay_path=replay_path,
        )
        report.unscored = list(others)
        files.save(report, render(report, last))
        return Finished(report, last, files)
