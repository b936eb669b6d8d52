import pytest
from conftest import SMALL, records

import floodit


@pytest.mark.parametrize(
    "flags, options",
    [
        ("--size 12x12", dict(rows=12)),
        (
            "--size 9x7 --colors 12 --start center",
            dict(rows=7, columns=9, colors=12, start="center"),
        ),
        ("--size 10x10 --neighbors hex --wrap", dict(rows=10, neighbors="hex", wrap=True)),
        (
            "--size 8x8 --par 12..13 --difficulty hard",
            dict(rows=8, par=(12, 13), difficulty="hard"),
        ),
    ],
)
def test_levels_and_optima_equal_the_commands(flags, options):
    seed = 2**64 - 5
    expected = records("generate", "--count", 40, "--seed", seed, *flags.split())
    levels = floodit.generate(count=40, seed=seed, **options)
    keys = ("par", "greedy", "difficulty", "number")
    assert [[level.board.grid, *(getattr(level, key) for key in keys)] for level in levels] == [
        [record["grid"], *(record[key] for key in keys)] for record in expected
    ]
    results = floodit.solve_many([level.board for level in levels], threads=3)
    assert [result.lower_bound for result in results] == [level.par for level in levels]
    assert results == [floodit.solve(level.board) for level in levels]
    assert all(result.optimal and floodit.verify(result.board, result.moves) for result in results)
    assert floodit.generate(seed=seed, after=levels[4].number, **options) == [levels[5]]


@pytest.mark.parametrize("algorithm", ["auto", "dfs", "ida"])
def test_every_algorithm_solves(algorithm):
    result = floodit.solve(SMALL, algorithm=algorithm)
    assert (result.length, result.lower_bound, result.optimal) == (3, 3, True)
    assert result.stop == "proved"


def test_max_moves_is_settled_or_unknown(unprovable):
    assert floodit.solve(SMALL, max_moves=3).solvable_in(3) is True
    assert floodit.solve(SMALL, max_moves=2).solvable_in(2) is False
    result = floodit.solve(unprovable, time_limit=0)
    assert (result.optimal, result.stop) == (False, "time")
    assert result.solvable_in(result.length - 1) is None


def test_verify_counts_the_cells_left():
    assert floodit.verify(SMALL, "1 2 1") and floodit.verify("012112221", [1, 2, 1])
    verdict = floodit.verify(SMALL, [1, 2])
    assert not verdict and verdict.cells_left == 1


def test_a_hint_prices_every_colour():
    hint = floodit.hint(SMALL, [1])
    assert (hint.best, hint.length, hint.optimal) == (2, 2, True)
    assert [(c.color, c.length, c.gains) for c in hint.choices] == [
        (2, 2, True),
        (0, 3, False),
        (1, 3, False),
    ]
    assert floodit.hint([[5]]).best is None


def test_a_review_follows_the_boards_own_moves():
    review = floodit.review(floodit.Board(SMALL).play([1, 0]), "2 1", limit=3)
    assert [(m.lost, m.better) for m in review.moves] == [(0, None), (1, 2), (0, None), (0, None)]
    assert (review.par.length, review.solved, review.limit_lost_after) == (3, True, 2)


def test_an_empty_batch_is_fine():
    assert floodit.solve_many([]) == []


@pytest.mark.parametrize(
    "call, error, message",
    [
        (lambda: floodit.solve(SMALL, time_limit="1"), TypeError, "time_limit must be"),
        (lambda: floodit.solve(SMALL, time_limit=-1), ValueError, "limit"),
        (lambda: floodit.solve(SMALL, threads=0), ValueError, "thread"),
        (lambda: floodit.solve(SMALL, max_moves=2.5), TypeError, "max_moves must be"),
        (
            lambda: floodit.solve(SMALL, algorithm="bfs"),
            ValueError,
            "'auto', 'dfs', 'ida' or 'astar'",
        ),
        (lambda: floodit.Board(SMALL, wrap="yes"), TypeError, "wrap cannot be 'yes'"),
        (lambda: floodit.solve_many([SMALL], time_limit=-1), ValueError, "limit"),
        (lambda: floodit.solve_many([SMALL, [[1], []]]), floodit.InputError, r"boards\[1\]: row 1"),
        (lambda: floodit.solve_many("012112221"), TypeError, "a list of boards"),
        (lambda: floodit.verify(SMALL, [1, 9]), floodit.InputError, "move 2, 9, is not a colour"),
        (lambda: floodit.generate(seed=-1), ValueError, "seed must be from 0"),
        (lambda: floodit.generate(2, par=9), ValueError, "always from 1 to 3"),
        (
            lambda: floodit.generate(2, colors=2, par=3, time_limit=0.2),
            floodit.NoLevelError,
            "no board had",
        ),
    ],
)
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_a_trace_is_the_commands():
    [expected] = records(*"solve --board 012112221 --algorithm astar --trace --output json".split())
    steps = tuple(floodit.Step(**step) for step in expected["trace"])
    assert floodit.solve("012112221", algorithm="astar", trace=True).trace == steps
    assert floodit.solve_many(["012112221"], algorithm="astar", trace=True)[0].trace == steps
    assert floodit.solve("012112221", algorithm="astar").trace == ()
    with pytest.raises(ValueError, match="algorithm"):
        floodit.solve("012112221", trace=True)
