"""The real levels of the free game. FLOODIT_WHOLE=1 also proves the hardest, in minutes."""
import csv
import os

from conftest import SHARED, needs_shared, records, run

pytestmark = needs_shared
FREE = SHARED / "free"


def levels(wanted):
    with (FREE / "optima.tsv").open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if wanted(row)]
    return [FREE / row["file"] for row in rows], [int(row["optimum"].lstrip("<=")) for row in rows]


def is_hard(level):
    return int(level["regions"]) > 130 and not os.environ.get("FLOODIT_WHOLE")


def test_levels_get_their_optima_with_certificates(tmp_path):
    paths, optima = levels(lambda level: not is_hard(level))
    # One file of boards, which must keep each level's rules.
    boards, answers, proof = (tmp_path / name for name in ("boards.jsonl", "answers", "proof"))
    boards.write_text(run("convert", *paths, "--free", "--to", "json").stdout)
    run("solve", boards, "--exact", "--output", "moves", "--out", answers, "--proof", proof)
    assert [len(line.split()) for line in answers.read_text().splitlines()] == optima
    assert "all certified optimal" in run("verify", boards, answers, "--proof", proof).stdout


def test_the_hardest_levels_get_their_best_known_answers():
    for path, best in zip(*levels(lambda level: int(level["regions"]) > 130)):
        [record] = records("solve", path, "--free", "--exact", "--max-moves", best)
        assert record["length"] == best


def test_random_boards_get_their_optima():
    for name in ("b8c6", "b10c6"):
        path = FREE / "random" / f"{name}.txt"
        lengths = [str(each["length"]) for each in records("solve", path, "--free", "--exact")]
        assert lengths == path.with_suffix(".optima").read_text().split()
