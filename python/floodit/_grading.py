import os
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal, cast

from . import _core
from ._arguments import GIB, whole
from ._board import Board, BoardLike, as_boards
from ._cells import as_list
from ._decoding import decode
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
    marks = _from_file(results, *file, layout) if file else _from_list(results, listed, layout)
    grades = [
        decode(Grade, board._contents, text, line=line or None)
        for board, (text, line) in zip(known, marks)
    ]
    return [replace(one, error=printable(one.error)) if one.error else one for one in grades]


def _from_file(
    results: list[Result], data: bytes, name: str | None, layout: str
) -> list["_core.Marked"]:
    problems = [
        (one.board._contents.game.position, one.board.format or "", (one.lower_bound, one.length))
        for one in results
    ]
    marks, extra_line, doubt = _core.grade_file(problems, data, str(layout))
    if doubt:
        warn([f"{name or 'the text'}: {doubt}"])
    if extra_line:
        warn([f"{name or 'the text'} has more answers than boards, from line {extra_line}"])
    return marks


def _from_list(results: list[Result], answers: list[Any], layout: str) -> list["_core.Marked"]:
    if len(answers) > len(results):
        warn([f"there are more answers than boards, from answers[{len(results)}]"])
    return [
        _core.grade_answer(
            one.board._contents.game.position,
            (one.lower_bound, one.length),
            _submission(one.board, answer, layout),
        )
        for one, answer in zip(results, answers + [None] * len(results))
    ]


def _submission(board: Board, answer: Any, layout: str) -> dict[str, object]:
    if answer is None:
        return {"fault": "there is no answer to this board"}
    try:
        if layout == "count":
            return {"count": whole("a count", answer)}
        return {"taps": board._contents.numbered(answer)}
    except (TypeError, ValueError) as error:
        return {"fault": printable(str(error))}
