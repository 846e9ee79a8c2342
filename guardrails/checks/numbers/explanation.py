"""The last stage: say where each figure came from, what is wrong with the others, and what would be right."""

import math
from decimal import Decimal
from typing import Any

from guardrails.checks.numbers.claims import Claim, Ruling
from guardrails.checks.numbers.terms import Term
from guardrails.language import Day, Language, write_date_like, write_like
from guardrails.reading.facts import Fact
from guardrails.reading.words import claim_words, wording_language

_MOST_NAMED = 5  # in a critique or a notice
_MOST_OPERANDS = 12
_SHOWN_DIGITS = 5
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
        "source": facts[0].origin.name if facts else None,
        "place": "; ".join(filter(None, (fact.place for fact in facts))) or None,
        "evidence": ruling.evidence.text if ruling.evidence else None,
        "formula": _formula(claim, ruling.term, ruling.value) if ruling.term else None,
        "location": ruling.evidence.location if ruling.evidence else None,
    }
    if ruling.term:
        entry["operands"] = [{"source": fact.origin.name, "location": fact.location} for fact in facts]
    if ruling.failed:
        entry["sure"] = ruling.sure
    return entry


def _facts_behind(ruling: Ruling) -> list[Fact]:
    if ruling.evidence:
        return [ruling.evidence]
    return list(dict.fromkeys(ruling.term.operands))[:_MOST_OPERANDS] if ruling.term else []


def _formula(claim: Claim, term: Term, value: float | None) -> str:
    if value is None or not term.parts:
        return str(term)
    quantity = claim.fact.quantity
    power = quantity.scale if quantity and quantity.scale in _SCALE_NAMES else 0
    value /= 10**power
    decimals = max(_SHOWN_DIGITS - 1 - math.floor(math.log10(abs(value) or 1)), 2)
    digits = f"{value:,.{decimals}f}".rstrip("0").rstrip(".")
    return f"{term} = {digits}{_SCALE_NAMES.get(power, '')}{'%' * (claim.fact.unit == '%')}"


def critique(failed: list[Claim], answer: str) -> str:
    """Sure faults come first."""
    ordered = sorted(failed, key=lambda claim: not (claim.ruling and claim.ruling.sure))
    faults = list(dict.fromkeys(_fault(claim, answer) for claim in ordered))
    more = len(faults) - _MOST_NAMED
    return " ".join(faults[:_MOST_NAMED]) + (f" And {more} more." if more > 0 else "")


def _fault(claim: Claim, answer: str) -> str:
    ruling = claim.ruling
    assert ruling
    sentence = f"'{' '.join(answer[claim.start : claim.end].split())}' {ruling.fault or 'is not in the sources'}"
    if ruling.term:
        return f"{sentence}: {_formula(claim, ruling.term, ruling.value)}."
    if fact := ruling.evidence:
        where = f"source {fact.origin.name}" if fact.origin.position is not None else _ORIGINS[fact.origin.name]
        return f"{sentence}: {where} gives {fact.text}{f' ({fact.place})' if fact.place else ''}."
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
    if said.date and ruling.evidence and ruling.evidence.days:
        ours, theirs = said.days[0], ruling.evidence.days[0]
        if ours.day and not theirs.day:
            return None
        day = Day(ours.year and (theirs.year or ours.year), theirs.month, ours.day and theirs.day)
        written = write_date_like(day, said.date, said.passage.text, said.language)
    elif (said.quantity and ruling.value is not None and said.bound not in ("over", "under")) or _has_same_bound(
        said, ruling
    ):
        assert said.quantity
        assert ruling.value is not None
        value = math.copysign(ruling.value, said.value) if not claim.is_signed else ruling.value
        written = write_like(
            Decimal(f"{value:.15g}"), said.quantity, said.passage.text, said.language, _decimals(said, ruling)
        )
    else:
        return None
    return written if written != said.text else None


def _has_same_bound(said: Fact, ruling: Ruling) -> bool:
    return bool(said.quantity and ruling.value is not None and ruling.evidence and ruling.evidence.bound == said.bound)


def _decimals(said: Fact, ruling: Ruling) -> int | None:
    """Those of the claim, but a short figure that it quotes is not rounded: "$5" for $4.99 would be a new error."""
    source = ruling.evidence
    if source is None or source.step >= said.step or said.quantity is None or ruling.value is None:
        return None
    written = Decimal(f"{abs(ruling.value):.15g}").scaleb(-said.quantity.scale).normalize()
    exponent = int(written.as_tuple().exponent)
    is_short = -2 <= exponent < 0 and said.step * 10**-said.quantity.scale > 10.0**exponent
    return (2 if said.kind == "money" and not said.quantity.scale else -exponent) if is_short else None
