"""What a Board holds, and the form in which it is pickled."""
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from . import _core
from ._arguments import read_options
from ._cells import as_list
from ._errors import InputError, warn, with_argument_names
from ._types import Color, Moves

PICKLE_VERSION = 1


@dataclass(frozen=True)
class Game:
    #: The board before any move.
    first: _core.Board
    #: The caller's value for each of the library's colour numbers.
    colors: tuple[Color, ...]
    played: tuple[int, ...] = ()
    limit: int | None = None
    par: int | None = None
    labels: tuple[str, ...] = ()
    format: str | None = None
    doubts: tuple[str, ...] = ()

    @cached_property
    def now(self) -> _core.Board:
        return self.first.play(self.played) if self.played else self.first

    def values(self, numbers: Sequence[int]) -> tuple[Color, ...]:
        return tuple(None if number == _core.wall else self.colors[number] for number in numbers)

    def numbers(self, moves: Moves) -> tuple[int, ...]:
        if isinstance(moves, str):
            return tuple(self.first.read_moves(moves))
        known = {color: number for number, color in enumerate(self.colors)}
        numbers = []
        for at, move in enumerate(as_list(moves, "a list of moves"), 1):
            number = known[move] if move in known else self.first.find_color(str(move))
            if number is None:
                raise InputError(f"move {at}, {move!r}, is not a colour of this board")
            numbers.append(number)
        return tuple(numbers)


def from_puzzle(puzzle: "_core.Puzzle") -> Game:
    doubts = tuple(map(with_argument_names, puzzle["doubts"]))
    warn(doubts)
    return Game(
        first=puzzle["first"],
        colors=tuple(puzzle["first"].names),
        played=tuple(puzzle["played"]),
        limit=puzzle["limit"],
        par=puzzle["par"],
        labels=tuple(puzzle["labels"]),
        format=puzzle["format"],
        doubts=doubts,
    )


_BOARD_KEYS = ("rows", "columns", "cells", "names", "edges", "start", "neighbors", "wrap")
_GAME_KEYS = ("colors", "played", "limit", "par", "labels", "format", "doubts")


def to_state(game: Game) -> dict[str, Any]:
    state = {key: getattr(game.first, key) for key in _BOARD_KEYS}
    return {"version": PICKLE_VERSION, **state, **{key: getattr(game, key) for key in _GAME_KEYS}}


def from_state(state: dict[str, Any]) -> Game:
    if state["version"] > PICKLE_VERSION:
        raise ValueError("this board was pickled by a later floodit; upgrade to load it")
    if state["edges"] is None:
        board = _core.Board(state["rows"], state["columns"], state["cells"], state["names"])
        layout = read_options(state["start"], state["neighbors"], state["wrap"])
    else:
        board = _core.Board.graph(state["cells"], state["edges"], state["names"])
        layout = read_options(state["start"])
    return Game(board.laid_out(layout), **{key: state[key] for key in _GAME_KEYS})
