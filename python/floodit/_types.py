from collections.abc import Iterable
from typing import Annotated, Any, Literal, NamedTuple, Protocol, TypeAlias, runtime_checkable

#: Any hashable value. Moves come back as the values that the board was given in.
Color: TypeAlias = Annotated[Any, "color"]
#: A graph's own object for a node, or its file's id. With neither, its number from 0.
Node: TypeAlias = Any
#: (row, column) from 0. In a graph, a node.
Cell: TypeAlias = Annotated[tuple[int, int] | Node, "cell"]
#: (row, column) from 0, a corner such as "top-left", "center" or "best".
#: In a graph, a node.
Start: TypeAlias = tuple[int, int] | str | Node
Neighbors: TypeAlias = Literal[4, 8, "hex", "triangle"]
Stop: TypeAlias = Literal["proved", "decided", "time", "memory", "interrupted"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
Symmetry: TypeAlias = Literal["none", "left-right", "top-bottom", "both", "rotation"]
Algorithm: TypeAlias = Literal["auto", "dfs", "ida", "astar"]
View: TypeAlias = Literal["board", "sheet", "animation", "card"]


class Tap(NamedTuple):
    """A move with its place: the region that holds `cell` becomes `color`."""

    cell: Cell
    color: Color


Tap.__module__ = "floodit"


@runtime_checkable
class Answer(Protocol):
    """What a Result, a Progress and a Hint have in common."""

    @property
    def moves(self) -> tuple[Color, ...]:
        ...

    @property
    def taps(self) -> tuple[Tap, ...] | None:
        ...


#: A list of colours or taps, one string such as "1 2 1" or "red@3,4 blue@0,2", or a Result.
Moves: TypeAlias = str | Iterable[Color] | Answer
