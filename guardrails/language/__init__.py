"""Reading numbers, dates and words in any language. The words are data: see `packs/` and `cldr/`."""

from guardrails.language.language import Language, language_of
from guardrails.language.pack import Section, Words
from guardrails.language.phrases import Phrases
from guardrails.language.values import ClockMention, DateMention, Day, Quantity, Scan, Weekdays

__all__ = [
    "ClockMention",
    "DateMention",
    "Day",
    "Language",
    "Phrases",
    "Quantity",
    "Scan",
    "Section",
    "Weekdays",
    "Words",
    "language_of",
]
