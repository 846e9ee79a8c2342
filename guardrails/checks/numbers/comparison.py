"""Whether a fact says what a claim says: the same size, in a unit that fits, with the same sign."""

from collections.abc import Collection, Iterator
from decimal import Decimal

from guardrails.checks.numbers.claims import Claim
from guardrails.checks.numbers.terms import sort_of
from guardrails.language import units
from guardrails.reading.facts import Cell, Fact
from guardrails.reading.passage import is_name
from guardrails.reading.precision import ROUND_DIGITS, digits_of
from guardrails.reading.words import periods

OTHER_RATE = "is for another length of time"

_SLIPS_OF_SCALE = (-9, -6, -4, -3, 3, 4, 6, 9)  # powers of ten
_LARGEST_SHARE = 10  # as a fraction: 1000%


def converted(value: float, unit: str, target: str) -> float:
    return float(units.convert(Decimal(repr(value)), unit, target))


def in_unit_of(claim: Claim, fact: Fact) -> list[float]:
    """The values that the fact may have in the claim's unit, the likeliest first. None for another kind of thing."""
    said = claim.fact
    if fact.kind == "date":
        return _parts_of_date(said, fact)
    if fact.form == "ordinal" and said.unit and not fact.text[0].isdigit():
        return []
    if fact.form == "name" and said.form == "ordinal" and fact.text.isdecimal():
        return []  # "3rd" is not the 3 of "Q3"
    if fact.kind == "time" and not (fact.unit and said.dimension == "time"):
        return []
    values = [fact.value, *fact.other_values]
    if _has_noted_scale(fact) and said.quantity and said.quantity.scale:
        del values[0]  # 1,846,271 in thousands is not $1.85 million
    if said.unit and fact.unit:
        return list(_between_units(values, fact.unit, said.unit))
    if said.unit:
        return _given_a_unit(values, fact, claim)
    return _without_a_unit(values, fact, claim)


def _parts_of_date(said: Fact, date: Fact) -> list[float]:
    if said.kind == "number" and not said.language.has("claims"):
        return [day.day for day in date.days if day.day]  # its month may be a word that we cannot read
    if said.kind == "year":
        return [day.year for day in date.days if day.year]
    return []


def _without_a_unit(values: list[float], fact: Fact, claim: Claim) -> list[float]:
    said = claim.fact
    if fact.quantity and fact.quantity.scale and not said.counts_things and said.kind != "year":
        values.append(float(fact.quantity.written))  # "1,577" for "$1,577 million"
    if said.counts_things and fact.fills_cell and fact.cell and "identifier" in fact.cell.column.hints:
        if said.clause.before & fact.cell.table.vocabulary:
            return values  # "order 7002 ships", not "14 users"
        return []
    if fact.unit and (said.counts_things or said.kind == "year"):
        names_its_unit = fact.kind == "measure" and said.neighbours[1] in fact.label
        return values if names_its_unit else []
    if fact.kind == "percent" and said.step < 1 and (claim.digits > 1 or claim.equals(fact.value / 100)):
        values.append(fact.value / 100)
    return values


def _has_noted_scale(fact: Fact) -> bool:
    is_printed = fact.cell is not None and not fact.cell.table.is_data
    return is_printed and len(fact.other_values) == 1 and fact.other_values[0] >= fact.value * 1000 > 0


