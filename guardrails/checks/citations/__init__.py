"""The answer cites its sources, and cites only those that were retrieved.

resolution.py    finds the answer's citations and the sources that they name, with source_index.py
coverage.py      gives each statement the citations that back it
figures.py       holds a statement's numbers against those sources
quotations.py    does the same for its quotations
"""

from guardrails.checks.citations.check import Citations

__all__ = ["Citations"]
