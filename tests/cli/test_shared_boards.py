"""Published optima. FLOODIT_WHOLE=1 takes every board instead of a slice."""
import os

import pytest
from conftest import SHARED, needs_shared, records, run

pytestmark = needs_shared
STRIDE = 1 if os.environ.get("FLOODIT_WHOLE") else 25
SETS = "pc19 codegolf1000 b10c15 b10c35 b12c12 b14c8 b18c6 b24c4 b24c6".split()


@pytest.mark.parametrize(
    "name", ["aoj-19-moves", "aoj-random", "poj-8x8", "poj-random", "poj-sample"]
)
def test_judges_get_their_output(name):
    path = SHARED / "judges" / f"{name}.in"
    expected = path.with_suffix(".out").read_text()
    assert run("solve", path).stdout == expected
    assert run("solve", "--format", name[:3], stdin=path.read_text()).stdout == expected


@pytest.mark.parametrize("algorithm", ["dfs", "ida"])
def test_the_classic_searches_assume_no_limit(algorithm):
    path = SHARED / "judges" / "aoj-19-moves.in"
    assert run("solve", path, "--algorithm", algorithm).stdout == "19\n"


@pytest.mark.parametrize("name", SETS)
def test_exact_sets_get_their_optima(name):
    path = SHARED / "exact" / f"{name}.txt"
    start = "center" if name == "codegolf1000" else "top-left"
    options = ["--start", start, "--shard", f"1/{STRIDE}"]
    answers = run("solve", path, *options, "--exact", "--output", "moves").stdout
    lengths = [str(len(line.split())) for line in answers.splitlines()]
    assert lengths == path.with_suffix(".optima").read_text().split()[::STRIDE]
    run("verify", path, "-", *options, stdin=answers)


def test_hard_boards_get_their_optima():
    paths = sorted((SHARED / "hard").iterdir())
    lengths = [record["length"] for record in records("solve", *paths, "--exact")]
    assert lengths == [int(path.read_text().split()[-1]) for path in paths]


def test_thin_boards_get_their_optima_with_proofs(tmp_path):
    for line in (SHARED / "thin" / "optima.tsv").read_text().splitlines()[1:]:
        name, optimum = line.split()
        path, proof = SHARED / "thin" / name, tmp_path / f"{name}.proof"
        moves = run("solve", path, "--exact", "--output", "moves", "--proof", proof).stdout
        assert len(moves.split()) == int(optimum)
        assert "all certified" in run("verify", path, "-", "--proof", proof, stdin=moves).stdout
