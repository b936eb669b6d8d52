"""What a Board holds, and the form in which it is pickled."""
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from . import _core
from ._arguments import read_options
from ._cells import as_list
from ._errors import InputError, warn
from ._types import Color, Moves

PICKLE_VERSION = 1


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

    def numbers(self, moves: Moves) -> tuple[int, ...]:
        if isinstance(moves, str):
            return tuple(self.game.opening.read_moves(moves))
        known = {color: number for number, color in enumerate(self.colors)}
        numbers = []
        for at, move in enumerate(as_list(moves, "a list of moves"), 1):
            number = known[move] if move in known else self.game.opening.find_color(str(move))
            if number is None:
                raise InputError(f"move {at}, {move!r}, is not a colour of this board")
            numbers.append(number)
        return tuple(numbers)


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
_OWN_KEYS = ("colors", "par", "format", "doubts")


def to_state(contents: Contents) -> dict[str, Any]:
    game = contents.game
    return {
        "version": PICKLE_VERSION,
        **{key: getattr(game.opening, key) for key in _BOARD_KEYS},
        "labels": tuple(game.opening.labels),
        "fills": tuple(game.opening.fills),
        "played": tuple(game.moves),
        "limit": game.limit,
        **{key: getattr(contents, key) for key in _OWN_KEYS},
    }


def from_state(state: dict[str, Any]) -> Contents:
    if state["version"] > PICKLE_VERSION:
        raise ValueError("this board was pickled by a later floodit; upgrade to load it")
    if state["edges"] is None:
        board = _core.Board(state["rows"], state["columns"], state["cells"], state["names"])
        layout = read_options(state["start"], state["neighbors"], state["wrap"])
    else:
        board = _core.Board.graph(state["cells"], state["edges"], state["names"])
        layout = read_options(state["start"])
    # Release 0.1 stored no fills.
    board = board.dressed(state["labels"], state.get("fills", ()))
    game = _core.Game(board.laid_out(layout), state["played"], state["limit"])
    return Contents(game, **{key: state[key] for key in _OWN_KEYS})
