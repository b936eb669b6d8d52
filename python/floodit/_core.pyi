from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias, TypedDict

version: str
wall: int
max_cells: int
max_pixels: int

Range: TypeAlias = tuple[int, int]
Stop: TypeAlias = Literal["proved", "decided", "time", "memory", "interrupted"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
Raised: TypeAlias = BaseException | None
Answer: TypeAlias = tuple[list[int], int, Stop, float]

class ReadOptions:
    def __init__(
        self,
        start: str,
        neighbors: str | None,
        wrap: bool | None,
        format: str,
        wall: str,
        match_case: bool | None,
        split_at_blank_rows: bool | None,
    ) -> None: ...

class Board:
    rows: int
    columns: int
    cells: list[int]
    names: list[str]
    edges: list[tuple[int, int]] | None
    start: tuple[int, int]
    neighbors: Literal["4", "8", "hex"]
    wrap: bool
    def __init__(self, rows: int, columns: int, cells: list[int], names: list[str], /) -> None: ...
    @staticmethod
    def graph(nodes: list[int], edges: Sequence[tuple[int, int]], names: list[str], /) -> Board: ...
    def find_color(self, name: str, /) -> int | None: ...
    def read_moves(self, text: str, /) -> list[int]: ...
    def laid_out(self, options: ReadOptions, /) -> Board: ...
    def play(self, moves: Sequence[int], /) -> Board: ...
    def cells_left(self, moves: Sequence[int], /) -> int: ...
    def svg(
        self,
        view: str,
        moves: Sequence[int],
        title: str,
        symbols: bool,
        cell_size: int,
        labels: Sequence[str],
        /,
    ) -> str: ...

class Puzzle(TypedDict):
    first: Board
    played: list[int]
    limit: int | None
    par: int | None
    labels: list[str]
    format: str
    doubts: list[str]

class Limits:
    def __init__(
        self,
        time_limit: float | None,
        memory_limit: int,
        threads: int,
        cancelled: Callable[[], object] | None,
        max_moves: int | None,
        algorithm: str,
        on_progress: Callable[[list[int], int, float], object] | None,
        /,
    ) -> None: ...

class Series:
    def __init__(
        self,
        rows: int,
        columns: int,
        colors: int,
        seed: int,
        par: Range | None,
        difficulty: str | None,
        layout: ReadOptions,
        /,
    ) -> None: ...

def read(data: bytes, options: ReadOptions, /) -> list[Puzzle]: ...
def read_pixels(
    width: int,
    height: int,
    rgba: bytes,
    rows: int | None,
    columns: int | None,
    colors: int | None,
    crop: tuple[int, int, int, int] | None,
    /,
) -> Puzzle: ...
def write(
    first: Board, played: Sequence[int], limit: int | None, par: int | None, format: str, /
) -> tuple[str, list[str]]: ...
def solve(board: Board, limits: Limits, /) -> tuple[Answer, Raised]: ...
def solve_many(boards: list[Board], limits: Limits, /) -> tuple[list[Answer | None], Raised]: ...
def hint(
    board: Board, limits: Limits, /
) -> tuple[tuple[list[int], Range, list[tuple[int, Range, bool]], Stop], Raised]: ...
def review(
    board: Board, played: Sequence[int], move_limit: int | None, limits: Limits, /
) -> tuple[
    tuple[Range, list[tuple[int, Range, Range, int | None]], list[int], int | None, Stop], Raised
]: ...
def next_level(
    series: Series, after: int, limits: Limits, /
) -> tuple[tuple[Board, int, Range, int, Difficulty | None] | None, Raised]: ...
