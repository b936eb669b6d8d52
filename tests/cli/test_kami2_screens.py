"""Real screens of KAMI 2, against the level files that they show."""
import csv
import json

import pytest
from conftest import SHARED, needs_shared, records, run

pytestmark = needs_shared
FREE = SHARED / "free"
SCREENS = sorted((FREE / "screenshots").glob("kami2-*"))
# Someone has painted over this picture, and the paint ran into the next cell.
REPAINTED = {"Islands6": ((0, 6), (0, 5))}


def level_of(screen):
    return screen.stem.removeprefix("kami2-")


def renumbered(grid):
    numbers = {None: None}
    return [[numbers.setdefault(cell, len(numbers)) for cell in row] for row in grid]


@pytest.mark.parametrize("screen", SCREENS, ids=map(level_of, SCREENS))
def test_a_screen_is_read_as_its_level(screen):
    name = level_of(screen)
    level = json.loads(run("convert", FREE / "kami2" / f"{name}.puz", "--to", "json").stdout)
    if name in REPAINTED:
        (row, column), (from_row, from_column) = REPAINTED[name]
        level["grid"][row][column] = level["grid"][from_row][from_column]
    done = run("convert", screen, "--to", "json")
    board = json.loads(done.stdout)
    assert renumbered(board["grid"]) == renumbered(level["grid"])
    assert (board["neighbors"], board["rules"]) == ("triangle", {"free": True})
    assert done.stderr == ""


def test_screens_get_their_levels_optima():
    with (FREE / "optima.tsv").open() as file:
        optima = {row["file"]: row["optimum"] for row in csv.DictReader(file, delimiter="\t")}
    lengths = [str(record["length"]) for record in records("solve", *SCREENS, "--exact")]
    assert lengths == [optima[f"kami2/{level_of(screen)}.puz"] for screen in SCREENS]
