"""Fit the weights that decide when a finding of `numbers` is sure, and write guardrails/checks/numbers/weights.py.

    python benchmarks/numbers_weights.py FOLDER

It fits on the model-written sets beside this script, and on the half of FOLDER's sets that numbers_accuracy.py does not
hold out. Each time that the check weighs a claim is an example. In a right answer no candidate was meant. In a wrong
twin, or where this script changes a figure or swaps it for another of the sources, the one with the old value was.
A derived figure is also weighed with its derivation hidden, which stands for arithmetic that no rule knows.
"""

import argparse
import random
import re
from collections import defaultdict
from decimal import Decimal
from itertools import chain
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import numpy
from numbers_accuracy import folder_sets, is_held_out, is_wrong_set, own_sets

from guardrails import Interaction
from guardrails.checks.numbers import weights
from guardrails.checks.numbers.audit import Audit
from guardrails.checks.numbers.claims import find_claims
from guardrails.checks.numbers.evidence import Evidence
from guardrails.checks.numbers.rules import RULES
from guardrails.checks.numbers.signs import identity
from guardrails.language import SHIPPED
from guardrails.reading import read
from guardrails.text.deadline import Deadline

PUBLIC_SETS = ("clean", "recent", "derived", "lookup", "translated")
CHANGES_PER_ANSWER, SWAPS_PER_ANSWER = 1.5, 1.0
# How much each kind of example counts. A false alarm is worse than a miss.
COUNTS = {
    "unconfirmed": 3.0,
    "matched": 1.5,
    "derived": 1.0,
    "hidden": 0.3,
    "twin": 1.5,
    "changed": 1.0,
    "swapped": 1.0,
}
SHRINKAGE = 1.0
STEPS = 300
SMALL_COUNTS = ["two", "three", "four", "five", "six", "seven", "eight", "nine"]


class Example(NamedTuple):
    kind: str
    signs: list[dict]  # of each candidate
    meant: list[bool]


class RecordedAudit(Audit):
    """Keeps the candidates of the last time that each claim was weighed with support, and without."""

    def __init__(self, case):
        self.reading = reading = read(Interaction(**case), Deadline(60), SHIPPED)
        self.claims = find_claims(reading)
        self.evidence = Evidence(reading.sources, [reading.query, *reading.history], reading.today)
        self.weighed = defaultdict(dict)
        super().__init__(self.claims, reading.answer.formulas, self.evidence, RULES)
        self.run(0)
        for claim in self.claims:  # also the derivations that the check takes without weighing
            if claim.holds and claim in self._derivations and claim.term and not claim.term.shown:
                self.candidates(claim, claim.ruling)

    def candidates(self, claim, support):
        kind = "unconfirmed" if support is None else "matched" if support.evidence else "derived"
        self.weighed[claim][kind] = found = super().candidates(claim, support)
        return found

    def with_derivation_hidden(self, claim):
        derivations = self._derivations.get(claim)
        if derivations:
            derivations.outcomes = [outcome for outcome in derivations.outcomes if not claim.allows(outcome.value)]
            derivations._sound_hits = []
        return super().candidates(claim, None)


def changed(text, chance):
    """As writers err: another size, the point moved, one digit off, or two digits swapped."""
    numerals = list(re.finditer(r"\d+(?:[.,]\d+)*", text))
    if not numerals:
        return re.sub("|".join(SMALL_COUNTS), chance.choice(SMALL_COUNTS), text, flags=re.IGNORECASE)
    numeral = chance.choice(numerals)
    digits = re.sub(r"\D", "", numeral[0])
    place, way = chance.randrange(len(digits)), chance.random()
    if re.fullmatch(r"(19|20)\d\d", numeral[0]):
        new = str(int(digits) + chance.choice([-5, -3, -2, -1, 1, 2, 3, 5]))
    elif way < 0.55:
        zeros = 10 ** max(len(digits) - len(digits.rstrip("0")) - 1, 0)
        factor = chance.choice([0.5, 0.7, 0.8, 0.9, 1.1, 1.2, 1.3, 1.5, 2]) * chance.uniform(0.96, 1.04)
        new = str(round(int(digits) * factor / zeros) * zeros)
    elif way < 0.6:
        return (
            text[: numeral.start()]
            + f"{Decimal(digits).scaleb(chance.choice([-1, 1]) - len(numeral[0].partition('.')[2])):,f}"
            + text[numeral.end() :]
        )
    elif way < 0.85 or place == 0:
        new = digits[:place] + str((int(digits[place]) + chance.choice([1, 2, 8, 9])) % 10) + digits[place + 1 :]
    else:
        new = digits[: place - 1] + digits[place] + digits[place - 1] + digits[place + 1 :]
    if numeral[0].isdecimal():
        written = new.lstrip("0") or "1"
    else:
        rest = iter(new.zfill(len(digits))[-len(digits) :])
        written = re.sub(r"\d", lambda _: next(rest), numeral[0])
    return text[: numeral.start()] + written + text[numeral.end() :]


def swapped(claim, evidence, chance):
    """The claim's text with the digits of a like figure that stands near its source."""
    source = claim.ruling.evidence
    if source is None or source.origin.position is None or claim.ruling.status != "exact":
        return None
    if source.fills_cell:
        others = source.cell.in_line() if source.is_amount else []
    else:
        others = [fact for fact in evidence.facts if fact.passage is source.passage]
        others = sorted(others, key=lambda fact: abs(fact.start - source.start))[:8]
    others = [fact for fact in others if (fact.kind, fact.unit, fact.form) == (source.kind, source.unit, source.form)]
    others = [fact for fact in others if identity(fact) != identity(source)]
    if not others:
        return None
    other = chance.choice(others).text
    if not source.is_amount:
        return other
    numeral = re.search(r"\d+(?:[.,]\d+)*", other)
    return numeral and re.sub(r"\d+(?:[.,]\d+)*", numeral[0], claim.fact.text, count=1)


