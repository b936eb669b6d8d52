"""What a Board holds, and the form in which it is pickled."""
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from typing import Any

from . import _core
from ._arguments import read_options, whole
from ._cells import as_list
from ._errors import InputError, warn
from ._types import Cell, Color, Moves, Tap

PICKLE_VERSION = 2


@dataclass(frozen=True)
class Contents:
    game: _core.Game
    #: The caller's value for each of the library's colour numbers.
    colors: tuple[Color, ...]
    par: int | None = None
    format: str | None = None
    doubts: tuple[str, ...] = ()

    def values(self, numbers: Sequence[int]) -> tuple[Color, ...]:
        return tuple(None if number == _core.wall else self.colors[number] for number in numbers)

    def colors_of(self, taps: Sequence["_core.Tap"]) -> tuple[Color, ...]:
        return tuple(self.colors[number] for _, number in taps)

    def cell(self, position: "_core.Position") -> Cell:
        return position[1] if self.game.opening.is_graph else position

    def taps(self, taps: Sequence["_core.Tap"]) -> tuple[Tap, ...]:
        return tuple(Tap(self.cell(position), self.colors[number]) for position, number in taps)

    def taps_if_needed(self, taps: Sequence["_core.Tap"]) -> tuple[Tap, ...] | None:
        """For moves from the board as it stands."""
        return self.taps(taps) if self.game.position.needs_taps else None

    def numbered(self, moves: Moves) -> list["_core.Tap"]:
        """The caller's moves from the board as it stands, as the library takes them."""
        board = self.game.position
        if isinstance(moves, str):
            return board.read_taps(moves)
        known = {color: number for number, color in enumerate(self.colors)}
        start = None if board.needs_taps else board.start
        taps = []
        for at, move in enumerate(as_list(moves, "a list of moves"), 1):
            cell, color = start, move
            if self._is_tap(move):
                cell, color = self._position(at, move[0]), move[1]
            number = known[color] if color in known else board.find_color(str(color))
            if number is None:
                raise InputError(f"move {at}, {color!r}, is not a colour of this board")
            if cell is None:
                raise InputError(f"move {at}, {color!r}, needs a cell: give Tap(cell, color)")
            if start is None and board.best_start:
                start = cell
            taps.append((cell, number))
        return taps

    def after(self, moves: Moves) -> "Contents":
        taps = self.numbered(moves)
        try:
            return replace(self, game=self.game.after(taps))
        except ValueError as error:
            raise InputError(str(error)) from None

    def _is_tap(self, move: Any) -> bool:
        """A plain pair is one too where cells are needed, unless it is a colour."""
        is_pair = isinstance(move, (tuple, list)) and len(move) == 2
        return isinstance(move, Tap) or (
            is_pair and self.game.opening.needs_taps and move not in self.colors
        )

    def _position(self, at: int, cell: Any) -> "_core.Position":
        if self.game.opening.is_graph and not isinstance(cell, (tuple, list)):
            return 0, whole(f"move {at}'s node", cell)
        try:
            row, column = cell
        except (TypeError, ValueError):
            raise TypeError(f"move {at}'s cell must be (row, column), not {cell!r}") from None
        return whole(f"move {at}'s row", row), whole(f"move {at}'s column", column)


def laid_out(
    board: _core.Board, colors: tuple[Color, ...], goal: Color | None, **layout: Any
) -> Contents:
    """A goal is one of the colours, or else a name for one."""
    if goal in colors:
        board, goal = board.ruled(board.free, colors.index(goal), board.best_start), None
    return Contents(_core.Game(board.laid_out(read_options(goal=goal, **layout))), colors)


def from_puzzle(puzzle: "_core.Puzzle") -> Contents:
    warn(puzzle["doubts"])
    return Contents(
        game=puzzle["game"],
        colors=tuple(puzzle["game"].opening.names),
        par=puzzle["par"],
        format=puzzle["format"],
        doubts=tuple(puzzle["doubts"]),
    )


_BOARD_KEYS = ("rows", "columns", "cells", "names", "edges", "start", "neighbors", "wrap")
_RULE_KEYS = ("free", "goal", "best_start")
_OWN_KEYS = ("colors", "par", "format", "doubts")


def to_state(contents: Contents) -> dict[str, Any]:
    game = contents.game
    board = game.opening
    state = {
        "version": 1,
        **{key: getattr(board, key) for key in _BOARD_KEYS},
        "labels": tuple(board.labels),
        "fills": tuple(board.fills),
        "played": tuple(number for _, number in game.taps),
        "limit": game.limit,
        **{key: getattr(contents, key) for key in _OWN_KEYS},
    }
    # Release 0.1 would ignore the rules, so it must be made to refuse the board.
    if board.needs_taps or board.goal is not None or board.neighbors == "triangle":
        state.update({key: getattr(board, key) for key in _RULE_KEYS})
        state.update(version=2, played_cells=tuple(cell for cell, _ in game.taps))
    return state


def from_state(state: dict[str, Any]) -> Contents:
    if state["version"] > PICKLE_VERSION:
        raise ValueError("this board was pickled by a later floodit; upgrade to load it")
    if state["edges"] is None:
        board = _core.Board(state["rows"], state["columns"], state["cells"], state["names"])
        layout = state["neighbors"], state["wrap"]
    else:
        board = _core.Board.graph(state["cells"], state["edges"], state["names"])
        layout = None, None
    # Release 0.1 stored no fills.
    board = board.dressed(state["labels"], state.get("fills", ()))
    if state["version"] > 1:
        board = board.ruled(*(state[key] for key in _RULE_KEYS))
    board = board.laid_out(read_options(None if board.needs_taps else state["start"], *layout))
    cells = state.get("played_cells", repeat(board.start))
    game = _core.Game(board, state["limit"]).after(list(zip(cells, state["played"])))
    return Contents(game, **{key: state[key] for key in _OWN_KEYS})
