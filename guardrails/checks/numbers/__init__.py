"""Every number in the answer is in the sources, or follows from them.

The reader (`guardrails.reading`) turns the texts into facts. The stages, which `audit.py` runs in this order, are:

1. claims.py: find the claims.
2. lookup.py: look them up. subjects.py asks whether a match is of the right thing, and contests.py decides where
   that is in doubt. Dates are in dates.py, and opening hours in opening_hours.py.
3. working.py: check shown working.
4. derivation.py: derive the rest, by the table of rules in rules.py.
5. explanation.py: explain.

Where a match or a derivation may be chance, or a claim has neither, rivals.py weighs the values that may have been
meant instead, by the signs in signs.py. That decides whether a finding is sure.
"""

from guardrails.checks.numbers.check import Numbers

__all__ = ["Numbers"]
