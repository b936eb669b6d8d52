"""No command loses a file, or writes one that is not what its name says."""
import os
import resource
import signal
import stat
import subprocess
import time

import pytest
from conftest import PROGRAM, grid, grids, run

BOARD = ("--board", "012112221")


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents():
    return {e.name: open(e, "rb").read() if e.is_file() else None for e in os.scandir()}


def refused(*arguments, status=2, **options):
    """What the command says, having changed no file and made none."""
    before = contents()
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, **options}
    command = [PROGRAM, *arguments]
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=600, **options)
    assert (done.returncode, contents()) == (status, before), done.stderr
    return done.stderr


@pytest.fixture
def finished(write):
    """A command that has been run once."""
    write("in.txt", grids(3, 5, 4))
    solve = ["solve", "in.txt", "--output", "moves", "--out", "results", "--proof", "proof"]
    run(*solve)
    return solve


@pytest.mark.parametrize("mode", ["--overwrite", "--resume"])
@pytest.mark.parametrize("inputs", [["typo.txt"], ["in.txt", "typo.txt"], ["."]])
def test_an_input_that_does_not_open_changes_nothing(finished, inputs, mode):
    for out in ("results", "new"):
        assert f"{inputs[-1]}: cannot" in refused("solve", *inputs, "--out", out, mode)
    assert "cannot" in refused("solve", *inputs, "--proof", "proof", "--overwrite")
    assert "cannot" in refused("render", *inputs, "--out", "results", "--overwrite")


@pytest.mark.parametrize(
    "out, proof, cause",
    [
        ("results", "absent/proof", "cannot write"),
        ("new", "absent/proof", "cannot write"),
        ("absent/results", "proof", "cannot write"),
        ("results", ".", "cannot write"),
        ("blocked", "proof", "blocked.resume: cannot write"),
        ("results", "results", "a file each"),
        ("results", "results.resume", "a file each"),
        ("results", "hard", "a file each"),
        ("new", "./new", "a file each"),
        ("new", "dangling", "a file each"),
        ("new", "new.resume", "a file each"),
        ("twin", "proof", "a regular file of its own"),
    ],
)
def test_an_output_that_does_not_open_changes_nothing(finished, write, out, proof, cause):
    write("blocked", "precious")
    os.mkdir("blocked.resume")
    os.link("results", "hard")
    os.symlink("new", "dangling")
    os.symlink(write("twin", "precious"), "twin.resume")
    assert cause in refused("solve", "in.txt", "--out", out, "--proof", proof, "--overwrite")


def test_a_resume_that_is_refused_keeps_even_a_torn_record(finished, write):
    os.truncate("results", os.path.getsize("results") - 2)
    os.truncate("proof", 20)
    assert "lacks the proofs" in refused(*finished, "--resume")
    write("results", "")
    write("proof", "precious")
    assert "not a file of proofs" in refused(*finished, "--resume")


def test_only_a_journal_is_replaced_by_a_journal(write):
    write("new.resume", "precious")
    assert "not a journal" in refused("solve", *BOARD, "--out", "new", "--resume")


@pytest.mark.parametrize(
    "command", [("solve", "--out"), ("solve", "--proof"), ("render", "--out")], ids=" ".join
)
@pytest.mark.parametrize(
    "files", [[], ["-"], pytest.param(["/dev/stdin"], marks=pytest.mark.posix)]
)
def test_an_input_is_never_an_output(write, command, files):
    write("in", grid(4, 3))
    os.symlink("in", "soft")
    os.link("in", "hard")
    for name in ("in", "soft", "hard"):
        assert "also an input" in refused(*command, name, "--overwrite", "in")
        with open("in") as board:
            assert "also an input" in refused(*command, name, "--overwrite", *files, stdin=board)


def test_an_input_is_never_the_journal_or_standard_output(write):
    write("a.resume", grid(4, 3))
    assert "also an input" in refused("solve", "a.resume", "--out", "a", "--overwrite")
    with open("a.resume", "a") as same:
        assert "also an input" in refused("convert", "a.resume", "--to", "grid", stdout=same)


def test_standard_output_is_not_shared_with_another_output():
    with open("both", "w") as both:
        for command in (("solve", "--proof"), ("render", "--output", "json", "--out")):
            assert "a file each" in refused(*command, "both", "--overwrite", *BOARD, stdout=both)


def test_a_file_does_not_take_the_place_of_a_closed_output():
    solve = ["solve", "--board", "1234\n2341\n\n3412\n4123", "--guess", "--output", "count"]
    run(*solve, "--out", "out", preexec_fn=lambda: os.close(2))
    run(*solve, "--proof", "proof", status=4, preexec_fn=lambda: os.close(1))
    assert contents()["out"].decode() == run(*solve).stdout
    assert contents()["proof"].endswith(b"\nend\n")


