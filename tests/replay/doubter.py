from guardrails import Check, register
from guardrails.model import Finding


@register
class Doubter(Check):
    """Is sure that `wrong` should be `right`, and has its doubts about `odd`."""

    type = "doubter"
    pure = True
    corrects = True

    def run(self, interaction):
        for word, certainty in {"wrong": {"correction": "right"}, "odd": {"sure": False}}.items():
            if (start := interaction.answer.find(word)) >= 0:
                finding = Finding(start=start, end=start + len(word), text=word, category=word, **certainty)
                return self.failed(word, f"It says '{word}'.", findings=[finding])
        return self.passed()
