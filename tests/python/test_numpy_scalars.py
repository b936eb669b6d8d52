"""NumPy's values mean what Python's do, wherever they are given."""
import numpy
import pytest
from numpy import int64, uint8

import floodit
from floodit import Board, Tap

ARRAY = numpy.array([[0, 1, 2], [1, 1, 2]])
PIXELS = numpy.array([[(0, 0, 0), (255, 0, 0)]], dtype=uint8)


@pytest.mark.parametrize("kind", [int64, uint8, numpy.float32, bool, str])
def test_rows_of_scalars_are_the_array(kind):
    array = ARRAY.astype(kind)
    board = Board([list(row) for row in array], free=True, goal=array[0, 0])
    assert board == Board(array, free=True, goal=array.item(0))
    assert {type(color) for color in board.colors} == {type(array.item(0))}
    assert board.play([((0, 0), array.item(1))]).grid[0][0] == array.item(1)


@pytest.mark.parametrize(
    "move",
    [
        ((0, 0), int64(1)),
        [[int64(0), uint8(0)], numpy.array(1)],
        (numpy.argwhere(ARRAY == 0)[0], ARRAY[0, 1]),
        Tap(numpy.array([0, 0]), numpy.float64(1)),
    ],
)
def test_a_move_may_hold_them(move):
    board = Board([list(row) for row in ARRAY], free=True)
    assert board.play([move]).played_taps == (Tap((0, 0), 1),)


def test_a_colour_may_be_a_tuple_of_them():
    board = Board([[tuple(pixel) for pixel in row] for row in PIXELS], wall=int64(-1), free=True)
    assert [type(part) for part in board.colors[1]] == [int] * 3
    assert board.play([((0, 0), PIXELS[0, 1])]).solved
    assert floodit.verify(Board(board, free=False, goal=PIXELS[0, 0]), list(PIXELS[0, ::-1]))


def test_masked_values_in_rows_are_walls():
    masked = numpy.ma.masked_equal(ARRAY, 2)
    assert Board([list(row) for row in masked]).grid == [[0, 1, None], [1, 1, None]]


def test_a_start_may_hold_them():
    for start in (numpy.array([1, 2]), (int64(1), uint8(2))):
        assert Board(ARRAY, start=start).start == Board("012\n112", start=start).start == (1, 2)


def test_a_graph_may_hold_them():
    nodes, edges = list(ARRAY[0]), list(numpy.array([[0, 1], [1, 2]]))
    graph = Board.graph(nodes, edges, start=int64(1), goal=uint8(2))
    assert graph == Board.graph([0, 1, 2], [(0, 1), (1, 2)], start=1, goal=2)
    assert Board(graph, start=int64(2)).start == (0, 2)
    moves = numpy.array([[0, 1], [1, 2]])
    for given in (moves, list(moves), [tuple(move) for move in moves]):
        assert floodit.verify(Board(graph, free=True), given)


def test_a_shape_and_a_par_may_hold_them():
    mask = ARRAY < 2
    (level,) = floodit.generate(shape=[list(row) for row in mask], par=numpy.array([1, 3]), seed=1)
    assert level == floodit.generate(shape=mask, par=(1, 3), seed=1)[0]
