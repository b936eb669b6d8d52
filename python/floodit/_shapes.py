"""Turns the ways to give a shape into a board whose walls are the shape's."""
import json
import os
from collections.abc import Iterable
from typing import Any, TypeAlias

from . import _core
from ._arguments import read_options
from ._board import Board
from ._cells import as_list, flatten, in_rows, number_cells, plain
from ._contents import graph_of
from ._errors import InputError, warn
from ._graphs import Graph, Nodes, doubts_of, is_graph, nodes_and_edges, start_or_node
from ._reading import load

Shape: TypeAlias = Board | Graph | str | os.PathLike[str] | Iterable[Iterable[Any]]


def read_shape(
    shape: Shape, wall: object, guess: bool, layout: dict[str, Any]
) -> tuple[_core.Board, Nodes | None]:
    if isinstance(shape, Board):
        return shape._contents.game.opening, shape._contents.nodes
    if is_graph(shape):
        nodes, edges = nodes_and_edges(shape)
        warn(doubts_of(shape, edges, guess))
        return graph_of([0] * len(nodes.objects), edges, ["0"], nodes), nodes
    if isinstance(shape, (str, os.PathLike)):
        layout = {**layout, "start": start_or_node(layout["start"])}
        board = _read(*load(shape), read_options(wall=wall, guess=guess, **layout))
        return board, Nodes.with_ids(board.ids)
    rows = as_list(shape, "a shape: a Board, a text, a path, rows or a mask")
    if not all(isinstance(row, str) for row in rows) or not rows:
        rows, wall = _marked(rows, plain(wall)), "#"
    options = read_options(format="json", wall=wall, match_case=True, guess=guess, **layout)
    try:
        return _read(json.dumps(rows, ensure_ascii=False).encode(), None, options), None
    except InputError as error:
        raise InputError(error.cause, file=error.file) from None


def _read(data: bytes, name: str | None, options: _core.ReadOptions) -> _core.Board:
    try:
        puzzle = _core.read_shape(data, options)
    except InputError as error:
        raise InputError(error.cause, error.line, name or "shape") from None
    warn(puzzle["doubts"])
    return puzzle["game"].opening


def _marked(rows: list[Any], wall: object) -> list[list[str]]:
    cells, columns = flatten(rows)
    number_cells(cells, wall)  # Refuses what a board's cell may not be.
    marks = [_mark(cell, wall) for cell in cells]
    return in_rows(marks, columns)


def _mark(cell: Any, wall: object) -> str:
    if cell in (None, wall) or (cell is False and wall is not True):
        return "#"
    # Only 0 and 1 keep their values, as they may be a mask.
    return str(int(cell)) if cell in (0, 1) else "2"
