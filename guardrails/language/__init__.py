"""Reading numbers, dates and words in any language. The words are data: see `packs/` and `cldr/`."""

from guardrails.language.clocks import find_clocks
from guardrails.language.dates import date_in_number, find_dates, find_weekdays
from guardrails.language.disclosure_words import notices_in
from guardrails.language.language import Language, language_of
from guardrails.language.languages import SHIPPED, Languages, detect
from guardrails.language.numerals import find_numerals, numeral_values
from guardrails.language.pack import Section, Words
from guardrails.language.phrases import Phrases
from guardrails.language.quantities import read_quantities, scan, unit_quantities
from guardrails.language.values import ClockMention, DateMention, Day, Quantity, Scan, Weekdays
from guardrails.language.words import label_words, period_of, stem
from guardrails.language.writing import write_date_like, write_like

__all__ = [
    "SHIPPED",
    "ClockMention",
    "DateMention",
    "Day",
    "Language",
    "Languages",
    "Phrases",
    "Quantity",
    "Scan",
    "Section",
    "Weekdays",
    "Words",
    "date_in_number",
    "detect",
    "find_clocks",
    "find_dates",
    "find_numerals",
    "find_weekdays",
    "label_words",
    "language_of",
    "notices_in",
    "numeral_values",
    "period_of",
    "read_quantities",
    "scan",
    "stem",
    "unit_quantities",
    "write_date_like",
    "write_like",
]
