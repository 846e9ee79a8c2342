"""The hold-back between a text that is still being written and its reader.

Invariants:
- No character of a span that is blocked or redacted lies before `settled` unedited.
- Only text that could still become such a span lies after it, unless a check needs the whole answer.
- The pieces that are rendered add up to what the whole text would have been turned into.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush
from io import StringIO

from guardrails.checks.base import Check, Scanner, Span, SpanCheck, treatments
from guardrails.engine.decision import blocks_on_error, edits_to_text
from guardrails.engine.edits import Edit, apply_edits, merge_edits
from guardrails.engine.selection import meets_conditions
from guardrails.limits import MAX_ANSWER_CHARS
from guardrails.model import Interaction, Verdict
from guardrails.policy import Policy


def can_withhold(check: Check) -> bool:
    return not treatments(check) <= {"allow", "flag", "disclose"} or blocks_on_error(check)


def buffering_checks(policy: Policy) -> list[Check]:
    """The checks that make a stream wait for its end."""
    if policy.shadow:
        return []
    on_answer = (check for check in policy.checks if check.applies_to == "answer")
    return [check for check in on_answer if can_withhold(check) and _needs_whole_answer(check)]


def _needs_whole_answer(check: Check) -> bool:
    return check.action == "drop" or not isinstance(check, SpanCheck)


class _Watch:
    def __init__(self, check: SpanCheck) -> None:
        self.check = check
        self.base = 0  # where in the text the scanner began
        self.tail = 0  # where what it held began, when it was closed
        self.scanner: Scanner = check.scanner()
        self.spans: list[Span] = []  # found while it is unknown whether the check applies


class Gate:
    """One streamed text: `feed` it, send what `release` or `render` gives, `close` it, then `accept` the verdict."""

    def __init__(self, policy: Policy, context: Callable[[], Interaction], waiting_for: Sequence[Check] = ()) -> None:
        """`context` gives the interaction so far, for `when`. `waiting_for` adds to the checks that buffer."""
        self.blocked = False
        self.settled = 0
        self.length = 0
        self._policy = policy
        self._context = context
        self._buffering = [*buffering_checks(policy), *waiting_for]
        enforced = [check for check in policy.checks if check.applies_to == "answer" and not policy.shadow]
        self._strict = [check for check in enforced if blocks_on_error(check)]
        self._watches = [
            _Watch(check) for check in enforced if isinstance(check, SpanCheck) and check.action in ("block", "redact")
        ]
        self._text = StringIO(newline="")
        self._edits: list[Edit] = []  # merged; each starts before `settled`
        self._later_edits: list[Edit] = []  # a heap
        self._released = 0
        self._stuck = False
        self._closed = False

    @classmethod
    def holding(cls, policy: Policy, text: str) -> "Gate":
        """For a text that came whole, and so only waits for its verdict."""
        gate = cls(policy, lambda: Interaction(answer=""))
        gate.length = gate._text.write(text)
        return gate

    @property
    def text(self) -> str:
        return self._text.getvalue()

    @property
    def overflowed(self) -> bool:
        """Past the limit every check gives error. If that does not block, the caller should stop feeding."""
        return self.length > MAX_ANSWER_CHARS

    def feed(self, text: str) -> None:
        if self._closed:
            self._reopen()
        self._text.seek(self.length)
        self.length += self._text.write(text)
        if self.overflowed:
            self._stuck = True
            self.blocked |= any(self._applies(check) is not False for check in self._strict)
        self._advance(lambda scanner: scanner.feed(text))

    def close(self) -> None:
        """The text is complete. Do not call this for a text that was cut off: its tail may be half a term."""
        if not self._closed:
            self._closed = True
            for watch in self._watches:
                watch.tail = watch.base + watch.scanner.settled
            self._advance(lambda scanner: scanner.close())

    def accept(self, verdict: Verdict, aside: int | None = None) -> None:
        """Settle the rest by the verdict on the whole interaction, in which this text is the answer or an aside."""
        self.blocked = verdict.action == "block" and not verdict.shadow
        if not self.blocked:
            self._edits = [] if verdict.shadow else edits_to_text(self._policy, verdict.results, aside)
            self.settled = self.length

    def release(self) -> str:
        """What may be sent, beyond what this method has already returned."""
        start, self._released = self._released, self.settled
        return self.render(start, self.settled)

    def render(self, start: int, end: int) -> str:
        """What the reader gets for a range of the text. The part that is not settled is left out."""
        end = min(end, self.settled)
        if start >= end:
            return ""
        self._text.seek(start)
        piece = self._text.read(end - start)
        if not self._edits:
            return piece
        first = bisect_right(self._edits, start, key=lambda edit: edit.end)
        last = bisect_left(self._edits, end, key=lambda edit: edit.start)
        return apply_edits(piece, self._edits[first:last], start)

    def _reopen(self) -> None:
        """An app may write on after its protocol's end. The scanners go on from the tails that they gave up."""
        self._closed = False
        tails = {}
        for watch in self._watches:
            watch.scanner, watch.base = watch.check.scanner(), watch.tail
            self._text.seek(watch.tail)
            tails[id(watch.scanner)] = self._text.read()
        self._advance(lambda scanner: scanner.feed(tails[id(scanner)]))

    def _applies(self, check: Check) -> bool | None:
        return meets_conditions(check, self._context()) if check.when else True

    def _advance(self, scan: Callable[[Scanner], Iterable[Span]]) -> None:
        if self.blocked or self._stuck:
            return
        frontier = self.length
        for watch in self._watches:
            try:
                watch.spans += [Span(watch.base + a, watch.base + b, label) for a, b, label in scan(watch.scanner)]
            except Exception:
                self._stuck = True  # hold the rest: the check runs again on the whole text, and `on_error` decides
                return
            frontier = min(frontier, self._act_on(watch))
        if self.blocked or any(self._applies(check) is not False for check in self._buffering):
            return
        self.settled = max(self.settled, frontier)
        while self._later_edits and self._later_edits[0].start < self.settled:
            self._edits[-1:] = merge_edits([*self._edits[-1:], heappop(self._later_edits)])

    def _act_on(self, watch: _Watch) -> int:
        """Block or redact what the check has found; return how far the text is safe from it."""
        applies = self._applies(watch.check)
        if applies is None and watch.spans:
            return self.settled  # the handler may yet attach the route that makes it apply
        if applies and watch.check.action == "block":
            self.blocked |= bool(watch.spans)
        elif applies:
            for span in watch.spans:
                heappush(self._later_edits, Edit(span.start, span.end, watch.check.replacement))
        watch.spans.clear()
        return self.length if self._closed or applies is False else watch.base + watch.scanner.settled
