from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias, TypedDict

from ._types import Difficulty, Stop

version: str
wall: int
max_cells: int
max_pixels: int
default_max_solutions: int

Range: TypeAlias = tuple[int, int]
Raised: TypeAlias = BaseException | None
Position: TypeAlias = tuple[int, int]
Tap: TypeAlias = tuple[Position, int]
Answer: TypeAlias = tuple[list[Tap], int, Stop, float, int, str | None]
Hint: TypeAlias = tuple[list[Tap], Range, list[tuple[Tap, Range, bool]], Stop]
Rating: TypeAlias = tuple[Range, int, Difficulty | None]
Playtest: TypeAlias = tuple[float, list[float], list[int]]

class ReadOptions:
    guess: bool
    skip_rows: int | None
    skip_columns: int | None
    cells: str
    def __init__(
        self,
        start: str,
        neighbors: str | None,
        wrap: bool | None,
        format: str,
        wall: str,
        match_case: bool | None,
        split_at_blank_rows: bool | None,
        free: bool | None,
        goal: str,
    ) -> None: ...
    def set_decoded(self, width: int, height: int, rgba: bytes, /) -> None: ...
    def set_screenshot(
        self,
        rows: int | None,
        columns: int | None,
        colors: int | None,
        crop: tuple[int, int, int, int] | None,
        /,
    ) -> None: ...

class Board:
    rows: int
    columns: int
    cells: list[int]
    names: list[str]
    labels: list[str]
    fills: list[int]
    edges: list[tuple[int, int]] | None
    ids: list[str]
    start: tuple[int, int]
    neighbors: Literal["4", "8", "hex", "triangle"]
    wrap: bool
    free: bool
    goal: int | None
    best_start: bool
    needs_taps: bool
    is_graph: bool
    def __init__(self, rows: int, columns: int, cells: list[int], names: list[str], /) -> None: ...
    @staticmethod
    def graph(
        nodes: list[int], edges: Sequence[tuple[int, int]], names: list[str], ids: list[str], /
    ) -> Board: ...
    def row(self, row: int, /) -> list[int]: ...
    def find_color(self, name: str, /) -> int | None: ...
    def read_taps(self, text: str, /) -> list[Tap]: ...
    def dressed(self, labels: Sequence[str], fills: Sequence[int], /) -> Board: ...
    def ruled(self, free: bool, goal: int | None, best_start: bool, /) -> Board: ...
    def laid_out(self, options: ReadOptions, /) -> Board: ...

class RenderOptions:
    def __init__(
        self,
        game: Game,
        view: str,
        taps: Sequence[Tap],
        title: str,
        symbols: bool,
        cell_size: int,
        /,
    ) -> None: ...

class Submission:
    line: int
    def __init__(self, taps: Sequence[Tap], fault: str | None, count: int | None, /) -> None: ...

class Game:
    opening: Board
    position: Board
    taps: list[Tap]
    limit: int | None
    cells_left: int
    flooded: list[bool]
    solved: bool
    def __init__(self, opening: Board, limit: int | None = None) -> None: ...
    def limit_in_reach(self, moves_left: Range, /) -> bool | None: ...
    def limited(self, limit: int, /) -> Game: ...
    def after(self, taps: Sequence[Tap], /) -> Game: ...

class Puzzle(TypedDict):
    game: Game
    par: int | None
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
        on_progress: Callable[[list[int], list[Tap], int, float], object] | None,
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
        shape: Board | None,
        cluster: float,
        climb: bool,
        /,
    ) -> None: ...

def is_image_file(data: bytes, /) -> bool: ...
def decode_image(data: bytes, /) -> tuple[int, int, bytes]: ...
def read(data: bytes, options: ReadOptions, /) -> list[Puzzle]: ...
def read_shape(data: bytes, options: ReadOptions, /) -> Puzzle: ...
def write(game: Game, par: int | None, format: str, /) -> tuple[str, list[str], Raised]: ...
def svg(board: Board, options: RenderOptions, /) -> str: ...
def png(board: Board, options: RenderOptions, /) -> bytes: ...
def gif(board: Board, options: RenderOptions, /) -> bytes: ...
def check_proof(board: Board, data: bytes, begin: int, /) -> tuple[int, int, Raised]: ...
def solve(board: Board, limits: Limits, proof: bool, /) -> tuple[Answer, Raised]: ...
def solve_many(
    boards: list[Board], limits: Limits, proof: bool, /
) -> tuple[list[Answer | None], Raised]: ...
def hint(board: Board, limits: Limits, /) -> tuple[Hint, Raised]: ...
def hint_many(boards: list[Board], limits: Limits, /) -> tuple[list[Hint | None], Raised]: ...
def review(
    game: Game, move_limit: int | None, limits: Limits, /
) -> tuple[
    tuple[Range, list[tuple[Tap, Range, Range, Tap | None]], list[Tap], int | None, Stop, bool],
    Raised,
]: ...
def seed_of(text: str, /) -> int: ...
def generate(
    series: Series, after: int, count: int, slack: int | None, limits: Limits, /
) -> tuple[list[tuple[Game, int, Rating]], Raised]: ...
def assess(
    board: Board, max_solutions: int, limits: Limits, /
) -> tuple[tuple[Rating, int | None, bool, Playtest | None, Stop], Raised]: ...
def read_answers(
    boards: list[tuple[Board, str, Range]], data: bytes, layout: str, /
) -> tuple[list[Submission], int, str]: ...
def grade(
    board: Board, answer: Submission, optimum: Range, /
) -> tuple[int | None, Range, int | None, str | None]: ...
