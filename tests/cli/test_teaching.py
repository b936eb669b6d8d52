import csv
import json
import random

import pytest
from conftest import PROGRAM, ROOT, grid, grids, records, run

SMALL = "012\n112\n221\n"
CLASS = [grid(5, 4, seed) for seed in range(5)]


def flooded(rows, colors):
    """The cells that the flood holds after those colours, by the plain rules."""
    held = {(0, 0)}
    for color in rows[0][0] + "".join(colors):
        waiting = list(held)
        while waiting:
            r, c = waiting.pop()
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                inside = 0 <= y < len(rows) and 0 <= x < len(rows[0])
                if inside and rows[y][x] == color and (y, x) not in held:
                    held.add((y, x))
                    waiting.append((y, x))
    return frozenset(held)


def shortest(board, played=""):
    """Breadth first."""
    rows = board.split()
    layer = {flooded(rows, played): ""}
    while True:
        for held, moves in layer.items():
            if len(held) == len("".join(rows)):
                return moves
        longer = [moves + color for moves in layer.values() for color in sorted({*"".join(rows)})]
        layer = {flooded(rows, played + moves): moves for moves in longer}


BEST = [shortest(board) for board in CLASS]
LAYOUTS = {
    "moves": lambda number, moves: " ".join(moves) + "\n",
    "header": lambda number, moves: f"{len(moves)}\n{' '.join(moves)}\n",
    "json": lambda number, moves: json.dumps({"board": number, "moves": list(moves)}) + "\n",
}


def answers(layout):
    return [LAYOUTS[layout](number, moves) for number, moves in enumerate(BEST, 1)]


@pytest.fixture
def grade(write):
    boards = write("boards", "\n".join(CLASS))

    def graded(text, *flags, status=1):
        return records("verify", "--grade", boards, "-", *flags, stdin=text, status=status)

    return graded


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_grade_gives_the_length_the_optimum_and_the_gap(grade, layout):
    text = "".join(LAYOUTS[layout](n + 1, CLASS[n][0] * n + moves) for n, moves in enumerate(BEST))
    got = [
        (r["board"], r["solved"], r["length"], r["optimum"], r["gap"], r["error"])
        for r in grade(text, status=0)
    ]
    assert got == [(n + 1, True, len(m) + n, len(m), n, None) for n, m in enumerate(BEST)]


BAD = [
    *(("moves", bad) for bad in ("1\n", "\n", "error\n", "1 9 1\n", "{oops\n", "-1\n")),
    *(
        ("header", bad)
        for bad in ("error\n\n", "timeout\n", "0\n", "9\n1 2\n", "2\n1 9\n", "1 2\n")
    ),
    *(("json", bad) for bad in ('{"moves":\n', "Traceback\n", '{"board":40,"moves":[]}\n', "7\n")),
]


@pytest.mark.parametrize("at", [0, 2, 4])
@pytest.mark.parametrize("layout, bad", BAD)
def test_one_bad_answer_shifts_no_other(grade, layout, bad, at):
    lines = answers(layout)
    lines[at] = bad
    results = grade("".join(lines))
    assert [r["gap"] for r in results] == [None if n == at else 0 for n in range(5)]
    assert results[at]["error"] and results[at]["optimum"] == len(BEST[at])


@pytest.mark.parametrize(
    "order, failed",
    [("1345", [2]), ("145", [2, 3]), ("54321", []), ("123", [4, 5])],
)
def test_numbered_answers_find_their_boards(grade, order, failed):
    text = "".join(answers("json")[int(number) - 1] for number in order)
    results = grade(text, status=1 if failed else 0)
    assert len(results) == 5 and [r["board"] for r in results if not r["solved"]] == failed


def test_a_second_answer_to_a_board_is_spare(grade):
    *good, extra = grade("".join(answers("json")[:1] + answers("json")))
    assert [r["gap"] for r in good] == [0] * 5 and (extra["board"], extra["line"]) == (None, 2)
    assert "6 answers for 5 boards" in extra["error"]


