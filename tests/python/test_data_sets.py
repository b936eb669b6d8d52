import pickle
import subprocess
import sys
from pathlib import Path

import numpy
import pytest
from conftest import ROOT, SMALL, records
from oracle import fewest_moves, flood_of, recolored

import floodit
from floodit import Board


def boards_of(*size, **options):
    return [level.board for level in floodit.generate(*size, seed=1, **options)]


@pytest.mark.parametrize("rules", [{}, dict(goal=2), dict(start=(1, 2))])
def test_move_values_equal_a_breadth_first_search(rules):
    boards = boards_of(3, 4, colors=4, count=25, **rules)
    boards += [board.play(floodit.solve(board).moves[:-1]) for board in boards[:8]]
    # As plain rows, a board names only the colours that it has left.
    boards += [Board(board.grid, **rules) for board in boards[-8:] if "goal" not in rules]
    colors = (3, 9, 1, 4, 2)
    values = floodit.move_values(boards, colors=colors, threads=3)
    lengths, gains = [], []
    for board in boards:
        flood = flood_of(board.grid, board.start)
        after = [recolored(board.grid, board.start, color) for color in colors]
        lengths.append([1 + fewest_moves(grid, board.start, board.goal) for grid in after])
        gains.append([flood_of(grid, board.start) > flood for grid in after])
        assert set(map(tuple, numpy.argwhere(board.flooded))) == flood and not board.solved
    assert values.colors == colors and values.optimal.all()
    assert values.length.tolist() == values.lower_bound.tolist() == lengths
    assert values.gains.tolist() == gains
    assert (values.length.dtype, values.gains.dtype) == (numpy.int32, bool)


def test_columns_follow_no_boards_own_order():
    boards = ["10 2 9\n10 2 9", [[9, 10]], [["b", 2, "a"]]]
    forward, backward = floodit.move_values(boards), floodit.move_values(boards[::-1])
    for values in (forward, backward):
        assert list(map(str, values.colors)) == ["2", "9", "10", "a", "b"]
    assert forward.length.tolist() == [[2, 3, 3, 3, 3], [2, 2, 1, 2, 2], [2, 3, 3, 3, 3]]
    assert (backward.length[::-1] == forward.length).all()
    assert floodit.move_values(boards_of(2, colors=9)).colors == tuple(range(1, 10))


def test_values_of_solved_unproved_and_no_boards(unprovable):
    values = floodit.move_values([[[1, 1]], unprovable], colors=numpy.arange(10), time_limit=0)
    assert values.length[0].tolist() == [0] * 10 and values.optimal[0].all()
    assert (values.lower_bound[1] < values.length[1]).all() and not values.optimal[1].any()
    assert floodit.move_values([], colors=[1, 2]).length.shape == (0, 2)
    assert (pickle.loads(pickle.dumps(values)).length == values.length).all()


@pytest.mark.parametrize(
    "boards, colors, error, message",
    [
        ([SMALL], [1, 2], ValueError, r"boards\[0\] has 0, which colors lacks"),
        ([SMALL], [0, 1, 2, "1"], ValueError, "'1' twice"),
        ([SMALL, Board(SMALL, free=True)], None, ValueError, r"boards\[1\].* needs a cell"),
        ([Board(SMALL, start="best")], None, ValueError, "needs a cell"),
        (Board(SMALL), None, TypeError, "move_values takes a list of boards"),
    ],
)
def test_what_has_no_values_is_refused(boards, colors, error, message):
    with pytest.raises(error, match=message):
        floodit.move_values(boards, colors=colors)


