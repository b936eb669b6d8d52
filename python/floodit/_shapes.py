"""Turns the ways to give a shape into a board whose walls are the shape's."""
import json
import os
from collections.abc import Iterable
from typing import Any, TypeAlias

from . import _core
from ._arguments import read_options
from ._board import Board
from ._cells import as_list, flatten, in_rows
from ._errors import InputError, warn
from ._reading import load

Shape: TypeAlias = Board | str | os.PathLike[str] | Iterable[Iterable[Any]]


def read_shape(shape: Shape, **layout: Any) -> _core.Board:
    if isinstance(shape, Board):
        return shape._contents.game.opening
    is_text = isinstance(shape, (str, os.PathLike))
    data, name = load(shape) if isinstance(shape, (str, os.PathLike)) else (_as_json(shape), None)
    try:
        puzzle = _core.read_shape(data, read_options(**layout))
    except InputError as error:
        raise InputError(error.cause, error.line if is_text else 0, name or "shape") from None
    warn(puzzle["doubts"])
    return puzzle["game"].opening


def _as_json(shape: Iterable[Iterable[Any]]) -> bytes:
    rows = as_list(shape, "a shape: a Board, a text, a path, rows or a mask")
    if rows and all(isinstance(row, str) for row in rows):
        return json.dumps(rows, ensure_ascii=False).encode()
    cells, columns = flatten(rows)
    is_mask = all(cell in (False, True) for cell in cells)
    walls = (False,) if is_mask else (None, "#")
    return json.dumps(in_rows(["#" if cell in walls else "1" for cell in cells], columns)).encode()
