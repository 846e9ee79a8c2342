"""The words that stand around a number: the `quantities` section of a pack, and the tables made from it."""

import re
from collections.abc import Iterable
from typing import Any, Literal

from pydantic import field_validator

from guardrails.language import units
from guardrails.language.language import Language, language_of
from guardrails.language.pack import Pattern, Power, Section, Words, cldr_facts
from guardrails.language.phrases import Lexicon, any_of, by_phrase, token_at
from guardrails.language.values import Bound

_SHORTEST_STEM = 5  # letters
_SHORTEST_WITH_ENDING = 4  # letters; the s of "has" or "was" makes no plural


class Counted(Section):
    """How to tell that the word after a number is a thing that it counts."""

    words: Words = ()
    endings: Words = ()
    not_words: Words = ()
    not_endings: Words = ()
    capitalised: bool = False
    """Nouns start with a capital, as in German."""


class QuantityWords(Section):
    scales: dict[Power, Words] = {}
    """By power of ten."""
    scale_letters: dict[Power, Words] = {}
    """Scales only where they touch the digits or follow an amount of money: 5k, $5 m."""
    other_scales: dict[Power, Words] = {}
    """A second meaning of a scale word, such as the one that it has in careless translations."""
    units: dict[str, Words] = {}
    """By unit: `%`, `pp`, a currency's code or a measure."""
    scaled_units: dict[str, dict[Power, Words]] = {}
    """By unit and power of ten: a cent is 10^-2 dollars."""
    units_before: dict[str, Words] = {}
    signs: dict[str, Words] = {}
    """Currency signs, which stand on either side, and whose letter case counts."""
    not_units: Words = ()
    """Common words that are spelled like a unit or a currency's code."""
    fillers: Words = ()
    """They may stand between a number and its unit: 5 *business* days."""
    halves: Words = ()
    """After a unit, they add half of it."""
    compound_units: dict[str, Words] = {}
    """They are units only after a half or before a smaller part: 3个半*月*, 2*分*30秒."""
    part_links: Words = ()
    """2 hours *and* 30 minutes."""
    per: Words = ()
    per_unit: Words = ()
    """Like `per`, but only before a unit: $5 *a* month."""
    not_rates: Words = ()
    """After a unit, they show that it is no rate: $5 a year *ago*."""
    billing_words: Words = ()
    """The period after them says how often one pays, and not what for: $21 *billed* annually."""
    rates: dict[str, Words] = {}
    """By unit: *monthly*."""
    rates_before: dict[str, Words] = {}
    rates_touching: dict[str, Words] = {}
    """Like `rates_before`, but only where they touch the number and end no other word: *月*980円."""
    bounds: dict[Bound, Words] = {}
    not_bounds: Words = ()
    """Longer phrases that only end like a bound: *adds up to*."""
    bounds_after: dict[Bound, Words] = {}
    negative: Words = ()
    minus: Words = ()
    """A sign only where it cannot subtract: at the start, or after one of `before_minus`."""
    before_minus: Words = ()
    range_links: Words = ()
    choice_links: Words = ()
    """5 *or* 6 million."""
    between: Words = ()
    between_links: Words = ()
    ordinal_endings: Words = ()
    ordinal_marks: Words = ()
    """They stand before the digits."""
    ordinal_stop: bool = False
    """A full stop makes an ordinal, as in German."""
    year_marks: Words = ()
    """They make a year of two digits: *FY*24."""
    squared: Words = ()
    """After a unit of length, they make it one of area."""
    tenths_to_pay: Words = ()
    """They follow the part of a price that is left after a discount: 8*折* is 20% off."""
    decade_endings: Words = ()
    """The 1970*s*."""
    forms: dict[Literal["name", "ordinal"], list[Pattern]] = {}
    """Regular expressions. The numbers inside a match count nothing: *24h/24*."""
    counted: Counted = Counted.model_construct()

    @field_validator(
        "units", "scaled_units", "units_before", "compound_units", "signs", "rates", "rates_before", "rates_touching"
    )
    @classmethod
    def _known_units(cls, groups: dict[str, Any]) -> dict[str, Any]:
        for unit in groups:
            if not units.dimension(unit):
                raise ValueError(f"{unit!r} is not a unit or a currency's code")
        return groups


def _backwards(meanings: dict[str, Any]) -> Lexicon[Any]:
    """What stands before the digits is looked up in the reversed text, so that it is anchored at the digits."""
    return Lexicon({phrase[::-1]: meaning for phrase, meaning in meanings.items()})


def _is_long_word(name: str) -> bool:
    """Too long to be the start of another word by chance."""
    return len(name) >= _SHORTEST_STEM and name.isalpha()


def _marked(phrases: Iterable[str]) -> dict[str, bool]:
    return dict.fromkeys(phrases, True)


