"""The signs that a claim is wrong, and that a given value was meant instead. weights.py says what each is worth.

After adding or changing a sign, fit the weights again with benchmarks/numbers_weights.py.
"""

import math
from collections.abc import Collection, Sequence
from itertools import combinations
from typing import NamedTuple

from guardrails.checks.numbers.claims import HEADING, LEAD, Claim, Ruling
from guardrails.checks.numbers.derivation import FAR_FETCHED, OBVIOUS, PLAIN, Derivations, Outcome, fault_of
from guardrails.checks.numbers.focus import row_in_mind
from guardrails.checks.numbers.naming import Naming
from guardrails.checks.numbers.operands import UNNAMED
from guardrails.checks.numbers.subjects import subjects_of
from guardrails.checks.numbers.terms import Term, sort_of
from guardrails.reading.facts import Cell, Fact
from guardrails.reading.passage import is_name
from guardrails.reading.precision import ROUND_DIGITS
from guardrails.reading.tables import Table
from guardrails.reading.words import periods, periods_clash

Signs = dict[str, float]  # each from 0 to 1
Identity = tuple[object, ...]

FAR = 10.0  # times as large or as small
_VERY_NEAR, _NEAR = 1.3, 2.0
_MOST_PLACES = 3  # by which a decimal point slips
_HIGH_ODDS = 500.0
_ENOUGH_CLAUSE_WORDS, _ENOUGH_SENTENCE_WORDS = 3, 6
_OPERATIONS = frozenset(["sum", "average", "difference", "change", "rise", "fall", "each"])


class Situation(NamedTuple):
    """What became of the answer's other claims, as far as they stand near this one."""

    sound: Sequence[Claim]
    unconfirmed: Sequence[Claim]
    stated: Collection[Identity]  # the values that the sound ones give
    is_on_accounts: bool
    is_on_long_text: bool  # such as an article, which is seldom computed with
    rows_in_mind: dict[Table, int | None]

    def row_in_mind(self, claim: Claim, table: Table) -> int | None:
        if table not in self.rows_in_mind:
            self.rows_in_mind[table] = row_in_mind(claim, table, self.sound)
        return self.rows_in_mind[table]


def identity(fact: Fact) -> Identity:
    if fact.kind in ("date", "time"):
        return fact.days[:1], fact.minutes[:1]
    return size_identity(fact.value)


def size_identity(value: float) -> Identity:
    return (f"{abs(value):.9g}",)


def ratio(one: float, other: float) -> float:
    smaller, larger = sorted((abs(one), abs(other)))
    if smaller:
        return larger / smaller
    return math.inf


# The claim itself


def of_claim(claim: Claim, situation: Situation) -> Signs:
    said = claim.fact
    others = [each for each in situation.unconfirmed if identity(each.fact) != identity(said) and each.role == "claim"]
    return {
        "hedged": bool(said.bound),
        "in words": said.form in ("words", "fraction"),
        "a mention": claim.role != "claim",
        "supposed": claim.is_supposed,
        "a mention, where advice is asked for": claim.role != "claim" and "asks_advice" in claim.wide_cues,
        "after a negation": "negation" in said.clause.cues_before,
        "a baseline or a whole": said.clause.is_baseline or claim.is_a_whole,
        "a small count in words": claim.is_small_count_in_words,
        "another unconfirmed": bool(others),
        "several unconfirmed": len(others) > 1,
        "another unconfirmed beside": any(map(claim.is_beside, others)),
        "a year": said.kind == "year",
        "a date or a time": said.kind in ("date", "time"),
        "many digits": min(claim.digits - 1, 3) / 3 * said.is_amount,
        "a time of day": said.kind == "time",
        "an operand": claim.is_operand,
        "in a table": said.cell is not None,
        "in a range": said.range_partner is not None,
    }


