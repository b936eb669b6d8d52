import pickle

import numpy
import pytest
from conftest import SMALL, records
from oracle import fewest_moves, shortest_answers

import floodit
from floodit import Board, InputError

SHAPE = ["#..#", "....", "..##"]
MASK = numpy.array([[mark != "#" for mark in row] for row in SHAPE])


def test_every_way_to_give_a_shape_gives_the_commands_levels(tmp_path):
    path = tmp_path / "shape.txt"
    path.write_text("\n".join(SHAPE))
    flags = "--colors 3 --count 5 --seed 2027-01-01 --cluster 0.25 --slack 2".split()
    expected = records("generate", "--shape", path, *flags)
    options = dict(colors=3, count=5, seed="2027-01-01", cluster=0.25, slack=2)
    levels = floodit.generate(shape=SHAPE, **options)
    assert [(one.board.grid, one.par, one.board.limit, one.seed) for one in levels] == [
        (record["grid"], record["par"], record["limit"], record["seed"]) for record in expected
    ]
    for level in levels:
        assert ((numpy.array(level.board, dtype=int) != -1) == MASK).all()
        assert level.par == fewest_moves(level.board.grid, (0, 1)) == level.board.limit - 2
    for shape in (
        path,
        str(path),
        path.read_text(),
        "\n" + "".join(f"    {row}\r\n" for row in SHAPE) + "    ",
        [list(row) for row in SHAPE],
        levels[0].board,
        levels[0].board.grid,
        MASK,
        MASK.astype(int),
        MASK.tolist(),
        numpy.ma.masked_array(numpy.zeros(MASK.shape), ~MASK),
    ):
        assert floodit.generate(shape=shape, **options) == levels, shape
    marked = [row.replace("#", "x") for row in SHAPE]
    assert floodit.generate(shape=marked, wall="x", **options) == levels
    with pytest.warns(floodit.FormatWarning, match="has no walls"):
        floodit.generate(shape=marked, guess=True, **options)
    with pytest.raises(floodit.InputError, match="has no walls"):
        floodit.generate(shape=marked, **options)


def test_a_shape_keeps_its_layout_unless_another_is_given():
    def board(shape, **options):
        return floodit.generate(shape=shape, colors=3, seed=1, **options)[0].board

    own = Board(SHAPE, start=(1, 1), neighbors="hex")
    assert (board(own).start, board(own).neighbors) == ((1, 1), "hex")
    other = board(MASK, start=(2, 0), goal=3)
    assert (other.start, other.goal) == ((2, 0), 3)
    assert board(["..#.."], free=True).free and board(Board(SHAPE, free=True)).free
    assert board(Board.graph([1, 2, 3], [(0, 2), (1, 2)])).edges == [(0, 2), (1, 2)]


def test_a_seed_of_text_is_a_number():
    (level,) = floodit.generate(4, seed="Monday")
    assert [level] == floodit.generate(4, seed=level.seed) != floodit.generate(4, seed="Tuesday")
    assert floodit.generate(4, seed="7") == floodit.generate(4, seed=7)


def test_climbing_gives_the_commands_level():
    (record,) = records("generate", *"--size 4x4 --colors 3 --seed 1 --par 7 --climb".split())
    (level,) = floodit.generate(4, colors=3, seed=1, par=7, climb=True, time_limit=None)
    assert level.board.grid == record["grid"] and fewest_moves(level.board.grid) == level.par == 7


def test_par_may_be_left_out_of_a_file():
    (level,) = floodit.generate(4, colors=3, seed=1)
    bare = level.board.to_text("header", par=False)
    assert level.board.to_text("header") == f"{bare}{level.par}\n" and Board(bare).par is None


