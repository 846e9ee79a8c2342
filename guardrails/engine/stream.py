"""The hold-back between a text that is still being written and its reader.

Invariants:
- No character of a span that is blocked or redacted lies before `settled` unedited.
- Only text that could still become such a span lies after it, unless a check needs the whole answer or waits for a
  field. In JSON, an unfinished escape or number waits too, as does the end that a notice may have to precede.
- The pieces that are rendered add up to what the whole text would have been turned into.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from io import StringIO

from guardrails.checks.base import CannotChoose, Check, Excuse, SpanCheck, treatments, unexcused
from guardrails.engine.decision import blocks_on_error, edits_to_text, notices
from guardrails.engine.edits import Edit, apply_edits, fit_to_layout, merge_edits, with_notice
from guardrails.engine.selection import meets_conditions
from guardrails.limits import MAX_ANSWER_CHARS
from guardrails.model import Interaction, Verdict
from guardrails.policy import Policy
from guardrails.text.json_text import JsonLayout
from guardrails.text.span import Finder, Scanner, Span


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
    """One check's way through the text."""

    def __init__(self, check: SpanCheck) -> None:
        self.check = check
        self.spans: list[Span] = []  # found, and not yet acted on
        self.safe_to = 0  # no span that is still to be found starts before it
        self.excuse: Excuse | None = None
        self._context: Interaction | None = None
        self._finder: Finder | None = None
        self._scanner: Scanner | None = None
        self._base = 0  # where in the text the scanner began
        self._read_to = 0

    def follow(self, context: Interaction) -> None:
        """Take in what the app has attached since the last piece."""
        if context is self._context:
            return
        self._context = context
        try:
            finder: Finder | None = self.check.finder(context)
        except CannotChoose:
            finder = None
        if finder is not self._finder and finder != self._finder:
            self._finder, self._scanner, self.spans = finder, None, []
            self.safe_to = self._base = self._read_to = 0
        self.excuse = self.check.excuse(context)
        self.spans = unexcused(self.spans, self.excuse)

    def scan(self, text: StringIO, final: bool) -> None:
        if self._finder is None:
            return
        if self._scanner is None:
            self._scanner = self._finder.scanner()
        text.seek(self._read_to)
        piece, base = text.read(), self._base
        self._read_to += len(piece)
        found = list(self._scanner.feed(piece))
        self.safe_to = base + self._scanner.settled
        if final:
            found += self._scanner.close()
            # An app may write on after its protocol's end. A new scanner then goes on from what this one held.
            self._scanner, self._base, self._read_to, self.safe_to = None, self.safe_to, self.safe_to, self._read_to
        if found:
            moved = [Span(base + start, base + end, label) for start, end, label in found]
            self.spans += unexcused(moved, self.excuse)


class Gate:
    """One streamed text: `feed` it, send what `release` or `render` gives, `close` it, then `accept` the verdict."""

    def __init__(self, policy: Policy, context: Callable[[], Interaction], waiting_for: Sequence[Check] = ()) -> None:
        """`context` gives the interaction so far, for `when`. `waiting_for` adds to the checks that buffer."""
        self.blocked = False
        self.settled = 0
        self.length = 0
        self.notice = ""  # what follows the text, once the verdict is accepted
        self._policy = policy
        self._context = context
        self._buffering = [*buffering_checks(policy), *waiting_for]
        enforced = [check for check in policy.checks if check.applies_to == "answer" and not policy.shadow]
        self._strict = [check for check in enforced if blocks_on_error(check)]
        self._watches = [
            _Watch(check) for check in enforced if isinstance(check, SpanCheck) and check.action in ("block", "redact")
        ]
        self._text = StringIO(newline="")
        self._may_disclose = any("disclose" in treatments(check) for check in enforced)
        may_edit = self._may_disclose or any(watch.check.action == "redact" for watch in self._watches)
        self._layout = JsonLayout() if may_edit else None
        self._edits: list[Edit] = []  # merged and fitted; none can change any more
        self._growing_edit: list[Edit] = []  # at most one, which a span that is still to be found may overlap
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
        self._closed = False
        self._text.seek(self.length)
        self.length += self._text.write(text)
        if self.overflowed:
            self._stuck = True
            self.blocked |= any(self._applies(check) is not False for check in self._strict)
        self._advance(text)

    def close(self) -> None:
        """The text is complete. Do not call this for a text that was cut off: its tail may be half a term."""
        if not self._closed:
            self._closed = True
            self._advance("")

    def hold(self) -> None:
        """Nothing more is settled before the verdict."""
        self._stuck = True

    def accept(self, verdict: Verdict, aside: int | None = None) -> None:
        """Settle the rest by the verdict on the whole interaction, in which this text is the answer or an aside."""
        self.blocked = verdict.action == "block" and not verdict.shadow
        if self.blocked:
            return
        self._edits, self.settled = [], self.length
        if not verdict.shadow:
            edits = edits_to_text(self._policy, verdict.results, aside)
            notice = notices(self._policy, verdict.results) if aside is None else ""
            self._edits, self.notice = with_notice(self.text, edits, notice)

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

    def _applies(self, check: Check) -> bool | None:
        if not check.when:
            return True
        return meets_conditions(check, self._context())

    def _advance(self, piece: str) -> None:
        if self.blocked or self._stuck:
            return
        if self._layout:
            self._layout.feed(piece, final=self._closed)
        frontier = self.length
        for watch in self._watches:
            try:
                watch.follow(self._context())
                watch.scan(self._text, final=self._closed)
            except Exception:
                self._stuck = True  # hold the rest: the check runs again on the whole text, and `on_error` decides
                return
            frontier = min(frontier, self._act_on(watch))
        if self.blocked or any(self._applies(check) is not False for check in self._buffering):
            return
        if self._layout:
            frontier = self._make_edits(self._layout, frontier)
        self.settled = max(self.settled, frontier)

    def _act_on(self, watch: _Watch) -> int:
        """Block or redact what the check has found; return how far the text is safe from it."""
        applies = self._applies(watch.check)
        if applies is False:
            watch.spans.clear()
            return self.length
        if not watch.spans:
            return watch.safe_to
        if applies is None or watch.excuse is not None:
            return self.settled  # the handler may yet attach the route that makes it apply, or the source
        if watch.check.action == "block":
            self.blocked = True
        else:
            for span in watch.spans:
                heappush(self._later_edits, Edit(span.start, span.end, watch.check.replacement))
        watch.spans.clear()
        return watch.safe_to

    def _make_edits(self, layout: JsonLayout, frontier: int) -> int:
        """Fix the edits that no later span can change. Returns how far the text is then settled."""
        frontier = layout.boundary_before(frontier)
        edits = self._growing_edit
        while self._later_edits and self._later_edits[0].start < frontier:
            edits[-1:] = merge_edits([*edits[-1:], heappop(self._later_edits)])
        self._growing_edit = []
        if edits and edits[-1].end > frontier:
            self._growing_edit = [edits.pop()]
            frontier = layout.boundary_before(self._growing_edit[0].start)
        if edits:
            self._edits[-1:] = merge_edits([*self._edits[-1:], *fit_to_layout(layout, edits)])
        if self._may_disclose and layout.last_closer is not None:
            return min(frontier, layout.last_closer)
        return frontier