def of_setting(claim: Claim, situation: Situation) -> Signs:
    """Whether the claim looks quoted or computed. These weigh differently for each kind of candidate."""
    computed = [other for other in situation.sound if other.term]
    return {
        "any": 1.0,
        "a percentage": claim.fact.kind == "percent",
        "the question has figures": claim.is_asked_with_figures,
        "would": "future" in claim.sentence.cues,
        "an operation is named": bool(claim.cues & _OPERATIONS),
        "others are computed": min(len(computed), 2) / 2,
        "bare": claim.is_bare,
        "on a long text": situation.is_on_long_text,
        "on accounts": situation.is_on_accounts and not claim.is_bare,
    }


# What speaks for it


def of_match(claim: Claim, match: Ruling, situation: Situation, naming: Naming) -> Signs:
    """Of the figure of the sources that has the claim's value."""
    assert match.evidence
    own = of_figure(claim, match.evidence, situation) | of_naming(match.evidence, naming)
    return {
        "found": 1.0,
        "found exactly": match.status == "exact",
        "found with many digits": min(claim.digits - 1, 3) / 3,
        "found in a cell": match.evidence.fills_cell,
        "found, but given nearby": any(
            other.evidence is match.evidence and _is_listed_with(claim, other) for other in situation.sound
        ),
        **{f"found with {name}": strength for name, strength in own.items()},
    }


def _is_listed_with(claim: Claim, other: Claim) -> bool:
    """In one sentence, or on another line of one list or table. Running text may well repeat a figure."""
    if claim.is_beside(other):
        return True
    first, last = sorted((claim.fact.start, other.fact.start))
    return claim.is_in_line(other) and "\n" in claim.sentence.passage.text[first:last]


def of_derivation(claim: Claim, hit: Outcome, derivations: Derivations) -> Signs:
    """Of the plainest derivation that gives the claim's value."""
    term, odds = hit.term, derivations.sound_odds
    return {
        "derivable": 1.0,
        "derivable against chance": min(math.log1p(odds) / math.log(_HIGH_ODDS), 1),
        "derivable plainly": max(1 - term.cost / FAR_FETCHED, 0),
        "derivable obviously": term.cost <= OBVIOUS,
        "derivable most plainly": term.cost <= derivations.outcomes[0].term.cost + OBVIOUS,
        "derivable as those in line": term.is_habitual,
        "derivable, but not as those in line": derivations.has_habits and not term.is_habitual,
        "derivable exactly": claim.equals(hit.value),
        "derivable plainly and exactly": claim.equals(hit.value) and term.cost <= PLAIN,
        "derivable for the question": claim.is_bare,
        "derivable in one step": not any(part.parts for part in term.parts),
        "derivable from what is said": bool(term.parts) and all(part.is_said for part in term.parts),
        "derivable from the question": _uses_question(term),
        "derivable from the sentence": _uses_sentence(term),
        "derivable exactly, in many digits": claim.equals(hit.value) and claim.digits > ROUND_DIGITS,
        **{f"derivable, and {name}": each for name, each in of_operands(claim, term, derivations).items()},
    }


def of_operands(claim: Claim, term: Term, derivations: Derivations) -> Signs:
    """Whether a derivation takes what the question and the answer put forward, and nothing else."""
    used = {abs(leaf.value) for leaf in term.leaves}
    asked = [abs(fact.value) in used for fact in claim.figures_asked]
    rows = {fact.cell.row for fact in term.operands if fact.cell and fact.cell.table.height > 1}
    return {
        "omits a part": derivations.omits_a_part(term),
        "takes in the parts": derivations.takes_in_parts(term),
        "takes all the question's figures": bool(asked) and all(asked),
        "omits a figure of the question": any(asked) and not all(asked),
        "takes a far-fetched operand": max((leaf.cost for leaf in term.leaves), default=0) / UNNAMED,
        "stays in one row": len(rows) == 1 and all(fact.cell for fact in term.operands),
        "is a bill": term.rule == "bill",
        **_of_periods(claim, term),
    }


