import bz2
import functools
import gzip
import json
import lzma
import random
import tarfile
import threading
import zipfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import fsspec
import pytest

from guardrails.errors import GuardrailsError
from guardrails.limits import MAX_LOG_LINE_BYTES
from guardrails.logs.files.json_values import split_values
from guardrails.logs.reader import LogFollower
from tests.logs.samples import lines, outline, read, write_log

DOCUMENTS = [{"answer": 'é "quoted" ] }\u2028\\'}, {"answer": "two", "sources": [{"rows": [{"a": [1]}]}]}]
ANSWERS = [document["answer"] for document in DOCUMENTS]
CLEAN = "".join(json.dumps(document, ensure_ascii=False) + "\n" for document in DOCUMENTS).encode()
BOM = b"\xef\xbb\xbf"

SAVED = {
    "clean.jsonl": CLEAN,
    "bom.jsonl": BOM + CLEAN,
    "joined.jsonl": b"".join(BOM + line for line in CLEAN.splitlines(keepends=True)),
    "crlf.jsonl": CLEAN.replace(b"\n", b"\r\n"),
    "blank.jsonl": b"\n \n" + CLEAN.replace(b"\n", b"\n\r\n  "),
    "no-end.jsonl": CLEAN.rstrip(),
    "lines.json": CLEAN,
    "no-suffix": CLEAN,
    "a [1].jsonl": CLEAN,
    "array.json": json.dumps(DOCUMENTS).encode(),
    "indented.json": BOM + json.dumps(DOCUMENTS, indent=2).replace("\n", "\r\n").encode(),
    "jq.jsonl": "\n".join(json.dumps(document, indent=1) for document in DOCUMENTS).encode(),
    "log.jsonl.gz": gzip.compress(CLEAN[:9]) + gzip.compress(CLEAN[9:]),
    "log.jsonl.bz2": bz2.compress(CLEAN),
    "log.json.xz": lzma.compress(json.dumps(DOCUMENTS).encode()),
}


@pytest.mark.parametrize("name", SAVED)
def test_each_way_of_saving_a_log_reads_the_same(tmp_path, name):
    (tmp_path / name).write_bytes(SAVED[name])
    assert outline(tmp_path / name) == ANSWERS


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"answer": "cut', "the JSON is cut off"),
        (b'{"answer": "a",', "the JSON is cut off"),
        (b"{'answer': 'a'}", "not valid JSON"),
        (b"[INFO] started", "not valid JSON"),
        (b'{"answer": "a"}\r{"answer": "b"}', "end each entry with LF or CRLF"),
        (b"[1, 2]", "not a JSON object"),
        (b"[]", "not a JSON object"),
        (b'{"answer": "caf\xe9"}', "not UTF-8"),
        (b'{"answer": 5}', "answer: Input should be a valid string"),
        (b'{"reply": "a"}', "--map answer="),
        (b'{"answer": "a", "metadata": ' + b"[" * 100_000, "nested more than"),
        (b'{"answer": "a", "created_at": "soon"}', "created_at: 'soon' is not a time"),
        (b'{"version": 2, "turn": {}}', "version 2"),
        (b'{"version": 1, "interaction": {"answer": "a"}, "verdict": {}}', "verdict.id"),
        (b'{"answer": "a", "action": "block", "policy": {}, "results": []}', "a verdict"),
    ],
)
@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_bad_line_is_named_and_the_rest_is_read(tmp_path, line, cause, place):
    content = CLEAN.split(b"\n")[:2]
    content.insert(place, line)
    (tmp_path / "log.jsonl").write_bytes(b"\n".join(content))
    found = outline(tmp_path / "log.jsonl")
    number, problem = found.pop(place)
    assert (found, number) == (ANSWERS, place + 1)
    assert cause in problem


def test_half_a_surrogate_pair_is_read(tmp_path):
    assert outline(write_log(tmp_path / "log.jsonl", "cut \ud83d")) == ["cut \ud83d"]


@pytest.mark.parametrize(("start", "between", "end"), [(b"", b"\n", b""), (b"[", b",\n", b"]")])
def test_a_line_past_the_limit_is_reported_and_passed_over(tmp_path, start, between, end):
    huge = b'{"answer": "' + b"x" * MAX_LOG_LINE_BYTES + b'"}'
    (tmp_path / "log").write_bytes(start + between.join([b'{"answer": "a"}', huge, b'{"answer": "b"}', huge]) + end)
    too_long = "longer than the limit of 32 MiB"
    assert outline(tmp_path / "log") == ["a", (2, too_long), "b", (4, too_long)]


