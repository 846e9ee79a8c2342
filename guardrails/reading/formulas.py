"""The arithmetic that a text writes out, in signs, in words or in LaTeX."""

import math
import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from guardrails.language import Language, Phrases
from guardrails.language.claim_words import Cue
from guardrails.reading.facts import Fact
from guardrails.reading.passage import Passage
from guardrails.reading.words import claim_words

Token = str | Fact

_LATEX_SIGNS = {
    "times": "×", "cdot": "×", "div": "÷", "approx": "≈", "simeq": "≈", "sim": "~", "sqrt": "√", "%": "%", "$": "$",
}  # fmt: skip
_LATEX = re.compile(
    r"\\(?:(?:text\w*|math\w+|operatorname|boxed)\s?\{(?P<words>(?:[^{}]|\{,\}){0,200})\}|(?:begin|end)\{\w+\*?\}"
    r"|(?P<name>[A-Za-z]+|[%$&()\[\]\\;: ]|,(?!\d)))|_\{(?P<index>[^{}]{0,40})\}|&(?==| *\\approx)|\$\$"
)
_TOKEN = re.compile(
    r"(?P<bold>(?<! )\*\*|\*\*(?! ))|(?P<sign>\*\*|\} ?\{|[-+−–*×·/÷^√()\[\]{}]|sqrt)"
    r"|(?P<equals>[=≈＝])|(?P<stop>[\n:;|。、，]|[.,!?](?!\S))|(?P<word>[^\W\d](?:[\w&'’]|[-/.](?=[^\W\d]))*)"
)
_SIGNS = {
    "−": "-", "–": "-", "÷": "/", "sqrt": "√", "**": "^", "×": "*", "·": "*",
    "}{": "over", "} {": "over", "[": "(", "{": "(", "]": ")", "}": ")",
}  # fmt: skip
_SIGN_WORDS: dict[Cue, str] = {"plus": "+", "minus": "-", "times": "*", "divided_by": "/", "equals": "="}
_ANY_SIGN = re.compile(r"[=≈＝+×·÷{]|[ \d)][-–−*/] |\d[*/][\d($]")
_EQUALS_SIGN = re.compile("[=≈＝]")
_PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "negate": 3, "^": 4, "√": 4, "over": 5}
_WORD, _STOP, _EQUALS = "word", "stop", "="
_MOST_TOKENS = 200
_OF_TWO: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "over": operator.truediv,
    "^": math.pow,
}
_OF_ONE: dict[str, Callable[[float], float]] = {"negate": operator.neg, "√": math.sqrt}


@dataclass(eq=False)
class Formula:
    tokens: list[Token]
    postfix: list[Token]
    is_whole: bool  # no words or stray signs were passed over, so it is all that the writer computed
    result: Fact | None = None  # the lone figure after its equals sign
    restates: "Formula | None" = None  # the one before the equals sign that it follows

    @property
    def operands(self) -> list[Fact]:
        return [token for token in self.tokens if isinstance(token, Fact)]

    @property
    def only_adds(self) -> bool:
        return all(isinstance(token, Fact) or token in ("+", "-", "negate") for token in self.postfix)

    def counts_its_terms(self, operand: Fact) -> bool:
        """Whether the operand is the divisor of an average."""
        return self.postfix[-2] is operand and operand.value == self.postfix.count("+") + 1

    def outcomes(self, value_of: Callable[[Fact], float]) -> list[float]:
        """The outcome of each operation, in order. Empty where there is none, as for 1 / 0."""
        stack, outcomes = [], []
        try:
            for token in self.postfix:
                if isinstance(token, Fact):
                    stack.append(value_of(token))
                    continue
                right = stack.pop()
                if token in _OF_ONE:
                    stack.append(_OF_ONE[token](right))
                else:
                    stack.append(_OF_TWO[token](stack.pop(), right))
                outcomes.append(stack[-1])
        except (ArithmeticError, ValueError):
            return []
        if all(map(math.isfinite, outcomes)):
            return outcomes
        return []

    def __str__(self) -> str:
        signs = {"over": "/", "*": "×"}
        parts = [token.text if isinstance(token, Fact) else signs.get(token, token) for token in self.tokens]
        return " ".join(" ".join(parts).split()).replace("( ", "(").replace(" )", ")")


def without_latex(text: str) -> str:
    """Plain signs in place of LaTeX's commands, at the same offsets. A fraction stays as {above}{below}."""
    if "\\" in text or "$$" in text:
        return _LATEX.sub(_plain_sign, text)
    return text


def _plain_sign(match: re.Match[str]) -> str:
    if (inner := match["words"] or match["index"]) is not None:
        return without_latex(inner).rjust(len(match[0]) - 1) + " "
    sign = _LATEX_SIGNS.get(match["name"] or "", "")
    if sign == "%":
        return sign.ljust(len(match[0]))
    return sign.rjust(len(match[0]))


def find_formulas(passage: Passage) -> list[Formula]:
    found: list[Formula] = []
    last, last_name = None, ""
    for line, tokens in _lines(passage):
        # A line goes on from the one above if it opens with "=", or gives the same name a value.
        name = _EQUALS_SIGN.split(line, 1)[0].strip(" *\t")
        linked = last if name in ("", last_name) else None
        last, last_name = None, name or last_name
        for run, follows_equals in _runs(tokens):
            figures = [token for token in run if isinstance(token, Fact)]
            if not (figures or follows_equals or last):
                continue  # the name
            computes = any(token in ("*", "/", "+") for token in run)
            if follows_equals and linked and len(figures) == 1 and not computes:
                linked.result = figures[0]
            last = _parse(run) if len(figures) > 1 else None
            if last:
                last.restates = linked if follows_equals else None
                found.append(last)
            linked = last
    return found


