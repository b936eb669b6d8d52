import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT, run

pytestmark = pytest.mark.posix
SOLVE = f"'{PROGRAM}' solve --format aoj"


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def judge(script, *flags, name="aoj", status=1):
    patient = [] if "--time-limit" in flags else ["--time-limit", 300]
    return run("judge", name, *flags, *patient, "--", "sh", "-c", script, status=status).stdout


def sizes_in(text):
    return [tuple(map(int, size.split())) for size in re.findall(r"^\d+ \d+$", text, re.M)][:-1]


@pytest.mark.parametrize("name, sizes", [("aoj", 81), ("poj", 7)])
def test_a_right_program_passes_on_every_size_and_the_longest_boards(name, sizes):
    # Blanks at the ends of lines, and messages on standard error, do no harm.
    script = f"tee -a seen | '{PROGRAM}' solve --format {name} | sed 's/$/ \\r/'; echo; echo hi >&2"
    assert judge(script, name=name, status=0).endswith(
        "longest boards known.\nOK: every count that was checked is the optimum.\n"
    )
    seen = Path("seen").read_text()
    size_line = r"^\d+ \d+$" if name == "aoj" else r"^\d$"
    assert len(set(re.findall(size_line, seen, re.M))) == sizes + 1
    longest = (ROOT / "examples" / "judges" / f"{name}-longest.in").read_text().splitlines()
    side = int(longest[0].split()[0]) + 1
    assert all("\n".join(longest[at : at + side]) in seen for at in range(0, 5 * side, side))


def test_a_seed_fixes_the_boards():
    def first_inputs(*flags):
        judge("cat >>seen; exit 1", *flags)
        seen = Path("seen").read_text()
        os.remove("seen")
        return seen

    assert first_inputs() == first_inputs("--seed", 1) != first_inputs("--seed", "another")


def test_eighteen_moves_are_not_enough():
    report = judge(
        SOLVE + " | awk '{print ($1 > 18 ? 18 : $1)}'", "--out", "failing", "--time-limit", 10
    )
    assert "Wrong answer" in report and Path("failing").read_text() in report
    count, moves = re.search(
        r"printed 18. The right count is (\d+), by the moves (.*)\.", report
    ).groups()
    assert run("solve", "failing").stdout == f"{count}\n" and len(moves.split()) == int(count)
    run("verify", "failing", "-", "--answers", "moves", stdin=moves)


SWAPPED = """
import sys
words = sys.stdin.read().split()
while (width := int(words.pop(0))) and (height := int(words.pop(0))):
    print(height, width)
    for row in range(width):
        print(*(words.pop(0) for _ in range(height)))
print(0, 0)
"""


def test_swapped_sides_shrink_to_a_tiny_oblong(write):
    report = judge(f"'{sys.executable}' -S '{write('swap.py', SWAPPED)}' | {SOLVE}")
    [(width, height)] = sizes_in(report)
    assert "Wrong answer" in report and width != height and width * height <= 8
    assert "keeps state" not in report


def test_state_between_boards_shrinks_to_two():
    # It never resets its best count, which only matters in an input of several.
    report = judge(SOLVE + " | awk 'NR == 1 || $1 < best {best = $1} {print best}'")
    assert sizes_in(report) == [(2, 2), (2, 2)] and "keeps state" in report


@pytest.mark.parametrize(
    "script, words",
    [
        ("kill -SEGV $$", ["Crash", "signal 11"]),
        (SOLVE + "; printf 'oops\\033[2J' >&2; exit 3", ["Crash", "status 3", "oops\\x1B"]),
        ("printf 'Size?\\033[2J '; " + SOLVE, ["Stray output", "Size?\\x1B"]),
        (SOLVE + "; echo 0", ["Stray output", "more counts"]),
        ("yes", ["Stray output", "stopped after"]),
        ("true", ["Missing output", "printed nothing"]),
    ],
)
def test_each_failure_is_named_on_the_smallest_input(script, words):
    report = judge("ulimit -c 0; " + script)
    assert all(word.lower() in report.lower() for word in words) and "\x1b" not in report
    assert sizes_in(report) == [(2, 2)]


