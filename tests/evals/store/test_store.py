from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from guardrails.errors import GuardrailsError
from guardrails.evals.filters import AnswerFilter, EvalFilter
from guardrails.evals.store import Answer, Entry, Eval, Question, Store, StoredSource
from guardrails.evals.store.tables import VERSION_TABLE, schema
from guardrails.model import Interaction
from tests.evals.samples import EVERY_FIELD, entry, every_row, judged, person


def test_the_migrations_make_the_schema(store):
    with store.database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, schema) == []


def test_a_store_from_a_newer_version_is_refused(store, db_url):
    with store.database.writing() as connection:
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '999'")
    with pytest.raises(GuardrailsError, match="newer version"):
        Store(db_url)


def test_an_interaction_comes_back_as_it_went_in(store):
    interaction = Interaction(**EVERY_FIELD)
    store.add([Entry(interaction, [judged("numbers", True)])])
    (case,) = store.cases()
    assert case.interaction == interaction
    assert (case.answer.model, case.answer.structured_output) == ("small", {"revenue": 33.9})
    assert case.answer.parts[0].media_type == "image/png"
    assert case.evals[0].question_id == case.question.id
    assert case.evals[0].source_ids == [source.id for source in case.sources]


def test_what_a_database_cannot_hold_keeps_its_length(store):
    odd = "a\x00b\ud83dc"
    sources = [{"text": odd, "rows": [{odd: odd}], "rank": 10**30, "page": 10**30}]
    name = "x" * 5000
    fields = {"answer": odd, "query": odd, "sources": sources, "metadata": {"k": odd, "path": "\\u0000", name: name}}
    store.add([entry(name, judged(name, False, critique=odd, labels=[name]), route=name, **fields)])
    (case,) = store.cases(AnswerFilter(route=name, label=name, evaluator_name=name, metadata={name: name}))
    assert {case.answer.text, case.question.text, case.sources[0].text, case.evals[0].critique} == {"a�b�c"}
    assert (case.answer.metadata["k"], case.answer.metadata["path"]) == ("a�b�c", "\\u0000")


def test_answers_share_a_question_and_may_share_an_id(store):
    store.add([entry("a", query="Why?", answer="One."), entry("a", query="Why?", answer="Two.")])
    assert [row.text for row in store.rows(Question)] == ["Why?"]
    assert [(row.interaction_id, row.text) for row in store.rows(Answer)] == [("a", "One."), ("a", "Two.")]


def test_the_outcome_of_an_answer(store):
    timeout = {"judge": "timed out"}
    cases = {
        "unseen": ([], None, None),
        "all pass": ([judged("a", True), judged("b", True)], None, True),
        "one fails": ([judged("a", True), judged("b", False)], None, False),
        "one in error": ([judged("a", True)], timeout, None),
        "error and failure": ([judged("a", False)], timeout, False),
        "a person passes": ([judged("a", False), person(True)], timeout, True),
        "a person fails": ([judged("a", True), person(False)], None, False),
        "people differ": ([person(True, "first"), person(False, "second")], None, False),
    }
    store.add([entry(name, *given, errors=errors) for name, (given, errors, _) in cases.items()])
    assert {row.id: row.outcome for row in store.rows(Answer)} == {name: case[2] for name, case in cases.items()}
    store.add_evals([judged("judge", True, answer_id="one in error")])
    answer = store.get(Answer, "one in error")
    assert (answer.outcome, answer.errors) == (True, {})


def test_a_change_of_mind_keeps_the_history_and_survives_an_import(store):
    logged = entry("a", person(False))
    store.add([logged])
    for outcome in (True, False, True):
        store.add_evals([person(outcome, answer_id="a")])
        assert store.get(Answer, "a").outcome is outcome
    store.add([logged])
    assert {(row.outcome, row.latest) for row in store.rows(Eval)} == {(True, True), (False, False)}


def test_deleting_leaves_nothing_of_the_interaction(store):
    store.add([entry("kept", judged("a", True), query="Shared?")])
    before = every_row(store)
    private = {"sources": [{"text": "x", "user": "u1"}], "metadata": {"user": "u1", "question": {"topic": "t"}}}
    gone = [entry("one", judged("a", False, labels=["l"]), **private), entry("two", query="Shared?")]
    store.add(gone)
    (source,) = store.rows(StoredSource)
    store.add_evals([person(True, source_id=source.id, labels=["l"])])
    assert [store.delete(name) for name in ("one", "two", "two")] == [True, True, False]
    assert store.add(gone) == (0, 0, 2)
    assert every_row(store) | {"deleted_answers": []} == before
    assert store.add(gone, restore=True) == (2, 1, 0)


def test_writers_that_start_at_once_store_each_row_once(db_url):
    entries = [entry(f"a{number}", judged("a", True), query="Same?") for number in range(30)]

    def write(number):
        with Store(db_url) as store:
            added = store.add(entries).answers
            store.add_evals([person(number % 2 == 0, answer_id="a0", critique=str(number))])
            return added

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(write, range(4))) == [0, 0, 0, 30]
    with Store(db_url) as store:
        assert sorted(row.latest for row in store.rows(Eval, EvalFilter(human_eval=True))) == [False] * 3 + [True]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://u:secret@localhost/db", "not mysql"),
        ("sqlite://", "needs a file"),
        ("x://u:secret@h:port", "not valid"),
    ],
)
def test_a_bad_address_is_explained_without_its_password(url, cause):
    with pytest.raises(GuardrailsError, match=cause) as raised:
        Store(url)
    assert "secret" not in str(raised.value)


def test_another_kind_of_file_is_left_alone(tmp_path):
    (path := tmp_path / "log.jsonl").write_text('{"answer": "Hello."}\n' * 100)
    with pytest.raises(GuardrailsError, match=r"log\.jsonl: file is not a database"):
        Store(str(path))
    assert path.read_text() == '{"answer": "Hello."}\n' * 100


def test_rows_of_the_first_schema_are_brought_up_to_date(db_url):
    with Store(db_url) as store:
        store.add([entry("a", person(False, critique="Wrong."))])
        before = every_row(store)
        with store.database.writing() as connection:
            for column in ("stage", "in_doubt"):
                connection.exec_driver_sql(f"DROP INDEX answers_by_{column}")
            for table, column in [("answers", name) for name in ("history", "stage", "in_doubt")] + [
                ("evals", "in_doubt")
            ]:
                connection.exec_driver_sql(f"ALTER TABLE {table} DROP COLUMN {column}")
            connection.exec_driver_sql("UPDATE guardrails_schema SET version_num = '1'")
    with Store(db_url) as store:
        assert every_row(store) == before
