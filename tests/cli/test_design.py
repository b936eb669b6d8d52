"""Symmetry, the filters by score and by answers, stars, and the free game's difficulty."""
import json
import os
import subprocess

import pytest
from conftest import PROGRAM, ROOT, records, run
from test_games import generated

FLIPS = {
    "left-right": [(-1, 1)],
    "top-bottom": [(1, -1)],
    "both": [(-1, 1), (1, -1)],
    "rotation": [(-1, -1)],
}


def corners(neighbors, row, column):
    """On a grid of whole numbers, with no use of the program's own geometry."""
    if neighbors == "hex":
        x, y = 2 * column + row % 2, 3 * row
        return [(x, y - 2), (x, y + 2), *((x + a, y + b) for a in (-1, 1) for b in (-1, 1))]
    if neighbors == "triangle":
        side, tip = (column, column + 1) if (row + column) % 2 == 0 else (column + 1, column)
        return [(side, row - 1), (side, row + 1), (tip, row)]
    return [(column + a, row + b) for a in (0, 1) for b in (0, 1)]


def is_symmetric(level, symmetry):
    tiles = {
        frozenset(corners(level.get("neighbors"), row, column)): cell
        for row, cells in enumerate(level["grid"])
        for column, cell in enumerate(cells)
        if cell is not None
    }
    xs, ys = zip(*(corner for tile in tiles for corner in tile))

    def image(tile, across, down):
        return frozenset(
            (x if across > 0 else min(xs) + max(xs) - x, y if down > 0 else min(ys) + max(ys) - y)
            for x, y in tile
        )

    flips = FLIPS[symmetry]
    return all(tiles.get(image(tile, *flip)) == tiles[tile] for tile in tiles for flip in flips)


def is_symmetric_when_wrapped(level, symmetry):
    """With no edges, its mirrors may lie anywhere."""
    grid, neighbors = level["grid"], level["neighbors"]
    wide, high = (2, 3) if neighbors == "hex" else (1, 1)
    width, height = wide * len(grid[0]), high * len(grid)

    def tiles(across=1, down=1, right=0, lower=0):
        return {
            frozenset(
                ((across * x + right) % width, (down * y + lower) % height)
                for x, y in corners(neighbors, row, column)
            ): cell
            for row, cells in enumerate(grid)
            for column, cell in enumerate(cells)
        }

    def has_mirror(across, down):
        rights, lowers = range(width if across < 0 else 1), range(height if down < 0 else 1)
        return any(tiles(across, down, x, y) == tiles() for x in rights for y in lowers)

    is_mixed = len(set(sum(grid, []))) > 1
    return is_mixed and all(has_mirror(*flip) for flip in FLIPS[symmetry])


def rated(levels, *flags):
    return records("rate", *flags, stdin="\n".join(map(json.dumps, levels)))


@pytest.mark.parametrize("neighbors", ["4", "8", "hex", "triangle"])
@pytest.mark.parametrize("symmetry", FLIPS)
def test_a_level_is_its_own_image(symmetry, neighbors):
    for columns, rows, cluster in (6, 6, 0), (6, 7, 0.7), (7, 6, 0.7), (7, 7, 0):
        flags = ["--size", f"{columns}x{rows}", "--neighbors", neighbors, "--cluster", cluster]
        [level] = generated(*flags, "--seed", 1, "--symmetry", symmetry)
        assert is_symmetric(level, symmetry)
        assert not is_symmetric(generated(*flags, "--seed", 1)[0], symmetry)
        # At most the last row and the last column are trimmed, and squares never are.
        kept = level["grid"] if neighbors in "48" else [row[:-1] for row in level["grid"][:-1]]
        assert all(map(all, kept))


@pytest.mark.parametrize("symmetry", FLIPS)
def test_the_screen_of_kami_2_and_wrapped_boards_lose_no_cell(symmetry):
    for flags in (
        "10x29 --neighbors triangle",
        "6 --neighbors triangle --wrap",
        "6 --neighbors hex --wrap",
    ):
        [level] = generated(
            "--size", *flags.split(), "--symmetry", symmetry, "--cluster", 0.5, "--seed", 2
        )
        assert all(map(all, level["grid"]))
        assert (is_symmetric_when_wrapped if "--wrap" in flags else is_symmetric)(level, symmetry)


def test_a_wrapped_board_is_not_symmetric_by_chance():
    for neighbors in "triangle", "hex":
        flags = ["--size", 6, "--neighbors", neighbors, "--wrap", "--cluster", 0.5, "--seed", 2]
        [level] = generated(*flags)
        assert not any(is_symmetric_when_wrapped(level, symmetry) for symmetry in FLIPS)


@pytest.mark.parametrize("symmetry", FLIPS)
@pytest.mark.parametrize("climb", [[], ["--climb"]])
def test_symmetry_goes_with_par_and_climbing(symmetry, climb):
    flags = ["--free", "--neighbors", "triangle", "--size", "6x7", "--colors", 3, "--seed", 3]
    levels = generated(*flags, "--symmetry", symmetry, "--par", 5, "--count", 2, "--exact", *climb)
    assert [one["par"] for one in rated(levels, "--max-solutions", 1)] == [5, 5]
    assert all(is_symmetric(level, symmetry) for level in levels)


