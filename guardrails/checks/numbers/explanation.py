"""The last stage: say where each figure came from, what is wrong with the others, and what would be right."""

import math
from decimal import Decimal
from typing import Any

from guardrails.checks.numbers.claims import Claim, Ruling
from guardrails.checks.numbers.signs import ratio
from guardrails.checks.numbers.terms import Term
from guardrails.language import Day, Language, write_date_like, write_like
from guardrails.reading.facts import Fact
from guardrails.reading.precision import ROUND_DIGITS, digits_of
from guardrails.reading.words import claim_words, wording_language

_MOST_NAMED = 5  # in a critique or a notice
_MOST_OPERANDS = 12
_SHOWN_DIGITS = 5
_LARGE_AMOUNT = 1000  # from which cents are left out
_FAR_OFF = 100  # times as large or as small; then the unit is at fault, and not the digits
_CENTS = 2  # decimals
_SCALE_NAMES = {3: " thousand", 6: " million", 9: " billion", 12: " trillion"}
_ORIGINS = {
    "query": "the question",
    "history": "an earlier turn",
    "answer": "the answer",
    "created_at": "the day of asking",
}


def describe(claim: Claim, answer: str) -> dict[str, Any]:
    """A claim's entry in `details.claims`."""
    ruling = claim.ruling
    assert ruling
    facts = _facts_behind(ruling)
    entry: dict[str, Any] = {
        "start": claim.start,
        "end": claim.end,
        "text": answer[claim.start : claim.end],
        "kind": claim.fact.kind,
        "status": ruling.status,
        "source": next((fact.origin.name for fact in facts), None),
        "place": "; ".join(filter(None, (fact.place for fact in facts))) or None,
        "evidence": None,
        "formula": None,
        "location": None,
    }
    if ruling.evidence:
        entry["evidence"], entry["location"] = ruling.evidence.text, ruling.evidence.location
    if ruling.term:
        entry["formula"] = _formula(claim, ruling.term, ruling.value)
        entry["operands"] = [{"source": fact.origin.name, "location": fact.location} for fact in facts]
    if ruling.failed:
        entry["sure"] = ruling.sure
    return entry


def _facts_behind(ruling: Ruling) -> list[Fact]:
    if ruling.evidence:
        return [ruling.evidence]
    if ruling.term:
        return list(dict.fromkeys(ruling.term.operands))[:_MOST_OPERANDS]
    return []


def _formula(claim: Claim, term: Term, value: float | None) -> str:
    if value is None or not term.parts:
        return str(term)
    quantity = claim.fact.quantity
    if quantity and quantity.scale in _SCALE_NAMES:
        power = quantity.scale
    else:
        power = 0
    value /= 10**power
    decimals = max(_SHOWN_DIGITS - 1 - math.floor(math.log10(abs(value) or 1)), 2)
    digits = f"{value:,.{decimals}f}".rstrip("0").rstrip(".")
    return f"{term} = {digits}{_SCALE_NAMES.get(power, '')}{'%' * (claim.fact.unit == '%')}"


def critique(failed: list[Claim], answer: str) -> str:
    """Sure faults come first."""
    ordered = sorted(failed, key=lambda claim: not (claim.ruling and claim.ruling.sure))
    faults = list(dict.fromkeys(_fault(claim, answer) for claim in ordered))
    if len(faults) > _MOST_NAMED:
        faults[_MOST_NAMED:] = [f"And {len(faults) - _MOST_NAMED} more."]
    return " ".join(faults)


def _fault(claim: Claim, answer: str) -> str:
    ruling = claim.ruling
    assert ruling
    sentence = f"'{' '.join(answer[claim.start : claim.end].split())}' {ruling.fault or 'is not in the sources'}"
    if ruling.term:
        return f"{sentence}: {_formula(claim, ruling.term, ruling.value)}."
    if fact := ruling.evidence:
        if fact.origin.position is not None:
            where = f"source {fact.origin.name}"
        else:
            where = _ORIGINS[fact.origin.name]
        sentence += f": {where} gives {fact.text}"
        if fact.place:
            sentence += f" ({fact.place})"
    return f"{sentence}."


def notice(figures: list[str], language: Language) -> str:
    words = claim_words(wording_language(language))
    distinct = list(dict.fromkeys(figures))
    listed = "; ".join(distinct[:_MOST_NAMED])
    if len(distinct) > _MOST_NAMED:
        listed = words.more_figures.replace("{figures}", listed)
    return words.unconfirmed_notice.replace("{figures}", listed)


def correction(claim: Claim) -> str | None:
    """What should stand in place of the claim, written as the claim is. None unless one value is certain."""
    ruling, said = claim.ruling, claim.fact
    if ruling is None or not (ruling.sure and ruling.is_correctable) or said.passage is None:
        return None
    if said.date:
        written = _corrected_date(said, ruling)
    else:
        written = _corrected_quantity(claim, ruling)
    if written != said.text:
        return written
    return None


def _corrected_date(said: Fact, ruling: Ruling) -> str | None:
    if not (ruling.evidence and ruling.evidence.days and said.date and said.passage):
        return None
    ours, theirs = said.days[0], ruling.evidence.days[0]
    if ours.day and not theirs.day:
        return None
    day = Day(ours.year and (theirs.year or ours.year), theirs.month, ours.day and theirs.day)
    return write_date_like(day, said.date, said.passage.text, said.language)


def _corrected_quantity(claim: Claim, ruling: Ruling) -> str | None:
    said, value = claim.fact, ruling.value
    if said.quantity is None or said.passage is None or value is None:
        return None
    if said.kind == "measure" and ratio(value, said.value) > _FAR_OFF:
        return None
    has_same_bound = ruling.evidence is not None and ruling.evidence.bound == said.bound
    if said.bound in ("over", "under") and not has_same_bound:
        return None
    if said.value < 0 < value and ruling.evidence and not claim.allows(value):
        return None  # its minus may be wrong too, or may only say that a fee is taken off
    if not claim.is_signed:
        value = math.copysign(value, said.value)
    return write_like(
        Decimal(f"{value:.15g}"), said.quantity, said.passage.text, said.language, _decimals(said, ruling)
    )


def _decimals(said: Fact, ruling: Ruling) -> int | None:
    """Those of the claim, but a short figure that it quotes is not rounded: "$5" for $4.99 would be a new error."""
    source = ruling.evidence
    if ruling.value and _would_keep_one_digit(said, ruling.value):
        return 1
    if source is None or source.step >= said.step or said.quantity is None or ruling.value is None:
        return None
    is_rounded = said.bound == "about" or digits_of(said) > ROUND_DIGITS
    if is_rounded and (said.quantity.scale or said.kind != "money" or abs(ruling.value) >= _LARGE_AMOUNT):
        return None
    written = Decimal(f"{abs(ruling.value):.15g}").scaleb(-said.quantity.scale).normalize()
    exponent = int(written.as_tuple().exponent)
    if not (-_CENTS <= exponent < 0 and said.step * 10**-said.quantity.scale > 10.0**exponent):
        return None
    if said.kind == "money" and not said.quantity.scale:
        return _CENTS
    return -exponent


def _would_keep_one_digit(said: Fact, value: float) -> bool:
    """As "5 million" would, in place of "48 million", where "4.8 million" is meant."""
    is_in_whole_scale = bool(said.quantity and said.quantity.scale and said.step == 10**said.quantity.scale)
    return is_in_whole_scale and abs(value) < 10 * said.step <= abs(said.value)
