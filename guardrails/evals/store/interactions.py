"""Interactions and model-written questions to rows, and their removal."""

import contextlib
import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Column, Connection, Table, delete, exists, insert, select

from guardrails.evals.store.columns import as_name, digest, metadata_tags, time_key
from guardrails.evals.store.rows import Entry, Part
from guardrails.evals.store.tables import TAGS, answers, deleted_answers, questions, sources
from guardrails.model import Interaction, JsonObject, Source

Values = dict[str, Any]

_PARTS = TypeAdapter(list[Part])
_JSON: TypeAdapter[Values] = TypeAdapter(JsonObject)


def question_id(text: str) -> str:
    return digest(text)[:16]


def fingerprint(entry: Entry) -> str:
    # Without defaults, so that a field added in a later version does not make old lines look new.
    content = entry.interaction.model_dump(exclude_defaults=True)
    return digest(content if entry.place is None else {**content, "id": entry.place})


def insert_answers(connection: Connection, entries: Mapping[str, Entry]) -> tuple[dict[str, str], set[str]]:
    """Store the entries, given by fingerprint, that are new. Returns the id of every one, and the new ids."""
    query = select(answers.c.fingerprint, answers.c.id).where(answers.c.fingerprint.in_(entries))
    ids: dict[str, str] = {row.fingerprint: row.id for row in connection.execute(query)}
    new = {key: as_name(entry.interaction.id or key[:16]) for key, entry in entries.items() if key not in ids}
    taken = present(connection, answers.c.id, new.values())
    question_rows, answer_rows, source_rows = [], [], []
    now = datetime.now(UTC)
    for number, (key, name) in enumerate(new.items()):
        interaction = entries[key].interaction
        if name in taken:
            ids[key] = f"{name[:180]}~{key[:12]}"
        else:
            ids[key] = name
        taken.add(ids[key])
        created_at = interaction.created_at or now + timedelta(microseconds=number)  # keeps the log's order
        place: Values = {"created_at": created_at, "position": time_key(created_at) + key[:12], "question_id": None}
        if interaction.query:
            about = interaction.metadata.get("question")
            question_rows.append(_question_row(interaction.query, created_at, about if isinstance(about, dict) else {}))
            place["question_id"] = question_rows[-1]["id"]
        answer_rows.append({"id": ids[key], "fingerprint": key, **place, **_answer_values(entries[key])})
        for index, source in enumerate(interaction.sources):
            own = {"id": digest(key, index), "answer_id": ids[key], "position": f"{place['position']}{index:08}"}
            source_rows.append(_source_values(source) | place | own)
    _insert_missing(connection, questions, question_rows)
    _insert_tagged(connection, answers, answer_rows)
    _insert_tagged(connection, sources, source_rows)
    return ids, {ids[key] for key in new}


def insert_question(connection: Connection, text: str, source: Source, metadata: Values) -> tuple[str, str]:
    """A model-written question and the source that answers it. Returns the ids of both."""
    now = datetime.now(UTC)
    question = _question_row(text, now, metadata) | {"model_written": True}
    key = digest(text, source.model_dump(exclude_defaults=True))
    own = {"id": key, "created_at": now, "position": time_key(now) + key[:20], "question_id": question["id"]}
    _insert_missing(connection, questions, [question])
    _insert_missing(connection, sources, [_source_values(source) | own])
    return question_id(text), key


def delete_answer(connection: Connection, answer_id: str) -> bool:
    removal = delete(answers).where(answers.c.id == answer_id).returning(answers.c.fingerprint, answers.c.question_id)
    gone = connection.execute(removal).first()
    if gone is not None:
        connection.execute(insert(deleted_answers).values(fingerprint=gone.fingerprint))
        unused = [~exists().where(table.c.question_id == gone.question_id) for table in (answers, sources)]
        connection.execute(delete(questions).where(questions.c.id == gone.question_id, *unused))
    return gone is not None


def present(connection: Connection, column: Column[str], values: Iterable[str]) -> set[str]:
    return set(connection.scalars(select(column).where(column.in_(set(values)))))


def insert_all(connection: Connection, table: Table, rows: Sequence[Values]) -> None:
    if rows:
        connection.execute(insert(table), rows)


def _insert_tagged(connection: Connection, table: Table, rows: Sequence[Values]) -> None:
    insert_all(connection, table, rows)
    tags = {(tag, row["position"]) for row in rows for tag in metadata_tags(row["metadata"])}
    insert_all(connection, TAGS[table], [{"tag": tag, "position": position} for tag, position in sorted(tags)])


def _insert_missing(connection: Connection, table: Table, rows: Sequence[Values]) -> None:
    first = {row["id"]: row for row in reversed(rows)}
    stored = present(connection, table.c.id, first)
    _insert_tagged(connection, table, [row for key, row in first.items() if key not in stored])


def _question_row(text: str, created_at: datetime, metadata: Values) -> Values:
    key = question_id(text)
    place = {"id": key, "created_at": created_at, "position": time_key(created_at) + key}
    return {**place, "text": text, "model_written": False, "metadata": metadata}


def _answer_values(entry: Entry) -> Values:
    interaction = entry.interaction
    model = interaction.metadata.get("model")
    return {
        "interaction_id": interaction.id,
        "dated": interaction.created_at is not None,
        "text": interaction.answer,
        "prompt": interaction.prompt,
        "route": interaction.route,
        "model": model if isinstance(model, str) else None,
        "action": entry.action,
        "human_eval": False,
        "errors": {},
        "metadata": interaction.metadata,
        "tool_calls": [call.model_dump() for call in interaction.tool_calls],
        "structured_output": _structured_output(interaction),
        "parts": _parts(interaction),
        "citations": [citation.model_dump() for citation in interaction.citations],
        "asides": interaction.asides,
        "gap": interaction.gap and interaction.gap.model_dump(),
        "history": [turn.model_dump() for turn in interaction.history],
        "stage": interaction.stage,
        "in_doubt": False,
    }


def _structured_output(interaction: Interaction) -> Any:
    if "structured_output" not in interaction.metadata and interaction.answer.lstrip().startswith(("{", "[")):
        with contextlib.suppress(ValueError, RecursionError):
            return _JSON.validate_python({"output": json.loads(interaction.answer)})["output"]
    return interaction.metadata.get("structured_output")


def _parts(interaction: Interaction) -> list[Values]:
    try:
        return [part.model_dump() for part in _PARTS.validate_python(interaction.metadata.get("parts", []))]
    except ValidationError:  # the key means something else in this log, and stays in the metadata
        return []


def _source_values(source: Source) -> Values:
    too_large = {name: None for name, value in source if isinstance(value, int) and abs(value) >= 2**63}
    return dict(source) | {"document_id": source.id} | too_large
