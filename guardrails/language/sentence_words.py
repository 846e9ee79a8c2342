"""The `sentences` section of a pack."""

from guardrails.language.pack import Section, Words


class SentenceWords(Section):
    not_abbreviations: Words = ()
    """Spelled exactly so, with a full stop and then a capital, they end a sentence: We ship in *May*."""
