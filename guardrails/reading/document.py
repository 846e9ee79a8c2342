"""A whole text: its prose and its tables."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator

from guardrails.language import Day, Language, label_words
from guardrails.language.claim_words import Cue
from guardrails.lazy import lazy
from guardrails.model import Source
from guardrails.reading.data import data_tables
from guardrails.reading.facts import Fact, Origin, Span
from guardrails.reading.formulas import Formula, find_formulas, without_latex
from guardrails.reading.layout import find_tables, with_plain_rules
from guardrails.reading.passage import Passage
from guardrails.reading.printed import find_printed, parse_nested, without
from guardrails.reading.tables import Table
from guardrails.reading.words import NO_LABEL, Label, find_cues, label_of, noted_scale
from guardrails.text.markdown import blank, code_spans
from guardrails.text.markers import without_markers

_LIST_MARK = re.compile(
    r"^[ \t>#*_•-]*\(?(\d{1,3}[.):]\**(?=[ \t]+\S)|(?<=# )\d{1,2}(?:\.\d+)*(?= [A-Z]))", re.MULTILINE
)
_INLINE_MARK = re.compile(r"(?<![\w.,$-])(\d\d?)(?:\)|(?<=[:.;] \d)\.)(?= \**[^\W\d])")
_BULLET = re.compile(r"^-(?=\d+ [^\W\d])", re.MULTILINE)  # without its space, it reads as a minus
_ADDRESS = re.compile(r"https?://[^\s<>()\[\]]+|&#\w+;")
_FENCED_JSON = re.compile(r"\s*```(?:json)?\s*([\[{].*[\]}])\s*```\s*", re.DOTALL)
_PROGRAM = re.compile(r"(?:```|~~~)(?!text|plain|math|latex)\w|[;\"<>]|==|\w_\w|[a-z]\(|\b(?:SELECT|WHERE)\b")
_FIGURES = re.compile(
    r"\d[)%]* ?[-+*/×÷] ?[($]*\d.{0,99}[=≈]|[=≈].{0,99}\d[)%]* ?[-+*/×÷] ?[($]*\d"
    r"|[$€£]\d|\d%|\d,\d{3}|\\frac|(?<=`)[\d.]+`"
)
_CAPITALISED_NOUNS = ("de", "lb", "gsw")
_DIGIT = re.compile(r"\d")
_LONGEST_QUERY = 1000  # characters that are read for its words


class Document:
    def __init__(self, origin: Origin, language: Language) -> None:
        self.origin = origin
        self.language = language
        self.prose = Passage("", language, origin)  # with blanks where the tables' cells are
        self.tables: list[Table] = []
        self.title = self.prose
        self.captured: list[Fact] = []
        self.queries: list[str] = []  # that gave its rows
        self._text = ""

    def add_text(self, text: str, *, plain_tables: bool) -> None:
        text = with_plain_rules(text)
        tables, cells = find_tables(text, self.language, self.origin, plain=plain_tables)
        self.prose = Passage(blank(text, cells), self.language, self.origin)
        self.tables += tables
        self._text = text
        for table in tables:
            table.scale = self.scale

    @lazy
    def scale(self) -> float:
        """From a note such as "in millions"."""
        return noted_scale(self._text, self.language)

    def names_year(self, year: float) -> bool:
        """Also where it is not read as one, as in the heading "2022 2021 $ %" or "20222021"."""
        return f"{year:.0f}" in self._text

    @lazy
    def label(self) -> Label:
        if not self._text:
            return NO_LABEL
        return label_of(self._text[:_LONGEST_QUERY], self.language)

    @lazy
    def opening_words(self) -> list[str]:
        """The words of `label`, in order."""
        return label_words(self._text[:_LONGEST_QUERY], self.language)

    @lazy
    def names(self) -> Label:
        """The words of `label` that a capital letter marks as names, in a language that writes other nouns without."""
        words = self._text[:_LONGEST_QUERY].split()[1:]
        if self.language.tag in _CAPITALISED_NOUNS:
            return NO_LABEL
        return label_of(" ".join(word for word in words if word.istitle()), self.language)

    @property
    def title_label(self) -> Label:
        return self.title.label(0, _LONGEST_QUERY)

    @lazy
    def description(self) -> Label:
        """The words with which a source of rows says what they are: its text and its query."""
        texts = [self.prose.text, *self.queries]
        return NO_LABEL.union(*(label_of(text[:_LONGEST_QUERY], self.language) for text in texts))

    @lazy
    def cues(self) -> frozenset[Cue]:
        mentions = find_cues(self._text[:_LONGEST_QUERY], self.language)
        return frozenset(cue for mention in mentions for cue in mention.cues)

    @lazy
    def facts(self) -> list[Fact]:
        """All but those of large tables, which are searched by column."""
        prose = self.prose.facts
        for fact in prose:
            is_unscaled = fact.quantity and not fact.quantity.scale and not fact.counts_things
            if is_unscaled and fact.kind in ("money", "number") and self.scale:
                fact.other_values += (fact.value * self.scale,)
        cells = [fact for table in self.tables if table.is_small for fact in table.all_facts()]
        return [*cells, *prose, *self.title.facts, *self.captured]


def read_text(text: str, origin: Origin, default: Language) -> Document:
    language = origin.settings.languages.detect(text, default)
    document = Document(origin, language)
    document.add_text(_without_list_marks(without_markers(text, language)), plain_tables=False)
    return document


def read_source(source: Source, origin: Origin, default: Language) -> Document:
    origin.settings.deadline.remaining()
    text = _with_plain_lines(source.text or "")
    blocks = find_printed(text)
    text = without(text, blocks)
    has_prose = bool(text.strip())
    language = default
    if has_prose:
        language = origin.settings.languages.detect(text.strip(), default)
    document = Document(origin, language)
    for data in filter(None, [source.rows, *(block.data for block in blocks)]):
        document.tables += data_tables(data, origin, default)
    if has_prose:
        document.add_text(text, plain_tables=True)
    document.queries = [query for key in ("query", "sql") if isinstance(query := source.metadata.get(key), str)]
    if source.title:
        document.title = Passage(source.title.replace("_", " "), document.language, origin, offset=None)
    if moment := source.captured_at:
        document.captured = [
            Fact("date", moment.date().isoformat(), origin, days=(Day(moment.year, moment.month, moment.day),)),
            Fact("time", f"{moment:%H:%M}", origin, minutes=(moment.hour * 60 + moment.minute,)),
        ]
    return document


def _with_plain_lines(text: str) -> str:
    """At the same offsets, without a byte order mark, and with line feeds where a file has only carriage returns."""
    if "\n" not in text:
        text = text.replace("\r", "\n")
    return text.replace("\ufeff", " ")


class AnswerText(Document):
    """Read without its citation markers, list markers, addresses and code. The keys of JSON are its labels."""

    def __init__(self, text: str, origin: Origin, query: str, source_ids: Collection[str]) -> None:
        languages, locale = origin.settings.languages, origin.settings.locale
        if locale:
            language = languages.detect(text, locale)
        else:
            language = languages.of_answer(text, query)
        super().__init__(origin, language)
        if fenced := _FENCED_JSON.fullmatch(text):
            text = blank(text, [(0, fenced.start(1)), (fenced.end(1), len(text))])
        is_json = text.lstrip().startswith(("{", "[{"))
        if is_json and (data := parse_nested(text)) is not None:
            self.tables = data_tables(data, origin, self.language, typed=False)
        else:
            self.add_text(_visible_prose(text, self.language, source_ids), plain_tables=False)

    @lazy
    def facts(self) -> list[Fact]:
        """In the order in which they stand."""
        cells = [fact for table in self.tables for fact in table.all_facts()]
        return sorted([*self.prose.facts, *cells], key=_span)

    def facts_between(self, start: int, end: int) -> list[Fact]:
        first, last = (bisect_left(self.facts, (place, 0), key=_span) for place in (start, end))
        return self.facts[first:last]

    @lazy
    def formulas(self) -> list[Formula]:
        passages = dict.fromkeys(fact.passage for fact in self.facts)
        return [formula for passage in passages if passage for formula in find_formulas(passage)]


def _span(fact: Fact) -> Span:
    return fact.span or (0, 0)


def _visible_prose(answer: str, language: Language, source_ids: Collection[str]) -> str:
    """The answer at the same offsets, with plain signs for LaTeX and blanks for what states nothing."""
    if spans := code_spans(answer):
        # Names, figures and sums that are merely set as code stay.
        spans = [span for span in spans if "\n" in answer[slice(*span)] or _DIGIT.search(answer, *span)]
        programs = [span for span in spans if _PROGRAM.search(answer, *span) or not _FIGURES.search(answer, *span)]
        answer = blank(answer, programs).replace("`", " ").replace("~~~", "   ")
    text = without_markers(without_latex(answer), language, source_ids)
    if "://" in text or "&#" in text:
        text = blank(text, [address.span() for address in _ADDRESS.finditer(text)])
    return _without_list_marks(text)


def _without_list_marks(text: str) -> str:
    """A numbered item becomes a bullet, so that it is still an item."""
    if "\n" in text or text[:1].isdigit():
        text = _BULLET.sub("•", _LIST_MARK.sub(_as_bullet, text))
    if "1) " in text or " 1. " in text:
        return blank(text, _inline_marks(text))
    return text


def _as_bullet(mark: re.Match[str]) -> str:
    opening = mark[0].removesuffix(mark[1])
    if opening.strip():
        return opening.ljust(len(mark[0]))
    return f"{opening}-".ljust(len(mark[0]))


def _inline_marks(text: str) -> Iterator[Span]:
    """Those that count up within a line: "1) mix, 2) bake"."""
    last = 0
    for mark in _INLINE_MARK.finditer(text):
        if int(mark[1]) in (1, last + 1):
            last = int(mark[1])
            yield mark.span(1)