def test_numpy_is_optional():
    script = """import sys; sys.modules["numpy"] = None; import floodit
assert floodit.solve([[1, 2]]).board.flooded == [[True, False]]
floodit.move_values([[[1, 2]]])"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stderr.endswith("ImportError: move_values needs NumPy: pip install numpy\n")


def test_one_seed_gives_related_boards_as_the_manual_warns():
    large, small, fewer = (
        numpy.ravel(boards_of(size, colors=colors, time_limit=0)) - 1
        for size, colors in ((14, 6), (10, 6), (10, 3))
    )
    assert (small == large[:100]).all() and (fewer == small % 3).all()


@pytest.mark.filterwarnings("error")
def test_boards_stack_into_an_array():
    boards = boards_of(3, 5, count=4)
    array = numpy.array(boards)
    assert (array.shape, array.dtype.kind) == ((4, 3, 5), "i")
    assert array.tolist() == [board.grid for board in boards] == [list(board) for board in boards]
    assert floodit.solve_many(array) == floodit.solve_many(boards)
    assert boards[0][-1] == boards[0].grid[2] and len(boards[0]) == 3


def test_walls_are_minus_one_among_signed_integers():
    board = Board(["12", "#1"])
    assert numpy.array([board], dtype="int8").tolist() == [[[1, 2], [-1, 1]]]
    assert numpy.asarray(board).tolist() == [["1", "2"], [None, "1"]]
    with pytest.raises(TypeError):
        numpy.array(Board([[-1, None]]), dtype=int)


def test_a_board_is_still_one_true_value():
    assert Board([[1]]) and Board(SMALL) != SMALL
    with pytest.raises(TypeError, match="a list of boards"):
        floodit.solve_many(Board(SMALL))


def test_flooded_and_solved_follow_the_rules():
    assert Board(SMALL).play([1, 2, 1]).solved
    unfinished = Board([[1, 2]], goal=1).play([2])
    assert unfinished.flooded == [[True, True]] and not unfinished.solved
    walled = Board([[1, None]])
    assert walled.flooded == [[True, False]] and walled.solved
    free = Board([[0, 1, 2, 1]], free=True)
    assert not numpy.any(free.flooded)
    assert free.play("1@0,2").flooded == [[False, True, True, True]]


def test_a_hint_says_whether_the_limit_is_in_reach(unprovable):
    def reach(*arguments, **options):
        hint = floodit.hint(*arguments, **options)
        return hint.limit, hint.limit_in_reach

    saved = Board("3x3c3:012112221,3")
    assert reach(SMALL) == (None, None) and reach(SMALL, limit=2) == (2, False)
    assert reach(saved, [1]) == (3, True) and reach(saved, [1, 0]) == (3, False)
    assert reach(saved.play([1]), [0], limit=4) == (4, True)
    assert reach(saved, "1 0 2 1") == (3, False)
    limit = floodit.solve(unprovable, time_limit=0).lower_bound + 5
    assert reach(unprovable, limit=limit, time_limit=0) == (limit, None)


@pytest.mark.parametrize("algorithm", ["auto", "dfs", "ida"])
def test_states_equal_the_commands(algorithm):
    board = boards_of(6, colors=5)[0]
    flags = "--stats --exact --threads 1 --output json --algorithm".split()
    (record,) = records("solve", *flags, algorithm, stdin=board.to_text())
    options = dict(algorithm=algorithm, time_limit=None, threads=1)
    one, (many,) = floodit.solve(board, **options), floodit.solve_many([board], **options)
    assert one.states == many.states == record["states"] > 0


def test_later_fields_change_no_repr_equality_or_pickle():
    stored = pickle.loads(Path(__file__).with_name("version-1.pickle").read_bytes())
    result, hint = stored[3:5]
    assert (result.states, result.proof, hint.limit, hint.limit_in_reach) == (0, None, None, None)
    proved, limited = floodit.solve(SMALL, proof=True), floodit.hint(SMALL, [1, 2], limit=9)
    assert {proved, limited} == {result, hint} and repr(limited) == repr(hint)
    assert repr(proved).endswith("stop='proved')")
    assert pickle.loads(pickle.dumps(proved)).proof == proved.proof


def test_the_example_saves_two_labelled_sets_and_a_plot(tmp_path):
    example = ROOT / "examples" / "dataset.py"
    subprocess.run([sys.executable, example, tmp_path / "new", "--count", "12"], check=True)
    train, test = (numpy.load(tmp_path / "new" / f"{name}.npz") for name in ("train", "test"))
    assert train["boards"].shape == train["flooded"].shape == (12, 10, 10)
    assert train["proved"].all() and not (train["boards"] == test["boards"]).all(axis=(1, 2)).any()
    for cells, values, best in zip(test["boards"], test["values"], test["best"]):
        after = floodit.solve_many(Board(cells).play([color]) for color in test["colors"])
        assert values.tolist() == [1 + result.length for result in after]
        assert (best == (values == floodit.solve(cells).length)).all()
    assert (tmp_path / "new" / "moves.png").read_bytes().startswith(b"\x89PNG")