def was_meant(original, candidate):
    if candidate.value is not None:
        return original.allows(candidate.value)
    ruling = original.ruling
    if candidate.fact:
        return identity(candidate.fact) == identity(ruling.evidence or original.fact)
    return bool(candidate.term and ruling.term) and candidate.term.value == ruling.term.value


def right_examples(audit):
    for claim in audit.claims:
        for kind, candidates in audit.weighed[claim].items():
            yield Example(kind, [each.signs for each in candidates], [False] * len(candidates))
        if claim.ruling.term and not claim.ruling.term.shown and claim.holds:
            candidates = audit.with_derivation_hidden(claim)
            kept = [each for each in candidates if not (each.term and was_meant(claim, each))]
            yield Example("hidden", [each.signs for each in kept], [False] * len(kept))


def wrong_examples(kind, case, original):
    """Of the claim that stands in the place of the original one."""
    audit = RecordedAudit(case)
    for claim in audit.claims:
        is_same = identity(claim.fact) == identity(original.fact) or (
            claim.fact.is_amount and original.allows(claim.fact.value)
        )
        if claim.start == original.start and not is_same:
            for candidates in audit.weighed[claim].values():
                meant = [was_meant(original, each) for each in candidates]
                meant[-1] = not any(meant)  # the last candidate is "something else"
                yield Example(kind, [each.signs for each in candidates], meant)


def examples_of(case, twins):
    audit, answer = RecordedAudit(case), case["answer"]
    chance = random.Random(answer)
    examples = list(right_examples(audit))
    for twin in twins:
        start, end = twin["metadata"]["spans"][0]
        for claim in [claim for claim in audit.claims if start <= claim.start < end][:1]:
            examples += wrong_examples("twin", twin, claim)
    sound = [claim for claim in audit.claims if claim.ruling.status != "unchecked"]
    kinds = ["changed"] * int(CHANGES_PER_ANSWER + chance.random())
    kinds += ["swapped"] * int(SWAPS_PER_ANSWER + chance.random())
    for kind in kinds if sound else ():
        claim = chance.choice(sound)
        text = changed(claim.fact.text, chance) if kind == "changed" else swapped(claim, audit.evidence, chance)
        if text:
            wrong = {**case, "answer": answer[: claim.start] + text + answer[claim.end :]}
            examples += wrong_examples(kind, wrong, claim)
    return examples


def fitting_cases(folder):
    """Each right answer, with its wrong twins."""
    sets = own_sets()
    public = folder_sets(folder)
    sets |= {name: [case for case in public[name] if not is_held_out(case)] for name in PUBLIC_SETS}
    for name, cases in sets.items():
        twins = defaultdict(list)
        for twin in sets.get(f"{name}_wrong", ()):
            twins[twin["metadata"]["original"]].append(twin)
        if not is_wrong_set(name):
            yield from ((case, twins[case["answer"]]) for case in cases)


def fit(examples):
    """A multinomial logit in which "none of them" has the score 0, by gradient descent with Adam's steps."""
    candidates = [signs for example in examples for signs in example.signs]
    names = sorted({name for signs in candidates for name, strength in signs.items() if strength})
    places = {name: place for place, name in enumerate(names)}
    signs = numpy.zeros((len(candidates), len(names)), numpy.float32)
    for row, each in zip(signs, candidates, strict=True):
        for name, strength in each.items():
            if strength:
                row[places[name]] = strength
    meant = numpy.array([flag for example in examples for flag in example.meant], float)
    owner = numpy.repeat(numpy.arange(len(examples)), [len(example.meant) for example in examples])
    counts = numpy.array([COUNTS[example.kind] for example in examples])[owner]
    fitted, mean, square = numpy.zeros((3, len(names)), numpy.float32)
    for step in range(STEPS):
        odds = numpy.exp(signs @ fitted, dtype=float)
        expected = odds / (numpy.bincount(owner, odds) + 1)[owner]
        observed = odds * meant / (numpy.bincount(owner, odds * meant) + 1e-300)[owner]
        slope = (counts * (observed - expected)).astype(numpy.float32) @ signs - SHRINKAGE * fitted
        mean, square = 0.9 * mean + 0.1 * slope, 0.95 * square + 0.05 * slope**2
        fitted += 0.15 * (1 - step / STEPS) * mean / (numpy.sqrt(square) + 1e-9)
    return {name: round(float(weight), 1) for name, weight in zip(names, fitted, strict=True)}


def write(fitted):
    ordered = sorted(fitted.items(), key=lambda item: -item[1])
    lines = "".join(f'    "{name}": {weight},\n' for name, weight in ordered if weight)
    docstring = "What each sign in signs.py adds to a candidate's log-odds. Written by benchmarks/numbers_weights.py."
    Path(weights.__file__).write_text(f'"""{docstring}"""\n\nWEIGHTS = {{\n{lines}}}\n')


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    with Pool() as pool:
        examples = pool.starmap(examples_of, fitting_cases(parser.parse_args().folder), chunksize=20)
    write(fit(list(chain.from_iterable(examples))))


if __name__ == "__main__":
    main()
