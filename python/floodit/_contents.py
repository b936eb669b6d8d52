"""What a Board holds, and the form in which it is pickled."""
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import repeat
from typing import Any

from . import _core
from ._arguments import read_options, whole
from ._cells import as_list, plain
from ._errors import InputError, warn
from ._graphs import Nodes, read_id, start_or_node
from ._types import Answer, Cell, Color, Moves, Start, Tap

PICKLE_VERSION = 2


@dataclass(frozen=True)
class Contents:
    game: _core.Game
    #: The caller's value for each of the library's colour numbers.
    colors: tuple[Color, ...]
    par: int | None = None
    format: str | None = None
    doubts: tuple[str, ...] = ()
    #: `None` unless it is a graph whose nodes have their own objects or ids.
    nodes: Nodes | None = None

    def values(self, numbers: Sequence[int]) -> tuple[Color, ...]:
        return tuple(None if number == _core.wall else self.colors[number] for number in numbers)

    def cell(self, position: "_core.Position") -> Cell:
        if self.nodes:
            return self.nodes.objects[position[1]]
        return position[1] if self.game.opening.is_graph else position

    def color_named(self, name: str) -> Color:
        """The caller's value for a colour of the library's JSON."""
        return self._colors_by_name[name]

    def cell_named(self, cell: Any) -> Cell:
        """Likewise for a cell, which JSON gives as a pair, a node's number or a node's id."""
        cell = plain(cell)
        if not self.game.opening.is_graph:
            return cell
        return self.cell((0, self._numbers_by_id.get(cell, cell)))

    @cached_property
    def _colors_by_name(self) -> dict[str, Color]:
        return dict(zip(json.loads(self.game.opening.names_json), self.colors))

    @cached_property
    def _numbers_by_id(self) -> dict[Any, int]:
        return {read_id(text): number for number, text in enumerate(self.game.opening.ids)}

    def numbered(self, moves: Moves) -> list["_core.Tap"]:
        """The caller's moves from the board as it stands, as the library takes them."""
        board = self.game.position
        if isinstance(moves, str):
            return board.read_taps(moves)
        if isinstance(moves, Answer):
            moves = moves.taps or moves.moves
        known = {color: number for number, color in enumerate(self.colors)}
        layout = board.layout
        start = None if board.needs_taps else layout["start"]
        taps = []
        for at, move in enumerate(as_list(moves, "a list of moves"), 1):
            cell, color = start, plain(move)
            if self._is_tap(color, known):
                cell, color = self._position(at, plain(color[0])), plain(color[1])
            number = known[color] if color in known else board.find_color(str(color))
            if number is None:
                raise InputError(f"move {at}, {color!r}, is not a colour of this board")
            if cell is None:
                raise InputError(f"move {at}, {color!r}, needs a cell: give Tap(cell, color)")
            if start is None and layout["best_start"]:
                start = cell
            taps.append((cell, number))
        return taps

    def after(self, moves: Moves) -> "Contents":
        taps = self.numbered(moves)
        try:
            return replace(self, game=self.game.after(taps))
        except ValueError as error:
            raise InputError(str(error)) from None

    def _is_tap(self, move: Any, colors: dict[Color, int]) -> bool:
        """A plain pair is one too where cells are needed, unless it is a colour."""
        is_pair = isinstance(move, tuple) and len(move) == 2
        return isinstance(move, Tap) or (
            is_pair and self.game.opening.needs_taps and plain(tuple(move)) not in colors
        )

    def _position(self, at: int, cell: Any) -> "_core.Position":
        if self.nodes:
            if (number := self.nodes.find(cell)) is None:
                raise InputError(f"move {at} has {cell!r}, which is no node of this graph")
            return 0, number
        if self.game.opening.is_graph and not isinstance(cell, tuple):
            return 0, whole(f"move {at}'s node", cell)
        try:
            row, column = cell
        except (TypeError, ValueError):
            raise TypeError(f"move {at}'s cell must be (row, column), not {cell!r}") from None
        return whole(f"move {at}'s row", row), whole(f"move {at}'s column", column)


def laid_out(
    board: _core.Board,
    colors: tuple[Color, ...],
    nodes: Nodes | None,
    goal: Color | None,
    start: Start | None,
    **layout: Any,
) -> Contents:
    """A goal is one of the colours, or else a name for one."""
    goal = plain(goal)
    if goal in colors:
        layout["goal_number"], goal = colors.index(goal), None
    if board.is_graph:
        start = graph_start(board, nodes, start)
    game = _core.Game(board.laid_out(read_options(start, goal=goal, **layout)), [], None)
    return Contents(game, colors, nodes=nodes)


def graph_start(board: _core.Board, nodes: Nodes | None, start: Start | None) -> Start | None:
    """As the library knows it."""
    number = nodes.find(start) if nodes and plain(start) not in (None, "best") else None
    if number is None:
        return start_or_node(start)
    return board.ids[number] if board.ids else str(number)


def graph_of(
    cells: list[int], edges: list[tuple[int, int]], colors: tuple[Color, ...], nodes: Nodes | None
) -> _core.Board:
    ids = nodes.ids() if nodes else []
    return _core.Board(dict(cells=cells, names=list(map(str, colors)), edges=edges, ids=ids))


def from_puzzle(puzzle: "_core.Puzzle") -> Contents:
    game, par, format, doubts = puzzle
    warn(doubts)
    colors = tuple(json.loads(game.opening.names_json))
    ids = game.opening.ids
    return Contents(
        game, colors, par, format, tuple(doubts), Nodes(map(read_id, ids)) if ids else None
    )


_OWN_KEYS = ("colors", "par", "format", "doubts")


def to_state(contents: Contents) -> dict[str, Any]:
    game, board = contents.game, contents.game.opening
    return {
        "version": PICKLE_VERSION,
        **board.layout,
        "cells": board.cells,
        "names": json.loads(board.names_json),
        "labels": board.labels,
        "fills": board.fills,
        "edges": board.edges if board.is_graph else None,
        "nodes": contents.nodes and contents.nodes.objects,
        "played": [number for _, number in game.taps],
        "played_cells": [cell for cell, _ in game.taps],
        "limit": game.limit,
        **{key: getattr(contents, key) for key in _OWN_KEYS},
    }


def from_state(state: dict[str, Any]) -> Contents:
    """Version 1 has no rules, and its moves have no cells."""
    if state["version"] > PICKLE_VERSION:
        raise ValueError("this board was pickled by a later floodit; upgrade to load it")
    nodes = Nodes(state["nodes"]) if state.get("nodes") else None
    board = _core.Board(state | {"ids": nodes and nodes.ids()})
    taps = zip(state.get("played_cells", repeat(state["start"])), state["played"])
    game = _core.Game(board, list(taps), state["limit"])
    return Contents(game, nodes=nodes, **{key: state[key] for key in _OWN_KEYS})