def test_extra_answers_are_reported(grade):
    *good, extra = grade("".join(answers("moves")) + "\n1 2\n1\n")
    assert len(good) == 5 and all(r["solved"] for r in good) and extra.keys() == good[0].keys()
    assert (extra["board"], extra["line"], extra["solved"]) == (None, 7, False)


def test_a_shard_is_graded_by_its_own_numbers(grade):
    results = grade("".join(answers("json")[1::2]), "--shard", "2/2", status=0)
    assert [(r["board"], r["gap"]) for r in results] == [(2, 0), (4, 0)]


@pytest.mark.parametrize(
    "claim, error",
    [
        ({"optimal": True}, "it claims to be optimal, but the board can be solved in 3 moves"),
        ({"lower_bound": 4}, "a lower bound of 4, but"),
        ({"length": 3}, "its length says 3"),
        ({"lower_bound": 3}, None),
    ],
)
def test_a_refuted_claim_fails(claim, error):
    answer = json.dumps({"moves": [0, 0, 1, 2, 1], **claim})
    flags = ["verify", "--grade", "--board", SMALL, "-"]
    [result] = records(*flags, stdin=answer, status=1 if error else 0)
    assert result["length"] == 5
    assert error in result["error"] if error else result["gap"] == 2


@pytest.mark.parametrize(
    "line",
    [
        '{"moves":[1,2,1],}',
        '{"moves":[1 2 1]}',
        '{"moves":[1,2,1]} {}',
        "{'moves':[1,2,1]}",
        '{"moves":[01,2,1]}',
        '{"moves":[1,2,1}}',
        '{"moves":[1,2,1],"a":"\\x"}',
        '{"moves":[1,2,1],"a":"\\ud83d"}',
        '{"moves":[1,2,1],"a":"\\"}',
        '{"moves":[1,2,[1]]}',
        '{"moves":[1,2,1],"length":"3"}',
        '{"moves":[1,2,1],"optimal":1}',
        "{}",
    ],
)
def test_broken_json_is_no_answer(line):
    assert (
        "not an answer in JSON" in run("verify", "--board", SMALL, "-", stdin=line, status=2).stderr
    )


def test_any_json_may_come_with_the_moves():
    line = r'{ "a":{"moves":[],"":[{},[]]}, "b":"]\"\\,\ud83d\ude00", "moves" : ["\u0031", 2 ,1],'
    assert "OK" in run("verify", "--board", SMALL, "-", stdin=line + '"length":0.3e+1 } ').stdout


@pytest.mark.posix
def test_no_students_file_stops_the_others(write, tmp_path):
    good = "".join(answers("moves"))
    files = {
        "empty": "",
        "binary": random.Random(1).randbytes(5000),
        "picture": (ROOT / "docs" / "page.png").read_bytes(),
        "endless": "1 " * 2_200_000,
        "escape\x1b[2J": "\x1b[2J\n" * 5,
        "windows": good.replace("\n", "\r\n").encode("utf-16"),
        "good": good,
    }
    for name, content in files.items():
        write(name, content)
    command = ["verify", "--grade", write("boards", "\n".join(CLASS)), *files]
    results = records(*command, status=1, cwd=tmp_path)
    assert [(r["board"], r["file"], r["solved"]) for r in results if r["board"]] == [
        (board, name, name in ("windows", "good")) for board in range(1, 6) for name in files
    ]
    done = run(*command, "absent", status=2, cwd=tmp_path)
    assert "\x1b" not in done.stdout and "absent: cannot open" in done.stderr
    good, absent = (line.split() for line in done.stdout.split("\n\n")[0].splitlines()[-2:])
    left = sum(25 - len(flooded(board.split(), "")) for board in CLASS)
    assert (good, absent) == ([*"5550000", "good"], [*"50000", str(left), "0", "absent"])


