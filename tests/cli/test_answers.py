"""Files of answers as students hand them in."""

import functools
import json
import random

import pytest
from conftest import ROOT, grid, grids, records, run

FILES = ROOT / "tests" / "answers"
JUDGES = ROOT / "examples" / "judges"
SMALL = "012\n112\n221\n"
STYLED = """name-first.txt comment-first.txt fenced.md labelled.txt numbered.txt arrows.txt
timed.txt double-spaced.txt count-first.txt shuffled.jsonl array.json counts.txt""".split()


def gaps(*arguments, **options):
    return [r["gap"] for r in records("verify", "--grade", *arguments, **options)]


@pytest.mark.parametrize("name", STYLED)
def test_each_style_has_six_optimal_answers(name):
    assert gaps(FILES / "boards.txt", FILES / name) == [0] * 6
    done = run("verify", FILES / "boards.txt", FILES / name)
    assert done.stdout.startswith("OK: 6 boards") and "75 moves" in done.stdout
    assert "read as counts" in done.stderr if name == "counts.txt" else not done.stderr


def test_a_missing_answer_is_named_and_fails_no_other():
    files = FILES / "boards.txt", FILES / "third-missing.txt"
    assert gaps(*files, status=1) == [0, 0, None, 0, 0, 0]
    message = run("verify", *files, status=1).stderr
    assert "board 3" in message and "no answer" in message and "5 answers for 6 boards" in message


@pytest.mark.parametrize("flags", [[], ["--grade"], ["--answers", "count"]], ids=str)
def test_the_judges_answers_are_counts(flags):
    assert not run("verify", FILES / "judge.in", FILES / "judge-right.out", *flags).stderr
    done = run("verify", FILES / "judge.in", FILES / "judge-wrong.out", *flags, status=1)
    assert "the count 5 is wrong, as the optimum is 1" in done.stdout + done.stderr
    for judge in ("aoj", "poj"):
        boards, counts = JUDGES / f"{judge}-longest.in", JUDGES / f"{judge}-longest.out"
        assert not run("verify", boards, counts, *flags).stderr
        for wrong in (18, 21):
            text = "\n".join(counts.read_text().split()[:4] + [str(wrong)])
            done = run("verify", boards, "-", *flags, stdin=text, status=1)
            assert f"the count {wrong} is wrong" in done.stdout + done.stderr


@pytest.mark.parametrize("output", ["moves", "header", "json"])
def test_a_judges_boards_still_take_moves(output):
    boards = JUDGES / "poj-longest.in"
    answers = run("solve", boards, "--output", output).stdout
    assert "solved in" in run("verify", boards, "-", stdin=answers).stdout
    run("verify", boards, "-", "--answers", "count", stdin=answers, status=int(output != "json"))


def test_a_judge_is_owed_a_count_even_of_none():
    verify = ["verify", "--board", "2\n1 1\n1 1\n0\n", "-"]
    run(*verify, stdin="0\n")
    for answer in ("", "\n", "1\n"):
        run(*verify, stdin=answer, status=1)


def test_a_count_that_cannot_be_checked_neither_passes_nor_fails(write):
    board = write("board", grid(24, 8))
    [rough] = records("solve", board, "--time-limit", 0)
    grade = ["verify", "--grade", board, "-", "--time-limit", 0]
    [result] = records(*grade, stdin=str(rough["length"]), status=3)
    assert not result["solved"] and "cannot be checked" in result["error"]
    assert "is wrong" in run(*grade, stdin=str(rough["length"] + 1), status=1).stdout


@pytest.mark.parametrize(
    "board, text, lengths",
    [
        ("0132", "3 1 3 2", {"auto": 3, "header": 3, "moves": 4}),
        ("0123", "3", {"auto": None, "count": 3, "moves": None}),
        ("2\n0 5\n5 5\n0\n", "5", {"auto": None, "count": None, "moves": 1}),
    ],
)
def test_two_readings_are_named_and_the_flag_chooses(board, text, lengths):
    for layout, length in lengths.items():
        command = ["verify", "--board", board, "-", "--answers", layout]
        done = run(*command, stdin=text, status=0 if length else 1)
        assert not length or f" {length} move" in done.stdout
        assert ("could be" in done.stderr and "--answers moves" in done.stderr) == (
            layout == "auto"
        )


