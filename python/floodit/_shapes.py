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
from ._reading import load, read_file

Shape: TypeAlias = Board | Graph | str | os.PathLike[str] | Iterable[Iterable[Any]]


def read_shape(
    shape: Shape, wall: object, guess: bool, layout: dict[str, Any]
) -> tuple[_core.Board, Nodes | None]:
    if is_graph(shape):
        nodes, edges = nodes_and_edges(shape)
        warn(doubts_of(shape, edges, guess))
        return graph_of([0] * len(nodes.objects), edges, (0,), nodes), nodes
    board = shape if isinstance(shape, Board) else _read(shape, wall, guess=guess, **layout)
    return board._contents.game.opening, board._contents.nodes


def _read(shape: Any, wall: object, start: Any, **given: Any) -> Board:
    if isinstance(shape, (str, os.PathLike)):
        data, name = load(shape)
        options = read_options(start_or_node(start), wall=wall, as_shape=True, **given)
        return read_file(data, name or "shape", options)[0]
    rows = as_list(shape, "a shape: a Board, a text, a path, rows or a mask")
    if not all(isinstance(row, str) for row in rows) or not rows:
        rows, wall = _marked(rows, plain(wall)), "#"
    options = read_options(start, format="json", wall=wall, match_case=True, as_shape=True, **given)
    try:
        return read_file(json.dumps(rows, ensure_ascii=False).encode(), None, options)[0]
    except InputError as error:
        raise InputError(error.cause, file="shape") from None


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