class Vocabulary:
    """Get it with `language.built(Vocabulary)`."""

    def __init__(self, language: Language) -> None:
        own = language.section("quantities", QuantityWords)
        own_layers = language.layers("quantities", QuantityWords)
        layers = list(own_layers)
        if language.tag != "en":  # English units and scales turn up in every language
            layers.insert(0, language_of("en").section("quantities", QuantityWords))
        self.language = language
        self.words = own
        self._read_layers(layers)
        self.other_scales = by_phrase(own.other_scales)
        self.fillers = Lexicon(_marked(own.fillers))
        self.squared = Lexicon(_marked(word for layer in layers for word in layer.squared))
        self.decade_ending = re.compile(any_of(own.decade_endings))
        self.halves = Lexicon(_marked(own.halves))
        self.compound_units = Lexicon(by_phrase(own.compound_units))
        self.ordinal_endings = Lexicon(_marked(own.ordinal_endings))
        rates = own_layers
        if own.per:  # a pack's `per` reads the rates of CLDR with more care
            rates = [own]
        self.rates = Lexicon({word: unit for layer in rates for word, unit in by_phrase(layer.rates).items()})
        self.bounds_after = Lexicon(by_phrase(own.bounds_after))
        self.links = Lexicon(
            by_phrase(
                {"between": own.between_links, "choice": own.choice_links, "range": [*own.range_links, *"-–—~〜～"]}
            )
        )
        self.part_link = re.compile(rf",? ?(?:{any_of(own.part_links)} ?)?(?=\d)")
        self.between = _backwards(_marked(own.between))
        self.rates_before = _backwards(by_phrase(own.rates_before))
        self.rates_touching = _backwards(by_phrase(own.rates_touching))
        signs: dict[Bound, str] = {"about": "~ ≈", "over": "> ≥ >=", "under": "< ≤ <="}
        self.words_before: Lexicon[str] = _backwards(
            by_phrase({bound: written.split() for bound, written in signs.items()})
            | by_phrase(own.bounds)
            | by_phrase({"negative": own.negative, "minus": own.minus, "ordinal": own.ordinal_marks})
            | by_phrase({"year": own.year_marks, "nothing": own.not_bounds})
        )
        after: list[Lexicon[Any]] = [self.scales, self.units, self.fillers, self.ordinal_endings, self.rates, self.per]
        after += [self.squared, self.halves, self.bounds_after, self.links]
        self._index(after, [self.words_before, self.units_before])

    def _index(self, after: list[Lexicon[Any]], before: list[Lexicon[Any]]) -> None:
        """Which words can say something of a number next to them. Any other is passed over at once."""
        phrases = [phrase for lexicon in after for phrase in lexicon.meanings]
        second_words = {token_at(phrase, 2) for phrase in phrases if phrase.startswith("% ")}
        self.telling = {token_at(phrase, 0) for phrase in phrases} | second_words
        self.telling |= {*self.scale_letters, *filter(str.islower, self.signs), *self.words.part_links, "x"}
        self.telling_stems = tuple(stem for lexicon in after for stem in lexicon.stems)
        suffixes = {name: (0, unit) for name, (unit, power) in self.units.meanings.items() if not power}
        suffixes |= {name: (power, "") for name, power in self.scales.meanings.items()}
        go_on = {token_at(phrase, 0) for phrase in phrases if phrase != token_at(phrase, 0)}
        doubtful = {*go_on, *self.scale_letters, *self.other_scales, *self.signs}
        self.plain_suffixes = {
            name: (power, unit)
            for name, (power, unit) in suffixes.items()
            if len(name) > 1 and name not in doubtful and unit not in ("quarter", *units.SQUARES)
        }
        backwards = [phrase[::-1].split() for lexicon in before for phrase in lexicon.meanings]
        self.telling_before = {words[0] for words in backwards if len(words) == 1}
        self.ends_phrase_before = {words[-1] for words in backwards if len(words) > 1}
        self.in_phrase_before = {words[-2] for words in backwards if len(words) > 1}

    def _read_layers(self, layers: list[QuantityWords]) -> None:
        common = cldr_facts("common")
        scales: dict[str, int] = {}
        names: dict[str, tuple[str, int]] = {}
        before: dict[str, str] = {}
        per: dict[str, bool] = {}  # whether any word may follow, or only a unit
        self.scale_letters: dict[str, int] = {}
        self.signs: dict[str, str] = {code: code for code in common["currencies"]} | common["signs"]
        for layer in layers:
            spelled = {name.lower(): (unit, 0) for name, unit in by_phrase(layer.units).items()}
            for unit, powers in layer.scaled_units.items():
                spelled |= {name.lower(): (unit, power) for name, power in by_phrase(powers).items()}
            scales = {name: power for name, power in scales.items() if name not in spelled}
            scales |= {name.lower(): power for name, power in by_phrase(layer.scales).items()}
            names |= spelled
            before |= by_phrase(layer.units_before)
            per |= _marked(layer.per)
            self.scale_letters |= by_phrase(layer.scale_letters)
            self.signs |= by_phrase(layer.signs)
            for name in layer.not_units:
                names.pop(name, None)
                scales.pop(name, None)
                self.scale_letters.pop(name, None)
                self.signs.pop(name, None)
        if not self.language.has("number_words"):  # CLDR lacks most of the endings that a scale word can take
            scales |= {f"{name}*": power for name, power in scales.items() if _is_long_word(name)}
        self.scales = Lexicon(scales)
        self.units = Lexicon(names)
        self.units_before = _backwards(before)
        self.per = Lexicon(per | dict.fromkeys(self.words.per_unit, False))

    def is_counted(self, word: str) -> bool:
        """`word` follows a number, and is as written."""
        counted, small = self.words.counted, word.lower()
        if small in counted.words or (counted.capitalised and word.istitle()):
            return True
        if len(small) < _SHORTEST_WITH_ENDING:
            return False
        has_ending = small.endswith(counted.endings) and not small.endswith(counted.not_endings)
        return has_ending and small not in counted.not_words
