import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import floodit
from floodit import Board, Tap

STORED = Path(__file__).with_name("c047158")


def test_the_python_program_still_works():
    # -E: PYTHONOPTIMIZE would remove its assertions.
    command = [sys.executable, "-E", Path(__file__).parent / "0.1/program.py"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr


def stored(name):
    return [json.loads(line) for line in (STORED / name).read_text().splitlines()]


@pytest.fixture(scope="module")
def pickled():
    return pickle.loads((STORED / "values.pickle").read_bytes())


def test_pickled_boards_keep_their_rules_and_moves(pickled):
    boards = pickled["boards"] + pickled["graphs"]
    written = stored("boards.jsonl") + stored("graphs-written.jsonl")
    for board, wanted in zip(boards, written, strict=True):
        found = json.loads(board.to_text())
        # A stored board's `"start": "any"` and `"wall": []` say nothing about its game.
        wanted = {key: value for key, value in wanted.items() if value not in ("any", [])}
        assert {key: found.get(key) for key in wanted} == wanted
    assert pickled["boards"] == floodit.read(STORED / "boards.links")


def test_pickled_results_still_solve_their_boards(pickled):
    for result, wanted in zip(pickled["results"], stored("boards.results"), strict=True):
        assert floodit.verify(result.board, result.taps or result.moves)
        assert floodit.check_proof(result.board, result.proof) == result.length == wanted["length"]


def test_other_pickled_values_are_whole(pickled):
    free = Board([[0, 1, 2, 1, 0]], free=True, goal=0)
    hint, review = pickled["hint"], pickled["review"]
    assert floodit.verify(free, hint.taps) and hint.choices[0].cell == (0, 2)
    assert (review.moves[0].better_cell, review.finish_taps) == ((0, 2), (Tap((0, 0), 0),))
    assert pickled["level"] == floodit.generate(5, colors=3, par=9, climb=True, seed=1)[0]
    assert (pickled["rating"].par, pickled["rating"].stars) == (3, (3, 4, 5))
    assert (pickled["grade"].optimum, pickled["grade"].gap) == (2, 0)


@pytest.mark.parametrize("name", ["boards", "graphs", "strips"])
def test_stored_certificates_prove_their_bounds(name):
    bounds = floodit.check_proofs(floodit.read(STORED / f"{name}.jsonl"), STORED / f"{name}.proof")
    assert list(bounds) == [result["length"] for result in stored(f"{name}.results")]


@pytest.mark.parametrize(
    "name, options",
    [
        ("text", dict(rows=5, columns=6, seed="2027-02-14-café")),
        ("cluster", dict(rows=6, columns=7, seed=5, cluster=0.4)),
    ],
)
def test_seeds_give_the_same_levels(name, options):
    grids = [level.board.grid for level in floodit.generate(colors=4, count=2, **options)]
    assert grids == [level["grid"] for level in stored(f"seed-{name}.jsonl")]
