"""A program written against release 0.1 of the Python package. Never edit it."""
import io
import json
import pickle
import signal
import warnings
from pathlib import Path

import floodit
from floodit import Board

STORED = Path(__file__).with_name("stored")
# Its only shortest answer is 1 2 1.
SMALL: floodit.BoardLike = [[0, 1, 2], [1, 1, 2], [2, 2, 1]]
HARD = floodit.generate(80, colors=10, seed=1, time_limit=0)[0].board
LIMITS = {"time_limit": None, "memory_limit": 1 << 28, "threads": 2}


def has(value, kind, **fields):
    assert isinstance(value, kind), f"{value!r} is no {kind.__name__}"
    for name, wanted in fields.items():
        assert getattr(value, name) == wanted, f"{name} of {value!r} is not {wanted!r}"


def proved(value, kind, length, **fields):
    has(value, floodit.Estimate, length=length, lower_bound=length, optimal=True)
    has(value, kind, **fields)


def raises(kind, function, *arguments, **options):
    try:
        function(*arguments, **options)
    except kind as error:
        return error
    raise AssertionError(f"{function} did not raise {kind.__name__}")


def stored_levels(name):
    return [json.loads(line) for line in (STORED / f"seed-{name}.jsonl").read_text().splitlines()]


def make_values():
    """What stored/values-*.pickle hold, as release 0.1 made them."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        doubted = floodit.read("1234\n2341\n\n3412\n4123", guess=True)[0]
    return {
        "saved": Board("3x3c3:012112221,5").play(moves=[1]),
        "hex": Board([[1, "x"], ["a", 2.5]], start=(1, 0), neighbors="hex", wrap=True, wall="x"),
        "graph": Board.graph(nodes=["x", "y", "z"], edges=[(0, 2), (2, 1)], start=1),
        "doubted": doubted,
        "warning": caught[0].message,
        "result": floodit.solve(board=SMALL, algorithm="auto", **LIMITS),
        "estimate": floodit.Estimate(length=5, lower_bound=4),
        "progress": floodit.Progress(length=2, lower_bound=1, moves=(1, 2), seconds=0.5),
        "hint": floodit.hint(board=SMALL, played=[1], cancelled=lambda: False, **LIMITS),
        "review": floodit.review(
            board=SMALL, played="1 0", limit=3, cancelled=lambda: False, **LIMITS
        ),
        "level": floodit.generate(3, 5, colors=4, seed=1)[0],
        "verdict": floodit.verify(board=SMALL, moves=[1]),
        "input_error": floodit.InputError(cause="ragged", line=3, file="a.txt"),
        "no_level": raises(
            floodit.NoLevelError, floodit.generate, 80, colors=10, par=(1, 999), time_limit=0
        ),
    }


def check_values(values):
    saved = values["saved"]
    has(saved, Board, rows=3, columns=3, grid=[list("112"), list("112"), list("221")], edges=None)
    has(saved, Board, colors=("0", "1", "2"), start=(0, 0), neighbors=4, wrap=False, doubts=())
    has(saved, Board, played=("1",), limit=5, par=None, format="tatham")
    assert saved.to_svg() == Board("3x3c3:012112221,5").play("1").to_svg()
    assert floodit.review(saved).par.length == 3
    has(values["hex"], Board, grid=[[1, None], ["a", 2.5]], start=(1, 0))
    has(values["hex"], Board, neighbors="hex", wrap=True)
    has(values["graph"], Board, rows=1, columns=3, start=(0, 1))
    assert sorted(map(sorted, values["graph"].edges)) == [[0, 2], [1, 2]]
    assert floodit.solve(values["graph"]).moves == ("z", "x")
    has(values["doubted"], Board, rows=4, format="grid")
    has(values["warning"], floodit.FormatWarning)
    assert str(values["warning"]) in values["doubted"].doubts

    result = values["result"]
    proved(result, floodit.Result, 3, moves=(1, 2, 1), stop="proved", board=Board(SMALL))
    assert result.seconds >= 0 and result.solvable_in(max_moves=3) is True
    assert result.solvable_in(2) is False
    has(values["estimate"], floodit.Estimate, length=5, lower_bound=4, optimal=False)
    has(values["progress"], floodit.Progress, length=2, lower_bound=1, moves=(1, 2), seconds=0.5)

    hint = values["hint"]
    proved(hint, floodit.Hint, 2, best=2, moves=(2, 1), stop="proved")
    proved(hint.choices[0], floodit.Choice, 2, color=2, gains=True)
    proved(hint.choices[1], floodit.Choice, 3, gains=False)
    assert sorted(choice.color for choice in hint.choices) == [0, 1, 2]

    review = values["review"]
    has(review, floodit.Review, solved=False, finish=(2, 1), limit=3, limit_lost_after=2)
    has(review, floodit.Review, par=floodit.Estimate(3, 3), stop="proved")
    first, second = review.moves
    proved(first, floodit.ReviewedMove, 3, color=1, lost=0, better=None)
    proved(second, floodit.ReviewedMove, 4, color=0, lost=1, better=2)

    level = values["level"]
    proved(level, floodit.Level, 4, par=4, greedy=5, difficulty="easy", seed=1, number=1)
    has(level.board, Board, grid=[[2, 4, 3, 3, 1], [4, 4, 4, 4, 2], [2, 1, 1, 4, 4]], par=4)
    has(values["verdict"], floodit.Verdict, solved=False, cells_left=5)
    assert not values["verdict"]
    has(values["input_error"], floodit.InputError, cause="ragged", line=3, file="a.txt")
    has(values["no_level"], floodit.NoLevelError, levels=[])
    for drawn in (saved, result, level):
        assert "<svg" in drawn._repr_svg_()


def check_boards():
    board = Board(cells=SMALL)
    assert board == Board(board) and len({board, Board(SMALL), board.play([1])}) == 2
    assert Board(["RGB", "GBR"], start="center", neighbors=8).start == (1, 1)
    assert json.loads(board.to_text())["grid"] == SMALL
    assert board.to_text(format="csv") == "0,1,2\n1,1,2\n2,2,1\n"
    for view in ("board", "sheet", "animation"):
        svg = board.to_svg(moves=[1], view=view, title="Hello", symbols=False, cell_size=40)
        assert "<svg" in svg and "Hello" in svg
    error = raises(floodit.InputError, Board, "12\n345\n12")
    has(error, ValueError, line=2, file=None)
    raises(floodit.InputError, board.play, [7])
    raises(TypeError, Board, 7)
    assert issubclass(floodit.NoLevelError, RuntimeError)
    assert issubclass(floodit.FormatWarning, UserWarning)

    path = STORED / "boards.jsonl"
    for source in (path, str(path), path.read_bytes(), io.StringIO(path.read_text())):
        assert [one.length for one in floodit.solve_many(floodit.read(source))] == [14, 12, 4, 2, 4]
    first, second = floodit.read(
        source="aA\nxb\n\nab\nba",
        format="grid",
        start="top-right",
        neighbors=8,
        wrap=True,
        wall="x",
        match_case=True,
        split_at_blank_rows=True,
    )
    has(first, Board, grid=[["a", "A"], [None, "b"]], start=(0, 1), neighbors=8, wrap=True)


def check_extras():
    """These need NumPy and Pillow."""
    import numpy
    from PIL import Image

    assert floodit.solve(numpy.array(SMALL)).moves == (1, 2, 1)
    assert numpy.asarray(Board(SMALL)).tolist() == SMALL
    path = STORED / "picture.png"
    board = floodit.read_screenshot(
        image=path, rows=6, columns=8, colors=4, crop=(16, 16, 320, 240)
    )
    has(board, Board, rows=6, columns=8)
    assert floodit.solve(board).length == 8
    assert floodit.read_screenshot(Image.open(path)) == board == floodit.read(path)[0]


def check_searches():
    for algorithm in ("auto", "dfs", "ida"):
        assert floodit.solve(SMALL, algorithm=algorithm, threads=None).moves == (1, 2, 1)
    (result,) = floodit.solve_many(boards=[SMALL], max_moves=2, algorithm="ida", **LIMITS)
    assert result.solvable_in(2) is False
    assert floodit.verify(SMALL, "1 2 1") and floodit.hint(SMALL, [1, 2, 1]).best is None
    has(floodit.review(SMALL, [1, 2, 1]), floodit.Review, solved=True, limit_lost_after=None)
    raises(ValueError, floodit.solve, SMALL, time_limit=-1)

    result = floodit.solve(HARD, time_limit=0)
    has(result, floodit.Result, optimal=False, stop="time")
    assert floodit.verify(HARD, result.moves) and result.solvable_in(result.length - 1) is None
    assert floodit.solve(HARD, max_moves=6400).stop == "decided"
    reports = []
    result = floodit.solve(
        HARD, time_limit=60, on_progress=reports.append, cancelled=lambda: reports
    )
    assert result.stop == "interrupted"
    has(reports[0], floodit.Progress, length=len(reports[0].moves), optimal=False)

    def ctrl_c(_):
        signal.raise_signal(signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    error = raises(KeyboardInterrupt, floodit.solve, HARD, time_limit=60, on_progress=ctrl_c)
    assert floodit.verify(HARD, error.result.moves)


def check_seeds():
    filtered = {"rows": 8, "colors": 5, "par": (10, 11), "difficulty": "hard", **LIMITS}
    layout = {"start": "center", "neighbors": "hex", "wrap": True}
    for name, options in {
        "plain": {},
        "largest": {"rows": 3, "columns": 5, "colors": 4},
        "filtered": filtered,
        "hex": {"rows": 6, "columns": 7, "colors": 4, "par": 4, **layout},
    }.items():
        stored = stored_levels(name)
        levels = floodit.generate(seed=stored[0]["seed"], count=len(stored), **options)
        for level, wanted in zip(levels, stored, strict=True):
            has(level.board, Board, grid=wanted.pop("grid"), start=tuple(wanted.pop("start")))
            has(level.board, Board, neighbors=wanted.pop("neighbors", 4))
            has(level.board, Board, wrap=wanted.pop("wrap", False))
            has(level, floodit.Level, **wanted)
    assert floodit.generate(seed=7, after=10, **filtered)[0].number == 46


if __name__ == "__main__":
    assert isinstance(floodit.__version__, str)
    check_values(make_values())
    for protocol in (0, 4):
        check_values(pickle.loads((STORED / f"values-{protocol}.pickle").read_bytes()))
    check_boards()
    check_extras()
    check_searches()
    check_seeds()
