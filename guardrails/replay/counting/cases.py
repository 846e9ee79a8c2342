"""How often something happened, with its first few examples."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from guardrails.model import Action, Interaction, Result
from guardrails.pages.view import InteractionView

Key = TypeVar("Key")

FEW_EXAMPLES = 3
MOST_EXAMPLES = 20  # only the HTML page shows so many
_KINDS = 200  # with examples; a user's check may make up a category for every answer
_CRITIQUES = 100


class ReportExample(NamedTuple):
    place: str
    interaction: Interaction
    result: Result
    action: Action

    @property
    def view(self) -> InteractionView:
        return InteractionView(self.interaction, [self.result])

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.interaction.id, "place": self.place, "critique": self.result.critique}


@dataclass
class Cases:
    count: int = 0
    examples: list[ReportExample] = field(default_factory=list)
    critiques: Counter[str] = field(default_factory=Counter)

    @property
    def critique(self) -> str:
        """The commonest."""
        if not self.critiques:
            return ""
        return self.critiques.most_common(1)[0][0]

    @property
    def first_examples(self) -> list[ReportExample]:
        return self.examples[:FEW_EXAMPLES]

    def to_dict(self) -> dict[str, Any]:
        return {"count": self.count, "examples": [example.to_dict() for example in self.first_examples]}

    def add(self, example: ReportExample) -> None:
        self.count += 1
        if len(self.examples) < MOST_EXAMPLES:
            self.examples.append(example)
        if example.result.critique:
            self.critiques[example.result.critique[:500]] += 1


def merge_cases(ours: dict[Key, Cases], later: dict[Key, Cases]) -> None:
    for key, theirs in later.items():
        if key not in ours and len(ours) >= _KINDS:
            continue
        cases = ours.setdefault(key, Cases())
        cases.count += theirs.count
        cases.examples = (cases.examples + theirs.examples)[:MOST_EXAMPLES]
        cases.critiques.update(theirs.critiques)
        if len(cases.critiques) > 2 * _CRITIQUES:
            cases.critiques = Counter(dict(cases.critiques.most_common(_CRITIQUES)))


def commonest(found: dict[Key, Cases]) -> list[tuple[Key, Cases]]:
    return sorted(found.items(), key=lambda pair: -pair[1].count)