def _between_units(values: list[float], unit: str, target: str) -> Iterator[float]:
    if units.same_unit(unit, target):
        yield from values
    elif unit in units.MEASURES and units.are_rivals(unit, target):
        yield from (converted(value, unit, target) for value in values)
        if {unit, target} <= {"day", "month", "year"} and "day" in (unit, target):
            days = {"day": 1, "month": 30, "year": 365}
            yield values[0] * days[unit] / days[target]
        if units.dimension(unit) == "data":
            ratio = units.MEASURES[unit].size / units.MEASURES[target].size
            yield values[0] * 1024 ** (ratio.adjusted() // 3)


def _given_a_unit(values: list[float], fact: Fact, claim: Claim) -> list[float]:
    """A bare number may be in any unit that its column, or the word after it, does not rule out."""
    said = claim.fact
    if fact.kind == "year" or fact.form == "name":
        return []
    if not (fact.cell and fact.fills_cell):
        if not fact.counts_things or _may_name_unit(fact, claim):
            return values
        return []
    column = fact.cell.column
    if fact.cell.table.is_data and column in fact.cell.table.keys and fact.quantity is None:
        return []
    if column.hints & {"count", "identifier"} and said.kind != "measure" and not column.hints & {"ratio", "money"}:
        return []
    if said.kind == "percent":
        if column.holds_money and "ratio" not in column.hints and fact.cell.table.is_data:
            return []
        if (
            not fact.cell.table.is_data
            and not claim.is_bare
            and not claim.is_operand
            and _is_other_line(claim, fact.cell)
        ):
            return []
        is_fraction = abs(fact.value) <= 1 or (fact.step < 1 and abs(fact.value) <= _LARGEST_SHARE)
        if is_fraction:
            return [fact.value * 100, fact.value]
        is_named = not column.label or "ratio" in column.hints or not column.label.isdisjoint(claim.topic.words)
        if is_named or fact.step < 1 or not fact.cell.table.is_data:
            return values[:1]
        return []
    has_currency = any("currency" in each.hints for each in fact.cell.table.columns)
    if said.kind == "money" and has_currency and fact.step >= 1:
        return [*values, fact.value / 100]
    return values


def _is_other_line(claim: Claim, cell: Cell) -> bool:
    """As the 25 of interest expense is, for "25% of assets". A line of percentages need not repeat its sign."""
    if claim.fact.language.tag != cell.table.language.tag or not periods(cell.column.label):
        return False
    words = cell.table.row_label(cell.row) | cell.table.section_label(cell.row)
    return claim.topic.words.isdisjoint(words) and "percent" not in words | cell.table.vocabulary


def _may_name_unit(fact: Fact, claim: Claim) -> bool:
    """Whether the noun after a number may be a unit that we cannot read, unlike that of "5 jobs" for "5 GB"."""
    if claim.fact.kind != "measure":
        return False
    is_unread = fact.language.tag != claim.fact.language.tag or not fact.language.has("claims")
    return is_unread or claim.fact.dimension == "time" or not claim.sentence.label.isdisjoint(fact.clause.after)


def may_be_alike(claim: Claim, rival: Fact) -> bool:
    """Whether a cell with no unit plausibly holds the kind of amount that the claim is."""
    if rival.unit or rival.cell is None or not rival.cell.table.is_data:
        may_be_percent = rival.step < 1 and abs(rival.value) <= 100
        return bool(rival.unit) or claim.fact.kind != "percent" or may_be_percent
    column, kind = rival.cell.column, claim.fact.kind
    is_named = not claim.topic.words.isdisjoint(column.label)
    if kind == "money":
        return column.holds_money or (
            sort_of(rival) != "count" and "ratio" not in column.hints and (is_named or rival.step < 1)
        )
    if kind == "percent":
        return (
            "ratio" in column.hints or abs(rival.value) < 1 or (is_named and not sort_of(rival) and rival.value <= 100)
        )
    if kind == "measure":
        return is_named or not sort_of(rival)
    return not (claim.fact.counts_things and column.holds_money)


def matching_value(claim: Claim, fact: Fact, tolerance: float = 0.0) -> float | None:
    values = in_unit_of(claim, fact)
    are_both_limits = claim.fact.bound in ("over", "under") and fact.bound == claim.fact.bound
    is_other_limit = are_both_limits and digits_of(fact) <= ROUND_DIGITS and not tolerance  # "over $70" for "over $75"
    if fact.kind == "year" or is_name(fact) or is_other_limit:
        return next(filter(claim.equals, values), None)
    return next((value for value in values if claim.allows(value, tolerance)), None)


def conflict(claim: Claim, fact: Fact) -> str:
    """What speaks against a fact of the right size. Empty if nothing does."""
    said = claim.fact
    if said.per != fact.per and units.dimension(said.per) == units.dimension(fact.per) == "time":
        return OTHER_RATE
    if said.per in units.MEASURES and units.are_rivals(said.per, fact.per):
        return "is for another unit"
    if said.kind == "money" and not fact.unit and units.are_rivals(_currency_beside(fact), said.unit):
        return "has the wrong unit"
    if claim.is_operand or not said.is_amount:
        return ""
    if (
        said.dimension == "temperature"
        and fact.unit == said.unit
        and fact.value < 0 < said.value
        and not (claim.cues & {"fall", "loss"} and "level" not in said.clause.adjoining)
    ):
        return "has the wrong sign"
    if "deduction" in said.clause.cues_before and not said.clause.after:
        return ""  # "less gain on sale: $38M" gives neither a sign nor a direction
    may_differ_in_sign = fact.value < 0 or said.value < 0 or fact.fills_cell
    if may_differ_in_sign and (fault := _wrong_sign(claim, fact)):
        return fault
    if _goes_the_other_way(said, fact):
        return "has the wrong direction"
    return ""


def _currency_beside(fact: Fact) -> str:
    """That of a record such as {"amount": 120, "currency": "eur"}."""
    if fact.cell is None:
        return ""
    named = [column.cells[fact.cell.row] for column in fact.cell.table.columns if "currency" in column.hints]
    if len(named) != 1:
        return ""
    code = str(named[0]).upper()
    if code.isalpha() and units.is_currency(code):
        return code
    return ""


def _wrong_sign(claim: Claim, fact: Fact) -> str:
    said = claim.fact
    is_loss = "loss" in claim.cues and "gain" not in claim.cues
    is_called_gain = "gain" in claim.cues and "gain" in _cues_of(fact) and "loss" not in claim.cues
    if (
        fact.value < 0 < said.value
        and not is_loss
        and (claim.direction > 0 or (is_called_gain and not claim.direction))
    ):
        return "has the wrong sign"
    if fact.value > 0 and fact.clause.direction >= 0:
        is_negative = _cues_of(fact) & {"loss", "fall", "discount"} and "gain" not in _cues_of(fact)
        is_bracketed = fact.quantity is not None and fact.quantity.bracketed
        is_change = fact.clause.direction > 0 or bool(_cues_of(fact) & {"gain", "change"})
        if said.value < 0 and is_change and not is_negative and not is_bracketed:
            return "has the wrong sign"
        if is_loss and fact.fills_cell and "gain" in _cues_of(fact):
            return "has the wrong sign"
        if claim.direction < 0 and fact.fills_cell and "change" in _cues_of(fact) and not is_negative:
            return "has the wrong direction"
    return ""


def _goes_the_other_way(said: Fact, fact: Fact) -> bool:
    """Their sentences mostly rule it out, and clauses take longer to find."""
    if not any(said.may_go(direction) and fact.may_go(-direction) for direction in (1, -1)):
        return False
    is_same_subject = bool(said.clause.before & fact.clause.before)
    return said.clause.direction * fact.clause.direction < 0 and is_same_subject and not said.clause.is_baseline


def is_for_other_thing(claim: Claim, fact: Fact, rates: Collection[str]) -> bool:
    """As "$940 a month" is against "$940 per credit".

    Two nouns, such as head and person, may be synonyms, unless both are among the `rates` that the sources give.
    """
    ours, theirs = claim.fact.per, fact.per
    if not (ours and theirs) or ours == theirs or fact.language.tag != claim.fact.language.tag:
        return False
    if units.dimension(ours) == units.dimension(theirs) and ours not in rates:
        return False
    if fact.passage:
        around = fact.sentence.label
    else:
        around = fact.label
    return ours not in around and theirs not in claim.sentence.label


def _cues_of(fact: Fact) -> frozenset[str]:
    if fact.cell:
        return fact.cell.cues
    return fact.clause.cues


def slip(claim: Claim, fact: Fact) -> str:
    """How the claim differs from a fact with its very digits. Empty if it does not have them."""
    said = claim.fact
    if not (said.is_amount and fact.is_amount and said.value and fact.value) or is_name(fact):
        return ""
    if units.are_rivals(said.unit, fact.unit) and claim.equals(fact.value):
        return "has the wrong unit"
    if said.quantity and (said.quantity.scale or (fact.quantity and fact.quantity.scale)):
        for value in in_unit_of(claim, fact)[:1]:
            scaled = [value * 10.0**power for power in _SLIPS_OF_SCALE]
            if any(map(claim.equals, scaled)) or (claim.digits > ROUND_DIGITS and any(map(claim.allows, scaled))):
                return "has the wrong scale"
    return ""
