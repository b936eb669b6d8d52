"""The free game, a goal, a best start and triangles."""
import pickle

import pytest
from conftest import SMALL, records

import floodit
from floodit import Board, InputError, Tap

ROW = [[0, 1, 2, 1, 0]]
PATH = ([0, 1, 2, 1, 0], [(0, 1), (1, 2), (2, 3), (3, 4)])
RULES = [
    ({"free": True}, ["--free"]),
    ({"start": "best"}, ["--start", "best"]),
    ({"goal": 3}, ["--goal", 3]),
    ({"start": "best", "goal": 2}, ["--start", "best", "--goal", 2]),
    (
        {"free": True, "goal": 1, "neighbors": "triangle"},
        ["--free", "--goal", 1, "--neighbors", "triangle"],
    ),
]


@pytest.mark.parametrize("rules, flags", RULES)
def test_levels_and_answers_are_the_commands(rules, flags):
    levels = floodit.generate(3, colors=3, count=8, seed=1, **rules)
    theirs = records("generate", "--size", 3, "--colors", 3, "--count", 8, "--seed", 1, *flags)
    results = floodit.solve_many(level.board for level in levels)
    for level, their, result in zip(levels, theirs, results, strict=True):
        assert level.board == Board(their["grid"], **rules) != Board(their["grid"])
        assert (level.par, level.greedy, result.length) == (
            their["par"],
            their["greedy"],
            their["par"],
        )
        assert floodit.verify(level.board, result.taps or result.moves)
        assert floodit.solve(level.board.to_text()).length == level.par


@pytest.mark.parametrize("rules", [{"free": True}, {"start": "best"}])
@pytest.mark.parametrize("is_graph", [False, True])
def test_moves_come_with_their_cells(rules, is_graph):
    board = Board.graph(*PATH, **rules) if is_graph else Board(ROW, **rules)
    first, middle = (0, 2) if is_graph else ((0, 0), (0, 2))
    reports = []
    result = floodit.solve(board, on_progress=reports.append)
    assert result.taps[0] == Tap(middle, 1) and result.moves == (1, 0)
    assert reports and all(floodit.verify(board, report.taps) for report in reports)
    hint = floodit.hint(board)
    assert (hint.taps[0], hint.choices[0].cell) == (Tap(middle, 1), middle)
    review = floodit.review(board, [Tap(first, 1)])
    (move,) = review.moves
    assert (move.cell, move.better, move.better_cell) == (first, 1, middle)
    assert move.lost == (1 if board.free else 2)
    assert floodit.verify(board, [(first, 1), *review.finish_taps])


def test_a_plain_game_shows_no_cells():
    result = floodit.solve(SMALL)
    assert result.taps is None
    shown = repr([result, floodit.hint(SMALL), floodit.review(SMALL, [2])])
    assert "moves=(1, 2, 1)" in shown and "taps" not in shown and "cell" not in shown


def test_the_first_tap_chooses_the_start():
    board = Board(ROW, start="best")
    assert board.best_start and repr(board).endswith("best start>")
    for moves in ("1@0,2 0", [Tap((0, 2), 1), 0], [[[0, 2], "1"], 0]):
        won = board.play(moves)
        assert (won.best_start, won.start, won.grid) == (False, (0, 2), [[0] * 5])
        assert won.played_taps == (((0, 2), 1), ((0, 2), 0))


def test_a_goal_is_one_of_the_callers_values():
    red, blue = (255, 0, 0), (0, 0, 255)
    assert floodit.solve(Board([[red, blue]], goal=red)).moves == (blue, red)
    for goal in (0, 1.0, " a", ""):
        assert floodit.solve(Board([[goal, 2]], goal=goal)).moves == (2, goal)
    assert Board(Board(["RGB"], goal="G"), free=True).goal == "G"
    assert not floodit.verify(Board(SMALL, goal=0), [1, 2, 1])
    for goal in (7, ""):
        with pytest.raises(ValueError, match="goal"):
            Board(SMALL, goal=goal)


