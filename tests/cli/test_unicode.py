import json

import pytest
from conftest import ROOT, records, run

# The WebAssembly is held to the same cases, as it uses other tables.
CASES = json.loads((ROOT / "tests" / "unicode.json").read_text())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_boards_and_their_answers_read_alike(write, case, encoding):
    mark = "\ufeff" if encoding == "utf-16-be" else ""
    board = write("board.txt", (mark + case["text"]).encode(encoding))
    grid = json.loads(run("convert", board, "--to", "json").stdout)["grid"]
    assert (len(grid[0]), len({*grid[0], *grid[1]})) == (case["columns"], case["colors"])
    for output in ("moves", "json"):
        answer = run("solve", board, "--output", output).stdout.replace("\n", "\r\n")
        assert (
            "OK" in run("verify", board, write("answer", (mark + answer).encode(encoding))).stdout
        )


@pytest.mark.parametrize("name, optimum", [("flags", 2), ("Greek case", 1), ("Romanian", 1)])
def test_the_optimum_is_that_of_the_board_as_people_see_it(name, optimum):
    [text] = [case["text"] for case in CASES if case["name"] == name]
    assert records("solve", stdin=text)[0]["length"] == optimum


def test_letters_of_both_cases_are_a_question_in_any_script():
    assert (
        "(--case ignore) or two colours (--case match)"
        in run("solve", stdin="ЖЗ\nжЗ", status=2).stderr
    )
    assert records("solve", "--case", "ignore", stdin="ЖЗ\nжЗ")[0]["length"] == 1


def test_answers_may_be_latin_1_or_have_a_word_processors_quotes(write):
    board = write("board.csv", "blé,rosé,doré\nblé,rosé,doré\n")
    for answer in ("rosé doré".encode("latin-1"), "“ROSÉ”,\u00a0“doré”".encode()):
        assert "OK" in run("verify", board, write("answer", answer)).stdout


def test_half_a_character_is_refused(write):
    broken = write("board.txt", "a\ud83db\n".encode("utf-16", "surrogatepass"))
    assert "half a character" in run("solve", broken, status=2).stderr
    assert "half a character" in run("solve", stdin=r'[["\ud83d", "b"]]', status=2).stderr


@pytest.mark.parametrize("layout", ["plain", "hex"])
def test_a_journal_resumes_although_its_release_sorted_the_names_otherwise(write, layout):
    stored = ROOT / "tests" / "cli" / "romanian"
    results = write("results", (stored / layout).read_bytes())
    write("results.resume", (stored / f"{layout}.resume").read_bytes())
    flags = ["--output", "count", "--out", results, "--resume"]
    flags += ["--neighbors", "hex"] if layout == "hex" else []
    assert "input differs" in run("solve", *flags, stdin="roșu,roz\nroșu,roz\n", status=2).stderr
    run("solve", *flags, stdin="roșu,roz\nroz,roz\n\nroz,alb\nalb,roșu\n")
    assert results.read_text() == "1\n2\n"
