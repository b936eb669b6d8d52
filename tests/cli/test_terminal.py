import json
import os
import pty
import subprocess

import pytest
from conftest import PROGRAM, grid, grids, run

pytestmark = pytest.mark.posix


def on_terminal(*arguments, **environment):
    screen, device = pty.openpty()
    variables = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    command = [PROGRAM, *map(str, arguments)]
    shown = b""
    with subprocess.Popen(command, stdout=device, stderr=device, env=variables) as process:
        os.close(device)
        try:
            while chunk := os.read(screen, 65536):
                shown += chunk
        except OSError:  # How Linux says that the other end has closed.
            pass
    os.close(screen)
    assert process.returncode == 0, shown
    return shown.decode()


def test_colour_is_used_unless_refused():
    assert "\x1b[48;" in on_terminal("solve", "--board", "1221")
    assert "\x1b" not in on_terminal("solve", "--board", "1221", NO_COLOR="1")


def test_a_long_search_shows_a_live_line_on_a_terminal_only(write):
    solve = ["solve", write("board.txt", grid(60, 9)), "--time-limit", 2, "--output", "json"]
    shown = on_terminal(*solve)
    assert all(word in shown for word in ("\rboard 1: best", "bound", " s, ", "MB"))
    assert run(*solve).stderr == ""


def test_a_batch_shows_a_bar_and_a_summary(write):
    boards = write("boards.txt", grids(5, 6, 4) + "\n" + grid(60, 9))
    shown = on_terminal("solve", boards, "--time-limit", 2, "--output", "count")
    assert "] 5 done" in shown and "left" in shown
    assert "6 boards" in shown and "5 proved optimal" in shown and "##" in shown


CONTROLS = "\x7f\x9b\u202e\u2067"
NAMES = ["a", f"b{CONTROLS}c", "d\u202d\u00e9"]


@pytest.mark.parametrize(
    "command",
    [
        "solve",
        "solve --output json",
        "solve --output moves",
        "hint",
        "hint --output json",
        "review --played a",
        "review --played a --output json",
        "convert --to json",
        "convert --to csv",
        "render --view sheet",
    ],
)
def test_controls_in_names_never_reach_a_terminal(write, command):
    shown = on_terminal(*command.split(), write("\u202e.json", json.dumps([NAMES])))
    assert "\u00e9" in shown and not set(shown) & {*CONTROLS, "\u202d"}


def test_json_keeps_the_names_that_it_escapes(write):
    board = write("board.json", json.dumps([NAMES]))
    assert json.loads(on_terminal("convert", board, "--to", "json"))["grid"] == [NAMES]
    piped = run("solve", board, "--output", "json").stdout
    assert json.loads(piped)["moves"] == NAMES[1:] and not set(piped) & set(CONTROLS)
