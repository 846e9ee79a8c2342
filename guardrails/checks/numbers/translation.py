"""How far the words of a claim can be held against evidence in another language. Beyond that, nothing is sure."""

from guardrails.checks.numbers.claims import Claim
from guardrails.language import Language, language_of
from guardrails.language.words import can_name
from guardrails.reading.facts import Fact
from guardrails.reading.words import label_of


def is_understood(claim: Claim, evidence: Fact | None) -> bool:
    """Whether packs tell what the words mean, and the words or the units of two languages were seen to meet."""
    said = claim.fact
    if not said.language.has("claims"):
        return False
    if evidence is None or evidence.passage is None or evidence.cell or evidence.language.tag == said.language.tag:
        return True
    if not evidence.language.has("claims"):
        return False
    units_meet = bool(said.unit) and said.dimension == evidence.dimension
    words_meet = not claim.topic.words.isdisjoint(evidence.label)
    if said.form == "words":  # a translator may spell out what the source only implies, as "ten years" for "a decade"
        return units_meet and words_meet
    return units_meet or words_meet


def may_be_named_unread(claim: Claim, found: Fact, rival: Fact | None) -> bool:
    """Whether the claim may say what sets `found` apart from its rival, in words that its pack does not have."""
    language = claim.fact.language
    if rival is None or language.tag == "en" or not _has_english_name(found, language):
        return False
    # The names of rows are left out, since a name stays the same in most languages.
    if found.cell and found.fills_cell:
        own_words = found.cell.column.label
    else:
        own_words = found.label
    return not all(can_name(word, language) for word in own_words - rival.label - claim.topic.words)


def share_a_sentence(found: Fact, rival: Fact | None) -> bool:
    """Then the words that were read may be about both: "cars board 60 minutes early, foot passengers 30"."""
    if found.passage is None or found.fills_cell:
        return False
    return rival in found.sentence.facts


def _has_english_name(fact: Fact, language: Language) -> bool:
    """A table's few words seldom tell its language, so a column is English if the glossary has one of its words."""
    if fact.language.tag == "en":
        return True
    if fact.cell is None:
        return False
    words = label_of(fact.cell.column.name, language_of("en"))
    return any(word.isalpha() and can_name(word, language) for word in words)
