"""Asking one case's question, and again after a transient failure."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from guardrails.evals.golden.agents import Agent, explain, is_transient, sounds_transient
from guardrails.evals.golden.cases import GoldenCase
from guardrails.evals.golden.metrics import total
from guardrails.evals.golden.report import AgentReply
from guardrails.evals.golden.responses import leaves
from guardrails.evals.golden.scorer import Scorer


@dataclass(frozen=True)
class Asker:
    agent: Agent
    scorer: Scorer
    retries: int
    retry_delay: float
    tell: Callable[[str], None]

    def reply_to(self, case: GoldenCase) -> AgentReply:
        reply = self._ask_once(case)
        for attempt in range(1, self.retries + 1):
            if not reply.transient_failure:
                break
            self.tell(f"  a transient failure; retry {attempt} of {self.retries} in {self.retry_delay:g} s")
            time.sleep(self.retry_delay)
            again = self._ask_once(case)
            if again.answered or not reply.answered:
                reply = again
        return reply

    def _ask_once(self, case: GoldenCase) -> AgentReply:
        force = self.scorer.answer_only and self.agent.can_force
        started = time.perf_counter()
        try:
            response = self.agent.ask(case.question, case.expected_route if force else None)
            reply = AgentReply(id=case.id, response=response)
        except (Exception, SystemExit) as error:  # the agent is the user's code, and one case must not end the run
            reply = AgentReply(id=case.id, error=explain(error), transient_failure=is_transient(error))
        reply.route_forced = force
        reply.elapsed_s = round(time.perf_counter() - started, 2)
        reply.answered_at = datetime.now(UTC)
        if reply.answered:
            reply.transient_failure = self._reports_an_outage(case, reply)
        return reply

    def _reports_an_outage(self, case: GoldenCase, reply: AgentReply) -> bool:
        """Agents often catch a provider's error and apologise. But a good answer may use the same words."""
        facts, metrics = self.scorer.by_rules(case, reply)
        if facts is None:
            said = reply.response
        else:
            _, status = total(metrics)
            said = {"pass": [], "warning": facts.errors, "fail": [facts.errors, facts.answer]}[status]
        return any(sounds_transient(str(text)) for text in leaves(said))
