"""The `questions` section of a pack. It tells a question to the user from a claim that ends in a question mark.

Each entry is a regular expression, matched in any letter case. The English ones count in every language.
"""

from guardrails.language.pack import Pattern, Section


class QuestionWords(Section):
    openings: list[Pattern] = []
    """How the clause that asks begins. Any clause before it must be a courtesy or a lead-in."""
    lead_ins: list[Pattern] = []
    """How a clause begins that only says what the question is about: *By* sales, do you mean revenue?"""
    requests: list[Pattern] = []
    """How a sentence begins that asks without a question mark."""
    courtesies: list[Pattern] = []
    """Whole clauses that claim nothing about the data."""
    examples: list[Pattern] = []
    """How a sentence begins that offers choices after a question."""
    disguised_claims: list[Pattern] = []
    """Anywhere in a question, these make it a statement."""
