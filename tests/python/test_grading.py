import io
import pickle

import numpy
import pytest
from conftest import SMALL

import floodit
from floodit import Board, Tap


def marks(grades):
    return [(bool(one), one.length, one.optimum, one.gap) for one in grades]


def test_a_bad_answer_is_a_failed_grade():
    answers = [numpy.array([1, 2, 1]), "1 0 2 1", [1, 2], [1, 9], 5, [[1]], None]
    grades = floodit.grade([SMALL] * 8, answers)
    assert marks(grades[:3]) == [(True, 3, 3, 0), (True, 4, 3, 1), (False, 2, 3, None)]
    assert marks(grades[3:]) == [(False, None, 3, None)] * 5
    assert [one.error for one in grades[1:4]] == [
        None,
        "1 cell not flooded after 2 moves",
        "move 2, 9, is not a colour of this board",
    ]
    assert "no answer" in grades[7].error and pickle.loads(pickle.dumps(grades)) == grades


def test_a_file_is_graded_to_its_end(tmp_path):
    text = '1 2 1\n1 2\n{"moves": [1, \n{"moves": [1, 0, 2, 1]}\n1 \x1b[2J\n'
    path = tmp_path / "answers"
    path.write_text(text, encoding="utf-16", newline="\r\n")
    for source in (text, path, str(path), path.read_bytes(), io.StringIO(text)):
        grades = floodit.grade([SMALL] * 6, source)
        assert [one.gap for one in grades] == [0, None, None, 1, None, None]
        assert [one.line for one in grades] == [1, 2, 3, 4, 5, None]
        assert "\x1b" not in grades[4].error
    assert not any(floodit.grade([SMALL] * 2, b"\x89PNG\0\0\0\xff\n\0"))
    assert marks(floodit.grade([SMALL], "3\n1 2 1\n", layout="header")) == [(True, 3, 3, 0)]


@pytest.mark.parametrize("answers", ["1 2 1\n1 2 1\n", [[1, 2, 1]] * 2])
def test_answers_left_over_warn(answers):
    with pytest.warns(floodit.FormatWarning, match="more answers than boards"):
        assert all(floodit.grade([SMALL], answers))


def test_labels_and_remarks_are_passed_over_and_a_missing_answer_is_named():
    boards = [SMALL, [[0, 1, 2]], [[3, 4, 5, 3]]]
    grades = floodit.grade(boards, "Ann Lee\nBoard 3: 4 -> 5 -> 3 (0.2s)\nBoard 1: 3 1 2 1\n")
    assert [one.gap for one in grades] == [0, None, 0]
    assert "2 answers for 3 boards" in grades[1].error


@pytest.mark.filterwarnings("error")
def test_counts_are_set_beside_the_optimum():
    judge = floodit.read("2\n0 5\n5 5\n2\n0 1\n2 2\n0\n")
    assert marks(floodit.grade(judge, "1\n3\n")) == [(True, 1, 1, 0), (False, 3, 2, None)]
    for counts in ("3\n4\nx\n", [3, 4, "x"]):
        assert [one.gap for one in floodit.grade([SMALL] * 3, counts, layout="count")] == [
            0,
            None,
            None,
        ]
    with pytest.warns(floodit.FormatWarning, match="read as counts.*layout='moves'"):
        assert all(floodit.grade([SMALL] * 2, "3\n3\n"))


def test_a_result_stands_for_its_board(unprovable):
    rough = floodit.solve(unprovable, time_limit=0)
    first, second = floodit.grade([rough, SMALL], [rough.moves, [1, 2, 1]], time_limit=None)
    assert marks([first, second]) == [(True, rough.length, None, None), (True, 3, 3, 0)]
    assert (first.optimum_at_least, first.optimum_at_most) == (rough.lower_bound, rough.length)


def test_the_free_game_is_graded():
    free = Board([[0, 1, 2, 1, 0]], free=True)
    answers = [
        "1@0,2 0@0,2",
        [Tap((0, 2), 1), Tap((0, 0), 1), Tap((0, 4), 1)],
        [1],
        [Tap((5, 5), 1)],
    ]
    assert [one.gap for one in floodit.grade([free] * 4, answers)] == [0, 1, None, None]


def test_one_board_is_no_list():
    with pytest.raises(TypeError, match="a list of boards"):
        floodit.grade(Board(SMALL), [[1, 2, 1]])
