import json

import pytest
from conftest import grid, grids, records, run

SMALL = "012\n112\n221\n"
TOO_HARD = grid(60, 9)


def test_json_has_the_contracts_fields_in_order():
    (record,) = records("solve", stdin=SMALL)
    assert record.pop("seconds") >= 0
    assert list(record.items()) == [
        ("board", 1),
        ("length", 3),
        ("moves", ["1", "2", "1"]),
        ("lower_bound", 3),
        ("optimal", True),
        ("stop", "proved"),
    ]


@pytest.mark.parametrize("algorithm", ["auto", "dfs", "ida"])
def test_count_and_moves_print_a_line_a_board(algorithm):
    boards = SMALL + "\nred red\nred red\n\nred blue\nblue red\n"
    solve = ["solve", "--algorithm", algorithm, "--output"]
    assert run(*solve, "count", stdin=boards).stdout == "3\n0\n2\n"
    assert run(*solve, "moves", stdin=boards).stdout == "1 2 1\n\nblue red\n"


def test_text_shows_the_board_its_start_and_the_proof():
    text = run("solve", "--board", "012112221", "--start", "center").stdout
    assert "read as line" in text
    assert " 0  1  2\n 1 [1] 2\n" in text
    assert "3 moves, proved optimal" in text
    assert "\x1b" not in text


def test_judges_formats_print_counts():
    assert run("solve", stdin="2 2\nR G\nG B\n0 0\n").stdout == "2\n"
    assert run("solve", "--format", "poj", stdin="2\n0 0\n0 0\n0\n").stdout == "0\n"


def test_boards_are_numbered_across_files(write):
    path = write("a.txt", SMALL)
    assert [r["board"] for r in records("solve", path, "-", path, stdin=SMALL)] == [1, 2, 3]


def test_an_unproved_answer_never_looks_proved():
    solve = ["solve", "--time-limit", "0"]
    (record,) = records(*solve, stdin=TOO_HARD)
    assert (record["optimal"], record["stop"]) == (False, "time")
    assert record["lower_bound"] < record["length"] == len(record["moves"])
    assert "not proved" in run(*solve, stdin=TOO_HARD).stdout
    assert "not proved" in run(*solve, "--output", "count", stdin=TOO_HARD).stderr
    assert run(*solve, "--exact", "--output", "moves", stdin=TOO_HARD, status=3).stdout


def test_max_moves_answers_yes_no_or_unknown():
    assert records("solve", "--max-moves", 3, stdin=SMALL)[0]["solvable"] is True
    assert records("solve", "--max-moves", 2, stdin=SMALL, status=1)[0]["solvable"] is False
    no = run("solve", "--max-moves", 2, "--output", "count", stdin=SMALL, status=1)
    assert "not solvable in 2" in no.stderr
    bound = records("solve", "--time-limit", 0, stdin=TOO_HARD)[0]["lower_bound"]
    ask = ["solve", "--time-limit", 0, "--max-moves", bound + 5]
    assert records(*ask, stdin=TOO_HARD, status=3)[0]["solvable"] is None


def test_a_bad_board_is_reported_in_its_place(write):
    path = write("bad.txt", SMALL + "\n12\n1\n\n" + SMALL)
    first, bad, last = records("solve", path, status=2)
    assert (first["length"], last["length"]) == (3, 3)
    assert bad == {"board": 2, "error": f"{path}, line 6: this row has 1 cell, expected 2"}
    counts = run("solve", path, "--output", "count", status=2)
    assert counts.stdout == "3\nerror\n3\n"
    assert bad["error"] in counts.stderr


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["missing.txt"], "missing.txt: cannot open"),
        (["."], "cannot read"),
        (["--format", "yaml"], "not a format"),
        (["--start", "9,9"], "off the board"),
        (["--output", "xml"], "--output"),
        (["--threads", "0"], "--threads"),
        (["--time-limit", "-1"], "--time-limit"),
        (["--time-limit", "nan"], "--time-limit"),
        (["--memory-limit", "lots"], "512M"),
        (["--memory-limit", "1M"], "at least"),
        (["--max-moves", "-1"], "--max-moves"),
        (["--shard", "0/2"], "--shard"),
        (["--resume"], "--out"),
        (["--board", "1221", "-"], "not both"),
    ],
)
def test_bad_usage_exits_2_with_the_cause(arguments, message):
    done = run("solve", *arguments, stdin=SMALL, status=2)
    assert message in done.stderr
    assert done.stdout == ""