def test_the_table_comes_first_and_as_csv_keeps_names_as_text(write, tmp_path):
    names = ["a.txt", "=1+1", "+a", "@a", " =a", "007", "1e5", "12.txt", "Zoë, 'Z';=1", "＝a"]
    names += [] if "windows" in PROGRAM else ['"=a']
    long, short = [BEST[0] + "34", *BEST[1:]], [*BEST[:4], BEST[4][:-1]]
    for name in names:
        write(name, "\n".join(map(" ".join, long if name == "a.txt" else short)))
    command = ["verify", "--grade", write("boards", "\n".join(CLASS)), *names]
    text = run(*command, "--output", "csv", status=1, cwd=tmp_path).stdout
    rows = list(csv.DictReader(text.splitlines()))
    files = [row.pop("file") for row in rows]
    assert [file.removeprefix("./") for file in files] == names
    assert [file for file in files if not file.startswith("./")] == ["a.txt", "12.txt", names[8]]
    left = 25 - len(flooded(CLASS[4].split(), short[4]))
    assert [int(figure) for figure in rows[0].values()] == [5, 5, 4, 2, 0, 0, 0]
    assert [int(figure) for figure in rows[1].values()] == [5, 4, 4, 0, 0, left, 0]
    heading, first, *rest = run(*command, status=1, cwd=tmp_path).stdout.splitlines()
    assert heading.split()[:3] == list(rows[0])[:3] and first.split() == [
        *rows[0].values(),
        "a.txt",
    ]
    assert rest[len(names)].endswith(f"gap 2; solved at move {len(BEST[0])}")


@pytest.mark.parametrize(
    "flags, answer, cells_left, solved_at",
    [
        ([], "2 1 3", 0, 3),
        ([], "2 1 3 1 2", 0, 3),
        ([], "2 1", 1, None),
        ([], "2 9", None, None),
        (["--answers", "count"], "3", None, None),
        (["--goal", 1], "2 1 3 1 2", 4, 4),
        (["--free"], "1@0,1 1@0,3", 0, 2),
        (["--free"], "1@0,1 2@0,3", 1, None),
        (["--free"], "1@0,1 1@0,9", None, None),
    ],
)
def test_a_grade_says_how_far_an_agent_came(flags, answer, cells_left, solved_at):
    command = ["verify", "--grade", "--board", "[[1,2,1,3]]", "-", "--answers", "moves"]
    command = command[:-2] if "--answers" in flags else command
    passes = cells_left == 0 or "count" in flags
    [result] = records(*command, *flags, stdin=answer, status=0 if passes else 1)
    assert (result["cells_left"], result["solved_at"]) == (cells_left, solved_at)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("at", [0, 2])
def test_a_bad_board_shifts_no_answer(write, layout, at):
    boards = [json.dumps([list(row) for row in board.split()]) for board in CLASS]
    boards[at] = "[[1, 2], [1]]"
    command = ["verify", "--grade", write("boards", "\n".join(boards)), "-"]
    results = records(*command, stdin="".join(answers(layout)), status=2)
    assert [r.get("gap") for r in results] == [None if n == at else 0 for n in range(5)]


def test_an_unproved_optimum_says_so_and_takes_the_best_answer(write):
    board = write("board", grid(24, 8))
    [quick] = records("solve", board, "--time-limit", 0)
    [better] = records("solve", board, "--max-moves", quick["length"] - 1, "--exact")
    files = [write("quick", json.dumps(quick)), write("better", " ".join(better["moves"]))]
    command = ["verify", "--grade", board, *files, "--time-limit", 0]
    for result in records(*command):
        assert (result["solved"], result["optimum"], result["gap"]) == (True, None, None)
        assert result["optimum_at_least"] < result["optimum_at_most"] == better["length"]
    assert run(*command, "--exact", status=3).stdout.count("not proved") == 2


@pytest.mark.parametrize("flags", [["--free"], ["--start", "best"], ["--goal", "2"]], ids=" ".join)
def test_grades_follow_the_rules(grade, flags):
    text = run("solve", *flags, "--output", "json", stdin="\n".join(CLASS)).stdout
    assert [r["gap"] for r in grade(text, *flags, status=0)] == [0] * 5


