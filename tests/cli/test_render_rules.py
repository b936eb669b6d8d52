import json
from xml.etree import ElementTree

import pytest
from conftest import SHARED, needs_shared, records, run
from test_render import SVG, picture, texts

# Par is 2, from the middle cell.
ROW = "1 2 3 2 1\n"
GIVEN = ("--free", "--moves", "2@0,2 1@0,1", "--no-symbols")


def test_each_step_of_the_free_game_names_the_tap_to_make():
    shown = texts(picture("--view", "sheet", *GIVEN, stdin=ROW))
    assert shown[1:] == ["Move 1", "2", "at 0,2", "Move 2", "1", "at 0,1", "End"]
    assert shown[0].startswith("2 moves as given: solved")


def test_a_still_animation_lists_every_tap():
    root = picture("--view", "animation", *GIVEN, stdin=ROW)
    always = [text for group in root if not group.get("display") for text in texts(group)]
    assert always[1:] == ["2", "0,2", "1", "0,1"]


def test_a_board_in_the_wrong_color_is_not_called_solved():
    shown = texts(picture(*GIVEN, "--goal", 3, stdin=ROW))
    assert shown == ["2 moves as given: 5 cells left", "Goal", "3"]


@pytest.mark.parametrize(
    "flags, places",
    [(["--free"], {"cells"}), (["--start", "best"], {"start"}), (["--goal", 3], set())],
)
def test_the_json_says_where_the_moves_are(tmp_path, flags, places):
    (solved,) = records("solve", *flags, stdin=ROW)
    (drawn,) = records("render", *flags, "--view", "sheet", "--out", tmp_path / "a.png", stdin=ROW)
    assert {"cells", "start"} & set(drawn) == places
    assert all(drawn[key] == solved[key] for key in {"moves", "length", "optimal"} | places)


def test_a_free_move_without_its_cell_is_refused():
    assert "needs a cell" in run("render", "--free", "--moves", 2, stdin=ROW, status=2).stderr


def test_a_goals_name_stays_text():
    board = json.dumps({"grid": [["a", "<i>&x"]], "rules": {"goal": "<i>&x"}})
    root = picture(stdin=board)
    assert "<i>&x" in texts(root) and root.find(SVG + "title").text.endswith("Goal: <i>&x")


def test_the_terminal_shows_which_triangles_touch():
    shown = run("solve", "--neighbors", "triangle", stdin="123\n456\n").stdout
    assert "[1]>< 2  3 >\n< 4  5 >< 6\n" in shown


def test_the_terminal_numbers_the_cells_of_a_free_game():
    shown = run("solve", "--free", stdin="[[1, 2, 1]]").stdout
    assert "    0  1  2\n 0  1 [2] 1\n" in shown and "1@0,1" in shown


@needs_shared
@pytest.mark.parametrize("name", ["kami2/Islands2.puz", "palette/01.json"])
def test_a_real_level_can_be_followed(name):
    level = SHARED / "free" / name
    root = ElementTree.fromstring(run("render", level, "--view", "sheet", "--no-symbols").stdout)
    shown = texts(root)
    chips = [at + 1 for at, text in enumerate(shown) if text.startswith("Move ")]
    moves = [f"{shown[at]}@{shown[at + 1].split()[-1]}" for at in chips]
    assert moves and "proved optimal" in shown[0]
    run("verify", level, "-", stdin=" ".join(moves))
