from tests.evals.samples import evals


def test_a_bad_line_is_named_and_the_rest_is_stored(here):
    (here / "log.jsonl").write_text('{"answer": "One."}\n{"answer": \n{"answer": "Two."}\n')
    result = evals("import", "log.jsonl", status=2)
    assert "log.jsonl:2: " in result.stderr
    assert result.stdout == "Added 2 answers and 0 evals; 1 unreadable.\n"


def test_only_an_import_makes_a_store(here):
    assert "holds no eval store" in evals("export", status=2).stderr
    assert list(here.iterdir()) == []
