from datetime import UTC, datetime
from decimal import Decimal

import pyarrow
import pyarrow.parquet
import pytest

from guardrails.logs.times import parse_time
from tests.logs.samples import outline, read

CLEAN = 'id,created_at,answer,sources,model\na,2026-05-24,"Yes; é, ""so"" [1]","[""Text""]",small\nb,,[1],,large\n'
SEMICOLONS = 'id;created_at;answer;sources;model\na;24.05.2026;"Yes; é, ""so"" [1]";[\'Text\'];small\nb;;[1];;large\n'

SAVED = {
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "blank rows": "\n" + CLEAN.replace("\n", "\n,,,,\n\n"),
    "title": "Answers for May, by model\nExported 2026-05-25,,,,\n\n" + CLEAN,
    "header spelling": CLEAN.replace("id,created_at,answer,sources", "ID, Created At ,Answer,SOURCES"),
    "empty last column": CLEAN.replace("\n", ",\n"),
    "repeated header": CLEAN + CLEAN.partition("\n")[0],
    "semicolons": "sep=;\n" + SEMICOLONS,
    "tabs": SEMICOLONS.replace(";", "\t").replace("Yes\t", "Yes;"),
}


def interactions(path, text, **options):
    path.write_bytes(text.encode())
    return [entry.interaction or entry.problem for entry in read(path, **options)]


@pytest.mark.parametrize("how", SAVED)
def test_each_way_of_saving_a_csv_reads_the_same(tmp_path, how):
    first, second = clean = interactions(tmp_path / "log.csv", CLEAN)
    assert (first.answer, first.sources[0].text, first.metadata) == ('Yes; é, "so" [1]', "Text", {"model": "small"})
    assert (first.created_at, second.answer, second.sources) == (datetime(2026, 5, 24, tzinfo=UTC), "[1]", [])
    assert interactions(tmp_path / "log.csv", SAVED[how]) == clean


def test_a_column_is_in_the_metadata_as_typed_and_in_lower_case(tmp_path):
    [found] = interactions(tmp_path / "log.csv", "answer,Tenant Name\na,eu\n")
    assert found.metadata == {"Tenant Name": "eu", "tenant_name": "eu"}


def test_a_bad_row_is_named_by_its_first_line(tmp_path):
    rows = [
        b"id,answer,sources",
        b'a,"two\nlines",',
        b"b,one, two,three",
        b"c,caf\xe9,",
        b"d,x,['cut",
        b"e,fine,",
        b'f,"cut',
    ]
    (tmp_path / "log.csv").write_bytes(b"\n".join(rows))
    assert outline(tmp_path / "log.csv") == [
        "two\nlines",
        (4, "the row has 4 cells and the header has 3"),
        (5, "not UTF-8; save the file as UTF-8"),
        (6, "sources: the cell is neither JSON nor a Python literal"),
        "fine",
        (8, "not valid CSV: unexpected end of data"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"), [("id,reply\n1,a\n", "--map answer=COLUMN"), ("answer,Answer\na,b\n", "two columns")]
)
def test_a_bad_header_is_one_message(tmp_path, text, cause):
    [problem] = interactions(tmp_path / "log.csv", text)
    assert cause in problem


def test_columns_are_mapped_by_name_or_by_path(tmp_path):
    text = 'Report\nBot Reply;Asked;when;docs\n[1];Why?;05/06/2026;"[{""body"": ""Text""}]"\n'
    mapping = {"answer": "bot reply", "query": "$.Asked", "created_at": "when", "sources": "$.docs[*].body"}
    [problem] = interactions(tmp_path / "log.txt", text, name="csv", mapping=mapping)
    assert "'05/06/2026' could be day first or month first" in problem
    [found] = interactions(tmp_path / "log.txt", text, name="csv", mapping=mapping, date_order="dmy")
    assert (found.answer, found.query, found.created_at.month, found.sources[0].text) == ("[1]", "Why?", 6, "Text")


def test_a_mapped_column_that_is_not_there_is_an_error(tmp_path):
    [problem] = interactions(tmp_path / "log.csv", "answer,docs\na,b\n", mapping={"sources": "documents"})
    assert "no column 'documents'" in problem
    [problem] = interactions(tmp_path / "log.csv", "answer,docs\na,b\n", mapping={"answer": "Reply"})
    assert "no header row has the column 'reply'" in problem


def test_parquet(tmp_path):
    row = {"reply": "Yes.", "created_at": datetime(2026, 5, 24), "sources": [{"rows": [{"n": Decimal("1.50")}]}]}
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist([row] * 1500), tmp_path / "log.parquet", row_group_size=400)
    entries = read(tmp_path / "log.parquet", mapping={"answer": "reply"})
    last = entries[-1].interaction
    assert (len(entries), last.id, last.answer, last.created_at.day) == (1500, "log.parquet#1500", "Yes.", 24)
    assert last.sources[0].rows == [{"n": "1.50"}]


