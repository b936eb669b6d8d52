"""A text is answered if one reading clearly wins, and is otherwise asked about."""
import json
import re
import shlex

import pytest
from conftest import ROOT, grid, records, run
from typed_boards import KINDS, typed_boards

FILES = ROOT / "tests" / "guessed"
ROWS = "RGBGR\nGBRRB\nBRGGB\nRRBGB\nGBBRG\n"


def grids_of(text, *flags):
    done = run("convert", "--to", "json", *flags, stdin=text)
    assert not done.stderr
    boards = [json.loads(line)["grid"] for line in done.stdout.splitlines()]
    return [[[str(cell) for cell in row] for row in board] for board in boards]


def offered(message):
    """The flags in brackets."""
    return [shlex.split(flags) for flags in re.findall(r"\((--[^)]*)\)", message)]


@pytest.mark.parametrize(
    "name, length",
    [
        ("letter-heading.csv", 4),
        ("pandas-heading.csv", 13),
        ("title-as-wide-as-board.txt", 7),
        ("numbered-rows.txt", 4),
        ("groups-of-five.txt", 15),
        ("own-text-hex.txt", 6),
        ("own-text-wrap.txt", 5),
    ],
)
def test_a_file_is_read_with_no_doubt(name, length):
    (result,) = records("solve", FILES / name)
    assert result["length"] == length and "doubts" not in result


@pytest.mark.parametrize(
    "name, lengths",
    [
        ("title-names-goal.txt", [[2], [3]]),
        ("title-names-game.txt", [[4], [2]]),
        ("header-sides-swapped.txt", [[5], [4]]),
        ("indented-rows.txt", [[4], [3]]),
        ("dots-for-walls.txt", [[3], [2]]),
        ("misspelt-colour.csv", [[5]]),
        ("two-boards-or-one.txt", [[6], [4, 5]]),
    ],
)
def test_each_flag_in_a_question_gives_its_reading(name, lengths):
    def solved(*flags):
        return [result["length"] for result in records("solve", FILES / name, *flags)]

    asked = run("solve", FILES / name, status=2)
    assert not asked.stdout
    assert [solved(*flags) for flags in offered(asked.stderr)] == lengths
    (guessed,) = records("solve", FILES / name, "--guess")
    assert [guessed["length"]] == lengths[0] and guessed["doubts"]


@pytest.mark.parametrize("kind", KINDS)
def test_asking_is_rare_and_nothing_is_misread(tmp_path, kind):
    boards = typed_boards(kind, 3000 if kind == "plain" else 1000)
    # A board after each file keeps the outputs apart, since a refused one has none.
    (tmp_path / "end").write_text("[[0]]")
    files = []
    for number, (_, text) in enumerate(boards):
        (tmp_path / str(number)).write_text(text)
        files += [str(number), "end"]
    (tmp_path / "refused").write_text("")
    done = run("convert", "--to", "json", *files, "refused", cwd=tmp_path, status=2)
    found = [[]]
    for line in done.stdout.splitlines():
        rows = [[str(cell) for cell in row] for row in json.loads(line)["grid"]]
        found.append([]) if rows == [["0"]] else found[-1].append(rows)
    assert len(found) == len(boards) + 1
    assert [text for (rows, text), read in zip(boards, found) if read not in ([], [rows])] == []
    refused = found[:-1].count([])
    assert refused <= len(boards) * (0.001 if kind == "plain" else 0.05)


@pytest.mark.parametrize(
    "text",
    [
        "Sunday\n\n" + ROWS,
        "Level 3 (5x5)\nby Anna\n-----\n" + ROWS,
        "ABCDE\n\n" + ROWS,
        "  A B C D E\n" + "".join(f"{5 - at} {row}\n" for at, row in enumerate(ROWS.split())),
        "".join(f"{at + 1}{row}\n" for at, row in enumerate(ROWS.split())),
        "".join(f"{at + 1} | {row[:3]} {row[3:]}\n" for at, row in enumerate(ROWS.split())),
        "row,a,b,c,d,e\n"
        + "".join(f"{at},{','.join(row)}\n" for at, row in enumerate(ROWS.split())),
        "one,two,three,four,five\n" + "".join(",".join(row) + "\n" for row in ROWS.split()),
        ROWS.replace("\n", "\n\n"),
    ],
)
def test_what_stands_around_the_cells_is_passed_over(text):
    assert grids_of(text) == grids_of(ROWS)


