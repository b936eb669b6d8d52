from collections.abc import Iterable
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

#: Any hashable value. Moves come back as the values that the board was given in.
Color: TypeAlias = Annotated[Any, "color"]
#: A graph's own object for a node, or its file's id. With neither, its number from 0.
Node: TypeAlias = Any
#: (row, column) from 0. In a graph, a node.
Cell: TypeAlias = Annotated[tuple[int, int] | Node, "cell"]
#: A list of colours or taps, or one string, such as "1 2 1" or "red@3,4 blue@0,2".
Moves: TypeAlias = str | Iterable[Color]
#: (row, column) from 0, a corner such as "top-left", "center" or "best".
#: In a graph, a node.
Start: TypeAlias = tuple[int, int] | str | Node
Neighbors: TypeAlias = Literal[4, 8, "hex", "triangle"]
Stop: TypeAlias = Literal["proved", "decided", "time", "memory", "interrupted"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
Algorithm: TypeAlias = Literal["auto", "dfs", "ida"]
View: TypeAlias = Literal["board", "sheet", "animation", "card"]


class Tap(NamedTuple):
    """A move with its place: the region that holds `cell` becomes `color`."""

    cell: Cell
    color: Color


Tap.__module__ = "floodit"
