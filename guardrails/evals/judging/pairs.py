"""Two answers to one query, from a file or from the store."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field

from guardrails.evals.judging.objects import read_objects
from guardrails.logs.files.locations import find_files
from guardrails.model import ONE_OR_MANY, Name, Source

if TYPE_CHECKING:  # a file of pairs needs no database
    from guardrails.evals.filters import AnswerFilter
    from guardrails.evals.store import Case, Store

_PLACES = {"1": 1, "2": 2, "tie": "tie", "": None}
_BETTER: dict[tuple[bool | None, ...], Literal[1, 2]] = {(True, False): 1, (False, True): 2}  # by people's labels


def _as_place(value: Any) -> Any:
    if isinstance(value, str):
        return _PLACES.get(value.strip().lower(), value)
    return value


class AnswerPair(BaseModel):
    """`better` is people's choice, and `models` names the author of each answer."""

    id: Name = None
    query: str
    answers: list[str] = Field(min_length=2, max_length=2)
    sources: Annotated[list[Source], ONE_OR_MANY] = Field(default_factory=list)
    better: Annotated[Literal[1, 2, "tie"] | None, BeforeValidator(_as_place)] = None
    models: tuple[str | None, str | None] = (None, None)


def read_pairs(locations: Sequence[str]) -> list[AnswerPair]:
    """All of them at once, so that a bad line is found before any request is paid for."""
    return [
        pair.model_copy(update={"id": pair.id or place})
        for file in find_files(locations)
        for place, pair in read_objects(file, AnswerPair)
    ]


def stored_pairs(store: "Store", where: "AnswerFilter") -> Iterator[AnswerPair]:
    """Each question's oldest answer against each later one that differs from all before it."""
    from guardrails.evals.store import Answer

    oldest: dict[str, str] = {}
    seen: set[int] = set()
    for answer in store.rows(Answer, where):
        key = hash((answer.question_id, answer.text))
        if answer.question_id is None or answer.gap or key in seen:
            continue
        seen.add(key)
        first_id = oldest.setdefault(answer.question_id, answer.id)
        if first_id != answer.id and (first := store.get(Answer, first_id)):
            yield _pair_of(*store.cases_of([first, answer]))


def _pair_of(first: "Case", second: "Case") -> AnswerPair:
    one, other = first.interaction, second.interaction
    people = tuple(case.answer.outcome if case.answer.human_eval else None for case in (first, second))
    return AnswerPair(
        id=f"{first.answer.id} vs {second.answer.id}",
        query=one.query or "",
        answers=[one.answer, other.answer],
        sources=[*one.sources, *(source for source in other.sources if source not in one.sources)],
        better=_BETTER.get(people),
        models=(first.answer.model, second.answer.model),
    )
