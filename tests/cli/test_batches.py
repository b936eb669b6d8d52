import json
import os
import shutil
import signal
import subprocess
import time

import pytest
from conftest import PROGRAM, grid, grids, records, run

TOO_HARD = grid(60, 9)


def start(*arguments):
    pipe = subprocess.PIPE
    command = [PROGRAM, *map(str, arguments)]
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True)


def wait_for_lines(path, count):
    while not path.exists() or path.read_text().count("\n") < count:
        time.sleep(0.005)


def test_a_board_is_answered_before_the_input_ends():
    with start("solve", "--format", "line", "--output", "count") as process:
        for board, answer in (("012112221", "3"), ("1221", "2")):
            process.stdin.write(board + "\n")
            process.stdin.flush()
            assert process.stdout.readline() == answer + "\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130


@pytest.mark.parametrize(
    "number", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.posix)]
)
def test_a_signal_prints_the_best_so_far(write, number):
    boards = write("boards.txt", "12\n21\n\n" + TOO_HARD)
    with start("solve", boards, "--exact", "--output", "json") as process:
        first = process.stdout.readline()
        time.sleep(0.3)
        process.send_signal(number)
        second = process.stdout.readline()
        assert process.wait(60) == 130
    assert json.loads(second)["stop"] == "interrupted"
    run("verify", boards, "-", stdin=first + second)


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT])
def test_resume_completes_a_stopped_run(write, tmp_path, number):
    boards, out = write("boards.txt", grids(400, 17, 6)), tmp_path / "out.txt"
    solve = ["solve", boards, "--exact", "--output", "moves"]
    with start(*solve, "--out", out) as process:
        wait_for_lines(out, 5)
        process.send_signal(number)
    assert out.read_text().count("\n") < 400
    run(*solve, "--out", out, "--resume")
    assert out.read_text() == run(*solve).stdout


@pytest.mark.parametrize("damaged", ["out.txt", "out.txt.resume"])
def test_resume_redoes_a_torn_record_and_keeps_the_status(write, tmp_path, damaged):
    boards, out = write("boards.txt", "12\n1\n\n" + grids(9, 6, 4)), tmp_path / "out.txt"
    solve = ["solve", boards, "--output", "moves", "--out", out, "--resume"]
    run(*solve, status=2)
    whole = out.read_text()
    os.truncate(tmp_path / damaged, (tmp_path / damaged).stat().st_size - 30)
    for _ in range(2):
        run(*solve, status=2)
        assert out.read_text() == whole


def test_resume_reads_a_version_1_journal(write):
    out = write("out.txt", "kept\n")
    write(
        "out.txt.resume",
        '{"floodit_resume":1,"options":"--format auto --algorithm auto --output count",'
        '"inputs":[]}\n5 0 2 1 2 2 0 0 "1" "2" 0110\n',
    )
    run("solve", "--output", "count", "--out", out, "--resume", stdin="12\n21\n\n11\n11\n")
    assert out.read_text() == "kept\n0\n"


@pytest.mark.parametrize(
    "stored, same, other",
    [
        (
            '1 3 0 2 "a" "b" 429496729501',
            '{"grid":["#ab"],"start":[0,2]}',
            '{"grid":["#ba"],"start":[0,2]}',
        ),
        (
            "1 2 0 0 " + " ".join(f'"{name}"' for name in "abcdefghijk") + " 10,0",
            '{"grid":["ka"]}',
            '{"grid":["ba"]}',
        ),
        (
            '1 2 0 0 "A" "a" {"grid":[[2,1]],"start":[0,0],"neighbors":8}',
            '{"grid":["aA"],"neighbors":8}',
            '{"grid":["Aa"],"neighbors":8}',
        ),
        (
            '1 2 0 0 "a" "b" "c" {"grid":[["a","b"]],"start":[0,0],"rules":{"goal":"c"},"wall":[]}',
            '{"grid":["ab"],"goal":"c","palette":["a","b","c"]}',
            '{"grid":["ab"],"goal":"b","palette":["a","b","c"]}',
        ),
        (
            '1 2 0 1 "1" "2" {"nodes":[{"id":"x","color":1},{"id":"y","color":2}],'
            '"edges":[["x","y"]],"start":"y"}',
            '{"nodes":[{"id":"x","color":1},{"id":"y","color":2}],"edges":[["y","x"]],"start":"y"}',
            '{"nodes":[{"id":"z","color":1},{"id":"y","color":2}],"edges":[["y","z"]],"start":"y"}',
        ),
        ('{"grid":[[1,2]],"start":[0,0],"palette":[1,2,3]}', "[[1,2]]", "[[1],[2]]"),
    ],
)
def test_a_journal_compares_boards_however_it_spells_them(write, stored, same, other):
    out = write("out.txt", "kept\n")
    options = "--format json --case match --algorithm auto --output count"
    heading = f'{{"floodit_resume":1,"options":"{options}","inputs":[]}}'
    write("out.txt.resume", f"{heading}\n5 0 1 1 {stored}\n")
    solve = ("solve", *options.split(), "--out", out, "--resume")
    assert "input differs" in run(*solve, stdin=other, status=2).stderr
    run(*solve, stdin=same)
    assert out.read_text() == "kept\n"


def test_resume_refuses_other_input_or_options(write, tmp_path):
    boards, out = write("boards.txt", grids(3, 6, 4)), tmp_path / "out.txt"
    run("solve", boards, "--out", out)
    before = out.read_text()
    resume = ["solve", boards, "--out", out, "--resume"]
    assert "options differ" in run(*resume, "--start", "center", status=2).stderr
    write("boards.txt", grids(4, 6, 4))
    assert "input differs" in run(*resume, status=2).stderr
    (tmp_path / "out.txt.resume").unlink()
    assert "journal" in run(*resume, status=2).stderr
    assert out.read_text() == before


def test_resume_compares_boards_from_a_pipe(tmp_path):
    solve = ["solve", "--out", tmp_path / "out.txt", "--resume"]
    run(*solve, stdin="12\n21\n")
    assert "input differs" in run(*solve, stdin="12\n22\n", status=2).stderr


def test_no_file_is_overwritten_silently(write):
    out = write("out.txt", "precious")
    solve = ["solve", "--board", "1221", "--output", "count", "--out", out]
    assert "--overwrite" in run(*solve, status=2).stderr
    assert "also an input" in run("solve", out, "--out", out, "--overwrite", status=2).stderr
    assert out.read_text() == "precious"
    run(*solve, "--overwrite")
    assert out.read_text() == "2\n"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no /dev/full")
def test_a_full_disk_is_a_clear_failure():
    assert "No space" in run("solve", "--board", "1221", "--out", "/dev/full", status=4).stderr


@pytest.mark.skipif(not shutil.which("parallel"), reason="GNU parallel is absent")
def test_shards_under_gnu_parallel_cover_the_batch(write, tmp_path):
    boards = write("boards.txt", grids(20, 7, 4))
    job = f"{PROGRAM} solve {boards} --output json --shard {{}}/3 --out part{{}}.jsonl --resume"
    subprocess.run(["parallel", job, ":::", "1", "2", "3"], cwd=tmp_path, check=True)
    parts = [(tmp_path / f"part{i}.jsonl").read_text().splitlines() for i in (1, 2, 3)]
    assert [len(part) for part in parts] == [7, 7, 6]
    merged = sorted((r["board"], r["moves"]) for part in parts for r in map(json.loads, part))
    assert merged == [(r["board"], r["moves"]) for r in records("solve", boards)]
    run("verify", boards, tmp_path / "part2.jsonl", "--shard", "2/3")
