from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

version: str
wall: int
max_cells: int
max_pixels: int
default_max_solutions: int

#: Options by name. One that is missing or `None` has its default.
Arguments: TypeAlias = Mapping[str, object]
Json: TypeAlias = str
Raised: TypeAlias = BaseException | None
Range: TypeAlias = tuple[int, int]
Position: TypeAlias = tuple[int, int]
Tap: TypeAlias = tuple[Position, int]
#: A result, with its number of states and its certificate.
Answer: TypeAlias = tuple[Json, int, str | None]
#: A grade, with the line of its answer.
Marked: TypeAlias = tuple[Json, int]

class Layout(TypedDict):
    rows: int
    columns: int
    start: Position
    neighbors: Literal["4", "8", "hex", "triangle"]
    wrap: bool
    free: bool
    goal: int | None
    best_start: bool

class Board:
    layout: Layout
    cells: list[int]
    names_json: Json
    labels: list[str]
    fills: list[int]
    edges: list[tuple[int, int]]
    ids: list[Json]
    needs_taps: bool
    is_graph: bool
    def __init__(self, parts: Arguments, /) -> None: ...
    def row(self, row: int, /) -> list[int]: ...
    def find_color(self, name: str, /) -> int | None: ...
    def read_taps(self, text: str, /) -> list[Tap]: ...
    def laid_out(self, options: Arguments, /) -> Board: ...

class Game:
    opening: Board
    position: Board
    taps: list[Tap]
    limit: int | None
    cells_left: int
    flooded: list[bool]
    solved: bool
    def __init__(self, opening: Board, taps: Sequence[Tap], limit: int | None, /) -> None: ...
    def after(self, taps: Sequence[Tap], /) -> Game: ...

#: A game with its par, its format and the doubts about it.
Puzzle: TypeAlias = tuple[Game, int | None, str, list[str]]

def is_image_file(data: bytes, /) -> bool: ...
def read(data: bytes, options: Arguments, /) -> list[Puzzle]: ...
def write(game: Game, par: int | None, format: str, /) -> tuple[str, list[str], Raised]: ...
def draw(game: Game, kind: str, options: Arguments, /) -> bytes: ...
def check_proof(board: Board, data: bytes, begin: int, /) -> tuple[int, int, Raised]: ...
def solve(game: Game, options: Arguments, /) -> tuple[Answer, Raised]: ...
def solve_many(games: list[Game], options: Arguments, /) -> tuple[list[Answer | None], Raised]: ...
def within(range: Range, limit: int, /) -> bool | None: ...
def hint(game: Game, limits: Arguments, /) -> tuple[Json, Raised]: ...
def hint_many(games: list[Game], limits: Arguments, /) -> tuple[list[Json | None], Raised]: ...
def review(game: Game, limits: Arguments, /) -> tuple[Json, Raised]: ...
def seed_of(text: str, /) -> int: ...
def generate(options: Arguments, /) -> tuple[list[tuple[Game, int | None, Json]], Raised]: ...
def assess(game: Game, options: Arguments, /) -> tuple[Json, Raised]: ...
def grade_answer(board: Board, optimum: Range, answer: Arguments, /) -> Marked: ...
def grade_file(
    boards: list[tuple[Board, str, Range]], data: bytes, layout: str, /
) -> tuple[list[Marked], int, str]: ...