def _of_periods(claim: Claim, term: Term) -> Signs:
    """Only a change spans periods. A ratio or a total takes its lines from one."""
    dated = [[cell for cell in _cells_behind(part) if periods(cell.column.label)] for part in term.parts]
    own = [cells for cells in dated if len({periods(cell.column.label) for cell in cells}) == 1]
    cells = [cells[0] for cells in own]
    pairs = [(one, other) for one, other in combinations(cells, 2) if (one.table, one.row) != (other.table, other.row)]
    said = claim.topic.at_least(HEADING)
    is_change = term.rule in ("growth", "difference", "compound growth")
    return {
        "mixes periods": any(periods_clash(one.column.label, other.column.label) for one, other in pairs),
        "takes another period": not is_change and any(periods_clash(said, cell.column.label) for cell in cells),
    }


def _cells_behind(term: Term) -> list[Cell]:
    facts = (step.fact for step in term.steps if step.fact and step.fact.origin.position is not None)
    return [fact.cell for fact in facts if fact.cell]


def of_reckoning(term: Term) -> Signs:
    """Of the length of time that leads to the claim's date or time."""
    return {"reckoned": 1.0, "reckoned at a cost": term.cost / 10, "reckoned from the question": _uses_question(term)}


def _uses_question(term: Term) -> bool:
    return any(fact.origin.name in ("query", "history", "created_at") for fact in term.operands)


def _uses_sentence(term: Term) -> float:
    """The share of its operands that the claim's own sentence or row gives."""
    return sum(part.is_beside for part in term.leaves) / max(len(term.leaves), 1)


# A candidate's value


def of_size(claim: Claim, value: float) -> Signs:
    said = claim.fact
    factor = ratio(value, said.value)
    ours, theirs = _digits_shown(claim, said.value), _digits_shown(claim, value)
    significant = max(len(ours.rstrip("0")), len(theirs.rstrip("0")))
    return {
        "near": factor <= _NEAR,
        "very near": factor <= _VERY_NEAR,
        "far": factor > FAR,
        "one digit differs": min(significant - 1, 3) / 3 * _differ_in_one(ours, theirs),
        "two digits swapped": min(significant - 1, 2) / 2 * _are_swapped(ours, theirs),
        "the point moved": min(significant, 3) / 3 * _is_shifted(claim, value),
    }


def is_slip_of(claim: Claim, value: float) -> bool:
    """Whether the value has all but one of the claim's digits, or has them in another order."""
    if claim.digits <= ROUND_DIGITS:
        return False
    ours, theirs = _digits_shown(claim, claim.fact.value), _digits_shown(claim, value)
    return _differ_in_one(ours, theirs) or _are_swapped(ours, theirs)


def _digits_shown(claim: Claim, value: float) -> str:
    """If it were written as the claim is."""
    return str(round(abs(value) / claim.fact.step))


def _are_swapped(ours: str, theirs: str) -> bool:
    """Two neighbouring digits."""
    if ours == theirs or sorted(ours) != sorted(theirs):
        return False
    return any(
        ours[:place] + ours[place + 1] + ours[place] + ours[place + 2 :] == theirs for place in range(len(ours) - 1)
    )


def _is_shifted(claim: Claim, value: float) -> bool:
    if not (value and claim.fact.value):
        return False
    power = round(math.log10(abs(claim.fact.value)) - math.log10(abs(value)))
    return 0 < abs(power) <= _MOST_PLACES and claim.allows(value * 10.0**power)


def _differ_in_one(ours: str, theirs: str) -> bool:
    return len(ours) == len(theirs) and sum(map(str.__ne__, ours, theirs)) == 1


# An outcome of a derivation


def of_outcome(claim: Claim, outcome: Outcome, total_weight: float) -> Signs:
    said, term = claim.fact, outcome.term
    units_shown = abs(outcome.value) / said.step
    is_plain = said.kind != "percent" and not said.bound and not (said.quantity and said.quantity.scale)
    is_even = math.isclose(units_shown, round(units_shown))
    return {
        "cost": term.cost / 10,
        "cost, for the question": term.cost / 10 * claim.is_bare,
        "stands out": outcome.weight / total_weight,
        "stands out, for the question": outcome.weight / total_weight * claim.is_bare,
        "as those in line": term.is_habitual,
        "obvious": term.cost <= OBVIOUS,
        "from what is said": bool(term.parts) and all(part.is_said for part in term.parts),
        "uses the question": _uses_question(term),
        "uses the sentence": _uses_sentence(term),
        "a total or an average": term.is_aggregate,
        "in two steps": any(part.parts and not part.is_aggregate for part in term.parts),
        "other direction": bool(fault_of(claim, term)),
        "comes out even": is_even,
        "would need rounding": is_plain and not is_even,
    }


