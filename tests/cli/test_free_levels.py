"""The free games' own files: KAMI 2, KAMI and Overflowing Palette."""
import csv
import json
import re

import pytest
from conftest import SHARED, needs_shared, records, run

LEVELS = SHARED / "free"
# Two file rows of four triangles, which the screen shows as columns 4 and 3.
KAMI2 = "01|Default|0|0|2|8|1a2X02300|3||0|\n"
KAMI = '<PuzzleData name="a > b" width="3" height="2" colours="121331" gold="4" silver="5"/>\n'
PALETTE = '{"grid": [[1, -1, 2], [1, 3, 2]], "targetColor": 4, "maxSteps": "3"}\n'


def boards(*arguments, **options):
    done = run("convert", *arguments, "--to", "json", **options)
    assert done.stderr == ""
    return [json.loads(line) for line in done.stdout.splitlines()]


def open_cells(board):
    return {
        (row, column): color
        for row, cells in enumerate(board["grid"])
        for column, color in enumerate(cells)
        if color is not None
    }


def test_kami2_is_laid_out_as_on_the_screen():
    (board,) = boards(stdin=KAMI2)
    assert (len(board["grid"]), len(board["grid"][0])) == (29, 10)
    assert open_cells(board) == {
        (15, 4): 1,
        (14, 4): 1,
        (13, 4): 1,
        (12, 4): 2,
        (14, 3): 2,
        (13, 3): 3,
    }
    assert (board["neighbors"], board["rules"], board["limit"]) == ("triangle", {"free": True}, 3)


def test_kami_is_free_and_gold_is_its_limit():
    expected = {"grid": [[1, 2, 1], [3, 3, 1]], "start": "any", "rules": {"free": True}, "limit": 4}
    assert boards(stdin=KAMI) == [expected]


def test_a_palette_level_has_walls_a_goal_and_the_games_names():
    (board,) = boards(stdin=PALETTE)
    assert board["grid"] == [[1, None, 2], [1, 3, 2]]
    assert (board["rules"], board["limit"]) == ({"free": True, "goal": 4}, 3)
    assert "free game, goal green, limit 3" in run("solve", stdin=PALETTE).stdout
    assert records("solve", stdin=PALETTE)[0]["length"] == 3
    assert records("solve", "--goal", "yellow", stdin=PALETTE)[0]["moves"] == ["3", "3"]


@pytest.mark.parametrize(
    "clean, saved",
    [
        (KAMI2, "\ufeffMy level\r\n\r\n  " + KAMI2.replace("|", " | ").replace("\n", "\r\n")),
        (KAMI2, '"' + KAMI2.strip() + '",,'),
        (KAMI, '<?xml version="1.0"?>\n<Levels>\n' + KAMI.replace('"', "'") + "</Levels>"),
        (KAMI, KAMI.replace('" ', '"\n\t').replace("=", " = ").replace("121", "121\n")),
        (KAMI, "<!--\n" + KAMI.replace("121", "222") + "-->\n" + KAMI),
        (KAMI, "My level\n" + KAMI),
        (PALETTE, re.sub(r"(\d)", r"\1.0", PALETTE)),
        (PALETTE, json.dumps({"name": "溢彩画", **json.loads(PALETTE), "maxSteps": 3}, indent=2)),
    ],
)
def test_levels_as_people_save_them(clean, saved):
    assert boards(stdin=saved) == boards(stdin=clean)


@pytest.mark.parametrize(
    "level, old, new, cause",
    [
        (KAMI2, "01|", "02|", "expected version 01"),
        (KAMI2, "|3||0|", "|3", "found only 8 fields"),
        (KAMI2, "1a", "1", "expected 8 triangles, found 6"),
        (KAMI2, "1a", "1z", "more than the 8 triangles"),
        (KAMI2, "1a", "1?", "found '?2X02300'"),
        (KAMI2, "X02300", "X0", "found '2X0'"),
        (KAMI2, "|2|8|", "|3|8|", "do not make rows of 6"),
        (KAMI2, "|2|8|", "|0|8|", "a width of 1 or more"),
        (KAMI2, "|8|", "|999999999|", "too large"),
        (KAMI2, "|0|0|", "|0|-2147483647|", "off the game's screen"),
        (KAMI2, "|3|", "|-3|", "expected the par"),
        (KAMI, "121331", "12133", "expected 6 digits"),
        (KAMI, "121331", "121x31", "found 'x31'"),
        (KAMI, 'width="3"', "", "no attribute 'width'"),
        (KAMI, 'width="3"', "width=3", 'expected NAME="VALUE"'),
        (KAMI, 'width="3"', 'width="9999999"', "too large"),
        (KAMI, "silver", "gold", "'gold' twice"),
        (KAMI, '"4"', '"many"', "a number as gold"),
        (KAMI, '"/>', "", "never closed"),
        (PALETTE, "4,", "7,", "which has 1 (blue), 2 (red), 3 (yellow), 4 (green)"),
        (PALETTE, '"3"', '"few"', "a number as maxSteps"),
    ],
)
def test_a_damaged_level_is_refused_with_its_cause(level, old, new, cause):
    assert cause in run("solve", stdin=level.replace(old, new), status=2).stderr