@pytest.mark.parametrize(
    "text",
    [
        "2026-05-24T21:05:00Z",
        "2026-05-24 23:05:00+02:00",
        "2026-05-24 21:05:00.000000 UTC",
        "20260524T210500",
        "2026/5/24 21:05",
        "24.05.2026 21:05",
        "24/05/26 21:05",
        "5/24/2026 9:05:00 PM",
        "May 24th, 2026 at 9:05 pm",
        "24-May-26 21:05",
        "Sun, 24 May 2026 21:05:00 GMT",
        "1779656700",
        "1779656700000",
        "1779656700000000000",
    ],
)
def test_spellings_of_one_time(text):
    assert parse_time(text) == datetime(2026, 5, 24, 21, 5, tzinfo=UTC)


@pytest.mark.parametrize(
    "text", ["46166", "05/06/2026", "31/02/2026", "24 Mai 2026", "2026-05-24 21:05 PST", "24/5/202"]
)
def test_a_time_is_never_guessed(text):
    with pytest.raises(ValueError, match=text):
        parse_time(text)


def test_a_quote_that_is_left_open_names_the_rows_that_it_swallows(tmp_path):
    (log := tmp_path / "log.csv").write_text('answer\none\n"two\nthree\nfour\n')
    problem = "not valid CSV: unexpected end of data; a quote may be left open, so lines 3 to 5 are not read"
    assert outline(log) == ["one", (3, problem)]


@pytest.mark.parametrize(
    ("cell", "texts"),
    [
        ("['One 1.' 'Two.']", ["One 1.", "Two."]),
        ("""["It's 'a' 'b'."\n 'Two 1 2.']""", ["It's 'a' 'b'.", "Two 1 2."]),
        ("[{'text': 'One.', 'rank': 1}\n {'text': 'Two.'}]", ["One.", "Two."]),
        ("['One.', 'Two.']", ["One.", "Two."]),
        ("[np.str_('One.'), np.str_('Two.')]", ["One.", "Two."]),
        ("array(['One.',\n       'Two.'], dtype='<U4')", ["One.", "Two."]),
        ("[{'text': 'One.', 'metadata': {'pages': array([1, 2]), 'score': np.float64(0.5)}}]", ["One."]),
    ],
)
def test_an_array_as_numpy_prints_it_keeps_its_items_apart(tmp_path, cell, texts):
    quoted = cell.replace('"', '""')
    (log := tmp_path / "log.csv").write_text(f'user_input,response,retrieved_contexts\nWell?,Yes.,"{quoted}"\n')
    assert [source.text for source in read(log)[0].interaction.sources] == texts


@pytest.mark.parametrize(
    "row",
    [
        "Total,,,12.5",
        'GRAND TOTAL:,3,,"$1,200"',
        ",,,12.5",
        ",Summe,,12 ms",
        "Total,,,",
        "Total,,57,12.5",
        "Total,,,1.2e+03",
        ",,,(seconds)",
    ],
)
def test_a_row_of_totals_is_no_answer(tmp_path, row):
    (log := tmp_path / "log.csv").write_text(f"id,query,answer,latency\n{row}\n")
    assert outline(log) == [(2, "the row holds a table's totals or units")]


@pytest.mark.parametrize(
    ("row", "answer"),
    [("a,,,12.5", ""), ("7,,,1", ""), (",Total,42,1", "42"), (",Well?,,1", ""), (",,Total,1", "Total")],
)
def test_a_row_that_only_looks_like_totals_is_read(tmp_path, row, answer):
    (log := tmp_path / "log.csv").write_text(f"id,query,answer,latency\n{row}\n")
    assert outline(log) == [answer]


def test_a_figure_answers_the_question_total(tmp_path):
    (log := tmp_path / "log.csv").write_text("Question,Answer\nTotal,57\n")
    assert outline(log) == ["57"]