@pytest.mark.parametrize("output", ["text", "moves"])
def test_control_characters_in_names_stay_text(output):
    done = run("solve", "--guess", "--output", output, stdin="a \x1b[2J\nb a\n")
    assert "\x1b" not in done.stdout + done.stderr
    assert "\\x1b" in done.stdout


def test_threads_change_neither_order_nor_moves():
    boards = grid(24, 6) + "\n" + grids(300, 8, 5)
    outputs = {
        run("solve", "--exact", "--output", "moves", "--threads", threads, stdin=boards).stdout
        for threads in (1, 2, 5)
    }
    assert len(outputs) == 1


@pytest.mark.parametrize("output", ["moves", "json"])
def test_verify_accepts_what_solve_prints(write, output):
    boards = write("boards.txt", grids(5, 7, 4) + "\n11\n11\n")
    answers = run("solve", boards, "--start", "center", "--output", output).stdout
    assert "6 boards" in run("verify", boards, "-", "--start", "center", stdin=answers).stdout


@pytest.mark.parametrize(
    "second, cause",
    [
        ("1 2\n", "1 cell not flooded"),
        ("1 7 1\n", "not a colour"),
        ("", "solutions end"),
        ('{"moves":["1","2","1"],"length":2}\n', "length"),
        ('{"moves":["1","2","1"],"lower_bound":2,"optimal":true}\n', "lower bound"),
    ],
)
def test_verify_names_the_first_failure(write, second, cause):
    boards = write("boards.txt", SMALL + "\n" + SMALL)
    message = run("verify", boards, "-", stdin="1 2 1\n" + second, status=1).stderr
    assert "board 2" in message and cause in message


def test_verify_notices_spare_and_unreadable_solutions():
    verify = ["verify", "--board", "012112221", "-"]
    assert "more solutions" in run(*verify, stdin="1 2 1\n1\n", status=1).stderr
    assert "line 1" in run(*verify, stdin='{"moves":\n', status=2).stderr


@pytest.mark.parametrize(
    "flags, played, length",
    [([], "1", 2), ([], "1 2 1", 0), (["--free"], "2@1,1", 2), (["--start", "best"], "1@0,0", 2)],
)
def test_moves_that_are_played_count_for_every_command(tmp_path, flags, played, length):
    game = ["--board", "012112221", "--played", played, *flags]
    answer = run("solve", *game, "--output", "json", "--proof", tmp_path / "proof").stdout
    assert json.loads(answer)["length"] == records("hint", *game)[0]["length"] == length
    assert (
        "optimal" in run("verify", *game, "-", "--proof", tmp_path / "proof", stdin=answer).stdout
    )
    saved = run("convert", *game, "--to", "json").stdout
    assert records("solve", stdin=saved)[0]["length"] == length


def test_played_moves_must_be_the_boards_and_the_same_on_resuming(tmp_path):
    command = ["solve", "--board", "012112221", "--out", tmp_path / "out", "--resume", "--played"]
    run(*command, "1")
    assert "options differ" in run(*command, "2", status=2).stderr
    assert "--played" in run(*command[:3], "--played", "9", status=2).stderr


def test_a_file_in_place_of_a_command_suggests_solve(write, tmp_path):
    write("my board", "12")
    for word, advice in ("shot.jpg", "solve shot.jpg"), ("my board", "solve 'my board'"):
        assert f"floodit {advice}" in run(word, "--free", status=2, cwd=tmp_path).stderr
    assert "slove is not a command" in run("slove", status=2).stderr