def test_a_second_run_is_refused_until_the_first_is_killed(write):
    boards = "1221\n012112221\n"
    solve = ["solve", "--format", "line", "--output", "count", "--out", "out", "--proof", "proof"]
    with subprocess.Popen([PROGRAM, *solve], stdin=subprocess.PIPE, text=True) as first:
        first.stdin.write("1221\n")
        first.stdin.flush()
        while contents().get("out.resume", b"").count(b"\n") < 2:
            assert first.poll() is None
        for second in (
            [*solve, "--resume"],
            [*solve, "--overwrite"],
            ["solve", *BOARD, "--proof", "proof", "--out", "other", "--overwrite"],
            ["render", *BOARD, "--out", "out", "--overwrite"],
        ):
            assert "another run" in refused(*second)
        first.kill()
    run(*solve, "--resume", stdin=boards)
    assert contents()["out"] == b"2\n3\n"


@pytest.mark.parametrize("old", [True, False])
@pytest.mark.posix
def test_a_failed_render_leaves_what_was_there(write, old):
    if old:
        write("a.svg", "precious")

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    render = ["render", *BOARD, "--out", "a.svg", "--overwrite"]
    assert "a.svg: cannot write" in refused(*render, status=4, preexec_fn=small_disk)


@pytest.mark.parametrize(
    "out, number, status",
    [
        ("old.svg", signal.SIGINT, 130),
        ("old.svg", signal.SIGKILL, -9),
        ("new.svg", signal.SIGKILL, -9),
    ],
)
@pytest.mark.posix
def test_an_interrupted_render_leaves_what_was_there(write, out, number, status):
    write("old.svg", "precious")
    os.mkfifo("board")
    command = [PROGRAM, "render", "board", "--view", "sheet", "--exact", "--out", out]
    with subprocess.Popen([*command, "--overwrite"]) as process:
        with open("board", "w") as board:
            board.write(grid(45, 9))
        time.sleep(0.4)  # Any moment must do, but this one is likely to be in the search.
        process.send_signal(number)
        assert process.wait(600) == status
    assert contents() == {"old.svg": b"precious", "board": None}


@pytest.mark.posix
def test_a_picture_keeps_the_links_to_it_and_its_permissions(write):
    os.chmod(write("old.svg", "old"), 0o640)
    os.symlink("old.svg", "to-old.svg")
    os.symlink("new.svg", "to-new.svg")
    run("render", *BOARD, "--out", "to-old.svg", "--overwrite")
    run("render", *BOARD, "--out", "to-new.svg", umask=0o002)
    assert set(contents().values()) == {run("render", *BOARD).stdout.encode()}
    assert os.path.islink("to-old.svg") and os.path.islink("to-new.svg")
    assert [stat.S_IMODE(os.stat(n).st_mode) for n in ("old.svg", "new.svg")] == [0o640, 0o664]


@pytest.mark.parametrize("command", [("render", *BOARD), ("solve", *BOARD)], ids=lambda c: c[0])
@pytest.mark.posix
def test_streams_are_written_in_place(write, command):
    wanted = run(*command).stdout
    assert run(*command, "--out", "/dev/stdout").stdout == wanted
    with open(write("log", "before\n"), "a") as log:
        subprocess.run([PROGRAM, *command, "--out", "/dev/stdout"], stdout=log, check=True)
    os.mkfifo("pipe")
    with subprocess.Popen([PROGRAM, *command, "--out", "pipe"]), open("pipe") as pipe:
        assert pipe.read() == wanted
    assert contents() == {"log": b"before\n" + wanted.encode(), "pipe": None}


def test_a_picture_is_what_its_name_says_or_says_otherwise():
    for name in ("a.bmp", "a.jpg", "a.JPEG", "a.webp", "a.pdf"):
        assert "only be SVG or PNG" in refused("render", *BOARD, "--out", name)
    assert "is SVG" in run("render", *BOARD, "--out", "a.xyz").stderr
    assert "is PNG" in run("render", *BOARD, "--out", "a.gif", "--to", "png").stderr
    assert run("render", *BOARD, "--out", "a.svg").stderr == ""


@pytest.mark.parametrize(
    "command",
    [
        ("solve", *BOARD),
        pytest.param(("solve", *BOARD, "--out", "/dev/stdout"), marks=pytest.mark.posix),
        ("verify", *BOARD, "moves"),
        ("convert", *BOARD, "--to", "csv"),
        ("hint", *BOARD),
        ("review", *BOARD, "--played", "1"),
        ("generate", "--seed", "1", "--count", "1000000"),
        ("render", *BOARD),
        ("man",),
        ("completion", "bash"),
    ],
    ids=lambda command: command[0],
)
def test_a_closed_pipe_fails_in_silence(write, command):
    write("moves", "1 2 1\n")
    reader, writer = os.pipe()
    os.close(reader)
    assert refused(*command, status=4, stdout=writer) == ""
    os.close(writer)


def test_a_run_that_went_past_a_missing_file_resumes(write):
    """Release 0.1 would begin such a run. An empty file stands in for it here."""
    write("in.txt", grids(2, 5, 4))
    solve = ("solve", "gone", "in.txt", "--output", "count", "--out", "results", "--resume")
    os.symlink("/dev/null", "gone")
    run(*solve, status=2)
    os.remove("gone")
    before = contents()
    assert "cannot" not in run(*solve, status=2).stderr and contents() == before
