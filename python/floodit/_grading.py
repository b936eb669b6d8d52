import os
from collections.abc import Iterable
from typing import Any, Literal, cast

from . import _core
from ._arguments import GIB, whole
from ._board import Board, BoardLike, as_boards
from ._cells import as_list
from ._errors import printable, warn
from ._reading import Source, load
from ._results import Grade, Result
from ._solving import solve_many
from ._types import Moves


def grade(
    boards: Iterable[BoardLike | Result],
    answers: Source | Iterable[Moves | int | None],
    *,
    layout: Literal["auto", "moves", "count", "header"] = "auto",
    time_limit: float | None = 10,
    memory_limit: int = GIB,
    threads: int | None = None,
    guess: bool = False,
) -> list[Grade]:
    """Sets each board's answer beside its optimum. A bad or missing answer is a failed Grade.

    `answers` is a list with the moves for each board, or its count if `layout` is "count"; or a
    file as `floodit verify` reads it: a path, a file, text or bytes. Answers left over, and a file
    that could be read in two ways, raise a FormatWarning. A Result may stand for its board, so that
    one `solve_many` serves a whole class. Limits are as for `solve_many`.
    """
    if isinstance(boards, (str, Board)):
        raise TypeError("grade takes a list of boards, such as floodit.read() returns")
    given = list(boards)
    known = as_boards(
        (one.board if isinstance(one, Result) else one for one in given), "grade", guess
    )
    file, listed = None, []
    if isinstance(answers, (str, bytes, os.PathLike)) or hasattr(answers, "read"):
        file = load(cast(Source, answers))
    else:
        listed = as_list(answers, "a list of answers, a path or a file")
    unsolved = [board for board, one in zip(known, given) if not isinstance(one, Result)]
    found = iter(
        solve_many(unsolved, time_limit=time_limit, memory_limit=memory_limit, threads=threads)
    )
    results = [one if isinstance(one, Result) else next(found) for one in given]
    submissions = _from_file(results, *file, layout) if file else _from_list(known, listed, layout)
    return list(map(_grade, results, submissions))


def _from_file(
    results: list[Result], data: bytes, name: str | None, layout: str
) -> list[_core.Submission]:
    problems = [
        (one.board._contents.game.position, one.board.format or "", (one.lower_bound, one.length))
        for one in results
    ]
    submissions, extra_line, doubt = _core.read_answers(problems, data, str(layout))
    if doubt:
        warn([f"{name or 'the text'}: {doubt}"])
    if extra_line:
        warn([f"{name or 'the text'} has more answers than boards, from line {extra_line}"])
    return submissions


def _from_list(boards: list[Board], answers: list[Any], layout: str) -> list[_core.Submission]:
    if len(answers) > len(boards):
        warn([f"there are more answers than boards, from answers[{len(boards)}]"])
    padded = answers + [None] * len(boards)
    return [_submission(board, answer, layout) for board, answer in zip(boards, padded)]


def _submission(board: Board, answer: Any, layout: str) -> _core.Submission:
    if answer is None:
        return _core.Submission([], "there is no answer to this board", None)
    try:
        if layout == "count":
            return _core.Submission([], None, whole("a count", answer))
        return _core.Submission(board._contents.numbered(answer), None, None)
    except (TypeError, ValueError) as error:
        return _core.Submission([], printable(str(error)), None)


def _grade(result: Result, submission: _core.Submission) -> Grade:
    board = result.board._contents.game.position
    bounds = result.lower_bound, result.length
    length, (least, most), gap, error = _core.grade(board, submission, bounds)
    return Grade(
        solved=error is None,
        length=length,
        optimum=most if least == most else None,
        optimum_at_least=least,
        optimum_at_most=most,
        gap=gap,
        error=None if error is None else printable(error),
        line=submission.line or None,
    )