@pytest.mark.parametrize("side", [3, 4, 5, 6, 8, 9])
@pytest.mark.parametrize("step", [0, 1, "side"])
def test_a_pattern_that_counts_is_no_heading(side, step):
    def cell(row, column):
        return row * side + column if step == "side" else (row * step + column) % side

    rows = [[str(1 + cell(row, column)) for column in range(side)] for row in range(side)]
    assert grids_of("".join(",".join(row) + "\n" for row in rows)) == [rows]


@pytest.mark.parametrize(
    "text, cause",
    [
        ("Make everything red\n" + ROWS, "--goal R"),
        ("Start in the middle\n" + ROWS, "--start center"),
        ("Torus\n\n" + ROWS, "--wrap"),
        ("# hex\n2 2 2\n1 2\n2 1\n", "--neighbors hex"),
        ("free game\n[[1, 2, 1]]", "--free"),
        ("Level 3 (5x6)\n" + ROWS, "not all there"),
        ("RGB\n" + ROWS, "this row has 5 cells"),
        (ROWS + "Notes\n", "caption"),
        (ROWS.replace("BRGGB", "BRXGB"), "--wall X"),
        ("2|1|3\n2|3|1\n", "--wall '|'"),
        ("red,blue,red,Remarks\nblue,blue,red,fine\nred,red,blue,fine\n", "last row or column"),
        ("top,red,blue,red\nmid,blue,blue,red\nlow,red,red,blue\n", "--skip-columns 1"),
        ("3 4 3\n1 2 3\n1 2 3\n2 2 1\n3 1 2\n", "a header"),
        ("4 2 3\n1 2 3 1\n1 2 3 1\n", "2 rows of 4"),
        ("9 10\n0 0\n" + "a b a b a b a b b\n" * 10, "10 rows of 9"),
        ("1 2 1\n 2 1 2\n", "hexagons"),
        (
            "file\tmoves\n2-rows.json\t22736\n4-rows.json\t2058\nb1.txt\t639\nb2.txt\t38\n",
            "--guess",
        ),
        (
            "111 222 112 111\n222 112 111 222\n112 111 222 112\n" * 3,
            "--cells characters",
        ),
        ("1,2,-1\n2,1,1\n", "--wall -1"),
        ("red,grey\ngray,red\n", "a slip for"),
        (" 1 2 1\n2 1 2\n 1 2 1\n", "hexagons"),
        ("1 2 1\n 2 1 2\n  1 2 1\n", "hexagons"),
        ("0,1,2,3,4\n1,4,4,0,2\n3,0,1,1,3\n2,2,0,4,3\n4,1,3,0,0\n", "--skip-rows 1"),
        ("1212\n" * 20, "--format line"),
        ("7ed7\nfd79\n82fc\n", "rows of cells"),
        ("ROW\nKCC\nKBC\nCGR\n", "--skip-rows 0"),
        ("bleu,rouge,jaune\norange,violet,violet\nviolet,violet,orange\n", "--skip-rows 0"),
        ("board.txt", "a file's name"),
        ("levels/my board.csv", "a file's name"),
    ],
)
def test_what_could_change_the_answer_is_refused(text, cause):
    done = run("solve", "--board", text, status=2)
    assert cause in done.stderr and not done.stdout


def is_read_or_offered(text, rows):
    """No answer comes for another board, and a question has the flag that gives this one."""
    done = run("convert", "--to", "json", "--guess", stdin=text)
    if not done.stderr:
        return grids_of(text) == [rows]
    asked = run("convert", "--to", "json", stdin=text, status=2)
    flags = ["--blank-rows", "ignore"]
    return not asked.stdout and flags in offered(asked.stderr) and grids_of(text, *flags) == [rows]


@pytest.mark.parametrize("title", ["", "Level 12\n"])
@pytest.mark.parametrize("gap", ["", ","])
@pytest.mark.parametrize("side", [6, 14, 36, 100, 1030])
@pytest.mark.parametrize("group", [1, 5, "most"])
def test_blank_rows_never_split_a_square_in_silence(title, gap, side, group):
    rows = [list(row) for row in grid(side, 5).replace("1", "6").split()]
    group = side * 3 // 4 if group == "most" else group
    lines = [gap.join(row) + "\n" * (1 + (at % group == group - 1)) for at, row in enumerate(rows)]
    assert is_read_or_offered(title + "".join(lines), rows)


