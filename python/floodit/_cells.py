"""Turns rows of any values into cells that are numbers."""
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import chain
from typing import Any

from . import _core
from ._errors import InputError
from ._types import Color


def plain(value: Any) -> Any:
    """One colour, cell, node or move, with Python's values for NumPy's and tuples for lists."""
    if hasattr(value, "__array__") and hasattr(value, "tolist"):
        value = value.tolist()
    return tuple(map(plain, value)) if type(value) in (tuple, list) else value


def as_list(items: Any, what: str) -> list[Any]:
    """NumPy's values become Python's, and masked ones None."""
    if hasattr(items, "__array__"):
        array = items if hasattr(items, "tolist") else items.__array__()
        if getattr(array, "size", 0) > _core.max_cells:
            raise InputError(f"a board may have at most {_core.max_cells} cells")
        items = array.tolist()
    if not isinstance(items, Iterable) or isinstance(items, (str, bytes, Mapping, Set)):
        raise TypeError(f"expected {what}, not {type(items).__name__}")
    values = list(items)
    if any(hasattr(kind, "ndim") for kind in set(map(type, values))):
        return [plain(value) if getattr(value, "ndim", None) == 0 else value for value in values]
    return values


def flatten(rows: list[Any]) -> tuple[list[Color], int]:
    """The cells, and the number of columns."""
    lists = [as_list(row, f"a list of cells as row {at}") for at, row in enumerate(rows)]
    for at, row in enumerate(lists):
        if len(row) != len(lists[0]):
            raise InputError(f"row {at} has {len(row)} cells, and row 0 has {len(lists[0])}")
    if not lists or not lists[0]:
        raise InputError("the board has no cells")
    return list(chain.from_iterable(lists)), len(lists[0])


def in_rows(cells: Sequence[Any], columns: int) -> list[list[Any]]:
    return [list(cells[at : at + columns]) for at in range(0, len(cells), columns)]


def number_cells(cells: list[Color], wall: object) -> tuple[list[int], tuple[Color, ...]]:
    """Each cell's number, and the colour that each number stands for."""
    try:
        distinct = dict.fromkeys(cells)
    except TypeError as error:
        raise TypeError(f"a cell must be one colour, such as a number or a name: {error}") from None
    wall = plain(wall)
    colors = [color for color in map(plain, distinct) if color is not None and color != wall]
    for color in colors:
        if color != color:
            raise InputError(f"cell {cells.index(color)}, counted row by row from 0, is NaN")
    try:
        colors = sorted(colors)
    except TypeError:
        pass  # Mixed kinds keep the order in which they appear.
    numbers = {color: number for number, color in enumerate(colors)}
    return [numbers.get(cell, _core.wall) for cell in cells], tuple(colors)
