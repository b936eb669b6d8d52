"""The value of every move on many boards, as arrays."""
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from . import _core
from ._arguments import GIB, limits
from ._board import Board, BoardLike, as_boards
from ._cells import as_list, plain
from ._decoding import decode
from ._errors import reraise
from ._results import Hint
from ._types import Color

#: A lower bound, a length, and whether the move gains.
_Value = tuple[int, int, bool]
_NOT_BEGUN: _Value = (0, -1, False)
_SOLVED: _Value = (0, 0, False)


@dataclass(frozen=True, eq=False)
class MoveValues:
    """NumPy arrays with a row for each board and a column for each of `colors`."""

    __module__ = "floodit"

    colors: tuple[Color, ...]
    #: The moves that finish the game if that colour is played next, that move included.
    length: Any
    lower_bound: Any
    #: Whether the two are equal, so that `length` is proved.
    optimal: Any
    #: Whether the move floods anything.
    gains: Any


def move_values(
    boards: Iterable[BoardLike],
    *,
    colors: Iterable[Color] | None = None,
    time_limit: float | None = 10,
    memory_limit: int = GIB,
    threads: int | None = None,
    guess: bool = False,
) -> MoveValues:
    """What each colour would cost on each board, as `hint` finds it. Needs NumPy.

    The columns are `colors`, or else all the boards' colours, sorted. A colour that a board lacks
    is a wasted move, and a solved board has 0 throughout. Limits are as for `solve_many`. After
    Ctrl-C the KeyboardInterrupt's `result` has a `length` of -1 for boards not begun.
    """
    try:
        import numpy
    except ImportError:
        raise ImportError("move_values needs NumPy: pip install numpy") from None
    known = as_boards(boards, "move_values", guess)
    order = _sorted_colors(known) if colors is None else plain(as_list(colors, "a list of colors"))
    column_of = _columns(order)
    columns = [_board_columns(at, board, column_of) for at, board in enumerate(known)]
    games = [board._contents.game for board in known]
    hints, raised = _core.hint_many(games, limits(time_limit, memory_limit, threads))
    rows = [_row(*each, len(order)) for each in zip(known, hints, columns)]
    table = numpy.array(rows, dtype=numpy.int32).reshape(len(known), len(order), 3)
    least, most, gains = table.transpose(2, 0, 1).copy()
    result = MoveValues(order, most, least, least == most, gains.astype(bool))
    reraise(raised, result=result)
    return result


def _sorted_colors(boards: list[Board]) -> tuple[Color, ...]:
    """Numbers by value, even those that a file gave as text, and then the rest by name."""

    def rank(color: Color) -> tuple[int, Any, str]:
        name = str(color)
        if isinstance(color, (int, float)):
            return 0, color, name
        return (0, int(name), name) if name.removeprefix("-").isdecimal() else (1, 0, name)

    distinct = dict.fromkeys(color for board in boards for color in board.colors)
    return tuple(sorted({str(color): color for color in distinct}.values(), key=rank))


def _columns(order: tuple[Color, ...]) -> dict[Color, int]:
    """A colour is also known by its name, so that 1 is a file's "1"."""
    column_of: dict[Color, int] = {}
    for column, color in enumerate(order):
        for key in (color, str(color)):
            if column_of.setdefault(key, column) != column:
                raise ValueError(f"colors has {color!r} twice")
    return column_of


def _board_columns(at: int, board: Board, column_of: dict[Color, int]) -> dict[Color, int]:
    """The column of each of its colours. Only one that is on no cell may have none."""
    position = board._contents.game.position
    if position.needs_taps:
        raise ValueError(
            f"boards[{at}]: in the free game and for a best start a move needs a cell, "
            "so a colour has no value: use hint"
        )
    found = {color: column_of.get(color, column_of.get(str(color))) for color in board.colors}
    if None in found.values():
        for number in sorted(set(position.cells) - {_core.wall}):
            if found[board.colors[number]] is None:
                raise ValueError(f"boards[{at}] has {board.colors[number]!r}, which colors lacks")
    return {color: column for color, column in found.items() if column is not None}


def _row(board: Board, text: str | None, columns: dict[Color, int], width: int) -> list[_Value]:
    if text is None:
        return [_NOT_BEGUN] * width
    hint = decode(Hint, board._contents, text)
    row = [(hint.lower_bound + 1, hint.length + 1, False) if hint.choices else _SOLVED] * width
    for choice in hint.choices:
        if choice.color in columns:
            row[columns[choice.color]] = choice.lower_bound, choice.length, choice.gains
    return row
