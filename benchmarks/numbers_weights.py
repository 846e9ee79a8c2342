"""Fit the weights that decide when a finding of `numbers` is sure, and write guardrails/checks/numbers/weights.py.

    python benchmarks/numbers_weights.py RIGHT_ANSWERS.jsonl...

Each file holds Interactions whose answers are right, and counts as much as any other. They give three kinds of example:
a figure that is changed on purpose, where the candidate with the old value was meant; a figure that cannot be confirmed,
where none was; and a derived figure whose derivation is hidden, which stands for arithmetic that no rule knows.
"""

import argparse
import json
import random
import re
from functools import partial
from pathlib import Path

import numpy

from guardrails import Interaction
from guardrails.checks.numbers import rivals, weights
from guardrails.checks.numbers.audit import Audit
from guardrails.checks.numbers.claims import find_claims
from guardrails.checks.numbers.evidence import Evidence
from guardrails.language import SHIPPED
from guardrails.reading import read
from guardrails.text.deadline import Deadline

CHANGES_PER_FILE = 500
UNCONFIRMED, DERIVED, HIDDEN = 3.0, 1.0, 0.3  # how much such an example counts, beside a changed figure's 1
SHRINKAGE = 0.5


def audited(case):
    reading = read(interaction := Interaction(**case), Deadline(60), SHIPPED)
    claims = find_claims(reading.answer, reading.query)
    audit = Audit(
        claims, reading.answer.formulas, Evidence(reading.sources, [reading.query, *reading.history], reading.today)
    )
    audit.run(0)
    return audit, claims, interaction


def changed(text, chance):
    """As writers err: another size, one digit off, or two digits swapped."""
    numeral = chance.choice(list(re.finditer(r"\d+(?:[.,]\d+)*", text)))
    digits = re.sub(r"\D", "", numeral[0])
    place, way = chance.randrange(len(digits)), chance.random()
    if way < 0.5 and not re.fullmatch(r"(19|20)\d\d", numeral[0]):
        zeros = 10 ** max(len(digits) - len(digits.rstrip("0")) - 1, 0)
        new = str(round(int(digits) * chance.choice([0.5, 0.7, 0.8, 0.9, 1.1, 1.2, 1.3, 1.5, 2]) / zeros) * zeros)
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


def was_meant(original, candidate):
    if candidate.value is not None:
        return original.allows(candidate.value)
    if candidate.fact:
        return candidate.fact is not None and rivals.identity(candidate.fact) == rivals.identity(
            original.ruling.evidence or original.fact
        )
    return original.ruling.term is not None and str(candidate.term) == str(original.ruling.term)


def examples_of(cases, chance):
    """Each is the signs of a claim's candidates, which of them were meant, and how much the example counts."""
    sound = []
    for case in cases:
        audit, claims, _ = audited(case)
        for claim in claims:
            derivations = audit._derivations.get(claim)
            is_unconfirmed = not claim.holds or (claim.ruling.status == "unchecked" and claim.role == "mention")
            if is_unconfirmed and claim.ruling.status != "contradicted":
                yield example(audit, claim, lambda _: False, UNCONFIRMED)
            elif claim.holds and claim.ruling.status != "unchecked" and re.search(r"\d", claim.fact.text):
                sound.append((case, claim))
                if derivations and claim.ruling.term:
                    yield example(audit, claim, lambda _: False, DERIVED)
                    hide_derivation(audit, claim)
                    yield example(audit, claim, lambda _: False, HIDDEN)
    for case, original in chance.choices(sound, k=min(CHANGES_PER_FILE, 3 * len(sound))):
        answer = case["answer"]
        answer = (
            answer[: original.start] + changed(answer[original.start : original.end], chance) + answer[original.end :]
        )
        audit, claims, _ = audited({**case, "answer": answer})
        for claim in claims:
            if claim.start == original.start and claim.ruling.status in ("unsupported", "derived", "unchecked"):
                signs, meant, weight = example(audit, claim, partial(was_meant, original), 1)
                meant[-1] = not any(meant)  # the last candidate is "something else"
                yield signs, meant, weight


def hide_derivation(audit, claim):
    derivations = audit._derivations[claim]
    derivations.outcomes = [outcome for outcome in derivations.outcomes if not claim.allows(outcome.value)]


def example(audit, claim, is_meant, weight):
    candidates = audit._candidates(claim, audit._derivations.get(claim))
    return [candidate.signs for candidate in candidates], [is_meant(candidate) for candidate in candidates], weight


def fit(examples):
    """A multinomial logit in which "none of them" has the score 0, by gradient descent with Adam's steps."""
    examples = [each for each in examples if each[0]]
    names = sorted({name for candidates, _, _ in examples for signs in candidates for name in signs})
    signs = numpy.array(
        [[each.get(name, 0) for name in names] for candidates, _, _ in examples for each in candidates], float
    )
    meant = numpy.array([flag for _, flags, _ in examples for flag in flags], float)
    owner = numpy.repeat(numpy.arange(len(examples)), [len(flags) for _, flags, _ in examples])
    counts = numpy.array([weight for _, _, weight in examples])[owner]
    fitted, mean, square = numpy.zeros((3, len(names)))
    for _ in range(600):
        odds = numpy.exp(numpy.einsum("ij,j->i", signs, fitted))
        expected = odds / (numpy.bincount(owner, odds) + 1)[owner]
        observed = odds * meant / (numpy.bincount(owner, odds * meant) + 1e-300)[owner]
        slope = numpy.einsum("ij,i->j", signs, counts * (observed - expected)) - SHRINKAGE * fitted
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        fitted += 0.05 * mean / (numpy.sqrt(square) + 1e-9)
    return {name: round(float(weight), 1) + 0.0 for name, weight in zip(names, fitted, strict=True)}


def write(fitted):
    lines = [f'    "{name}": {weight},\n' for name, weight in sorted(fitted.items(), key=lambda item: -item[1])]
    docstring = (
        '"""What each sign in rivals.py adds to a candidate\'s log-odds. Written by benchmarks/numbers_weights.py."""'
    )
    Path(weights.__file__).write_text(f"{docstring}\n\nWEIGHTS = {{\n{''.join(lines)}}}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    examples = []
    for path in parser.parse_args().files:
        cases = [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]
        examples += examples_of(cases, random.Random(1))
    write(fit(examples))


if __name__ == "__main__":
    main()
