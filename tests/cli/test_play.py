import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import termios
import time

import pytest
from conftest import PROGRAM, grid, run
from test_unsure_pictures import screen as paint_screen

pytestmark = pytest.mark.posix

# Par is 3, by the moves 1 2 1.
BOARD = "--board 012112221"


class Terminal:
    """A shell in a tmux server of its own."""

    def __init__(self, folder):
        self.folder = folder
        shell = "env -u NO_COLOR PS1='ready> ' HISTFILE= bash --norc --noediting"
        self.tmux("-f", os.devnull, "new-session", "-d", "-x", 80, "-y", 24, shell)
        self.wait_for("ready>")
        self.first_state = self.state()

    def tmux(self, *arguments):
        # The socket's path is relative, as a full one may be too long.
        command = ["tmux", "-S", "socket", *map(str, arguments)]
        return subprocess.check_output(command, cwd=self.folder, text=True, timeout=60)

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while not condition(screen := self.screen()):
            assert time.monotonic() < deadline, screen
            time.sleep(0.02)
        return screen

    def wait_for(self, *parts):
        return self.wait_until(lambda screen: all(part in screen for part in parts))

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def play(self, arguments, before=""):
        # Run by sh, which leaves the terminal's mode alone; bash would repair it.
        (self.folder / "game").write_text(
            f"ulimit -c 0; trap : INT\n"
            f"{before} sh -c 'echo $$ > pid; exec \"$@\"' - {shlex.quote(PROGRAM)} play "
            f"{arguments}\necho status $?.\n"
        )
        self.press("sh game", "Enter")

    def signal(self, number):
        os.kill(int((self.folder / "pid").read_text()), number)

    def state(self):
        device, *flags = self.tmux(
            "display", "-p", "#{pane_tty} #{alternate_on} #{cursor_flag} #{wrap_flag}"
        ).split()
        descriptor = os.open(device, os.O_RDONLY | os.O_NOCTTY)
        mode = termios.tcgetattr(descriptor)
        os.close(descriptor)
        return flags, mode


@pytest.fixture
def terminal(tmp_path):
    if not shutil.which("tmux"):
        pytest.skip("tmux is absent")
    made = Terminal(tmp_path)
    yield made
    made.tmux("kill-server")


def test_without_a_terminal():
    assert "needs a terminal" in run("play", status=2, start_new_session=True).stderr


def test_a_game_leaves_its_review_on_the_normal_screen(terminal):
    terminal.play(BOARD)
    terminal.wait_for("Par 3", "[0] 1  2", "Moves 0", "q quit")
    terminal.press("2", "1", "2", "1")
    terminal.wait_for("Solved in 4 moves!", "1 over par")
    terminal.press("q")
    screen = terminal.wait_for("status 0.")
    assert "1 over par" in screen and screen.count("best") == 3 and "was better" in screen
    assert terminal.state() == terminal.first_state


def test_an_unsure_picture_is_played_only_on_a_guess(terminal):
    paint_screen(terminal.folder / "hidden.png", hidden=True)
    terminal.play("hidden.png")
    assert "--guess" in terminal.wait_for("status 2.").replace("\n", "")
    terminal.play("hidden.png --guess")
    terminal.wait_for("Moves 0", "unsure")


def test_undo_redo_and_restart(terminal):
    terminal.play(BOARD)
    terminal.wait_for("Moves 0")
    for keys, expected in [
        ("12", "Moves 2   1 cell left"),
        ("u", "Moves 1   5 cells left"),
        ("r", "Moves 2   1 cell left"),
        ("2", "that colour already"),
        ("s", "Moves 0   8 cells left"),
        ("u", "no move to undo"),
        ("rr", "Moves 2   1 cell left"),
        ("u0r", "no move to redo"),
    ]:
        terminal.press(*keys)
        terminal.wait_for(expected)


def test_hints_lead_to_par(terminal):
    terminal.play("--size 5 --colors 4 --seed 3")
    par = int(re.search(r"Par (\d+)\n", terminal.wait_until(re.compile(r"Par \d+\n").search))[1])
    for left in range(par, 0, -1):
        terminal.press("h")
        screen = terminal.wait_for(f"; {left} move")
        terminal.press(re.search(r"Hint: play +(\d)", screen)[1])
    terminal.wait_for("a perfect game")


@pytest.mark.parametrize("limit, outcome", [(3, "limit of 3 was met"), (2, "Out of moves")])
def test_the_limit_is_inclusive(terminal, limit, outcome):
    terminal.play(f"{BOARD} --limit {limit}")
    terminal.wait_for(f"Moves 0 of {limit}")
    terminal.press("1", "2", "1")
    terminal.wait_for(f"Moves {limit} of {limit}", outcome)


