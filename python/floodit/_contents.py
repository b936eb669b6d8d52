"""What a Board holds, and the form in which it is pickled."""
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from typing import Any

from . import _core
from ._arguments import read_options, whole
from ._cells import as_list, plain
from ._errors import InputError, warn
from ._graphs import Nodes, start_or_node
from ._types import Cell, Color, Moves, Start, Tap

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

    def colors_of(self, taps: Sequence["_core.Tap"]) -> tuple[Color, ...]:
        return tuple(self.colors[number] for _, number in taps)

    def cell(self, position: "_core.Position") -> Cell:
        if self.nodes:
            return self.nodes.objects[position[1]]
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
            cell, color = start, plain(move)
            if self._is_tap(color, known):
                cell, color = self._position(at, plain(color[0])), plain(color[1])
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
        board, goal = board.ruled(board.free, colors.index(goal), board.best_start), None
    if board.is_graph:
        start = graph_start(board, nodes, start)
    game = _core.Game(board.laid_out(read_options(start, goal=goal, **layout)))
    return Contents(game, colors, nodes=nodes)


def graph_start(board: _core.Board, nodes: Nodes | None, start: Start | None) -> Start | None:
    """As the library knows it."""
    number = nodes.find(start) if nodes and plain(start) not in (None, "best") else None
    if number is None:
        return start_or_node(start)
    return board.ids[number] if board.ids else str(number)


def graph_of(
    cells: list[int], edges: list[tuple[int, int]], names: list[str], nodes: Nodes | None
) -> _core.Board:
    return _core.Board.graph(cells, edges, names, nodes.ids() if nodes else [])


def from_puzzle(puzzle: "_core.Puzzle") -> Contents:
    warn(puzzle["doubts"])
    return Contents(
        game=puzzle["game"],
        colors=tuple(puzzle["game"].opening.names),
        par=puzzle["par"],
        format=puzzle["format"],
        doubts=tuple(puzzle["doubts"]),
        nodes=Nodes.with_ids(puzzle["game"].opening.ids),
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
    if contents.nodes:
        state["nodes"] = contents.nodes.objects
    # Release 0.1 would ignore the rules, so it must be made to refuse the board.
    if board.needs_taps or board.goal is not None or board.neighbors == "triangle":
        state.update({key: getattr(board, key) for key in _RULE_KEYS})
        state.update(version=2, played_cells=tuple(cell for cell, _ in game.taps))
    return state


def from_state(state: dict[str, Any]) -> Contents:
    if state["version"] > PICKLE_VERSION:
        raise ValueError("this board was pickled by a later floodit; upgrade to load it")
    nodes = Nodes(state["nodes"]) if "nodes" in state else None
    if state["edges"] is None:
        board = _core.Board(state["rows"], state["columns"], state["cells"], state["names"])
        layout = state["neighbors"], state["wrap"]
    else:
        board = graph_of(state["cells"], state["edges"], state["names"], nodes)
        layout = None, None
    # Release 0.1 stored no fills.
    board = board.dressed(state["labels"], state.get("fills", ()))
    if state["version"] > 1:
        board = board.ruled(*(state[key] for key in _RULE_KEYS))
    start = board.ids[state["start"][1]] if board.ids else state["start"]
    board = board.laid_out(read_options(None if board.needs_taps else start, *layout))
    cells = state.get("played_cells", repeat(board.start))
    game = _core.Game(board, state["limit"]).after(list(zip(cells, state["played"])))
    return Contents(game, nodes=nodes, **{key: state[key] for key in _OWN_KEYS})