def test_a_shape_must_have_the_symmetry_already():
    command = ["generate", "--shape", "-", "--seed", 1, "--symmetry"]
    shape = "#..##\n....#\n#..##\n#..##\n"
    assert is_symmetric(json.loads(run(*command, "left-right", stdin=shape).stdout), "left-right")
    assert "cell 1,0" in run(*command, "top-bottom", stdin=shape, status=2).stderr
    graph = '{"nodes": [1, 1], "edges": [[0, 1]]}'
    assert "graph" in run(*command, "both", stdin=graph, status=2).stderr
    assert "too small" in run("generate", "--size", 2, "--symmetry", "both", status=2).stderr


@pytest.mark.parametrize("rules", [[], ["--free"], ["--start", "best", "--goal", 1]], ids=str)
@pytest.mark.parametrize("member, low, high", [("solutions", 2, 3), ("score", 0.8, 1.1)])
def test_a_filter_skips_just_the_boards_that_rate_rules_out(rules, member, low, high):
    flags = ["--size", 4, "--colors", 3, "--seed", 1, "--exact", *rules]
    kept = generated(*flags, f"--{member}", f"{low}..{high}", "--count", 3)
    every = rated(generated(*flags, "--count", kept[-1]["number"]))
    assert [(one["number"], one[member]) for one in kept] == [
        (one["board"], one[member]) for one in every if low <= one[member] <= high
    ]
    assert len(every) > 3
    climbed = generated(*flags, f"--{member}", f"{low}..{high}", "--count", 2, "--climb")
    assert all(low <= one[member] <= high for one in rated(climbed))


@pytest.mark.parametrize(
    "flags", ["--solutions 0", "--solutions 3..2", "--score x", "--score 2..1"]
)
def test_an_empty_range_is_refused(flags):
    assert flags.split()[0][2:] in run("generate", *flags.split(), status=2).stderr


@pytest.mark.parametrize("slack", [0, 1, 3, 99])
def test_stars_are_within_the_limit(slack):
    flags = ["--size", 8, "--seed", 1, "--count", 3]
    free = rated(generated(*flags), "--max-solutions", 1)
    for one, unlimited in zip(
        rated(generated(*flags, "--slack", slack), "--max-solutions", 1), free
    ):
        three, two, least = one["stars"]
        assert one["par"] <= three <= two <= least == min(one["limit"], unlimited["stars"][2])
        assert len(set(one["stars"])) == min(3, slack + 1)
        assert slack < 99 or one["stars"] == unlimited["stars"]


def test_stars_count_the_moves_played_and_never_pass_a_hopeless_limit():
    for limit, stars in (4, [2, 2, 3]), (2, [1, 1, 1]):
        saved = {"grid": [[0, 1, 2], [1, 1, 2], [2, 2, 1]], "played": [1], "limit": limit}
        assert rated([saved])[0]["stars"] == stars


def label_of(score):
    return "easy" if score <= 1.5 else "medium" if score <= 3 else "hard"


def test_the_free_games_difficulty_is_its_score():
    flags = ["--free", "--colors", 4, "--seed", 1, "--count", 3]
    levels = [level for side in (3, 6, 9) for level in generated(*flags, "--size", side)]
    assert {level["difficulty"] for level in levels} == {"easy", "medium", "hard"}
    for level, again in zip(levels, rated(levels, "--max-solutions", 1)):
        assert level["difficulty"] == again["difficulty"] == label_of(again["score"])


@pytest.mark.parametrize(
    "flags, numbers, first_row",
    [
        ("--difficulty hard", [2, 3, 9], [4, 2, 3, 1, 3]),
        ("--difficulty medium --climb", [1, 2, 3], [4, 4, 2, 4, 1]),
    ],
)
def test_released_seeds_keep_their_free_levels(flags, numbers, first_row):
    done = run("generate", *f"--free --size 5 --colors 4 --seed 1 --count 3 {flags}".split())
    levels = [json.loads(line) for line in done.stdout.splitlines()]
    assert ([level["number"] for level in levels], levels[2]["grid"][0]) == (numbers, first_row)
    assert "--score" in done.stderr


@pytest.mark.posix
def test_the_kami_2_example_rises_in_difficulty(tmp_path):
    path = os.path.dirname(PROGRAM) + os.pathsep + os.environ["PATH"]
    command = [ROOT / "examples" / "kami2-levels.sh", tmp_path]
    lines = subprocess.check_output(command, env={**os.environ, "PATH": path}, text=True)
    levels = [json.loads(line) for line in lines.splitlines()]
    scores = [level["score"] for level in levels]
    assert scores == sorted(set(scores)) and len(scores) == len(os.listdir(tmp_path)) == 20
    assert all(is_symmetric(level, "left-right") and level["optimal"] for level in levels)
