"""Every number in the answer is in the sources, or follows from them.

The reader (`guardrails.reading`) turns the texts into facts. The stages, which `audit.py` runs in this order, are:

1. claims.py: find the claims.
2. lookup.py: look them up. Dates are in dates.py, and opening hours in opening_hours.py.
3. working.py: check shown working.
4. derivation.py: derive the rest, by the table of rules in rules.py.
5. explanation.py: explain. rivals.py finds the value that the sources give instead.
"""

from guardrails.checks.numbers.check import Numbers

__all__ = ["Numbers"]
