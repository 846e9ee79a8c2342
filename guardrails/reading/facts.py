"""A fact: one quantity, date or clock time, with the place where it stands and the words that say what it is."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from guardrails.language import DateMention, Day, Language, Languages, Quantity, units
from guardrails.language.claim_words import Cue
from guardrails.lazy import lazy
from guardrails.reading.words import NO_LABEL, Label, cues_in
from guardrails.text.deadline import Deadline

if TYPE_CHECKING:
    from guardrails.reading.passage import Passage, Sentence
    from guardrails.reading.tables import Column, Table

Kind = Literal["money", "percent", "measure", "number", "year", "date", "time"]
Span = tuple[int, int]


@dataclass(slots=True)
class Settings:
    """What all the texts of one interaction are read with."""

    deadline: Deadline
    languages: Languages
    locale: Language | None = None  # settles an ambiguous 1.234
    holders_of_facts: list["Passage | Table"] = field(default_factory=list)


class Origin(NamedTuple):
    """Where a text comes from."""

    name: str  # a source's id or its position from 1, or "query", "history", "answer" or "created_at"
    settings: Settings
    position: int | None = None  # among the interaction's sources


class Cell(NamedTuple):
    table: "Table"
    row: int
    column: "Column"

    @property
    def label(self) -> Label:
        return self.table.row_label(self.row) | self.column.label

    def in_line(self) -> list["Fact"]:
        """The other amounts of its row, and of its column if that is short."""
        table = self.table
        places = [(self.row, column) for column in table.measures if column is not self.column]
        if table.is_small:
            places += [(row, self.column) for row in range(table.height) if row != self.row]
        return [amount for place in places if (amount := table.amount(*place))]

    @property
    def cues(self) -> frozenset[Cue]:
        """Those in the names of its row and its column."""
        language = self.table.language
        return cues_in(self.column.words, language) | cues_in(self.table.row_name(self.row), language)


@dataclass(slots=True)
class Clause:
    """The words of a sentence, as one of its figures sees them."""

    before: Label = NO_LABEL  # in its own clause
    after: Label = NO_LABEL
    lead: Label = NO_LABEL  # in the clauses between the figure before it and its own: "In the West, ..."
    against: Label = NO_LABEL  # what it is compared with: "... more than East"
    cues_before: frozenset[Cue] = frozenset()
    cues_after: frozenset[Cue] = frozenset()
    adjoining: frozenset[Cue] = frozenset()  # those of the phrase just before it
    direction: int = 0  # 1 for a rise, -1 for a fall
    is_baseline: bool = False  # the figure is what another is compared with, as in "up from $4M"
    start: int = 0
    end: int = 0

    @property
    def label(self) -> Label:
        return self.before | self.after

    @property
    def cues(self) -> frozenset[Cue]:
        return self.cues_before | self.cues_after


_NO_CLAUSE = Clause()


@dataclass(eq=False)
class Fact:
    kind: Kind
    text: str
    origin: Origin
    value: float = 0.0  # with its sign and scale; 5% is 5
    unit: str = ""
    per: str = ""
    step: float = 0.0  # one unit of its last written place
    other_values: tuple[float, ...] = ()  # as of 1.234, or of a cell in a table whose scale is not certain
    days: tuple[Day, ...] = ()  # the readings of a date
    minutes: tuple[int, ...] = ()  # the readings of a clock time
    quantity: Quantity | None = None  # as it was scanned; a typed cell has none
    date: DateMention | None = None
    passage: "Passage | None" = None
    start: int = 0  # in the passage
    end: int = 0
    cell: Cell | None = None

    @property
    def is_amount(self) -> bool:
        return self.kind not in ("year", "date", "time")

    @property
    def dimension(self) -> str:
        return units.dimension(self.unit)

    @property
    def form(self) -> str:
        if not self.quantity:
            return "digits"
        return self.quantity.form

    @property
    def bound(self) -> str:
        if not self.quantity:
            return ""
        return self.quantity.bound

    @property
    def counts_things(self) -> bool:
        """As in "25 stores"."""
        return not self.unit and self.quantity is not None and self.quantity.is_count

    @property
    def language(self) -> Language:
        if self.passage:
            return self.passage.language
        assert self.cell
        return self.cell.table.language

    @lazy
    def sentence(self) -> "Sentence":
        assert self.passage
        return self.passage.sentence_at(self.start)

    @lazy
    def clause(self) -> Clause:
        if not self.passage:
            return _NO_CLAUSE
        return self.sentence.clause_of(self)

    def may_go(self, direction: int) -> bool:
        """Whether its sign, or a word of its sentence, could give its clause this direction."""
        if self.passage is None:
            return False
        return direction in self.sentence.directions

    @property
    def fills_cell(self) -> bool:
        """Whether it is a cell's value, and not a figure in a cell's text."""
        return self.cell is not None and self.cell.table.value(self.cell.row, self.cell.column) is self

    @lazy
    def label(self) -> Label:
        if self.cell:
            return self.cell.label | self.clause.label
        return self.clause.label

    @lazy
    def neighbours(self) -> tuple[str, str]:
        """The stems of the words on each side of it."""
        if not self.passage:
            return ("", "")
        return self.passage.neighbours(self)

    @property
    def range_partner(self) -> "Fact | None":
        """The other end of the range that it begins or ends."""
        if not self.passage:
            return None
        return self.passage.range_partner(self)

    @property
    def span(self) -> tuple[int, int] | None:
        """In the text of its source or of the answer."""
        if self.passage and self.passage.offset is not None:
            return self.passage.in_source(self.start), self.passage.in_source(self.end)
        if self.cell and self.cell.column.spans:
            return self.cell.column.spans[self.cell.row]
        return None

    @property
    def location(self) -> dict[str, Any] | None:
        """In its source's text, or among its rows. A title or a time of capture has none."""
        if self.origin.position is None:
            source = {}
        else:
            source = {"source_index": self.origin.position}
        if span := self.span:
            return {"start": span[0], "end": span[1], **source}
        if self.cell:
            return {**self.cell.table.location(self.cell.row, self.cell.column), **source}
        return None

    @property
    def place(self) -> str:
        """Its row and column, or the words around it."""
        if self.cell:
            names = [self.cell.table.row_name(self.cell.row), self.cell.column.name]
            return ", ".join(name[:80] for name in names if name)
        if not self.passage:
            return ""
        return self.passage.excerpt(self)
