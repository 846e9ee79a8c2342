"""The `claims` section of a pack: the words that say what a figure is about. The English pack explains each list."""

from typing import Literal

from pydantic import Field

from guardrails.language.pack import Section, Words

Cue = Literal[
    "conjunction", "link", "attribute", "earlier", "suggestion", "out_of", "factor",
    "baseline", "origin", "level", "respectively", "negation", "limit", "inclusion", "extreme",
    "rise", "fall", "loss", "gain", "neutral",
    "sum", "average", "difference", "change", "share", "ratio", "each", "product", "discount", "surcharge", "deduction",
    "compound_growth", "elapsed", "working_days", "top", "whole", "reference", "between", "asks_advice",
    "advice", "instruction", "supposition", "yardstick", "pointer", "about_the_answer",
    "closed", "exception", "loosely",
    "plus", "minus", "times", "divided_by", "equals",
    "future", "speech", "remark", "part_of", "earning", "whole_year",
    "setting", "aside", "that", "owner", "company", "ended", "quarter", "every", "no_answer",
]  # fmt: skip
ColumnHint = Literal[
    "money", "count", "percent", "ratio", "identifier", "date", "year", "quarter", "month", "hour",
    "helper", "currency",
    "hundredths", "thousands", "ten_thousands", "millions", "hundred_millions", "billions",
    "per_day", "per_week", "per_month", "per_year",
]  # fmt: skip


class MeasureWords(Section):
    fillers: Words = ()
    same: dict[str, Words] = Field(default_factory=dict)
    short_terms: dict[str, str] = Field(default_factory=dict)
    verb_endings: Words = ()
    distinct: Words = ()
    money: Words = ()
    kinds_of_part: Words = ()
    parts: Words = ()


class ClaimWords(Section):
    unconfirmed_notice: str = ""
    more_figures: str = ""
    disagreement_notice: str = ""
    each_words: Words = ()
    over_words: Words = ()
    under_words: Words = ()
    definite_words: Words = ()
    inflections: Words = ()
    cues: dict[Cue, Words] = Field(default_factory=dict)
    columns: dict[ColumnHint, Words] = Field(default_factory=dict)
    scale_notes: dict[int, Words] = Field(default_factory=dict)
    abbreviations: dict[str, str] = Field(default_factory=dict)
    ingredients: dict[str, str] = Field(default_factory=dict)
    measures: MeasureWords = Field(default_factory=MeasureWords)
