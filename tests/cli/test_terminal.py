import os
import pty
import subprocess

from conftest import PROGRAM, grid, grids, run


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
