"""A regular expression over a text that arrives in pieces, with the matches that the whole text gives.

Beside each pattern runs a probe: the same pattern, made to fail wherever it would match. With partial matching, the
probe stops only at an attempt that reached the end of the text, and every match before that attempt is certain.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from time import thread_time
from typing import Self

import regex

from guardrails.limits import MAX_PATTERN_SIZE
from guardrails.text.deadline import Deadline
from guardrails.text.span import Span

Match = regex.Match[str]
Confirm = Callable[[Match], Iterable[tuple[int, int]]]
Label = Callable[[str], str | None]
Hint = Callable[[str], object]

_CONTEXT_CHARS = 64  # how far before its match `confirm` may read
_STRETCH = 256

_TOKEN = r"(?s)\\[pPN]\{[^}]*\}|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*+\]|\(\?#[^)]*\)|\(\?(?:<?[=!]|:)|\{\d*,?\d*\}"
# At the end of a text these give an answer that more text could change, so the probe has them ask for more.
_ASK_FOR_MORE = {token: rf"(?:(?=[\s\S]){token})" for token in [r"\b", r"\B", r"\m", r"\M", r"\Z", r"\z", r"\A", r"^"]}
_ASK_FOR_MORE |= {token: rf"(?=[\s\S]){token}" for token in ("(?<=", "(?<!")}
_ASK_FOR_MORE["$"] = r"(?:(?=\n?+[\s\S])$)"
# Verbs, recursion, conditions, fuzzy matching and the like, which a probe cannot mirror.
_NEEDS_WHOLE_TEXT = regex.compile(r"\\[GKXR]|\(\*|\(\?(?:[R\d&(]|[+-]\d|P>|[a-z]*[fwx-][a-z-]*:)|\{[^}]*[deis]\b")
_WHOLE_TEXT_FLAGS = regex.REVERSE | regex.WORD | regex.POSIX | regex.FULLCASE | regex.VERSION1


class Expression:
    """Raises ValueError for a bad pattern.

    `confirm` turns a match into the ranges to report, none of which starts before it. `label` turns the text of each
    range into its label, or into None to leave it out. `hint` is a quick test that is true of every text with a match,
    for a pattern that is slow because it could start at any word.
    """

    def __init__(self, source: str, confirm: Confirm | None = None, label: Label = str, hint: Hint = bool) -> None:
        size = _unrolled_size(source)
        if size > MAX_PATTERN_SIZE:
            raise ValueError(f"the pattern is over {MAX_PATTERN_SIZE:,} characters once its repeats are written out")
        try:
            self.pattern = regex.compile(source)
        except (regex.error, RecursionError) as error:
            raise ValueError(f"not a valid regular expression: {error}") from None
        self._confirm: Confirm = confirm or (lambda match: [match.span()])
        self._label = label
        self._hint = hint
        self.context_chars = _CONTEXT_CHARS + (size if "(?<" in source else 0)

    def __deepcopy__(self, _: object) -> Self:
        return self  # copies of a search share it

    @cached_property
    def probe(self) -> regex.Pattern[str] | None:
        source = self.pattern.pattern
        if self.pattern.flags & _WHOLE_TEXT_FLAGS or _NEEDS_WHOLE_TEXT.search(source):
            return None
        verbose = self.pattern.flags & regex.VERBOSE
        tokens = regex.findall(_TOKEN + (r"|#[^\n]*|." if verbose else "|."), source)
        if _has_loose_lookbehind(tokens):
            return None
        body = "".join(_ASK_FOR_MORE.get(token, token) for token in tokens) + ("\n" if verbose else "")
        # A repeated group stops at the end of the text without asking for more, so the probe's own end asks.
        return regex.compile(rf"(?>(?:{body})(?=[\s\S]))(*FAIL)")

    def is_unfinished_at(self, text: str, start: int) -> bool:
        """Whether more text could change what matches at `start`. It has no time limit: for our own patterns only."""
        return self.probe is None or self.probe.match(text, start, partial=True) is not None

    def spans(self, text: str, deadline: Deadline, start: int = 0) -> list[Span]:
        if not self._hint(text):
            return []
        return self._collect(text, start, len(text) + 1, len(text), deadline)[0]

    def certain_spans(self, text: str, deadline: Deadline, start: int) -> tuple[list[Span], int]:
        """The spans that no further text can change, and the offset from which a match may still begin."""
        spans: list[Span] = []
        while self.probe and start < len(text):
            # The probe tries every start inside a match too, so it is given a short stretch at a time.
            end = min(start + _STRETCH, len(text))
            unfinished = deadline.search(self.probe.search, text, start, end, partial=True)
            if unfinished:
                stop = unfinished.start()
            else:
                stop = end
            if stop > start:
                found, start = self._collect(text, start, stop, end, deadline)
                spans += found
                if start == stop and end == len(text):
                    break
            elif end == len(text) or deadline.search(self.probe.match, text, start, partial=True):
                break
            elif match := deadline.search(self.pattern.match, text, start):
                spans += self._spans_of(match)
                start = max(match.end(), start + 1)
            else:
                start += 1
        return spans, start

    def _collect(self, text: str, start: int, stop: int, end: int, deadline: Deadline) -> tuple[list[Span], int]:
        """The spans of the matches in `text[:end]` that begin from `start` and before `stop`, and where to go on."""
        spans: list[Span] = []
        while start < stop:
            match = deadline.search(self.pattern.search, text, start, end)
            if match is None or match.start() >= stop:
                break
            spans += self._spans_of(match)
            start = max(match.end(), match.start() + 1)
        return spans, max(start, stop)

    def _spans_of(self, match: Match) -> list[Span]:
        labelled = ((start, end, self._label(match.string[start:end])) for start, end in self._confirm(match))
        return [Span(start, end, label) for start, end, label in labelled if label is not None]


def holds_any(*parts: str) -> Hint:
    """Whether a text holds one of the parts, in any letter case."""
    folded_parts = [part.casefold() for part in parts]
    return lambda text: any(map(text.casefold().__contains__, folded_parts))


def is_worth_searching_again(held_chars: int, new_chars: int) -> bool:
    """Held text is searched again. Where it is long, new text must come in proportion, to keep the work linear."""
    return 8 * new_chars >= held_chars - _STRETCH


class _Search:
    """One expression's way through one stream."""

    def __init__(self, expression: Expression) -> None:
        self._expression = expression
        self._text = ""
        self._offset = 0  # of `_text` in the stream
        self._unread: list[str] = []
        self._unread_chars = 0
        self.settled = 0

    def feed(self, piece: str, deadline: Deadline) -> list[Span]:
        self._unread.append(piece)
        self._unread_chars += len(piece)
        if not is_worth_searching_again(self._offset + len(self._text) - self.settled, self._unread_chars):
            return []
        self._text += "".join(self._unread)
        self._unread, self._unread_chars = [], 0
        offset = self._offset
        spans, resume = self._expression.certain_spans(self._text, deadline, self.settled - offset)
        self.settled = offset + resume
        if (spare := resume - self._expression.context_chars) > 0:
            self._text = self._text[spare:]
            self._offset += spare
        return [Span(offset + start, offset + end, label) for start, end, label in spans]

    def close(self, deadline: Deadline) -> list[Span]:
        text = self._text + "".join(self._unread)
        spans = self._expression.spans(text, deadline, self.settled - self._offset)
        self.settled = self._offset + len(text)
        return [Span(self._offset + start, self._offset + end, label) for start, end, label in spans]