# A figure of the sources


def of_figure(claim: Claim, fact: Fact, situation: Situation) -> Signs:
    signs = _of_form(claim, fact) | _of_words(claim, fact)
    if fact.cell and (fact.fills_cell or not fact.clause.label):
        signs |= _of_place(claim, fact, fact.cell, situation)
    elif fact.passage:
        signs |= _of_sentence(claim, fact, situation)
    if fact.language.tag != claim.fact.language.tag:
        # Words that do not meet are then unread, and need not differ.
        signs |= {"other language": 1.0, "no word shared": 0.0, "other noun": 0.0}
    return signs


def of_naming(fact: Fact, naming: Naming) -> Signs:
    place = "a cell" if fact.fills_cell else "a text"
    return {f"{name} of the words, in {place}": strength for name, strength in naming._asdict().items()}


def _of_form(claim: Claim, fact: Fact) -> Signs:
    said = claim.fact
    signs: Signs = {
        "same unit": bool(said.unit) and said.unit == fact.unit,
        "other unit": said.kind == "measure" and bool(fact.unit) and said.unit != fact.unit,
        "no unit": said.kind == "measure" and not fact.unit,
        "other spelling": said.form != fact.form or is_name(said) != is_name(fact),
        "same rate": bool(said.per) and said.per == fact.per,
        "other rate": bool(said.per or fact.per) and said.per != fact.per,
        "same bound": bool(said.bound) and said.bound == fact.bound,
        "from the question": fact.origin.name == "query",
        "from an earlier turn": fact.origin.name == "history",
        "same decimals": said.is_amount and math.isclose(said.step, fact.step),
    }
    if said.kind == "date" and fact.days:
        ours, theirs = said.days[0], fact.days[0]
        differing = sum(None not in pair and pair[0] != pair[1] for pair in zip(ours, theirs, strict=True))
        signs["one part of the date differs"] = differing == 1
        signs["same decimals"] = (ours.day is None) == (theirs.day is None)
    return signs


def _of_words(claim: Claim, fact: Fact) -> Signs:
    said, topic = claim.fact, claim.topic
    their_cues = fact.clause.cues
    words = fact.label
    if fact.cell:
        their_cues |= fact.cell.cues
        if fact.cell.table.height == 1 and fact.fills_cell:
            words = fact.cell.column.label  # a lone record's names are those of all its fields
    return {
        "clause words": min(len(topic.at_least(LEAD) & words) / _ENOUGH_CLAUSE_WORDS, 1),
        "question words": min(len(claim.asked & (words | fact.clause.lead)), 2) / 2,
        "worked out": said.is_amount and bool(claim.cues & _OPERATIONS - their_cues),
        "other period": said.is_amount and periods_clash(topic.at_least(HEADING), fact.label),
    }


def _of_sentence(claim: Claim, fact: Fact, situation: Situation) -> Signs:
    assert fact.passage
    said, sentence = claim.fact, fact.sentence
    words = sentence.label | sentence.heading
    shared = (claim.sentence.label | claim.topic.at_least(HEADING)) & words - claim.own_words
    (before, after), (their_before, their_after) = said.neighbours, fact.neighbours
    beside = {identity(each) for each in claim.sentence.facts if each is not said}
    quoted = [other for other in situation.sound if other.evidence and other.evidence.passage is fact.passage]
    nearby = [
        other for other in quoted if claim.is_in_line(other) or 0 <= claim.sentence.index - other.sentence.index <= 1
    ]
    return {
        "sentence of those nearby": any(other.evidence in sentence.facts for other in nearby),
        "source of those nearby": bool(nearby),
        "sentence words": min(len(shared) / _ENOUGH_SENTENCE_WORDS, 1),
        "no word shared": claim.topic.words.isdisjoint(words),
        "label said": claim.topic.coverage(fact.label | fact.clause.lead),
        "same word before": bool(before) and before == their_before,
        "same word after": bool(after) and after == their_after,
        "same words on both sides": bool(before and after) and (before, after) == (their_before, their_after),
        "other noun": said.counts_things and after not in fact.label,
        "same range": _has_same_partner(said, fact),
        "same figures beside": any(identity(each) in beside for each in sentence.facts if each is not fact),
    }