def test_a_rating_equals_the_commands_and_counts_the_shortest_answers():
    boards = [level.board for level in floodit.generate(4, colors=4, count=8, seed=1)]
    expected = records("rate", "-", stdin="".join(board.to_text() for board in boards))
    for board, record in zip(boards, expected, strict=True):
        rating = floodit.rate(board)
        assert (rating.par, rating.solutions) == shortest_answers(board.grid)
        assert rating.optimal and rating.all_solutions and rating.stop == "proved"
        assert (rating.greedy, rating.difficulty) == (record["greedy"], record["difficulty"])
        assert (rating.score, *rating.chances) == pytest.approx(
            (record["score"], *record["chances"]), abs=1e-3
        )
        assert list(rating.stars) == record["stars"]
        assert pickle.loads(pickle.dumps(rating)) == rating


def test_a_rating_says_what_it_cut_short(unprovable):
    capped = floodit.rate(Board([[1, 0, 2]], start="center"), max_solutions=1)
    assert (capped.solutions, capped.all_solutions) == (1, False)
    rating = floodit.rate(unprovable, cancelled=lambda: True)
    assert (rating.par, rating.solutions, rating.score, rating.stop) == (None,) * 3 + (
        "interrupted",
    )
    assert rating.lower_bound < rating.length


@pytest.mark.parametrize(
    "options, error, message",
    [
        (dict(shape=SHAPE, rows=14), ValueError, "its own size"),
        (dict(shape=SHAPE, columns=4), ValueError, "its own size"),
        (dict(shape=["..#.."]), InputError, "^shape: .*islands need free=True"),
        (dict(shape=[[True], [True, True]]), InputError, "row 1 has 2 cells"),
        (dict(shape=numpy.zeros((2, 2), bool)), InputError, "no coloured cell"),
        (dict(shape=numpy.ones((2, 2, 3), bool)), TypeError, "a cell must be"),
        (dict(shape=(4, 4)), TypeError, "a list of cells as row 0"),
        (dict(shape="missing.txt"), FileNotFoundError, "missing.txt"),
        (dict(cluster=1.5), ValueError, "cluster must be from 0 to 1"),
        (dict(cluster="0.5"), TypeError, "cluster must be a number"),
        (dict(climb=True), ValueError, "climb needs an aim"),
        (dict(slack=-1), ValueError, "slack must be"),
        (dict(seed=" "), ValueError, "seed is blank"),
        (dict(seed=1.5), TypeError, "a whole number or a string"),
    ],
)
def test_a_bad_series_is_explained(options, error, message):
    with pytest.raises(error, match=message):
        floodit.generate(**options)


def test_a_cap_below_one_is_refused():
    with pytest.raises(ValueError):
        floodit.rate(SMALL, max_solutions=0)


def test_a_wall_that_could_mark_nothing_is_refused():
    board = floodit.Board(["xo", "oo"])
    with pytest.raises(ValueError, match="wall"):
        floodit.Board(board, wall="x")
    with pytest.raises(ValueError, match="wall"):
        floodit.generate(shape=board, wall="x")
    with pytest.raises(ValueError, match="wall"):
        floodit.generate(3, wall="x")


def test_symmetry_and_the_filters_give_the_commands_levels():
    options = dict(symmetry="both", solutions=(2, 5), score=(0.2, 1.5), free=True, count=2)
    flags = "--size 6 --colors 3 --seed 5 --symmetry both --solutions 2..5 --score 0.2..1.5"
    levels = floodit.generate(6, colors=3, seed=5, **options)
    assert [(level.board.grid, level.solutions, level.score) for level in levels] == [
        (level["grid"], level["solutions"], level["score"])
        for level in records("generate", *flags.split(), "--free", "--count", 2)
    ]
    with pytest.raises(TypeError, match="score"):
        floodit.generate(score=1)
    with pytest.raises(ValueError, match="symmetry"):
        floodit.generate(symmetry="odd")


def test_stars_are_within_the_limit():
    [level] = floodit.generate(9, seed=1, slack=2)
    assert floodit.rate(level.board).stars == (level.par, level.par + 1, level.par + 2)