def _sign_words(language: Language) -> Phrases[str]:
    cues = claim_words(language).cues
    return Phrases.grouped({sign: cues.get(cue, ()) for cue, sign in _SIGN_WORDS.items()})


def _lines(passage: Passage) -> Iterator[tuple[str, list[Token]]]:
    """Those with a figure and a sign of arithmetic."""
    text, end = passage.text, 0
    for first in passage.facts:
        if first.start < end:
            continue
        start, end = text.rfind("\n", 0, first.start) + 1, text.find("\n", first.end) % (len(text) + 1)
        line, facts = text[start:end], passage.facts_between(start, end)
        if len(facts) > 1:
            words = passage.language.built(_sign_words).find(line)
        else:
            words = []
        if not words and not _ANY_SIGN.search(line):
            continue
        for word_start, word_end, sign in words:
            line = line[:word_start] + sign.center(word_end - word_start) + line[word_end:]
        tokens: list[Token] = []
        done = 0
        for fact in facts:
            tokens += [*_signs(line, done, fact.start - start), fact]
            done = fact.end - start
        yield line, _without_labels([*tokens, *_signs(line, done, len(line))])


def _signs(line: str, start: int, end: int) -> Iterator[str]:
    for match in _TOKEN.finditer(line, start, end):
        if sign := match["sign"]:
            is_rate = sign == "/" and line[match.end() : match.end() + 1].isalpha()  # "$49/month"
            if is_rate:
                sign = _WORD
            else:
                sign = _SIGNS.get(sign, sign)
            if sign == "over":
                yield from (")", sign, "(")
            else:
                yield sign
        elif match["equals"]:
            yield _EQUALS
        elif not match["bold"]:
            yield _STOP if match["stop"] else _WORD


def _without_labels(tokens: list[Token]) -> list[Token]:
    """Dates, years, names and bracketed remarks become words."""
    kept: list[Token] = []
    for index, token in enumerate(tokens):
        if isinstance(token, Fact) and (not token.is_amount or token.form in ("name", "ordinal")):
            beside = (*(kept[-1:] or [_STOP]), *(tokens[index + 1 : index + 2] or [_STOP]))
            is_between_signs = all(isinstance(each, str) and each != _WORD for each in beside)
            if token.kind != "year" or not is_between_signs or beside == ("(", ")"):
                token = _WORD
        if token == ")" and kept[-2:] == ["(", _WORD]:
            del kept[-2:]
            token = _WORD
        if token != _WORD or kept[-1:] != [_WORD]:
            kept.append(token)
    return kept


def _runs(tokens: list[Token]) -> Iterator[tuple[list[Token], bool]]:
    """Stretches that may be one formula, and whether each follows an equals sign."""
    run: list[Token] = []
    follows_equals = ends_in_value = False
    for token in [*tokens, _STOP]:
        opens = isinstance(token, Fact) or token == "("
        is_signed = isinstance(token, Fact) and token.quantity is not None and token.quantity.signed
        if ends_in_value and is_signed and run[-1] != _WORD:
            run.append("+")  # 500 -200
        elif token in (_STOP, _EQUALS) or (opens and ends_in_value):
            yield run, follows_equals
            run, follows_equals, ends_in_value = [], token == _EQUALS, False
            if not opens:
                continue
        run.append(token)
        if token != _WORD:
            ends_in_value = isinstance(token, Fact) or token == ")"


def _parse(run: list[Token]) -> Formula | None:
    tokens = [token for token in run if token != _WORD]
    if len(tokens) > _MOST_TOKENS or all(token.kind == "year" for token in tokens if isinstance(token, Fact)):
        return None
    count = len(tokens)
    while tokens[0] in (")", "+", "*", "/", "^", "over"):
        del tokens[0]
    while not isinstance(tokens[-1], Fact) and tokens[-1] != ")":
        del tokens[-1]
    unclosed = tokens.count("(") - tokens.count(")")
    tokens = ["("] * -unclosed + tokens + [")"] * unclosed
    postfix = _to_postfix(tokens)
    inner = run[run[0] == _WORD : len(run) - (run[-1] == _WORD)]
    is_whole = len(tokens) == count and _WORD not in inner and not (run[0] == _WORD and tokens[0] == "-")
    if postfix:
        return Formula(tokens, postfix, is_whole)
    return None


def _to_postfix(tokens: list[Token]) -> list[Token] | None:
    """Dijkstra's shunting yard. None unless values and signs take turns."""
    output: list[Token] = []
    waiting: list[str] = []
    wants_value = True
    for token in ["(", *tokens, ")"]:
        if isinstance(token, Fact):
            if not wants_value:
                return None
            output.append(token)
            wants_value = False
        elif wants_value and token in ("(", "-", "√"):
            waiting.append("negate" if token == "-" else token)
        elif wants_value or token in ("(", "√") or not waiting:
            return None
        else:
            while waiting[-1] != "(" and _PRECEDENCE[waiting[-1]] >= _PRECEDENCE.get(token, 0):
                output.append(waiting.pop())
            wants_value = token != ")"
            if wants_value:
                waiting.append(token)
            else:
                waiting.pop()
    return None if waiting else output
