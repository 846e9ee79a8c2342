"""What the inside of a citation marker names: numbers, addresses, files and titles, with their pages."""

import re
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from guardrails.language import Language, language_of
from guardrails.language.citation_words import CitationWords
from guardrails.language.phrases import any_of


class Reference(NamedTuple):
    kind: Literal["number", "url", "file", "name"]
    name: str
    page: str | None = None  # as written: 2, or 2-4


class Marker(NamedTuple):
    start: int
    end: int
    body: str  # what it says, without its brackets
    references: tuple[Reference, ...]
    # False for what may be ordinary text, such as [sic] or [2024]: a citation only if a source has that name.
    certain: bool = True
    prose: int = 0  # how many of its first characters belong to the sentence, as a link's words do


EXTENSION = r"\.(?i:pdf|docx?|pptx?|xlsx?|csv|tsv|txt|md|html?|rtf|odt|epub|rst)(?![A-Za-z\d_/]|\.\w)"
IS_FILE = re.compile(rf"{EXTENSION}$")
ADDRESS = r"""(?:[^\s<>()\[\]"`|\\“”，。；）】]|\([^\s<>()]{0,200}\))++"""
ADDRESS_TAIL = ".,;:!?*_'’…"  # what follows an address in a sentence
URL = re.compile(rf"(?:https?://|www\.(?=\w+\.\w)){ADDRESS}")
SITE_END = r"\.(?:com|org|net|gov|edu|io|ai|dev|co|uk|de|fr|eu)/(?=\w)"

_BARE_ADDRESS = re.compile(rf"(?<![\w.@/-])[a-z0-9.-]{{1,100}}{SITE_END}{ADDRESS}")
_LONGEST_RANGE = 50
_AROUND_A_NAME = " \r*_\"'“”„«»「」『』《》<>^\\"


def find_addresses(text: str) -> list[str]:
    return [address.rstrip(ADDRESS_TAIL) for address in URL.findall(text) + _BARE_ADDRESS.findall(text)]


def citation_words(language: Language) -> CitationWords:
    """A language's own words together with the English ones. Get them with `language.built`."""
    own, english = (each.section("citations", CitationWords) for each in (language, language_of("en")))
    if own is english:
        return own
    joined: dict[str, Any] = {}
    for field, words in english:
        more = getattr(own, field)
        is_grouped = isinstance(words, dict)
        if is_grouped:
            joined[field] = {key: words[key] + more.get(key, ()) for key in words}
        else:
            joined[field] = words + more
    return own.model_copy(update=joined)


class ReferenceReader:
    """Get it with `language.built(ReferenceReader)`."""

    def __init__(self, language: Language) -> None:
        words = language.built(citation_words)
        and_word, page_after = any_of(words.and_words), any_of(words.pages_after)
        self.noun = any_of(words.nouns + words.plural_nouns)
        self.page = (
            rf"(?:{any_of(words.pages)}[:=]? ?|{any_of(words.number_marks)}? ?(?=[\d–-]{{1,13}} ?{page_after}))"
            rf"(\d{{1,6}}(?:(?: ?[-–&] ?|, ?| {and_word} )\d{{1,6}}(?![\w.]\w)){{0,20}})(?: ?{page_after})?"
        ).replace("(?!)?", "")
        label = rf"(?:{self.noun}|{any_of(words.labels + words.id_labels)})(?:[ _]{any_of(words.id_labels)})?"
        self.label = re.compile(rf"^\W*(?:{label}[*_]*(?: ?[:=]| [-–—] )|{any_of(words.see)}:? )[*_\s]*")
        self._separator = re.compile(
            r"[;|，、；]|(?<=\d): (?=\D*[\w ]*\.[a-z]{2,4}\b)"
            rf"|,(?: {and_word} )?|(?:(?<=[\d\0])|(?<=\.\w{{3}})|(?<=\.\w{{4}})) (?:{and_word}|&) "
        )
        self._place = re.compile(rf"(?:,? \(?|[,，、] ?|#|:){self.page}\)?")
        self._numbers = re.compile(
            rf"(?:{self.noun}[ _.-]{{0,2}}|[SD])?[#^]?(\d{{1,3}})(?: ?(?:[-–—]|{any_of(words.to)}) ?(\d{{1,3}}))?"
        )
        self._section = re.compile(
            rf"{any_of(words.sections)}[ :\d].*|.* {any_of(words.section_endings)}|(?:19|20)\d\d"
            rf"|{any_of(words.number_marks)} ?\d.*"
        )
        self._inside_a_file = re.compile(r"(?i) *(?:chunk #?\d+|[\"“][^.]*[\"”]) *")
        self._page_first = re.compile(rf"(?P<page>{self.page}) {any_of(words.of)} (?P<name>[^,;]+)")
        self.read = lru_cache(maxsize=1024)(self._read)

    def _read(self, body: str) -> tuple[Reference, ...]:
        """What `1, 3-5` or `Source: a.pdf, Page 2; b.pdf` names."""
        references: list[Reference] = []
        body = self._page_first.sub(r"\g<name>, \g<page>", body)
        pages = iter(self._place.findall(body))
        for part in self._separator.split(self._place.sub("\0", body.replace("\0", ""))):
            places = [next(pages) for _ in range(part.count("\0"))]
            name = self.label.sub("", part.partition("\0")[0]).strip(_AROUND_A_NAME).rstrip(".。")
            page = places[0] if places else None
            if references and references[-1].kind == "file" and self._inside_a_file.fullmatch(part):
                continue
            numbers = self._numbers.fullmatch(name)
            if numbers and not numbers[2]:
                references.append(Reference("number", name, page))  # as written: doc3 may be an id
            elif numbers:
                first, last = int(numbers[1]), int(numbers[2])
                run = [first, last]
                if 0 <= last - first <= _LONGEST_RANGE:
                    run = list(range(first, last + 1))
                references += [Reference("number", str(number), page) for number in run]
            elif addresses := find_addresses(name):
                references += [Reference("url", address) for address in dict.fromkeys(addresses)]
            elif name and not (references and self._section.fullmatch(name)):
                references.append(Reference("file" if IS_FILE.search(name) else "name", name, page))
        return tuple(references) or (Reference("name", body),)