def _has_same_partner(said: Fact, fact: Fact) -> bool:
    """As "5-9 days" has with "5-7 days"."""
    ours, theirs = said.range_partner, fact.range_partner
    if ours is None or theirs is None or (ours.start < said.start) != (theirs.start < fact.start):
        return False
    return identity(ours) == identity(theirs)


def _of_place(claim: Claim, fact: Fact, cell: Cell, situation: Situation) -> Signs:
    table, topic = cell.table, claim.topic
    fits = claim.row_fits(table)
    fit = fits.get(cell.row, 0.0)
    is_named = fit > 0 and all(other < fit for row, other in fits.items() if row != cell.row)
    column_fit = topic.fit(cell.column.label)
    beside, in_line = [], []
    for other in situation.sound:
        quoted = other.evidence
        if quoted and quoted.cell and quoted.cell.table is table and table.height > 1:
            beside += [quoted.cell.row] * claim.is_beside(other)
            in_line += [quoted.cell.column] * claim.is_in_line(other)
    in_mind = situation.row_in_mind(claim, table)
    is_extreme = (
        "extreme" in claim.sentence.cues and table.is_small and table.height > 2 and cell.column in table.measures
    )
    values = [value for value in table.numbers(cell.column) if value is not None] if is_extreme else []
    return {
        "row in mind": in_mind == cell.row and not is_named,
        "other row in mind": in_mind not in (None, cell.row) and not is_named,
        "at an extreme": bool(values) and fact.value in (min(values), max(values)),
        "short of an extreme": bool(values) and min(values) < fact.value < max(values),
        "column of its kind": sort_of(fact) == ("count" if claim.fact.counts_things else claim.fact.kind),
        "only row": table.height == 1,
        "only column": len(table.measures) == 1,
        "row named": min(fit, 1) * (is_named and table.height > 1),
        "row unnamed": table.height > 1 and not is_named,
        "other row named": not is_named and max(fits.values(), default=0) > fit,
        "column named": min(column_fit, 1),
        "column named in full": topic.coverage(cell.column.label),
        "other column named": any(topic.fit(column.label) > column_fit for column in table.measures),
        "row of those beside": cell.row in beside,
        "column of those in line": cell.column in in_line,
    }


def against_match(claim: Claim, fact: Fact, match: Ruling) -> Signs:
    """How a figure compares with the one that has the claim's value, by the words that only one of them has."""
    found, topic = match.evidence, claim.topic
    assert found
    ours, theirs = subjects_of(found, fact)
    only_ours, only_theirs, noun = ours - theirs, theirs - ours, claim.fact.neighbours[1]
    is_near = found.passage is not None and fact in found.sentence.facts
    if fact.cell and found.cell and fact.fills_cell:
        is_near = fact.cell.table is found.cell.table
    return {
        "has a word that the match lacks": topic.strongest(only_theirs),
        "its own words are said": topic.coverage(only_theirs),
        "lacks a word that the match has": topic.strongest(only_ours),
        "the match's own words are said": topic.coverage(only_ours),
        "has a word of the question that the match lacks": not claim.asked.isdisjoint(only_theirs),
        "lacks a word of the question that the match has": not claim.asked.isdisjoint(only_ours),
        "counts what the claim counts, unlike the match": claim.fact.counts_things
        and noun == fact.neighbours[1] != found.neighbours[1],
        "beside the match": is_near,
        "outranks the match": match.contest is not None and match.contest.rival is fact,
        "clearly outranks the match": match.contest is not None and match.contest == (fact, True),
    }