class ExpressionScanner:
    """The time limit is for the whole stream, and counts only the time spent searching."""

    def __init__(self, expressions: Sequence[Expression], seconds: float) -> None:
        self._searches = [_Search(expression) for expression in expressions]
        self._seconds_left = seconds

    @property
    def settled(self) -> int:
        return min(search.settled for search in self._searches)

    def feed(self, text: str) -> list[Span]:
        return self._step(lambda search, deadline: search.feed(text, deadline))

    def close(self) -> list[Span]:
        return self._step(_Search.close)

    def _step(self, step: Callable[[_Search, Deadline], list[Span]]) -> list[Span]:
        started, deadline = thread_time(), Deadline(self._seconds_left)
        spans = sorted(span for search in self._searches for span in step(search, deadline))
        self._seconds_left -= thread_time() - started
        return spans


def _opens_group(token: str) -> bool:
    return token.startswith("(") and not token.endswith(")")


def _has_loose_lookbehind(tokens: list[str]) -> bool:
    """One of no fixed length may read any of the earlier text, and partial matching gets it wrong."""
    depth = 0
    for token in tokens:
        if depth and regex.fullmatch(r"[*+?$]|\(\?[=!]|\{\d*,\d*\}|\\[1-9g]", token):
            return True
        if depth or token in ("(?<=", "(?<!"):
            depth += _opens_group(token) - (token == ")")
    return False


def _unrolled_size(source: str) -> int:
    """The regex library writes `a{1000}` out in full, and compiling has no time limit."""
    if len(source) > MAX_PATTERN_SIZE:
        return len(source)
    groups, last = [0], 0
    for token in regex.findall(_TOKEN + "|.", source):
        if _opens_group(token):
            groups.append(0)
        elif token == ")" and len(groups) > 1:
            last = groups.pop()
            groups[-1] += last
        elif repeat := regex.match(r"\{(\d{1,12})", token):
            groups[-1] += last * max(int(repeat[1]) - 1, 0)
        else:
            last = 1
            groups[-1] += 1
    return sum(groups)
