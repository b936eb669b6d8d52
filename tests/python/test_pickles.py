import pickle
from pathlib import Path

import pytest
from conftest import SMALL

import floodit
from floodit import Board


def one_of_each():
    saved = Board("3x3c3:012112221,5").play([1])
    return [
        saved,
        Board([[1, None], ["a", 2.5]], start=(1, 0), neighbors="hex", wrap=True),
        Board.graph(["x", "y", "z"], [(0, 2), (2, 1)], start=1),
        floodit.solve(SMALL),
        floodit.hint(SMALL, [1, 2]),
        floodit.review(saved, [2]),
        floodit.generate(4, seed=1)[0],
        floodit.verify(SMALL, [1]),
    ]


def assert_whole(loaded):
    assert loaded == one_of_each()
    assert (loaded[0].played, loaded[0].limit, loaded[0].format) == (("1",), 5, "tatham")
    assert loaded[0].to_svg() == one_of_each()[0].to_svg()
    assert floodit.solve(loaded[2]).moves == ("z", "x")


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_values_come_back_whole(protocol):
    assert_whole(pickle.loads(pickle.dumps(one_of_each(), protocol)))


def test_version_1_loads_whole():
    assert_whole(pickle.loads(Path(__file__).with_name("version-1.pickle").read_bytes()))


def test_a_later_version_is_refused():
    board = Board(SMALL)
    with pytest.raises(ValueError, match="a later floodit"):
        board.__setstate__(board.__getstate__() | {"version": 3})


def test_pickles_name_no_private_module():
    assert b"floodit._" not in pickle.dumps(one_of_each())


def test_errors_cross_processes():
    error = pickle.loads(pickle.dumps(floodit.InputError("ragged", 3, "a.txt")))
    assert (str(error), error.line) == ("a.txt, line 3: ragged", 3)
