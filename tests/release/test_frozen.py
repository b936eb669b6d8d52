"""Each release leaves a folder of programs and stored files that every later one must serve."""
import hashlib
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
PROGRAM = HERE.parent.parent / os.environ.get("FLOODIT", "build/floodit")
NEEDLESS = [("start", "any"), ("wall", [])]


@pytest.mark.parametrize("release", ["0.1", "c047158"])
def test_no_frozen_file_was_edited_added_or_removed(release):
    listed = [line.split() for line in (HERE / f"{release}.sha256").read_text().splitlines()]
    found = {
        path.relative_to(HERE).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in (HERE / release).rglob("*")
        if path.is_file()
    }
    assert found == {name: digest for digest, name in listed}


@pytest.mark.posix
def test_the_shell_script_still_works():
    done = subprocess.run(
        ["bash", HERE / "0.1/program.sh"],
        env={**os.environ, "FLOODIT": str(PROGRAM)},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stderr


@pytest.fixture
def floodit(tmp_path, monkeypatch):
    """Runs the command in a copy of what commit c047158 stored, and gives what it printed."""
    monkeypatch.chdir(shutil.copytree(HERE / "c047158", tmp_path / "stored"))

    def run(arguments):
        done = subprocess.run([PROGRAM, *arguments.split()], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def stored(name):
    return objects(Path(name).read_text())


def meant(board):
    """Its members, less those that say nothing of the game and are no longer written."""
    return {key: value for key, value in board.items() if (key, value) not in NEEDLESS}


def lengths(results):
    return [(result["length"], result["optimal"]) for result in results]


@pytest.mark.parametrize(
    "name, written",
    [
        ("boards.jsonl", "boards.jsonl"),
        ("boards.links", "boards.jsonl"),
        ("graphs-written.jsonl", "graphs-written.jsonl"),
    ],
)
def test_boards_keep_their_rules_and_moves(floodit, name, written):
    found = objects(floodit(f"convert {name} --to json"))
    for board, wanted in zip(found, stored(written), strict=True):
        assert {key: board.get(key) for key in meant(wanted)} == meant(wanted)
        assert board.get("rules") == wanted.get("rules")


@pytest.mark.parametrize("name", ["boards", "graphs"])
def test_boards_keep_their_optima(floodit, name):
    found = objects(floodit(f"solve {name}.jsonl --output json"))
    assert lengths(found) == lengths(stored(f"{name}.results"))


@pytest.mark.parametrize(
    "boards, answers",
    [
        ("boards", "boards.results"),
        ("boards", "boards.moves"),
        ("strips", "strips.results"),
        ("graphs", "graphs.results"),
        ("graphs-written", "graphs.results"),
        ("graphs-written", "graphs.moves"),
    ],
)
def test_answers_and_certificates_still_check(floodit, boards, answers):
    proof = Path(answers).with_suffix(".proof")
    assert "all certified optimal" in floodit(f"verify {boards}.jsonl {answers} --proof {proof}")


@pytest.mark.parametrize("name", ["boards", "graphs", "strips"])
def test_a_finished_run_resumes_with_nothing_to_do(floodit, name):
    files = [Path(f"{name}.results"), Path(f"{name}.proof")]
    before = [path.read_bytes() for path in files]
    floodit(
        f"solve {name}.jsonl --exact --output json --out {files[0]} --proof {files[1]} --resume"
    )
    assert [path.read_bytes() for path in files] == before


def test_resuming_gives_ids_to_moves_that_have_the_nodes_numbers(floodit):
    for _ in range(2):
        floodit("solve graphs.jsonl --exact --output moves --out graphs.moves --resume")
        lines = Path("graphs.moves").read_text().splitlines()
        assert lines == ["blue green red", "green@3 red@3", "green@3 red", "1@c 3@c"]
    checked = floodit("verify graphs.jsonl graphs.moves --proof graphs.proof")
    assert "all certified optimal" in checked


def test_an_interrupted_run_is_finished(floodit):
    """SIGINT cut its last board short."""
    names, out = ["boards", "graphs", "strips"], "interrupted.results"
    before = stored(out)
    inputs = " ".join(f"{name}.jsonl" for name in names)
    floodit(f"solve {inputs} --exact --output json --out {out} --proof interrupted.proof --resume")
    assert stored(out)[:-1] == before[:-1] and not before[-1]["optimal"]
    assert lengths(stored(out)) == sum((lengths(stored(f"{name}.results")) for name in names), [])
    Path("all.jsonl").write_text(
        "".join(
            Path(f"{name}.jsonl").read_text() for name in ["boards", "graphs-written", "strips"]
        )
    )
    assert "all certified optimal" in floodit(f"verify all.jsonl {out} --proof interrupted.proof")


@pytest.mark.parametrize(
    "name, flags",
    [
        ("text", "--size 6x5 --colors 4 --seed 2027-02-14-café --count 2"),
        ("cluster", "--size 7x6 --colors 4 --seed 5 --cluster 0.4 --count 2"),
        ("climb", "--size 5x5 --colors 3 --seed 1 --par 9 --climb"),
        (
            "rules",
            "--size 5x4 --colors 4 --seed today --cluster 0.2 --par 5 --climb"
            " --free --goal 2 --neighbors triangle",
        ),
    ],
)
def test_seeds_give_the_same_levels(floodit, name, flags):
    found = objects(floodit(f"generate {flags}"))
    for level, wanted in zip(found, stored(f"seed-{name}.jsonl"), strict=True):
        assert {key: level.get(key) for key in meant(wanted)} == meant(wanted)
