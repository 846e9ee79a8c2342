"""Where sentences start and end, in prose and in Markdown."""

import re
from collections.abc import Iterator

from sentencex import get_sentence_boundaries

from guardrails.language import Language, language_of
from guardrails.language.phrases import any_of
from guardrails.language.sentence_words import SentenceWords

# A line goes on after its break where it was only wrapped: no stop before the break, and a small letter after it.
_LINE = re.compile(
    r"^[ \t>]*+(?:(?:[-*+•‣◦–]|\d{1,3}[.)]|[a-z]\))[ \t]+(?:\[[ xX]\][ \t]+)?)?"
    r"(.+(?:(?<![.!?:|])(?<![.!?:|]\r)\n[ \t]*(?=[a-z][^)]).+)*)",
    re.MULTILINE,
)
_INNER_STOP = re.compile(r"[.!?…。！？؟।](?!(?<![。！？])\d|$)")
_TRAILING_CITATIONS = re.compile(
    r"(?:[ \t]*(?:\[[^\[\]\n]{1,200}\](?!\(| [a-z])|【[^【】\n]{1,200}】"
    r"|[¹²³⁴-⁹]+|\((?i:see|passages?|sources?)\b[^()\n]{1,200}\)|[(（]\w{2,12} ?[:：][^()（）\n]{1,200}[)）]))+\.?"
)
_BEFORE_SMALL_LETTER = r"\.(?= [a-zß-öø-ÿα-ωа-я])"
_DIGIT_AFTER_WIDE_STOP = re.compile(r"(?<=[。！？])\d")  # the splitter takes that stop for a decimal point
_SURROGATE = re.compile("[\ud800-\udfff]")


def sentence_spans(text: str, language: Language | None = None) -> list[tuple[int, int]]:
    """Each sentence, list item, heading and table row, in order, without its bullet or the space around it.

    A citation that follows a full stop belongs to the sentence before it.
    """
    return [span for line in line_spans(text) for span in sentences_of_line(text, line, language)]


def line_spans(text: str) -> list[tuple[int, int]]:
    """Each line without its bullet. No sentence goes beyond one."""
    return [line.span(1) for line in _LINE.finditer(text)]


def sentences_of_line(text: str, line: tuple[int, int], language: Language | None) -> list[tuple[int, int]]:
    spans = []
    start = line[0]
    for end in _ends(text[start : line[1]].rstrip(), language or language_of("en")):
        piece = text[start : line[0] + end]
        if sentence := piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            spans.append((first, first + len(sentence)))
        start += len(piece)
    return spans


def _sure_stops(language: Language) -> re.Pattern[str]:
    """The full stops that the splitter would take for those of abbreviations."""
    words = language.section("sentences", SentenceWords).not_abbreviations
    after_word = "|".join(rf"(?<=\b{re.escape(word)}\.)" for word in words) or "(?!)"
    return re.compile(rf"\.(?= [*_¿¡]{{0,2}}[A-ZÀ-Þ])(?:{after_word})")


def _false_stops(language: Language) -> re.Pattern[str] | None:
    """Where the splitter would end a sentence too early. It knows few abbreviations outside English."""
    words = language.section("sentences", SentenceWords)
    patterns = list(words.false_stops)
    if words.abbreviations:
        patterns.append(rf"\b{any_of(words.abbreviations)}\.")
    if language.tag != "en":
        patterns.append(_BEFORE_SMALL_LETTER)
    if not patterns:
        return None
    return re.compile("|".join(patterns))


def _ends(line: str, language: Language) -> Iterator[int]:
    done = 0
    if not line.startswith("|") and _INNER_STOP.search(line):
        plain = language.built(_sure_stops).sub("!", line)
        if false_stops := language.built(_false_stops):
            plain = false_stops.sub(lambda stop: stop[0].replace(".", ","), plain)
        if not plain.isascii():
            plain = _DIGIT_AFTER_WIDE_STOP.sub("字", _SURROGATE.sub("\ufffd", plain))
        for boundary in get_sentence_boundaries(language.tag, plain):
            if boundary["end_index"] > done:
                citations = _TRAILING_CITATIONS.match(line, boundary["end_index"])
                if citations:
                    done = citations.end()
                else:
                    done = boundary["end_index"]
                yield done
    if done < len(line):
        yield len(line)
