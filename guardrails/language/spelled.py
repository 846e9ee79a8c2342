"""Numbers in words: `twenty-five`, `two thirds`, `half a million`, `dreiundvierzig`, `三百五十`."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, NamedTuple

from pydantic import Field, PositiveInt, field_validator

from guardrails.language import units
from guardrails.language.affixes import Addend, multiply_last, next_token
from guardrails.language.language import Language
from guardrails.language.letters import is_unspaced, joins_word, lowered
from guardrails.language.pack import Section, Words
from guardrails.language.phrases import Phrases, any_of, by_phrase, token_at
from guardrails.language.values import Form
from guardrails.language.vocabulary import Vocabulary

_LONGEST = 160  # characters of one number
_LONGEST_SYMBOL = 3  # letters of a unit such as "min"
_MOST_WORDS = 24
_MOST_DECIMALS = 9
_ARTICLE_REACH = 8  # characters before a number in which its article is looked for
_LONGEST_NUMERATOR = 8  # characters after the 分之 of 三分之二
_SEPARATORS = (" ", "-")
_HALF = Decimal("0.5")


class NumberWords(Section):
    cardinals: dict[int, Words] = {}
    """The first spelling of each is the one that a correction writes."""
    articles: Words = ()
    """They mean one, but only before a scale, a fraction or another number word."""
    ordinals: dict[int, Words] = {}
    multiples: dict[PositiveInt, Words] = {}
    """They multiply what stands before them, like the scales: two *dozen*."""
    alone: Words = ()
    """The multiples and scales that are a number with nothing before them: *mille*."""
    links: Words = ()
    """A hundred *and* six."""
    links_tens: bool = False
    """A link also stands between tens and ones, and an article may be the one: treinta *y un*."""
    ones_first: bool = False
    """Ones come before tens, as in German."""
    joined: bool = False
    """The words of a number are written as one."""
    joined_endings: Words = ()
    """Beside the units, these may end such a word: drei*mal*."""
    parts: dict[PositiveInt, Words] = {}
    """By denominator."""
    doubtful_parts: Words = ()
    """They are fractions only before one of `of`: "three quarters" alone is more often nine months."""
    halves: Words = ()
    """They mean a half before a scale, a unit or one of `of`."""
    of: Words = ()
    halved: Words = ()
    """And before one of these: half *price*."""
    and_a_half: Words = ()
    point: Words = ()
    out_of: Words = ()
    """Between a denominator and the numerator that follows it: 三*分之*二."""
    not_numbers: Words = ()
    """Phrases that only look like numbers."""
    article_is_one: bool = False
    """The article is also the word for one, so that before a unit it is a number: *un* mois."""
    idioms: dict[Annotated[str, Field(pattern=r"^\d+(\.\d+)?( \S+)?$")], Words] = {}
    """By their value, and their unit if they hold one: `1.5 hour`."""

    @field_validator("idioms")
    @classmethod
    def _known_units(cls, idioms: dict[str, Words]) -> dict[str, Words]:
        for meaning in idioms:
            if (unit := meaning.partition(" ")[2]) and not units.dimension(unit):
                raise ValueError(f"{unit!r} is not a unit or a currency's code")
        return idioms


class Spelled(NamedTuple):
    start: int
    end: int
    value: Decimal
    form: Form
    unit: str = ""


class _Word(NamedTuple):
    kind: str  # cardinal, article, ordinal, multiple, scale or link
    value: int  # of a scale, its power of ten
    start: int
    end: int


class Speller:
    """Get it with `language.built(Speller)`."""

    def __init__(self, language: Language) -> None:
        self.words = words = language.section("number_words", NumberWords)
        self._around = language.built(Vocabulary)
        scales = {lowered(name): power for name, power in by_phrase(self._around.words.scales).items()}
        self._meanings = dict.fromkeys(words.links, ("link", 0))
        for kind, meanings in [
            ("scale", scales),
            ("ordinal", by_phrase(words.ordinals)),
            ("multiple", by_phrase(words.multiples)),
            ("cardinal", by_phrase(words.cardinals)),
            ("article", dict.fromkeys(words.articles, 1)),
        ]:
            self._meanings |= {lowered(name): (kind, value) for name, value in meanings.items()}
        self._by_letter: dict[str, list[str]] = {}
        for name in sorted(self._meanings, key=len, reverse=True):
            self._by_letter.setdefault(name[0], []).append(name)
        self._parts = by_phrase(words.parts)
        self._starts = Phrases(
            self._first_words(scales) | dict.fromkeys(words.not_numbers, "none") | by_phrase(words.idioms)
        )
        self._article = re.compile(rf"(?<![^\W\d_]){any_of(words.articles)}[ -]?$")
        self._part = re.compile(rf"([ -]?)({any_of(self._parts)})")
        self._of = re.compile(rf"(?: ?{any_of(words.of)})?(?: {any_of(words.articles)})?")
        self._and_a_half = re.compile(rf"[ -]?{any_of(words.and_a_half)}")
        self._point = re.compile(rf" ?{any_of(words.point)}")
        self.out_of = re.compile(any_of(words.out_of))

    def _first_words(self, scales: dict[str, int]) -> dict[str, str]:
        """Articles are too common to look for, so they are found from the word that follows them."""
        words = self.words
        star = "*" if words.joined else ""
        first = dict.fromkeys([*scales, *by_phrase(words.multiples), *self._parts], "after article")
        first |= dict.fromkeys(by_phrase(words.ordinals), "number")
        first |= {name + star: "number" for name in [*by_phrase(words.cardinals), *words.alone]}
        for article in words.articles:
            if words.joined:
                first |= {f"{article}{name}*": "number" for name in [*words.links, *words.alone]}
            if words.article_is_one or is_unspaced(article[0]):
                first[article] = "number"
        return first | dict.fromkeys(words.halves, "half")

    def find(self, text: str) -> Iterator[Spelled]:
        """A last scale word is left unread where it multiplies the whole, as it is after digits."""
        done = 0
        for start, end, kind in self._starts.find(text):
            if start < done or kind == "none" or _follows_digits(text, start):
                continue
            if number := self._read(text, start, end, kind):
                done = number.end
                yield number

    def _read(self, text: str, start: int, end: int, kind: str) -> Spelled | None:
        if kind in self.words.idioms:
            return _idiom(start, end, kind)
        article = self._article.search(text, max(start - _ARTICLE_REACH, 0), start)
        if kind == "half":
            if article:
                start = article.start()
            return self._fraction(text, Spelled(start, end, _HALF, "fraction"), is_doubtful=True)
        word = lowered(text[start:end])
        if article and (word in self._parts or self._word_at(word, 0, "scale")):
            number = self._number(text, article.start())
            if number and number.end >= start - 1:
                return number
        if kind == "number":
            return self._number(text, start)
        return None

    def _word_at(self, small: str, start: int, *kinds: str) -> _Word | None:
        for name in self._by_letter.get(small[start : start + 1], ()):
            end = start + len(name)
            is_whole = self.words.joined or not (joins_word(name[-1]) and joins_word(small[end : end + 1]))
            if small.startswith(name, start) and is_whole:
                kind, value = self._meanings[name]
                is_wanted = not kinds or kind in kinds or (kind == "multiple" and "scale" in kinds)
                if not is_wanted:
                    return None
                return _Word(kind, value, start, end)
        return None

    def _words_from(self, small: str) -> list[_Word]:
        found: list[_Word] = []
        position = 0
        while word := self._word_at(small, position):
            if len(found) == _MOST_WORDS:
                break
            found.append(word)
            position = word.end + (small[word.end : word.end + 1] in _SEPARATORS)
        return found

    def _number(self, text: str, start: int) -> Spelled | None:
        small = lowered(text[start : start + _LONGEST])
        terms, used = self._add_up(self._words_from(small), small)
        while used and self._ends_inside_word(small, used[-1].end):
            terms, used = self._add_up(used[:-1], small)  # the "zwei" of "Zweifel"
        if not used:
            return None
        last = used[-1]
        if last.kind == "scale" and len(terms) == 1 and len(used) > 1 and used[-2].kind != "scale":
            terms, used = self._add_up(used[:-1], small)
            if not joins_word(small[used[-1].end : used[-1].end + 1]):
                return Spelled(start, start + used[-1].end, _total(terms), "words")
            return Spelled(start, start + last.end, _total(terms).scaleb(last.value).quantize(1), "words")
        if last.kind == "ordinal":
            return Spelled(start, start + last.end, _total(terms), "ordinal")
        whole = Spelled(start, start + last.end, _total(terms), "words")
        number = self._with_fraction(text, whole)
        is_one_word = number is whole and len(used) == 1
        if is_one_word and not self._is_number_alone(text, last, whole):
            return None
        return number

    def _is_number_alone(self, text: str, word: _Word, number: Spelled) -> bool:
        if word.kind == "article":
            return self._is_one(text, number.end)
        return not self._is_part_of_word(text, number)

    def _is_one(self, text: str, end: int) -> bool:
        """Whether the article that ends here counts a unit. `Un segundo` is as often an ordinal."""
        if not self.words.article_is_one:
            return False
        start, token = next_token(text, end)
        if not self._around.units.at(text, start, token) or token in self._meanings:
            return False
        return is_unspaced(token[0]) or len(token) > 1

    def _ends_inside_word(self, small: str, end: int) -> bool:
        is_inside = joins_word(small[end - 1]) and joins_word(small[end : end + 1])
        if not is_inside or self._and_a_half.match(small, end):
            return False
        rest = token_at(small, end)  # the "jährig" of "zweijährig"
        if rest in self.words.joined_endings:
            return False
        return len(rest) <= _LONGEST_SYMBOL or not self._around.units.at(small, end, rest)

    def _is_part_of_word(self, text: str, number: Spelled) -> bool:
        """One Chinese numeral is a number only before a unit or a counter."""
        if not is_unspaced(text[number.start]):
            return False
        token = token_at(text, number.end)
        return not (token in self._around.words.counted.words or self._around.units.at(text, number.end, token))

    def _add_up(self, words: list[_Word], small: str) -> tuple[list[Addend], list[_Word]]:
        """The terms of the sum, and the words that make up one number."""
        terms: list[Addend] = []
        used = 0
        for index, (previous, word) in enumerate(zip([None, *words], words, strict=False)):
            if word.kind == "link":
                if not previous or previous.kind == "link":
                    break
                continue
            if word.kind in ("scale", "multiple"):
                if not self._multiply(terms, word, previous, small):
                    break
            elif self._can_add(terms, word, previous, small):
                terms.append(Addend(Decimal(word.value), 0))
            else:
                break
            used = index + 1
            if word.kind == "ordinal":
                break
        return terms, words[:used]

    def _multiply(self, terms: list[Addend], word: _Word, previous: _Word | None, small: str) -> bool:
        if word.kind == "scale":
            power = word.value
        else:
            power = len(str(word.value)) - 1
        stands_alone = not terms or terms[-1].power > power
        if (previous and previous.kind == "link") or (terms and terms[-1].power == power):
            return False
        if stands_alone:
            if small[word.start : word.end] not in self.words.alone:
                return False
            terms.append(Addend(Decimal(1), 0))
        multiply_last(terms, power)
        if word.kind == "multiple":
            terms[-1] = Addend(terms[-1].value.scaleb(-power) * word.value, power)
        return True

    def _can_add(self, terms: list[Addend], word: _Word, previous: _Word | None, small: str) -> bool:
        if not previous:
            return True
        last, power = terms[-1]
        is_linked = previous.kind == "link"
        if word.kind == "ordinal":  # twenty-first, but not "a twenty-second pause" or "one third"
            return small[word.start - 1] == "-" and word.value != 2 and word.value < 10 and not last % 10
        if word.kind == "article" and not (self.words.links_tens or self.words.joined or is_unspaced(small[0])):
            return False
        if power:
            return word.value < Decimal(1).scaleb(power)
        if self.words.ones_first:
            return is_linked and last < 10 and word.value in range(20, 100, 10)
        if is_linked and last < 100 and not self.words.links_tens:
            return False
        return last > 0 and 0 < word.value < _room_after(last)

    def _with_fraction(self, text: str, whole: Spelled) -> Spelled:
        if half := self._and_a_half.match(text, whole.end):
            return whole._replace(end=half.end(), value=whole.value + _HALF)
        if point := self._point.match(text, whole.end):
            return self._with_decimals(text, whole, point.end())
        if link := self.out_of.match(text, whole.end):
            numerator = text[link.end() : link.end() + _LONGEST_NUMERATOR]
            terms, used = self._add_up(self._words_from(numerator), numerator)
            if used and _total(terms) < whole.value:
                return Spelled(whole.start, link.end() + used[-1].end, _total(terms) / whole.value, "fraction")
        part = self._part.match(text, whole.end)
        if not part:
            return whole
        gap, name = part[1], lowered(part[2])
        denominator = self._parts.get(name, 0)
        if not 0 < whole.value < denominator:
            return whole
        is_article = lowered(text[whole.start : whole.end]) in self.words.articles
        could_be_ordinal = is_article and name in self._meanings  # a third attempt
        is_doubtful = could_be_ordinal or (name in self.words.doubtful_parts and gap != "-")
        fraction = Spelled(whole.start, part.end(), whole.value / denominator, "fraction")
        return self._fraction(text, fraction, is_doubtful) or whole

    def _with_decimals(self, text: str, whole: Spelled, position: int) -> Spelled:
        small = lowered(text[position : position + _LONGEST])
        gap = len(small) - len(small.lstrip(" "))
        digits, end = "", 0
        for word in self._words_from(small[gap:])[:_MOST_DECIMALS]:
            if word.kind not in ("cardinal", "article") or word.value > 9:
                break
            digits, end = digits + str(word.value), position + gap + word.end
        if not digits:
            return whole
        return whole._replace(end=end, value=whole.value + Decimal(f"0.{digits}"))

    def _fraction(self, text: str, fraction: Spelled, is_doubtful: bool) -> Spelled | None:
        """In `half of a million`, it reaches up to the scale."""
        end = fraction.end
        if link := self._of.match(text, end):
            end = link.end()
        start, token = next_token(text, end)
        unit = self._around.units.at(text, start, token)
        has_article = lowered(text[fraction.end : end]).rpartition(" ")[2] in self.words.articles
        if self._word_at(token, 0, "scale") or (unit and (has_article or fraction.value == _HALF)):
            return fraction._replace(end=end)
        is_part_of_something = (end > fraction.end and not has_article) or token in self.words.halved
        if is_doubtful and not is_part_of_something:
            return None
        return fraction


def _idiom(start: int, end: int, meaning: str) -> Spelled:
    """`meaning` is a key of `NumberWords.idioms`."""
    digits, _, unit = meaning.partition(" ")
    value = Decimal(digits)
    if value < 1:
        return Spelled(start, end, value, "fraction", unit)
    return Spelled(start, end, value, "compound", unit)


def _room_after(value: Decimal) -> int:
    """A word can add less than this: anything under 100 to `two hundred`, and a digit to `twenty`."""
    if value % 100 == 0:
        return 100
    if value % 10 == 0 and value >= 20:
        return 10
    return 0


def _total(terms: list[Addend]) -> Decimal:
    return Decimal(sum(int(term.value) for term in terms))


def _follows_digits(text: str, start: int) -> bool:
    """A scale or a half after digits belongs to them."""
    before = text[max(start - 2, 0) : start]
    return before[-1:].isdigit() or (before[:1].isdigit() and is_unspaced(text[start]))
