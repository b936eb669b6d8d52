"""Each of these commands would go on for ever, unless a signal or a limit ended it."""
import os
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest
from conftest import PROGRAM, grid, run

pytestmark = pytest.mark.posix

BOARD = ("--board", "12")
READERS = {
    "solve": ("solve", "pipe"),
    "resume": ("solve", "pipe", "--out", "out", "--resume"),
    "convert": ("convert", "pipe", "--to", "csv"),
    "hint": ("hint", "pipe"),
    "review": ("review", "pipe", "--played", "2"),
    "render": ("render", "pipe"),
    "boards": ("verify", "pipe", "moves"),
    "answers": ("verify", *BOARD, "pipe"),
    "proofs": ("verify", *BOARD, "moves", "--proof", "pipe"),
}


@pytest.fixture(autouse=True)
def with_a_pipe(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    os.mkfifo("pipe")
    write("moves", "2\n")


@contextmanager
def started(*arguments):
    pipe = subprocess.PIPE
    with subprocess.Popen([PROGRAM, *arguments], stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def feed(first, repeated, after_a_while=lambda: None):
    """Writes to the pipe until it is closed, which must happen long before the end."""
    with pytest.raises(BrokenPipeError), open("pipe", "wb") as pipe:
        pipe.write(first)
        for count in range(512):
            pipe.write(repeated * (2**16 // len(repeated)))
            if count == 2:
                after_a_while()


@pytest.mark.parametrize("name", READERS)
def test_a_signal_ends_a_wait_for_input(name):
    if name == "resume":
        run("solve", "--out", "out", stdin="12\n")
    with started(*READERS[name]) as process, open("pipe", "w"):
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 130
        assert process.stdout.read() == process.stderr.read() == ""


@pytest.mark.parametrize("name", ["solve", "convert", "hint", "review", "render"])
def test_a_signal_ends_endless_input(name):
    """No board is in the shard, so only the reading can see the signal."""
    with started(*READERS[name], "--shard", "999999999/999999999") as process:
        feed(b"", b"[[1,2]]\n", lambda: process.send_signal(signal.SIGINT))
        assert process.wait(60) == 130


def test_a_signal_ends_a_wait_for_the_outputs_reader(write):
    with started("render", write("board", grid(150, 6))) as process:
        assert process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130


def test_an_interrupted_series_ends_as_its_format_must():
    with started("generate", "--seed", "1", "--count", "999999", "--to", "poj") as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        boards = first + process.stdout.read()
        assert process.wait(60) == 130
    assert boards.endswith("\n0\n") and boards.count("\n") % 9 == 1


PROOF = b"floodit-proof 1\nboard 1 2 0 0 0 1\n"


@pytest.mark.parametrize(
    "name, first, repeated, status, cause",
    [
        ("answers", b"", b"\0", 2, "not a text file"),
        ("answers", b"", b"2 ", 2, "the answer to board 1 is longer than 4194352 bytes"),
        ("answers", b'{"moves":', b"[", 2, "is longer than"),
        ("answers", b"2\n", b"   \n", 2, "what follows the last answer is longer than 4194304"),
        ("answers", b"", b"2\n", 1, "more solutions"),
        ("proofs", b"", b"\0", 1, "not a floodit proof"),
        ("proofs", PROOF + b"1 0", b" 1", 1, "too long for this board"),
        ("proofs", PROOF + b"bound 1 0 0\nend\n", b"\n", 2, "what follows the last proof"),
    ],
)
def test_endless_answers_and_proofs_are_refused(name, first, repeated, status, cause):
    with started(*READERS[name]) as process:
        feed(first, repeated)
        assert process.wait(60) == status
        assert cause in process.stderr.read()


def test_a_signal_during_the_long_search_draws_the_best_so_far(write):
    board = write("board", grid(26, 10) + grid(26, 10, seed=1))
    with started("render", board, "--view", "animation", "--exact", "--threads", "1") as process:
        # The thread that would end the command at once is gone when the long search begins.
        threads = f"/proc/{process.pid}/task"
        for wanted in (True, False):
            while process.poll() is None and (len(os.listdir(threads)) > 1) != wanted:
                time.sleep(0.005)
        process.send_signal(signal.SIGINT)
        assert process.stdout.read().endswith("</svg>\n")
        assert process.wait(60) == 130