def test_a_title_may_have_as_many_words_as_a_row_has_cells():
    board = "".join(" ".join(row) + "\n" for row in ROWS.split())
    text = f"This is board number 1\n\n{board}\nThis is board number 2\n\n{board}"
    assert grids_of(text) == grids_of(ROWS) * 2


def test_a_piece_below_a_titled_board_is_asked_about():
    done = run("solve", stdin="LEVEL\n" + ROWS + "\n" + ROWS[:12], status=2)
    assert "a part of another" in done.stderr


def test_row_numbers_that_go_on_hold_a_board_together():
    rows = grid(8, 4).split()[:6]

    def numbered(labels):
        lines = [f"{label}: {row}\n" for label, row in zip(labels, rows)]
        return "".join([*lines[:3], "\n", *lines[3:]])

    assert is_read_or_offered(numbered("123456"), [list(row) for row in rows])
    assert len(grids_of(numbered("123123"))) == 2


def test_rows_above_a_blank_row_are_no_title():
    rows = [row.split() for row in ["pink red blue", "red red pink", "blue pink red"]]
    assert is_read_or_offered("Level 12\npink red blue\nred red pink\n\nblue pink red\n", rows)
    spaced = "".join(f"{at} {row}\n\n" for at, row in enumerate(ROWS.lower().split()))
    assert grids_of(spaced) == grids_of(ROWS.lower())


@pytest.mark.parametrize(
    "text",
    ["BONUS\nIOCEG\nJKJDA\nEMFHD\nBBJCI\nKLJMG\n", "LEVEL\nDFBDC\nHEJCB\nHKMHN\nKEGNL\nOIDDG"],
)
def test_a_title_is_no_row_where_colours_hardly_repeat(text):
    guessed = run("convert", "--to", "json", "--guess", stdin=text)
    assert guessed.stderr or len(json.loads(guessed.stdout)["grid"]) == 5


def test_a_flag_settles_the_rule_that_a_title_names():
    assert records("solve", "--neighbors", "hex", stdin="Hexagons\n" + ROWS)


@pytest.mark.parametrize("title, limit", [("Move limit: 9", 9), ("Time limit 60", None)])
def test_a_title_may_give_the_move_limit(title, limit):
    board = json.loads(run("convert", "--to", "json", stdin=f"{title}\n{ROWS}").stdout)
    assert board.get("limit") == limit


def test_a_titles_rule_is_asked_about_for_each_board_below_it():
    done = run("solve", stdin="Hex boards\n" + ROWS + "\n" + ROWS, status=2)
    assert done.stderr.count("--neighbors hex") == 2 and not done.stdout


def test_each_board_of_a_file_has_its_own_reading():
    boards = [grid(5, 4), ROWS, grid(7, 3), grid(6, 3)]
    text = "Board 1\n{}\nBOARD\n{}\n{}\nThe last\n\n{}".format(*boards)
    assert grids_of(text) == [grids_of(board)[0] for board in boards]


def test_leading_zeros_tell_groups_from_numbers():
    text = "0001 1\n0001 3\n0004 4\n3334 4\n3334 4\n"
    assert grids_of(text) == grids_of(text.replace(" ", ""))
    assert grids_of("001 002 003\n002 003 003\n003 001 001\n") == grids_of("123\n233\n311\n")


def test_json_that_floodit_wrote_is_not_asked_about():
    typed = '[["red", "blue"], ["bleu", "red"]]'
    assert "a slip" in run("solve", stdin=typed, status=2).stderr
    written = run("convert", "--to", "json", "--guess", stdin=typed).stdout
    assert grids_of(written) == [json.loads(typed)]


def test_flags_say_what_are_cells():
    text = "x y\nq 12 34\nz 21 43\n"
    flags = ("--skip-rows", 1, "--skip-columns", 1, "--format", "grid", "--cells")
    assert grids_of(text, *flags, "words") == [[["12", "34"], ["21", "43"]]]
    assert grids_of(text, *flags, "characters") == [[list("1234"), list("2143")]]
    assert "no board is left" in run("solve", "--skip-rows", 3, stdin=text, status=2).stderr


@pytest.mark.parametrize("to", ["grid", "csv"])
def test_rows_that_would_pass_for_a_heading_are_written_with_their_size(to):
    rows = [list("12345")] + [list(row) for row in grid(5, 3).split()]
    text = run("convert", "--to", to, stdin=json.dumps(rows)).stdout
    assert text.startswith("5x6\n") and grids_of(text) == [rows]