@pytest.mark.parametrize(
    "flags", [["--output", "json"], ["--threads", 1], ["more"], ["--grade", "--proof", "p"]]
)
def test_flags_that_would_do_nothing_are_refused(flags):
    assert "--grade" in run("verify", "--board", SMALL, "-", *flags, status=2).stderr


@pytest.mark.parametrize(
    "flags, board",
    [
        (["--algorithm", "dfs"], grid(7, 5)),
        (["--algorithm", "ida"], grid(7, 5)),
        (["--algorithm", "ida", "--start", "best"], grid(6, 4)),
        ([], grid(14, 6)),
        ([], "\n".join(grid(150, 5).split()[:3])),
        (["--free"], grid(6, 4)),
        (["--start", "best"], grid(9, 5)),
        (["--goal", "1"], grid(9, 5)),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else str(len(value)),
)
def test_every_search_counts_its_states_repeatably(flags, board):
    command = ["solve", "--stats", "--exact", "--threads", 1, *flags]
    [result] = records(*command, stdin=board)
    assert result["states"] >= result["length"]
    assert run(*command, stdin=board).stdout.endswith(f"\n{result['states']} states visited.\n")
    bare = run(*command, "--output", "count", stdin=board)
    assert bare.stdout == f"{result['length']}\n"
    assert bare.stderr == f"floodit: board 1: {result['states']} states visited\n"


def test_stats_are_asked_for_and_cannot_change_on_resuming(write, tmp_path):
    command = ["solve", write("boards", grids(2, 5, 3)), "--output", "json"]
    assert "states" not in run(*command).stdout
    command += ["--out", tmp_path / "out", "--resume"]
    run(*command, "--stats")
    assert "options differ" in run(*command, status=2).stderr


@pytest.mark.parametrize("command", [["solve"], ["hint"], ["review", "--played", "1"]])
def test_with_several_files_each_result_names_its_own(write, tmp_path, command):
    write("a", SMALL + "\n" + SMALL)
    write('b"', "12\n123\n1\n")
    results = records(*command, "a", 'b"', "absent", "-", stdin=SMALL, status=2, cwd=tmp_path)
    assert [(r["file"], "error" in r) for r in results] == [
        ("a", False),
        ("a", False),
        ('b"', True),
        ("absent", True),
        ("standard input", False),
    ]
    assert not any("file" in r for r in records(*command, "a", cwd=tmp_path))


@pytest.mark.parametrize("played", ["", "23", "4444"])
@pytest.mark.parametrize("spare", [-1, 0, 2])
def test_a_hint_knows_whether_the_limit_is_in_reach(played, spare):
    for board in CLASS[:2]:
        limit = len(played) + len(shortest(board, played)) + spare
        command = ["hint", "--board", board, "--played", " ".join(played), "--limit", limit]
        [result] = records(*command)
        assert (result["limit"], result["limit_in_reach"]) == (limit, spare >= 0)
        words = (
            f"in reach, with {spare} moves to spare" if spare >= 0 else "out of reach, by 1 move"
        )
        words += f", counting {len(played)} moves as used"
        assert f"The limit of {limit} is {words}" in run(*command).stdout
        assert result["moves_used"] == len(played)
        assert words in run(*command, "--output", "moves").stderr


def test_a_hint_takes_the_inputs_limit_and_admits_doubt():
    saved = json.dumps({"grid": [[0, 1, 2], [1, 1, 2], [2, 2, 1]], "played": [2], "limit": 3})
    assert records("hint", stdin=saved)[0]["limit_in_reach"] is False
    assert records("hint", "--limit", 4, stdin=saved)[0]["limit_in_reach"] is True
    assert "limit" not in run("hint", "--output", "json", stdin=SMALL).stdout
    hard = ["hint", "--board", grid(24, 8), "--time-limit", 0]
    limit = records(*hard)[0]["lower_bound"] + 1
    assert records(*hard, "--limit", limit)[0]["limit_in_reach"] is None
    assert "not proved to be in reach" in run(*hard, "--limit", limit).stdout
