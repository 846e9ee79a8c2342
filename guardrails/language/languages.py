"""The languages of one policy: those that we ship, and the packs that a user brings."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from pydantic import ValidationError, field_validator
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from guardrails.errors import describe
from guardrails.language.calendar_words import CalendarWords
from guardrails.language.citation_words import CitationWords
from guardrails.language.claim_words import ClaimWords
from guardrails.language.detection import Detector
from guardrails.language.disclosure_words import DisclosureWords, Notices
from guardrails.language.language import Language, language_of, overlaid, split_locale
from guardrails.language.pack import Section, Words, shipped_section, shipped_tags, split_words
from guardrails.language.question_words import QuestionWords
from guardrails.language.sentence_words import SentenceWords
from guardrails.language.spelled import NumberWords
from guardrails.language.vocabulary import QuantityWords
from guardrails.language.words import LabelWords


class PhoneWords(Section):
    cues: Words = ()
    """After one of these, bare digits are a phone number."""
    fillers: Words = ()
    """They may stand between a cue and the digits."""


class Pack(Section):
    """A whole pack."""

    language: str
    common_words: Words = ()
    """They tell a text's language. One that begins with a hyphen is an ending."""
    quantities: QuantityWords | None = None
    number_words: NumberWords | None = None
    calendar: CalendarWords | None = None
    labels: LabelWords | None = None
    claims: ClaimWords | None = None
    citations: CitationWords | None = None
    disclosure: DisclosureWords | None = None
    notices: Notices | None = None
    sentences: SentenceWords | None = None
    questions: QuestionWords | None = None
    phones: PhoneWords | None = None
    examples: dict[str, Any] = {}

    @field_validator("language")
    @classmethod
    def _is_a_code(cls, tag: str) -> str:
        if not re.fullmatch("[a-z]{2,3}", tag):
            raise ValueError(f"{tag!r} is not a language's code in small letters and without a region, such as pt")
        return tag

    @field_validator("disclosure")
    @classmethod
    def _patterns_compile(cls, words: DisclosureWords | None) -> DisclosureWords | None:
        if words:
            words.check_patterns()
        return words


def read_pack(text: str, name: str) -> Mapping[str, Any]:
    """A user's pack, checked. Raises ValueError with the line and the cause."""
    try:
        data = YAML().load(text)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else 1
        raise ValueError(f"{name}:{line}: {getattr(error, 'problem', 'not YAML')}") from None
    if not isinstance(data, Mapping):
        raise ValueError(f"{name}: a pack is a mapping that begins like `language: it`")
    try:
        pack = Pack.model_validate(data)
    except ValidationError as error:
        raise ValueError(f"{name}:{_line_of(data, error.errors()[0]['loc'])}: {describe(error)}") from None
    return pack.model_dump(exclude_unset=True, exclude_none=True, exclude={"examples"})


def _line_of(data: Any, path: Iterable[str | int]) -> int:
    """Of the last key of the path that is there."""
    line = 0
    for step in path:
        if not isinstance(data, Mapping) or step not in (data.lc.data or ()):  # type: ignore[attr-defined]
            break
        line, data = data.lc.key(step)[0], data[step]  # type: ignore[attr-defined]
    return line + 1


class Languages:
    def __init__(self, packs: Iterable[Mapping[str, Any]] = ()) -> None:
        self._packs: dict[str, Mapping[str, Any]] = {}
        for pack in packs:
            self._packs[pack["language"]] = overlaid(self._packs.get(pack["language"]), pack)
        self._own: dict[tuple[str, str], Language] = {}

    @cached_property
    def _detector(self) -> Detector:
        if not self._packs and self is not SHIPPED:
            return SHIPPED._detector
        words = {tag: split_words(shipped_section(tag, "common_words") or "") for tag in shipped_tags()}
        for tag, pack in self._packs.items():
            words[tag] = [*words.get(tag, ()), *pack.get("common_words", ())]
        return Detector(words)

    @property
    def digest(self) -> str:
        """Of what the user's packs say, for a policy's revision. Empty if there are none."""
        if not self._packs:
            return ""
        return hashlib.sha256(json.dumps(self._packs, sort_keys=True).encode()).hexdigest()

    def of(self, locale: str) -> Language:
        if not self._packs:
            return language_of(locale)
        tag, region = key = split_locale(locale)
        if tag in self._packs and key not in self._own:
            self._own[key] = Language(tag, region, self._packs[tag])
        return self._own.get(key) or language_of(locale)

    def detect(self, text: str, default: Language | None = None) -> Language:
        """The language that the start of a text is written in. Where it does not tell, `default`, or else English."""
        tags = self._detector.candidates(text)
        if not tags:
            return default or self.of("en")
        if default and default.tag in tags:
            return default
        if default and tags[0] != "en" and not self._detector.knows(default.tag):
            return default  # a locale's language that has no common words is easily taken for its neighbour
        return self.of(tags[0])

    def of_answer(self, answer: str, query: str | None) -> Language:
        """The query tells the language where the answer is too short to."""
        tags = self._detector.candidates(answer)
        if len(tags) == 1:
            return self.of(tags[0])
        return self.detect(answer, self.detect(query or ""))

    def phone_words(self) -> PhoneWords:
        """Those of all packs together, since a stream must be read before its language is known."""
        each = [self.of(tag).section("phones", PhoneWords) for tag in sorted({*shipped_tags(), *self._packs})]
        return PhoneWords(
            cues=tuple(dict.fromkeys(cue for words in each for cue in words.cues)),
            fillers=tuple(dict.fromkeys(filler for words in each for filler in words.fillers)),
        )


SHIPPED = Languages()
detect = SHIPPED.detect