def test_a_cut_archive_gives_what_came_before_the_cut(tmp_path):
    answers = [random.Random(number).randbytes(30).hex() for number in range(2000)]
    packed = gzip.compress(lines(*({"answer": answer} for answer in answers)))
    (tmp_path / "log.jsonl.gz").write_bytes(packed[: len(packed) // 2])
    *found, last = outline(tmp_path / "log.jsonl.gz")
    assert len(found) > 900
    assert found == answers[: len(found)]
    assert last == (len(found) + 1, "the compressed file is cut off here")


def test_an_array_goes_on_after_a_bad_element_and_reports_its_cut(tmp_path):
    (tmp_path / "log.json").write_text('[\n{"answer": "a"},\n7,\n{"answer": "lost\n},\n{"answer": "b"},\n{"answer": "c')
    first, number, quote, second, cut = outline(tmp_path / "log.json")
    assert (first, second) == ("a", "b")
    assert (number, quote[0], cut) == ((3, "not a JSON object"), 4, (7, "the JSON is cut off here"))


def test_an_array_splits_the_same_wherever_its_blocks_end():
    choose = random.Random(0)
    for _ in range(300):
        values = [{"a": ["".join(choose.choices('\\"[]{},\né', k=choose.randrange(6)))]} for _ in range(3)]
        text = json.dumps(values, indent=choose.choice([None, 1])).encode()
        size = choose.randrange(1, 9)
        items = list(split_values(text[start : start + size] for start in range(0, len(text), size)))
        assert items == list(split_values([text]))
        assert [json.loads(item.content) for item in items] == values


def test_a_folder_of_mixed_files(tmp_path):
    (tmp_path / "b").mkdir()
    write_log(tmp_path / "b" / "one.jsonl", "nested")
    write_log(tmp_path / ".hidden.jsonl", "hidden")
    (tmp_path / "a.csv").write_text("answer\ntable\n")
    (tmp_path / "c.md").write_text("# Notes\n\nMany\nlines.\n")
    (tmp_path / "d.jsonl.gz").write_text("not compressed")
    (tmp_path / "e.zip").write_text("not an archive")
    (tmp_path / "f.jsonl").write_bytes(CLEAN.decode().encode("utf-16"))
    (tmp_path / "g.parquet").write_text("PAR1")
    (tmp_path / "h.jsonl").touch()
    entries = read(tmp_path, tmp_path / "a.csv")
    assert [entry.interaction.id for entry in entries[:2]] == ["a.csv#1", "b/one.jsonl:1"]
    assert [entry.place.removeprefix(f"{tmp_path}/") for entry in entries if entry.problem] == [
        f"{name}:1" for name in ("c.md", "d.jsonl.gz", "e.zip", "f.jsonl", "g.parquet")
    ]
    assert len(entries) == 7
    assert outline(f"{tmp_path}/**/one.*") == ["nested"]


def test_every_file_of_an_archive_is_read(tmp_path):
    files = [write_log(tmp_path / f"{name}.jsonl", name) for name in ("b", "a")]
    with zipfile.ZipFile(tmp_path / "logs.zip", "w") as zipped, tarfile.open(tmp_path / "logs.tar.gz", "w:gz") as tar:
        for file in files:
            zipped.write(file, f"day/{file.name}")
            tar.add(file, f"day/{file.name}")
    assert outline(tmp_path / "logs.zip", tmp_path / "logs.tar.gz") == ["a", "b", "a", "b"]


def test_an_object_store_is_read_through_fsspec(tmp_path):
    fsspec.filesystem("memory").pipe(f"/{tmp_path.name}/day/log.jsonl.gz", gzip.compress(CLEAN))
    assert outline(f"memory://{tmp_path.name}/day") == outline(f"memory://{tmp_path.name}/*/*.gz") == ANSWERS


def test_a_url_is_read_and_its_query_is_never_shown(tmp_path):
    (tmp_path / "log.jsonl.gz").write_bytes(gzip.compress(CLEAN))
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)) as web:
        threading.Thread(target=web.serve_forever, args=[0.01], daemon=True).start()
        address = f"http://127.0.0.1:{web.server_port}"
        assert outline(f"{address}/log.jsonl.gz?signature=secret") == ANSWERS
        [missing] = read(f"{address}/gone.jsonl?signature=secret")
        web.shutdown()
    assert missing.place == f"{address}/gone.jsonl:1"
    assert "404" in missing.problem


@pytest.mark.parametrize("name", ["gone.jsonl", "*.jsonl", "nonsense://bucket/log"])
def test_a_location_that_does_not_exist_is_an_error(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(GuardrailsError, match=name.replace("*", r"\*")):
        read(name)


def test_a_made_up_id_depends_on_the_line_alone(tmp_path, monkeypatch, small_partitions):
    log = write_log(tmp_path / "log.jsonl", *["answer"] * 100, {"answer": "a", "id": 7})
    (tmp_path / "log.jsonl.gz").write_bytes(gzip.compress(log.read_bytes()))
    monkeypatch.chdir(tmp_path)
    for location in (log, "log.jsonl", "log.jsonl.gz"):
        assert [entry.interaction.id for entry in read(location)] == [*(f"log.jsonl:{n}" for n in range(1, 101)), "7"]
    assert [entry.id_from_place for entry in read(log)[-2:]] == [True, False]


def test_following_sees_each_whole_line_once(tmp_path, small_partitions):
    log, follower = write_log(tmp_path / "log.jsonl", *["old"] * 100), LogFollower([tmp_path])

    def news(added=b""):
        with log.open("ab") as file:
            file.write(added)
        return [(entry.line, entry.interaction.answer) for entry in follower.read()]

    assert len(news()) == 100
    assert news(b'{"answer": "ha') == []
    assert news(b'lf"}\n') == [(101, "half")]
    log.rename(tmp_path / "log.jsonl.1")
    assert news(lines({"answer": "rotated"})) == [(1, "rotated")]
    write_log(log, "truncated, and longer")
    assert news() == [(1, "truncated, and longer")]
    (tmp_path / "table.csv").write_text("answer\nrow\n")
    assert (news(), news()) == ([(2, "row")], [])


def test_a_first_line_that_is_cut_off_anywhere_spoils_no_other(tmp_path):
    for length in range(1, CLEAN.index(b"\n")):
        (log := tmp_path / "log.jsonl").write_bytes(CLEAN[:length] + b"\n" + CLEAN)
        (line, _), *rest = outline(log)
        assert (line, rest) == (1, ANSWERS)
