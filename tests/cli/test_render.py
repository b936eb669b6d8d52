import json
import os
import pty
import subprocess
from xml.etree import ElementTree

import pytest
from conftest import PROGRAM, ROOT, grid, grids, records, run

SVG = "{http://www.w3.org/2000/svg}"
BOARD = ("--board", "012112221")


def picture(*arguments, **options):
    return ElementTree.fromstring(run("render", *arguments, **options).stdout)


def texts(element):
    return [text.text for text in element.iter(SVG + "text")]


def test_a_board_shows_each_cells_symbol():
    assert sorted(texts(picture(*BOARD))) == sorted("012112221")
    assert texts(picture(*BOARD, "--no-symbols")) == []


def test_a_sheet_captions_the_solvers_moves():
    moves = run("solve", *BOARD, "--output", "moves").stdout.split()
    shown = texts(picture(*BOARD, "--view", "sheet", "--no-symbols"))
    captions = [text for n, move in enumerate(moves, 1) for text in (f"Move {n}", move)]
    assert shown == [f"{len(moves)} moves, proved optimal", "Start", *captions]


def test_given_moves_are_not_called_optimal():
    assert texts(picture(*BOARD, "--moves", "1"))[0] == "1 move as given: 5 cells left"
    assert "not checked for optimality" in texts(picture(*BOARD, "--moves", "1 2 1"))[0]
    assert "--moves" in run("render", *BOARD, "--moves", "7", status=2).stderr


def test_an_animation_shows_one_step_at_a_time_and_the_first_when_still():
    root = picture(*BOARD, "--view", "animation", "--moves", "1 2 1")
    steps = [group for group in root if group.get("display")]
    assert [step.get("display") for step in steps] == ["inline", "none", "none", "none"]
    times = [step.find(SVG + "animate").get("keyTimes").split(";") for step in steps]
    begins, ends = ([float(time[i]) for time in times] for i in (1, 2))
    assert begins + [1] == [0] + ends == sorted(set(begins + ends))


@pytest.mark.parametrize("flags, status", [((), 0), (("--exact",), 3)])
def test_an_unproved_solution_says_so_twice(flags, status):
    arguments = ("--view", "sheet", "--time-limit", 0, *flags)
    done = run("render", *arguments, stdin=grid(24, 6), status=status)
    assert "not proved optimal" in done.stderr
    assert "not proved optimal" in texts(ElementTree.fromstring(done.stdout))[0]


def test_names_stay_text():
    board = json.dumps([["a", "<i>&x\ufffe"], ["a", "a"]])
    root = picture("--view", "sheet", "--start", "1,0", stdin=board)
    assert "<i>&x" in texts(root)


def test_a_png_reads_back_as_the_same_game(tmp_path):
    board, png = ROOT / "examples" / "board.txt", tmp_path / "board.PNG"
    run("render", board, "--out", png)
    assert png.read_bytes().startswith(b"\x89PNG")
    assert records("solve", png)[0]["lower_bound"] == records("solve", board)[0]["lower_bound"]


def test_an_existing_file_needs_overwrite(write):
    out = write("out.svg", "precious")
    assert "--overwrite" in run("render", *BOARD, "--out", out, status=2).stderr
    run("render", "--out", out, "--overwrite", stdin=grids(2, 3, 3), status=2)
    assert out.read_text() == "precious"
    run("render", *BOARD, "--out", out, "--overwrite")
    assert out.read_text().startswith("<svg")


def test_the_input_is_never_replaced(write):
    board = write("board.txt", grid(3, 3))
    run("render", board, "--out", board, "--overwrite", status=2)
    assert board.read_text() == grid(3, 3)


def test_a_shard_picks_one_of_several_boards():
    assert "--shard I/N" in run("render", stdin=grids(3, 4, 3), status=2).stderr
    picked = run("render", "--shard", "2/3", stdin=grids(3, 4, 3))
    assert picked.stdout == run("render", stdin=grid(4, 3, 1)).stdout


@pytest.mark.parametrize(
    "arguments, board, cause",
    [
        (("--view", "animation", "--to", "png"), grid(3, 3), "only be SVG"),
        (("--cell-size", 512), grid(14, 3), "too large"),
        (("--view", "sheet", "--time-limit", 0), grid(101, 6), "too large"),
        (("--view", "animation", "--exact"), grid(101, 9), "too large"),
        (("--view", "sheet", "--exact", "--cell-size", 20), grid(45, 9), "too large"),
        (("--view", "sheet"), '{"nodes": [0, 1], "edges": [[0, 1]]}', "a graph has no picture"),
        (("--shard", "2/2"), grid(3, 3), "no board"),
    ],
    ids=["animation", "pixels", "steps", "unsearched steps", "unsearched pixels", "graph", "none"],
)
def test_refusals(arguments, board, cause):
    done = run("render", *arguments, stdin=board, status=2)
    assert cause in done.stderr and done.stdout == ""


@pytest.mark.parametrize("kind", ["png", "gif"])
def test_pixels_are_not_written_to_a_terminal(kind):
    ours, theirs = pty.openpty()
    command = [PROGRAM, "render", *BOARD, "--to", kind]
    done = subprocess.run(command, stdout=theirs, stderr=subprocess.PIPE, timeout=60)
    os.close(ours)
    os.close(theirs)
    assert done.returncode == 2 and b"terminal" in done.stderr