def assert_all_ended(pids):
    """An orphan is reaped by another process, which may take a moment or never do it."""
    for pid in pids:
        for _ in range(3000):
            stat = Path(f"/proc/{pid}/stat")
            try:
                if stat.read_text().rpartition(") ")[2][0] == "Z":
                    break
            except OSError:
                break
            time.sleep(0.01)
        else:
            pytest.fail(f"process {pid} is still running")


STUBBORN = "trap '' TERM INT HUP; sleep 900 & echo $$ $! >>pids; "


@pytest.mark.parametrize("script, status", [("wait", 1), (SOLVE, 0)])
def test_nothing_is_left_running(script, status):
    report = judge(STUBBORN + script, "--time-limit", 0.5 if status else 60, status=status)
    assert ("Hang" in report) == bool(status)
    pids = Path("pids").read_text().split()
    assert pids
    assert_all_ended(pids)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_nothing_outlives_a_judge_that_is_stopped(number):
    command = [PROGRAM, "judge", "aoj", "--time-limit", "900", "--", "sh", "-c", STUBBORN + "wait"]
    with subprocess.Popen(command) as process:
        while not Path("pids").exists() or not Path("pids").read_text():
            time.sleep(0.01)
        process.send_signal(number)
        assert process.wait(60) == (130 if number == signal.SIGINT else -number)
    assert_all_ended(Path("pids").read_text().split())


def test_arguments_arrive_as_they_are():
    words = ["[a,b]", "", "--", "--seed", "$HOME; x", "*", "++", "{}", "solve", "-h", "a 'b\""]
    run("judge", "poj", "--", "sh", "-c", 'printf "%s\\0" "$@" >words', "sh", *words, status=1)
    assert Path("words").read_text().split("\0") == [*words, ""]


def test_what_cannot_be_judged_is_refused_before_any_run(write):
    mine = write("mine.py", "precious")
    for arguments, words in [
        (["aoj"], "after --"),
        (["aoj", "./a.out"], "after --"),
        (["aoj", "--sed", "--", "true"], "--sed"),
        (["hdu", "--", "true"], "aoj"),
        (["aoj", "--", "./absent"], "cannot run"),
        (["aoj", "--", mine], "cannot run"),
        (["aoj", "--out", mine, "--", "touch", "ran"], "--overwrite"),
        (["aoj", "--out", mine, "--overwrite", "--", "cat", mine], "part of the program"),
    ]:
        assert words in run("judge", *arguments, status=2).stderr
    assert os.listdir() == ["mine.py"] and mine.read_text() == "precious"


@pytest.mark.parametrize("to, size, colors", [("aoj", "10 10", "BGR"), ("poj", "8", "012345")])
def test_generate_gives_the_judges_size_and_colours(to, size, colors):
    done = run("generate", "--to", to, "--seed", 1, "--no-par")
    first, *rows, _ = done.stdout.splitlines()
    assert (first, "".join(sorted({*" ".join(rows).split()})), done.stderr) == (size, colors, "")
    first, *rows, _ = run("generate", "--to", to, "--size", 3, "--colors", 2).stdout.splitlines()
    assert first[0] == "3" and len({*" ".join(rows).split()}) == 2


@pytest.mark.parametrize("name, status, words", [("poj", 0, "Left 2 of"), ("aoj", 1, "Hang")])
def test_only_poj_forgives_slowness_on_the_longest_boards(name, status, words):
    solve = f"counts=$('{PROGRAM}' solve --format {name}); "
    script = solve + '[ "$counts" != 20 ] || sleep 900; echo "$counts"'
    assert words in judge(script, "--time-limit", 4, name=name, status=status)
