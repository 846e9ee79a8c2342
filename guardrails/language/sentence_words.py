"""The `sentences` section of a pack."""

from guardrails.language.pack import Pattern, Section, Words


class SentenceWords(Section):
    not_abbreviations: Words = ()
    """Spelled exactly so, with a full stop and then a capital, they end a sentence: We ship in *May*."""
    abbreviations: Words = ()
    """The full stop after one of these ends no sentence: *inkl*. Versand."""
    false_stops: list[Pattern] = []
    """Regular expressions whose full stops end no sentence, as that of a German ordinal."""
