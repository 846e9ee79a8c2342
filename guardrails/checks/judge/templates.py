"""Eval templates: (query, sources, answer) to (outcome, category, critique)."""

import json
from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, field_validator

from guardrails.checks.judge.prompt import Key, Prompt, choice_of, material, text_of
from guardrails.checks.options import Options
from guardrails.model import ANY_CASE, ONE_OR_MANY, Finding, Interaction

_NO_FAULT = "none"
_NO_FAULT_SPELLINGS = {_NO_FAULT, "", "n/a", "null", "ok", "pass"}  # where a server does not enforce the schema
_SETTLE = (
    "An automatic check could neither confirm nor refute the parts of the answer that are listed as doubts. Each is "
    "shown in [[double brackets]], with the words around it. Judge those parts alone."
)
_CONTEXT_CHARS = 60


class Judgement(NamedTuple):
    category: str | None  # None is a pass
    critique: str


def _as_mapping(value: Any) -> Any:
    if isinstance(value, list) and not any(isinstance(name, dict | list) for name in value):
        return dict.fromkeys(map(str, value), "")
    return value


class Template(Options):
    """One question about an answer, and the ways in which the answer can fail it."""

    prompt: str = Field(pattern=r"\S")
    """What the judge must decide. The query, the sources and the answer are added after it."""
    categories: Annotated[dict[str, str], BeforeValidator(_as_mapping)] = Field(min_length=1)
    """Each way to fail: its name, and what it means."""
    needs: Annotated[list[Annotated[Literal["query", "sources"], ANY_CASE]], ONE_OR_MANY] = Field(default_factory=list)
    """The check is skipped where the interaction lacks one of these."""

    @field_validator("categories")
    @classmethod
    def _name_faults(cls, categories: dict[str, str]) -> dict[str, str]:
        for name in categories:
            if not any(map(str.isalpha, name)):
                raise ValueError(f"{name!r} is a score; name what is wrong instead, such as 'off_topic'")
            if name.casefold() in _NO_FAULT_SPELLINGS:
                raise ValueError(f"{name!r} is no fault; list only the ways to fail")
        return dict(sorted(categories.items()))  # key order must change neither the prompt nor the revision

    def prompt_for(self, interaction: Interaction, doubts: Sequence[Finding] = ()) -> Prompt[Judgement]:
        faults = "\n".join(f"- {name}: {meaning}".removesuffix(": ") for name, meaning in self.categories.items())
        reference = interaction.metadata.get("reference")
        if not isinstance(reference, str | None):
            reference = json.dumps(reference, ensure_ascii=False)
        question = self.prompt.strip()
        texts = {"reference": reference, "answer": interaction.answer}
        if doubts:
            question += f"\n\n{_SETTLE}"
            texts["doubts"] = "\n".join(_in_context(doubt, interaction) for doubt in doubts)
        return Prompt(
            task=f"You judge an assistant's answer.\n\n{question}\n\nThe ways to fail:\n{faults}",
            data=material(interaction.query, interaction.sources, **texts),
            keys={
                "critique": Key("one or two sentences that give your reason"),
                "outcome": Key('"pass" or "fail"', ["pass", "fail"]),
                "category": Key(
                    f'"{_NO_FAULT}" for a pass, else one of {", ".join(map(json.dumps, self.categories))}',
                    [_NO_FAULT, *self.categories],
                ),
            },
            read=self._read,
        )

    def _read(self, reply: dict[str, Any]) -> Judgement:
        critique = text_of(reply, "critique")
        if choice_of(reply, "outcome", ["pass", "fail"]) == "fail":
            return Judgement(choice_of(reply, "category", list(self.categories)), critique)
        if str(reply.get("category")).strip().casefold() not in _NO_FAULT_SPELLINGS:
            raise ValueError(f'it says pass, yet its "category" is not "{_NO_FAULT}"')
        return Judgement(None, critique)


def _in_context(doubt: Finding, interaction: Interaction) -> str:
    if doubt.aside is None:
        text = interaction.answer
    else:
        text = interaction.asides[doubt.aside]
    before = text[max(0, doubt.start - _CONTEXT_CHARS) : doubt.start]
    after = text[doubt.end : doubt.end + _CONTEXT_CHARS]
    return " ".join(f"- {before}[[{doubt.text}]]{after}".split())


TEMPLATES = {
    "groundedness": Template(
        prompt="Does every factual claim in the answer follow from the sources? Use the sources alone, not what you "
        "know. Rewording, rounding and correct arithmetic are fine, and so is saying that the sources do not tell.",
        categories={
            "contradicted": "a claim conflicts with a source",
            "unsupported": "a claim is in no source and does not follow from them",
        },
        needs=["sources"],
    ),
    "correctness": Template(
        prompt="Is what the answer says true? Trust the reference first, if there is one, then the sources, then what "
        "you know. Other wording or sensible rounding is no fault. Do not judge style, length or omissions.",
        categories={
            "wrong_fact": "a name, date or statement is false",
            "wrong_number": "a figure, unit or calculation is wrong",
            "wrong_conclusion": "the facts are right, but the conclusion does not follow from them",
        },
    ),
    "completeness": Template(
        prompt="Does the answer deal with every part of the query? A short answer passes if nothing that was asked for "
        "is missing, and so does one that says plainly which part the sources cannot answer. Do not judge truth.",
        categories={
            "missing_part": "something that was asked for is left out",
            "missing_caveat": "a condition in the sources that changes the answer is left out",
            "no_answer": "the answer declines or evades, though it could have answered",
        },
        needs=["query"],
    ),
    "clarity": Template(
        prompt="Would the person who asked understand the answer on first reading? Do not judge truth or "
        "completeness, and give no credit for length or formatting.",
        categories={
            "ambiguous": "it can be read in two ways, or contradicts itself",
            "disorganised": "the point is buried, or the text is broken",
            "jargon": "it leans on terms, codes or raw data that it does not explain",
            "wordy": "repetition or filler gets in the way",
        },
    ),
    "relevance": Template(
        prompt="Does the answer address what the query asks? Do not judge truth or completeness.",
        categories={
            "off_topic": "it is about something else",
            "wrong_question": "it is on the topic, but answers another question",
            "padded": "most of it has no bearing on the query",
        },
        needs=["query"],
    ),
}
