"""Whether an answer only asks the user what they mean. In doubt it is not one, and needs evidence like any other."""

import re

from guardrails.text.sentences import sentence_spans

_MAX_CHARS = 800
_MAX_WORDS_IN_OPTION = 6
_QUESTION_MARKS = ("?", "？", "؟")
_BULLET = re.compile(r"\s*(?:[-*•]|\d{1,2}[.)])\s+")
_DECORATION = " \t*_\"'”’)"
_CLAUSE_BREAK = re.compile(r"[,;:—–，]\s*| - ")
_FIGURE = re.compile(r"[$€£¥]?\s?\d(?:[\d.,]*\d)?\s?(?:[%$€£¥]|(?:[km]|bn|million|billion|percent)\b)?", re.IGNORECASE)
_YEAR_OR_SMALL_COUNT = re.compile(r"(?:19|20)\d\d|\d\d?")  # "2024 or 2025?", "the top 5 or the top 10?"

# A question mark is read in any language. The words that tell a request from a statement are English, but for the
# commonest in German, French, Spanish and Portuguese.
_COURTESY = re.compile(
    r"(?:sure|of course|certainly|okay|ok|thanks|thank you|hi|hello|(?:i'm |i am )?sorry|good question"
    r"|gerne?|natürlich|klar|bien sûr|volontiers|claro|por supuesto|con gusto|com certeza"
    r"|(?:your|that|the) (?:question|request) is (?:a (?:bit|little) )?(?:ambiguous|unclear|broad)"
    r"|(?:\S+ ){1,4}(?:can|could) (?:mean|refer to|be (?:defined|measured))\b.*(?:\bor|several|different)\b.*"
    r"|there are (?:several|a few|different|two) ways to (?:define|measure|calculate|read|interpret)\b.*"
    r"|(?:just )?to (?:clarify|confirm|be sure|help you|answer (?:that|this))\b.*"
    r"|(?:but )?(?:i'd |i would |i'm |i am )?(?:be )?(?:happy|glad) to help\b.*|i can help\b.*"
    r"|(?:but )?i(?:'ll)? need (?:a (?:bit|little) )?(?:more|some|to know)\b.*"
    r"|(?:i'm|i am) not sure (?:which|what|i understand)\b.*|before i\b.*|for (?:example|instance))",
    re.IGNORECASE,
)
_REQUEST = re.compile(
    r"(?:please )?(?:specify|clarify|tell me|let me know) (?:which|what|whether|the)\b", re.IGNORECASE
)
_EXAMPLES = re.compile(r"(?:for (?:example|instance)|e\.g\.)\W.*\bor\b", re.IGNORECASE)
_QUESTION_OPENING = re.compile(
    r"(?:(?:and|or|so|by|for|in|from|over) )?"
    r"(?:which|what|who|when|where|how|(?:do|did|would|could|can|are|should|shall|may) (?:you|i|we)"
    r"|want|anything else|(?:möchten|wollen|meinen) sie|soll ich|(?:voulez|souhaitez)-vous|¿\w+|quer|deseja)\b",
    re.IGNORECASE,
)
_STATEMENT_AS_QUESTION = re.compile(r"\b(?:did you know|are you aware)\b|, (?:right|correct|okay|ok)\?", re.IGNORECASE)


def only_asks(answer: str, query: str | None) -> bool:
    if len(answer) > _MAX_CHARS:
        return False
    asks = False
    for line in answer.replace("’", "'").splitlines():
        bullet = _BULLET.match(line)
        text = line[bullet.end() :] if bullet else line
        if _states_a_figure(text, query or ""):
            return False
        is_option = asks and bullet is not None and len(text.split()) <= _MAX_WORDS_IN_OPTION
        if is_option and not text.rstrip().endswith("."):
            continue
        for start, end in sentence_spans(text):
            sentence = text[start:end].strip(_DECORATION)
            if _is_question(sentence) or _REQUEST.match(sentence):
                asks = True
            elif not _is_courtesy(sentence) and not (asks and _EXAMPLES.match(sentence)):
                return False
    return asks


def _states_a_figure(text: str, query: str) -> bool:
    figures = (figure.strip() for figure in _FIGURE.findall(text))
    return any(figure not in query and not _YEAR_OR_SMALL_COUNT.fullmatch(figure) for figure in figures)


def _is_question(sentence: str) -> bool:
    if not sentence.endswith(_QUESTION_MARKS) or _STATEMENT_AS_QUESTION.search(sentence):
        return False
    clauses = _CLAUSE_BREAK.split(sentence)
    for place, clause in enumerate(clauses):
        if _QUESTION_OPENING.match(clause):  # "The North sold most, do you want details?" begins with a claim
            return all(_is_courtesy(earlier) or earlier.lower().startswith("by ") for earlier in clauses[:place])
    return True


def _is_courtesy(text: str) -> bool:
    return all(_COURTESY.fullmatch(clause) for clause in _CLAUSE_BREAK.split(text.strip(".!¡: \u00a0\u202f")))
