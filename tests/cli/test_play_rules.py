import json
import re

import pytest
import test_play

pytestmark = pytest.mark.posix

terminal = test_play.terminal

# Par is 2 from the middle, and 4 from either end.
ROW = "1 2 3 2 1\n"


def test_the_cursor_picks_the_region_and_crosses_walls(terminal, write):
    write("board", "1 # 2\n1 # 3\n")
    terminal.play("board --free --output json > review")
    terminal.wait_for("free game", "[1]### 2", "Cell 0,0", "Par 2", "arrows pick the cell")
    for keys, expected in [
        (["1"], "This region has that colour already"),
        (["Up", "Left", "Right"], " 1 [#] 2"),
        (["2"], "A wall cannot be played"),
        (["Right", "Right", "Down"], "Cell 1,2"),
        (["2"], " 1 ###[2]"),
        (["u"], " 1 ###[3]"),
        (["r", "1"], "a perfect game"),
        (["q"], "status 0."),
    ]:
        terminal.press(*keys)
        terminal.wait_for(expected)
    review = json.loads((terminal.folder / "review").read_text())
    assert review["played"] == ["2", "1"] and review["played_cells"] == [[1, 2], [1, 2]]


def test_the_first_move_chooses_the_start_until_it_is_undone(terminal, write):
    write("board", ROW)
    terminal.play("board --start best", before="NO_COLOR=1")
    terminal.wait_for("Par 2", "Cell 0,0")
    terminal.press("2", "Right")
    assert "Cell" not in terminal.wait_for("[2] .  3")
    terminal.press("u", "Right", "Right", "2")
    terminal.wait_for(" 1  . [2] .  1")
    terminal.press("s", "Left", "Left", "2", "3", "2", "1")
    terminal.wait_for("2 over par", "lost 2 moves; 2@0,2 was better")


def test_a_game_goes_on_until_the_goal(terminal, write):
    write("board", "1 2\n")
    terminal.play("board --goal 1", before="NO_COLOR=1")
    terminal.wait_for("Goal 1", "Par 2")
    terminal.press("2")
    terminal.wait_for("Moves 1   2 cells left")
    terminal.press("1")
    terminal.wait_for("a perfect game")


def test_a_dealt_board_may_lack_its_goal(terminal):
    terminal.play("--size 2x2 --colors 6 --goal 6 --seed 1", before="NO_COLOR=1")
    terminal.wait_for("[4] .\n 5  1\n", "Goal 6", "Par 3")


@pytest.mark.parametrize("flags", ["--free --goal 2 --neighbors triangle", "--start best"])
def test_hints_move_the_cursor_and_lead_to_par(terminal, flags):
    terminal.play(f"--size 4x3 --colors 3 --seed 3 {flags}", before="NO_COLOR=1")
    for number in (1, 2):
        terminal.wait_for(f"board {number}", "Cell 0,0")
        known = re.compile(r"Par (\d+)  ")
        for left in range(int(known.search(terminal.wait_until(known.search))[1]), 0, -1):
            terminal.press("h")
            screen = terminal.wait_for(f"; {left} move")
            color, cell = re.search(r"Hint: play (\d)(?: at (\d,\d))?", screen).groups()
            # The first frame that names a cell must have the cursor on it, as a key may follow.
            assert re.findall(r"Cell (\d,\d)", screen) == ([cell] if cell else [])
            terminal.press(color)
        terminal.wait_for("a perfect game")
        terminal.press("n")


def test_the_view_follows_the_cursor(terminal, write):
    write("board", "1 1\n" * 39 + "1 2\n")
    terminal.play("board --free --neighbors triangle")
    terminal.wait_for("triangles", "[1]>< 1\n< 1  1 >")
    terminal.press(*["Down"] * 45, "Right")
    terminal.wait_for("Cell 39,1", "< 1 [2]>")