def test_a_saved_game_goes_on(terminal, write):
    write("saved", json.dumps({"grid": ["012", "112", "221"], "played": ["1"], "limit": 5}))
    terminal.play("saved")
    terminal.wait_for("Moves 1 of 5", "5 cells left", "Par 3")
    terminal.press("u")
    terminal.wait_for("Moves 0 of 5", "8 cells left")


def test_colors_keep_their_letters_and_commands_give_way(terminal, write):
    write("board", "blue red\nquince undyed\n")
    terminal.play("board")
    terminal.wait_for("< undo", "> redo", "! quit", "h hint")
    terminal.press("r", "q", "u")
    terminal.wait_for("Solved in 3 moves!")
    terminal.press("<")
    terminal.wait_for("Moves 2")


def test_long_symbols_get_single_keys(terminal, write):
    write("board", "1 10\n10 11\n")
    terminal.play("board", before="NO_COLOR=1")
    terminal.wait_for("a (10)", "b (11)")
    terminal.press("a", "b")
    terminal.wait_for("Solved in 2 moves!")


def test_boards_from_a_pipe_and_a_bad_one_among_them(terminal, write):
    write("boards", "012112221\n01211\n0110\n")
    terminal.play("--format line", before="cat boards |")
    for expected in ("3x3", "Skipped", "2x2", "the last board"):
        terminal.wait_for(expected)
        terminal.press("q" if expected == "the last board" else "n")
    terminal.wait_for("status 2.", "line 2")


def test_dealt_boards_follow_the_flags(terminal):
    terminal.play("--seed 7 --size 5x4 --start bottom-right --neighbors 8 --wrap")
    first = terminal.wait_for("seed 7, board 1: 5x4, diagonals touch, edges wrap", "q quit")
    assert first.splitlines()[6].endswith("]")
    terminal.press("n")
    second = terminal.wait_for("seed 7, board 2")
    assert first.splitlines()[3:7] != second.splitlines()[3:7]


@pytest.mark.parametrize("before, colored", [("", True), ("NO_COLOR=1", False)])
def test_no_color(terminal, before, colored):
    terminal.play(BOARD, before)
    terminal.wait_for("[0] 1  2")
    assert ("\x1b[" in terminal.screen("-e")) == colored


def test_a_board_too_hard_to_prove_and_too_large_to_show(terminal, write):
    write("board", "8" + grid(40, 6)[1:-2] + "9\n")
    terminal.play("board --exact --threads 1")
    assert terminal.wait_for("not proved yet", "arrows scroll", "[8]").count("  9\n") == 1
    terminal.press("1")
    terminal.wait_for("Moves 1")
    terminal.press(*["Down", "Right"] * 10)
    # The last cell, as well as the last key.
    terminal.wait_until(lambda screen: screen.count("  9\n") == 2 and "[1]" not in screen)
    terminal.tmux("resize-window", "-x", 3, "-y", 2)
    terminal.tmux("resize-window", "-x", 130, "-y", 50)
    terminal.wait_until(lambda s: "[1]" in s and "q quit" in s and "arrows" not in s)
    terminal.press("q")
    terminal.wait_for("any key skips it")
    terminal.press("q")
    terminal.wait_for("Stopped after 1 move", "status 0.")


@pytest.mark.parametrize("name", ["INT", "TERM", "HUP", "QUIT", "ABRT", "SEGV"])
def test_a_signal_restores_the_terminal(terminal, name):
    terminal.play(BOARD)
    terminal.wait_for("Par 3")
    assert terminal.state() != terminal.first_state
    if name == "INT":
        terminal.press("C-c")
    else:
        terminal.signal(signal.Signals["SIG" + name])
    assert "status 0." not in terminal.wait_for("status ")
    assert terminal.state() == terminal.first_state


def test_suspending_and_resuming(terminal):
    terminal.play(BOARD)
    terminal.wait_for("Par 3")
    playing = terminal.state()
    terminal.press("C-z")
    terminal.wait_for("Stopped")
    assert terminal.state() == terminal.first_state
    terminal.press("fg", "Enter")
    terminal.wait_for("Par 3")
    assert terminal.state() == playing
    terminal.press("1")
    terminal.wait_for("Moves 1")


def test_the_review_can_be_json(terminal):
    terminal.play(BOARD + " --output json > review")
    terminal.wait_for("Moves 0")
    terminal.press("2", "1", "2", "1")
    terminal.wait_for("1 over par")
    terminal.press("q")
    terminal.wait_for("status 0.")
    review = json.loads((terminal.folder / "review").read_text())
    assert review["played"] == list("2121") and review["moves"][0]["lost"] == 1