@pytest.mark.parametrize(
    "name, level, bad",
    [("kami2", KAMI2, KAMI2.replace("1a", "1")), ("kami", KAMI, KAMI.replace("121", "1"))],
)
def test_levels_after_a_bad_one_are_read(name, level, bad):
    found = records("solve", "--format", name, stdin=bad + level + bad + level, status=2)
    assert ["error" in record for record in found] == [True, False, True, False]


def test_other_markup_is_no_level():
    assert "no <PuzzleData>" in run("solve", "--format", "kami", stdin="<a/>", status=2).stderr
    assert records("solve", stdin="<>\n><\n")[0]["length"] == 2


@pytest.mark.parametrize(
    "old, new, doubt",
    [(', "maxSteps": "3"', "", "a level of Overflowing Palette"), ("-1", "0", "only 1 to 4")],
)
def test_what_overflowing_palette_would_not_have_is_doubted(old, new, doubt):
    level = PALETTE.replace(old, new).replace("4", "2")
    assert doubt in run("convert", "--to", "json", stdin=level).stderr


@pytest.mark.parametrize("par, beaten", [(1, False), (2, False), (4, True)])
def test_solve_says_when_it_beats_par(par, beaten):
    level = KAMI.replace('"4"', f'"{par}"')
    (record,) = records("solve", stdin=level)
    assert (record["length"], record["par"], record["beats_par"]) == (2, par, beaten)
    assert ("beats the par of 4 by 2 moves" in run("solve", stdin=level).stdout) == beaten


def test_a_limit_with_a_margin_is_no_par():
    assert "par" not in records("solve", "--free", "2x2c3:0112,9")[0]
    level = '{"grid": [[1, 2]], "rules": {"free": true}, "limit": 5, "par": 1}'
    assert records("solve", stdin=level)[0]["beats_par"] is False


def count_parts(board, same_color):
    cells, parts = open_cells(board), 0
    while cells:
        parts += 1
        waiting = [cells.popitem()]
        while waiting:
            (row, column), color = waiting.pop()
            sides = [1 if (row + column) % 2 else -1] if "neighbors" in board else [-1, 1]
            for cell in [(row - 1, column), (row + 1, column), *((row, column + s) for s in sides)]:
                if cell in cells and (cells[cell] == color or not same_color):
                    waiting.append((cell, cells.pop(cell)))
    return parts


@needs_shared
def test_real_levels_have_their_known_regions_islands_and_pars():
    with open(LEVELS / "optima.tsv") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    read = boards("--free", *(LEVELS / row["file"] for row in rows))
    assert len(read) == len(rows) > 200
    for row, board in zip(rows, read):
        found = count_parts(board, True), count_parts(board, False)
        assert found == (int(row["regions"]), int(row["islands"])), row
        if row["par"] and not row["file"].endswith(".txt"):
            assert board["limit"] == int(row["par"]), row


def stored_solution(path):
    text = path.read_text()
    if path.suffix == ".xml":
        turns = re.findall(r'<Turn x="(\d+)" y="(\d+)" +colour="(\d)"', text)
        return [f"{color}@{y},{x}" for x, y, color in turns]
    if path.suffix == ".json":
        steps = json.loads(text).get("solutionSteps", [])
        return ["{}@{},{}".format(step["A"], *step["position"]) for step in steps]
    fields, moves = text.split("|"), []
    for index, letter in re.findall(r"(\d+)([A-Z])", fields[10]):
        row, place = divmod(int(index), 2 * int(fields[4]))
        moves.append(f"{ord(letter) - ord('A')}@{20 - place - 2 * int(fields[2]) - row},{9 - row}")
    return moves


@needs_shared
@pytest.mark.parametrize("pattern", ["kami2/*.puz", "kami/*.xml", "palette/*.json"])
def test_the_solutions_stored_in_real_levels_solve_them(pattern, write):
    paths = [path for path in sorted(LEVELS.glob(pattern)) if stored_solution(path)]
    levels = write("levels", "\n".join(path.read_text() for path in paths))
    answers = "".join(" ".join(stored_solution(path)) + "\n" for path in paths)
    assert f"OK: {len(paths)} boards" in run("verify", levels, "-", stdin=answers).stdout
