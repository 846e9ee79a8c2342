"""The one reader. It turns an answer, a question and sources into typed facts, and no check reads their text again.

words.py     labels and cues, from a language's pack
facts.py     a quantity, date or clock time, with its label and its location
precision.py the sizes that a written figure is true of
passage.py   running text and its sentences
clauses.py   the words of a sentence that belong to each figure
tables.py    rows and columns, read late
indexes.py   finding a few among many values or rows
columns.py   the numbers of a whole column of texts
layout.py    tables in text
printed.py   JSON, CSV and other data in text
data.py      tables from rows and from that data
formulas.py  arithmetic that is written out
hours.py     opening hours
document.py  a source or an answer as a whole
"""

import threading
import weakref
from collections.abc import Callable
from typing import Any, TypeVar

from guardrails.language import Day, Language, Languages
from guardrails.lazy import lazy
from guardrails.model import Interaction
from guardrails.reading.document import AnswerText, Document, read_source, read_text
from guardrails.reading.facts import Fact, Origin, Settings
from guardrails.text.deadline import Deadline

__all__ = ["Reading", "read"]

Outcome = TypeVar("Outcome")

_MOST_TURNS = 20  # of history, the latest


class Reading:
    """An interaction's texts. Each is read when a check first asks for it."""

    def __init__(self, interaction: Interaction, settings: Settings) -> None:
        self.settings = settings
        self._answer, self._query, self._created_at = interaction.answer, interaction.query, interaction.created_at
        self._sources, self._history = interaction.sources, interaction.history
        self._shared: dict[object, Any] = {}

    def __del__(self) -> None:
        """A fact and its passage or table point at each other. Left to the garbage collector, such cycles would keep
        whole columns alive, and lengthen the pauses in which it stops the host.
        """
        holders = self.settings.holders_of_facts
        while holders:
            holders.pop().forget_facts()

    def shared(self, work: Callable[["Reading"], Outcome]) -> Outcome:
        """What `work` makes of this reading. It is done once, however many checks ask."""
        if work not in self._shared:
            self._shared[work] = work(self)
        outcome: Outcome = self._shared[work]
        return outcome

    @lazy
    def answer(self) -> AnswerText:
        ids = [source.id for source in self._sources if source.id]
        return AnswerText(self._answer, Origin("answer", self.settings), self._query or "", ids)

    @property
    def _language(self) -> Language:
        """Of a text that is too short to tell."""
        return self.settings.locale or self.answer.language

    @lazy
    def query(self) -> Document:
        return read_text(self._query or "", Origin("query", self.settings), self._language)

    @lazy
    def history(self) -> list[Document]:
        """The latest turn first."""
        origin = Origin("history", self.settings)
        return [read_text(turn.text, origin, self._language) for turn in reversed(self._history[-_MOST_TURNS:])]

    @lazy
    def sources(self) -> list[Document]:
        return [
            read_source(source, Origin(source.id or str(position + 1), self.settings, position), self._language)
            for position, source in enumerate(self._sources)
        ]

    @lazy
    def today(self) -> Fact | None:
        if self._created_at is None:
            return None
        day = self._created_at.date()
        origin = Origin("created_at", self.settings)
        return Fact("date", day.isoformat(), origin, days=(Day(day.year, day.month, day.day),))


# The checks of a policy run one after another, so the latest reading is the only one worth keeping.
_latest = threading.local()


def read(interaction: Interaction, deadline: Deadline, languages: Languages, locale: str | None = None) -> Reading:
    """The reading that the checks of one interaction share. It is dropped with the interaction."""
    language = languages.of(locale) if locale else None
    readings: dict[tuple[Languages, Language | None], Reading]
    owner, readings = getattr(_latest, "entry", (None, {}))
    if owner is None or owner() is not interaction:
        readings = {}
        _latest.entry = weakref.ref(interaction, lambda _: readings.clear()), readings
    key = languages, language
    if key not in readings:
        readings[key] = Reading(interaction, Settings(deadline, languages, language))
    reading = readings[key]
    reading.settings.deadline = deadline
    return reading