@pytest.mark.parametrize(
    "moves, error, cause",
    [
        ([1], InputError, "needs a cell"),
        ("1", InputError, "cell"),
        ([Tap((0, 3), 1)], InputError, "off the board"),
        ([Tap((0, 1), 1)], InputError, "wall"),
        ([Tap((0, 0), 5)], InputError, "not a colour"),
        ([Tap(0, 1)], TypeError, r"\(row, column\)"),
        ([Tap((0, -1), 1)], ValueError, "column"),
    ],
)
def test_a_bad_tap_is_refused(moves, error, cause):
    with pytest.raises(error, match=cause):
        Board([[0, None, 1]], free=True).play(moves)


def test_a_format_that_would_lose_a_rule_is_refused():
    with pytest.raises(ValueError, match="would lose"):
        Board(SMALL, free=True).to_text("grid")


def test_a_saved_game_keeps_its_taps():
    (saved,) = floodit.read(Board(ROW, free=True).play("1@0,2").to_text())
    assert saved.free and saved.played_taps == (Tap((0, 2), "1"),)
    assert [move.lost for move in floodit.review(saved, "0@0,1").moves] == [0, 0]


@pytest.mark.parametrize(
    "text, neighbors",
    [
        ('<PuzzleData width="3" height="1" colours="010" gold="1"/>', 4),
        ('{"grid":[[1,2,1]],"targetColor":1,"maxSteps":1}', 4),
        ("01|Default|0|0|2|4|1221|1||0|", "triangle"),
    ],
)
def test_the_games_own_files_are_free(text, neighbors):
    (board,) = floodit.read(text.encode())
    assert (board.free, board.neighbors, board.limit) == (True, neighbors, 1)
    assert floodit.solve(board).length == 1
    assert pickle.loads(pickle.dumps(board)) == board


def test_pictures_follow_the_taps():
    board = Board(SMALL, free=True, neighbors="triangle")
    sheets = {board.to_svg([Tap(cell, 0)], view="sheet") for cell in [(0, 1), (1, 1)]}
    assert len(sheets) == 2
    assert (
        Board(SMALL).to_svg([1]) == Board(SMALL).to_svg([Tap((0, 0), 1)]) != Board(SMALL).to_svg()
    )
    assert "proved optimal" in floodit.solve(board)._repr_svg_()


@pytest.mark.parametrize("rules", [rules for rules, _ in RULES] + [{"neighbors": "triangle"}])
def test_rules_pickle_whole(rules):
    opening = floodit.generate(3, colors=3, seed=2, **rules)[0].board
    result = floodit.solve(opening)
    board = opening.play((result.taps or result.moves)[:1])
    values = [opening, board, result, floodit.hint(opening), floodit.review(board)]
    loaded = pickle.loads(pickle.dumps(values))
    assert loaded == values and loaded[1].to_text() == board.to_text()
    assert b"floodit._" not in pickle.dumps(values)


@pytest.mark.parametrize("rules, flags", RULES)
def test_a_result_serves_as_moves_and_its_picture_says_that_it_is_proved(rules, flags):
    board = floodit.generate(5, colors=4, seed=1, **rules)[0].board
    result = floodit.solve(board)
    assert floodit.verify(board, result) and floodit.verify(board, floodit.hint(board))
    for view in "card", "sheet", "animation":
        assert f"{result.length} moves, proved optimal" in board.to_svg(result, view=view)
        assert "not checked" in board.to_svg(result.taps or result.moves, view=view)
    for picture in board.to_png(result, view="card"), board.to_gif(result):
        assert floodit.verify(floodit.read(picture)[0], result)


def test_another_games_result_proves_nothing():
    grid = [[0, 1, 2], [2, 2, 0]]
    result = floodit.solve(grid)
    assert "not checked" in Board(grid, free=True).to_svg(
        floodit.solve(Board(grid, start="best")), view="card"
    )
    assert "proved optimal" in Board(grid).to_svg(result, view="card")
