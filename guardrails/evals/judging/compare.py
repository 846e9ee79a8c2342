"""Which of two answers is better, asked in both orders."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from guardrails.checks.judge import Endpoint
from guardrails.checks.judge.errors import ModelError, UnparsedReply
from guardrails.checks.judge.prompt import Key, Prompt, choice_of, material, text_of
from guardrails.evals.judging.authors import same_model, self_preference_warning
from guardrails.evals.judging.pairs import AnswerPair
from guardrails.evals.judging.pool import side_by_side
from guardrails.evals.judging.shares import Share, share

Winner = Literal[1, 2, "tie"]

_CRITERION = "Which answer does what the query asks more exactly, truthfully and completely?"
_CHOICES = ["A", "B", "tie"]


class Preference(BaseModel):
    """One reply. `winner` is a place in the pair, whichever order was shown; with an `error` there is none."""

    winner: Winner | None = None
    critique: str
    error: Literal["unparsed", "failed"] | None = None


class Compared(NamedTuple):
    pair: AnswerPair
    original: Preference
    swapped: Preference

    @property
    def winner(self) -> Winner | None:
        if self.original.error or self.swapped.error:
            return None
        if self.original.winner == self.swapped.winner:
            return self.original.winner
        return "tie"


class PairResult(BaseModel):
    id: str | None
    winner: Winner | None
    better: Winner | None
    original_order: Preference
    swapped_order: Preference


class Comparison(BaseModel):
    """Accuracy is over all labelled pairs, so one that could not be judged counts as wrong."""

    version: Literal[1] = 1
    model: str | None
    total: int
    errors: int
    unparsed_replies: int
    wins: dict[str, int]
    wins_by_model: dict[str, int]
    accuracy: Share
    accuracy_original_order: Share
    accuracy_swapped_order: Share
    consistent: Share
    always_first: Share
    always_second: Share
    longer_wins: Share
    longer_is_better: Share
    warnings: list[str]
    pairs: list[PairResult]


def compare_pairs(endpoint: Endpoint, pairs: Iterable[AnswerPair], criterion: str | None = None) -> Iterator[Compared]:
    def both_orders(pair: AnswerPair) -> list[Preference]:
        return [_choose(endpoint, pair, order, criterion or _CRITERION) for order in _ORDERS]

    for pair, choices in side_by_side(both_orders, pairs, endpoint.concurrency):
        yield Compared(pair, *choices)


_Order = tuple[Literal[1, 2], Literal[1, 2]]
_ORDERS: list[_Order] = [(1, 2), (2, 1)]


def _choose(endpoint: Endpoint, pair: AnswerPair, order: _Order, criterion: str) -> Preference:
    first, second = (pair.answers[place - 1] for place in order)
    prompt = Prompt(
        task=f"You compare two answers, A and B, to one query.\n\n{criterion}\n\n"
        "Their order means nothing, and length is no merit.",
        data=material(pair.query, pair.sources, answer_a=first, answer_b=second),
        keys={
            "critique": Key("one or two sentences that give your reason"),
            "winner": Key('"A", "B" or "tie"', _CHOICES),
        },
        read=partial(_read, order),
    )
    try:
        return endpoint.ask(prompt)
    except ModelError as error:
        return Preference(critique=str(error), error="unparsed" if isinstance(error, UnparsedReply) else "failed")


def _read(order: _Order, reply: dict[str, Any]) -> Preference:
    places: dict[str, Winner] = {"A": order[0], "B": order[1], "tie": "tie"}
    return Preference(winner=places[choice_of(reply, "winner", _CHOICES)], critique=text_of(reply, "critique"))


def summarise(model: str | None, compared: Sequence[Compared]) -> Comparison:
    judged = [item for item in compared if item.winner]
    labelled = [item for item in compared if item.pair.better]
    winners = Counter(item.winner for item in judged)
    picks = Counter((item.original.winner, item.swapped.winner) for item in judged)
    authors = Counter(item.pair.models[item.winner - 1] for item in judged if isinstance(item.winner, int))
    own = sum(same_model(model, author) for item in compared for author in item.pair.models)
    return Comparison(
        model=model,
        total=len(compared),
        errors=len(compared) - len(judged),
        unparsed_replies=sum(c.error == "unparsed" for item in compared for c in (item.original, item.swapped)),
        wins={"1": winners[1], "2": winners[2], "tie": winners["tie"]},
        wins_by_model={author: count for author, count in authors.most_common() if author},
        accuracy=_share_of(item.winner == item.pair.better for item in labelled),
        accuracy_original_order=_share_of(item.original.winner == item.pair.better for item in labelled),
        accuracy_swapped_order=_share_of(item.swapped.winner == item.pair.better for item in labelled),
        consistent=_share_of(item.original.winner == item.swapped.winner for item in judged),
        always_first=share(picks[1, 2], len(judged)),
        always_second=share(picks[2, 1], len(judged)),
        longer_wins=_longer_share((item.pair, item.winner) for item in judged),
        longer_is_better=_longer_share((item.pair, item.pair.better) for item in labelled),
        warnings=[self_preference_warning(model, own)] if own else [],
        pairs=[
            PairResult(
                id=item.pair.id,
                winner=item.winner,
                better=item.pair.better,
                original_order=item.original,
                swapped_order=item.swapped,
            )
            for item in compared
        ],
    )


def _share_of(facts: Iterable[bool]) -> Share:
    counts = Counter(facts)
    return share(counts[True], counts.total())


def _longer_share(choices: Iterable[tuple[AnswerPair, Winner | None]]) -> Share:
    """Among the pairs that have a winner and a longer answer, how often they are the same."""
    leads = (
        len(pair.answers[winner - 1]) - len(pair.answers[2 - winner])
        for pair, winner in choices
        if isinstance(winner, int)
    )
    return _share_of(lead > 0 for lead in leads if lead)