@pytest.mark.parametrize(
    "text",
    [
        "1. 2 1",
        "1) 2 1",
        "Board 1: 2 1",
        "Board 2: 1 2 1",
        "1 2 1 9",
        "1 2 1 purple",
        "4 1 2 1",
        "13 1 2 1",
        "1 2 # 1",
        "1 2 (1)",
        "# 1 2 1",
        "3 moves: 1 2 2",
        "Length: 3\nMoves: 1 2 2",
        "Length: 3\nMoves: 122",
        "3\n1 2 2",
        "4\n3\n5",
        "Bound: 3\nAnswer: 4",
        "Board 1: 4\nBoard 1: 3",
    ],
)
def test_what_is_passed_over_mends_no_wrong_answer(text):
    run("verify", "--board", SMALL, "-", stdin=text, status=1)


def test_a_count_is_no_move_where_the_other_answers_have_counts():
    flags = ["--board", "[[0, 1, 3, 2]]\n[[0, 1, 3, 2]]\n[[0, 2, 1, 3]]", "-"]
    assert gaps(*flags, stdin="3 1 3 2\n3 1 3 2\n2 1 3\n", status=1) == [0, 0, None]


def test_a_label_binds_even_where_the_order_would_fit():
    flags = ["--board", "[[0, 1, 2]]\n[[0, 1, 2, 3]]", "-"]
    for text in ("Case 2: 1 2\nCase 1: 1 2 1", "Case 2\n2\nCase 1\n3"):
        assert gaps(*flags, stdin=text, status=1) == [1 if ":" in text else None, None]


def test_a_board_printed_above_its_answer_adds_no_moves():
    boards = FILES / "boards.txt"
    assert set(gaps(boards, "-", stdin=run("solve", boards).stdout, status=1)) <= {0, None}


def test_answers_keep_their_boards_through_a_long_file(write):
    boards = write("boards", grids(1100, 4, 3))
    lines = run("solve", boards, "--output", "json").stdout.splitlines(keepends=True)
    assert gaps(boards, "-", stdin="".join(reversed(lines))) == [0] * 1100
    assert gaps(boards, "-", stdin="".join(lines[300:]), status=1) == [None] * 300 + [0] * 800


COUNT = 8
GAMES = {
    "digits": (7, "12345", []),
    "small counts": (4, "123456", []),
    "letters": (6, "RGBY", []),
    "names": (6, ["red", "green", "blue", "yellow"], []),
    "fills": (6, ["#ff0000", "#00ff00", "#0000ff", "#111111"], []),
    "free": (6, "1234", ["--free"]),
    "free names": (5, ["red", "green", "blue", "yellow"], ["--free"]),
    "best start": (6, "0123", ["--start", "best"]),
}
TITLES = [
    "",
    "",
    "Name: student 17",
    "Ann Lee",
    "# week 3",
    "Assignment 2\n====",
    "ID: 12345",
    "Ann, CS 101\n2024-03-01",
    "```",
]
ENDINGS = ["", "", "Total: 75", "Done in 3.2 s", "```", "\n\n", "Total moves: 61"]
LABELS = ["Board {}: ", "{}. ", "{}) ", "Case #{}: ", "{}: ", "[{}] ", "{},", "- **Test {}:** "]
LABELS += ["Board {}\n", "## Puzzle {}\n\n", "=== Level {} ===\n", "board{}.txt: ", "Tablero {} - "]
SEPARATORS = [" ", " ", ", ", " -> ", "->", " \u2192 ", "\t", " - ", "; "]
FORMS = ["{moves}"] * 3 + ["[{moves}]", "Moves: {moves}", "{moves} ({count} moves)"]
FORMS += ["{count} {moves}", "{count}\n{moves}", "{count} moves: {moves}"]
FORMS += ["Length: {count}\nMoves: {moves}", "{count}", "{count} moves", "Answer: {count}"]
REMARKS = [
    "",
    "",
    "  (0.2s)",
    " # greedy",
    " // ok",
    " 12ms",
    " [0.31 s]",
    " time=0.5",
    "\nTime: 3",
]
ENCODINGS = ["utf-8", "utf-8", "utf-8-sig", "utf-16"]


