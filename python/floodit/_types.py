from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

#: Any hashable value. Moves come back as the values that the board was given in.
Color: TypeAlias = Any
#: A list of colours, or their names in one string, such as "1 2 1".
Moves: TypeAlias = str | Iterable[Color]
#: (row, column) from 0, a corner such as "top-left", or "center". In a graph, a node's number.
Start: TypeAlias = tuple[int, int] | int | str
Neighbors: TypeAlias = Literal[4, 8, "hex"]
Stop: TypeAlias = Literal["proved", "decided", "time", "memory", "interrupted"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
Algorithm: TypeAlias = Literal["auto", "dfs", "ida"]
View: TypeAlias = Literal["board", "sheet", "animation"]
