"""Whether an answer only asks the user what they mean. In doubt it is not one, and needs evidence like any other."""

import re

from guardrails.language import Language, Languages, Quantity, scan
from guardrails.language.question_words import QuestionWords
from guardrails.text.sentences import sentence_spans

_MAX_CHARS = 800
_MAX_WORDS_IN_OPTION = 6
_USUAL_COUNTS = (*range(100), 150, 250)
_QUESTION_MARKS = ("?", "？", "؟")
_BULLET = re.compile(r"\s*(?:[-*•]|\d{1,2}[.)])\s+")
_DECORATION = " \t*_\"'”’)"
_AROUND_CLAUSE = ".!¡:。！： \u00a0\u202f"
_CLAUSE_BREAK = re.compile(r"[,;:—–，、](?!\d)\s*| - ")


def only_asks(answer: str, query: str | None, languages: Languages) -> bool:
    if len(answer) > _MAX_CHARS:
        return False
    language = languages.of_answer(answer, query)
    words = _Words(language, languages.of("en"))
    asked_about = {quantity.value for quantity in scan((query or "")[:_MAX_CHARS], language).quantities}
    asks = False
    for line in answer.replace("’", "'").splitlines():
        bullet = _BULLET.match(line)
        text = line[bullet.end() :] if bullet else line
        if any(each.value not in asked_about and not _is_choice(each) for each in scan(text, language).quantities):
            return False
        is_option = asks and bullet is not None and len(text.split()) <= _MAX_WORDS_IN_OPTION
        if is_option and not text.rstrip().endswith("."):
            continue
        for start, end in sentence_spans(text, language):
            sentence = text[start:end].strip(_DECORATION)
            if words.asks(sentence):
                asks = True
            elif not words.is_courtesy(sentence) and not (asks and words.gives_examples(sentence)):
                return False
    return asks


def _is_choice(quantity: Quantity) -> bool:
    """A figure that one may offer without having seen the data: 2025, the last 365 days, the top 100, over $1,000."""
    if quantity.form in ("year", "name", "ordinal") or quantity.dimension == "time":
        return True
    is_round = len(quantity.value.normalize().as_tuple().digits) == 1
    if quantity.unit or quantity.scale:
        return is_round and quantity.bound in ("over", "under")
    return is_round or quantity.value in _USUAL_COUNTS


class _Words:
    def __init__(self, *languages: Language) -> None:
        self._packs = [language.built(_patterns) for language in dict.fromkeys(languages)]

    def asks(self, sentence: str) -> bool:
        if any(pack["disguised_claims"].search(sentence) for pack in self._packs):
            return False
        if self._begins("requests", sentence):
            return True
        if not sentence.endswith(_QUESTION_MARKS):
            return False
        clauses = _CLAUSE_BREAK.split(sentence)
        for place, clause in enumerate(clauses):
            if self._begins("openings", clause):  # "The North sold most, do you want details?" begins with a claim
                return all(self.is_courtesy(each) or self._begins("lead_ins", each) for each in clauses[:place])
        return True

    def is_courtesy(self, text: str) -> bool:
        clauses = _CLAUSE_BREAK.split(text.strip(_AROUND_CLAUSE))
        return all(any(pack["courtesies"].fullmatch(clause) for pack in self._packs) for clause in clauses)

    def gives_examples(self, sentence: str) -> bool:
        return self._begins("examples", sentence)

    def _begins(self, key: str, text: str) -> bool:
        return any(pack[key].match(text) for pack in self._packs)


def _patterns(language: Language) -> dict[str, re.Pattern[str]]:
    words = language.section("questions", QuestionWords)
    return {key: re.compile("|".join(patterns) or "(?!)", re.IGNORECASE) for key, patterns in words}