@functools.cache
def assignment(game):
    """Boards, and a shortest answer to each."""
    side, colors, flags = GAMES[game]
    pick = random.Random(game)
    rows = ([pick.choices(colors, k=side) for _ in range(side)] for _ in range(COUNT))
    boards = "".join(json.dumps({"grid": board}) + "\n" for board in rows)
    best = run("solve", *flags, "--output", "moves", stdin=boards).stdout
    return boards, [line.split() for line in best.splitlines()]


def submission(pick, best):
    """A file in one style with at most one flaw, and the gap that each board must get."""
    form, separator = pick.choice(FORMS), pick.choice(SEPARATORS)
    label, remark = pick.choice([pick.choice(LABELS), ""]), pick.choice(REMARKS)
    if label == "{},":
        form, separator, remark = "{moves}", " ", ""
    answers, expected = dict(enumerate(best)), [0] * COUNT
    at = pick.randrange(COUNT)
    flaw = pick.choice(["none", "missing", "short", "long"])
    if flaw == "missing":
        del answers[at]
    elif flaw != "none":
        answers[at] = best[at][:-1] if flaw == "short" else best[at] + best[at][-1:]
    if flaw != "none":
        expected[at] = 1 if flaw == "long" and "{moves}" in form else None
    order = pick.sample(list(answers), len(answers)) if label else answers
    entries = [
        label.format(n + 1)
        + form.format(count=len(answers[n]), moves=separator.join(answers[n]))
        + remark
        for n in order
    ]
    body = pick.choice(["\n", "\n\n"]).join(entries)
    text = "\n".join([pick.choice(TITLES), body, pick.choice(ENDINGS)]).lstrip("\n")
    # One answer may fit two boards in a row, and then only a label shows which has none.
    is_placed = label or flaw != "missing"
    return text.replace("\n", pick.choice(["\n", "\r\n"])), expected, is_placed


@pytest.mark.parametrize("game", GAMES)
def test_generated_submissions_get_their_grades(write, tmp_path, game):
    boards, best = assignment(game)
    pick = random.Random(game)
    papers = [submission(pick, best) for _ in range(150)]
    for number, (text, *_) in enumerate(papers):
        write(str(number), text.encode(pick.choice(ENCODINGS)))
    command = [write("boards", boards), *range(len(papers)), *GAMES[game][2]]
    results = records("verify", "--grade", *command, status=1, cwd=tmp_path)
    for number, (text, expected, is_placed) in enumerate(papers):
        got = [r["gap"] for r in results if r["file"] == str(number)]
        assert len(got) == COUNT and got.count(None) == expected.count(None), text
        assert got == expected or not is_placed, text


@pytest.mark.parametrize(
    "write_all",
    [
        lambda best: "".join(f"{n} {' '.join(m)}\n" for n, m in enumerate(best, 1)),
        lambda best: "".join(f"{n},{len(m)},{','.join(m)}\n" for n, m in enumerate(best, 1)),
        lambda best: "".join(f"{n} {len(m)}\n" for n, m in enumerate(best)),
        lambda best: "".join(f"Board {n}: {''.join(m)}\n" for n, m in enumerate(best)),
        lambda best: "".join(f"{len(m)}: {' '.join(m)}\n" for m in best),
        lambda best: "".join(f"{' '.join(m)} {len(m)}\n" for m in best),
        lambda best: "".join(f"Board {n}:\n" + "\n".join(m) + "\n" for n, m in enumerate(best, 1)),
        lambda best: "".join(json.dumps({"moves": m}, indent=2) + "\n" for m in best),
        lambda best: json.dumps([{"board": n, "moves": m} for n, m in enumerate(best, 1)][::-1]),
        lambda best: json.dumps(best),
        lambda best: json.dumps(best, indent=1),
    ],
)
def test_rarer_styles_are_read(write, write_all):
    boards, best = assignment("digits")
    assert gaps(write("boards", boards), "-", stdin=write_all(best)) == [0] * COUNT
