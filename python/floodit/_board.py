import json
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeAlias

from . import _core
from ._arguments import read_options, whole
from ._cells import as_list, flatten, number_cells
from ._errors import InputError, warn
from ._game import Game, from_puzzle, from_state, to_state
from ._types import Color, Moves, Neighbors, Start, View

# Its letters would make a board of one row.
FILE_NAME = re.compile(r"[^\n#;]*[^\n#;]\.[A-Za-z][A-Za-z0-9]{1,4}")
_NEIGHBORS: dict[str, Neighbors] = {"4": 4, "8": 8, "hex": "hex"}


class Board:
    """A rectangle of coloured cells, or a coloured graph, with a start. It never changes.

    `cells` is rows of any hashable values, a 2-D array, rows as strings, the text of one board in
    any format, or a Board. `None`, a masked value and `wall` mark walls.
    """

    __module__ = "floodit"
    __slots__ = ("_game",)
    _game: Game

    def __init__(
        self,
        cells: "BoardLike",
        *,
        start: Start | None = None,
        neighbors: Neighbors | None = None,
        wrap: bool | None = None,
        wall: object = "#",
    ) -> None:
        if isinstance(cells, Board):
            game = cells._game
            if isinstance(start, int) and cells.edges is not None:
                start = (0, start)
            first = game.now.laid_out(read_options(start, neighbors, wrap))
            # Moves, limit and par belong to the game that they came with.
            same = start is None and neighbors is None and wrap is None
            self._game = game if same else Game(first, game.colors, labels=game.labels)
            return
        if isinstance(cells, str):
            if FILE_NAME.fullmatch(cells.strip()):
                raise InputError(f"{cells!r} looks like a file's name: use floodit.read()")
            self._game = _only_game(cells, read_options(start, neighbors, wrap, wall=wall))
            return
        rows = as_list(cells, "a Board, a string, a list of rows or an array")
        if rows and all(isinstance(row, str) for row in rows):
            options = read_options(start, neighbors, wrap, "json", wall, match_case=True)
            try:
                self._game = _only_game(json.dumps(rows, ensure_ascii=False), options)
            except InputError as error:
                raise InputError(error.cause) from None
            return
        values, columns = flatten(rows)
        numbers, colors = number_cells(values, wall)
        board = _core.Board(len(rows), columns, numbers, [str(color) for color in colors])
        self._game = Game(board.laid_out(read_options(start, neighbors, wrap)), colors)

    @staticmethod
    def graph(nodes: Iterable[Color], edges: Iterable[Iterable[int]], *, start: int = 0) -> "Board":
        """`nodes` has each node's colour. An edge is two nodes' numbers, counted from 0."""
        numbers, colors = number_cells(as_list(nodes, "a list of nodes"), None)
        pairs = [(whole("a node", one), whole("a node", other)) for one, other in edges]
        board = _core.Board.graph(numbers, pairs, [str(color) for color in colors])
        return board_of(Game(board.laid_out(read_options((0, start))), colors))

    @property
    def rows(self) -> int:
        """1 for a graph, whose nodes are its columns."""
        return self._game.first.rows

    @property
    def columns(self) -> int:
        return self._game.first.columns

    @property
    def grid(self) -> list[list[Color]]:
        """A copy of the rows as they stand, with `None` for a wall."""
        cells, width = self._game.values(self._game.now.cells), self.columns
        return [list(cells[at : at + width]) for at in range(0, len(cells), width)]

    @property
    def colors(self) -> tuple[Color, ...]:
        return self._game.colors

    @property
    def start(self) -> tuple[int, int]:
        return self._game.first.start

    @property
    def neighbors(self) -> Neighbors:
        return _NEIGHBORS[self._game.first.neighbors]

    @property
    def wrap(self) -> bool:
        return self._game.first.wrap

    @property
    def edges(self) -> list[tuple[int, int]] | None:
        """`None` unless it is a graph."""
        return self._game.first.edges

    @property
    def played(self) -> tuple[Color, ...]:
        """The moves that led here, from a saved game or from `play`."""
        return self._game.values(self._game.played)

    @property
    def limit(self) -> int | None:
        """The most moves that its game allows, those played included."""
        return self._game.limit

    @property
    def par(self) -> int | None:
        """The fewest moves before any was played, as its file or `generate` says."""
        return self._game.par

    @property
    def format(self) -> str | None:
        """The format that it was read as."""
        return self._game.format

    @property
    def doubts(self) -> tuple[str, ...]:
        """The guesses made in reading it."""
        return self._game.doubts

    def play(self, moves: Moves) -> "Board":
        """The board after the moves."""
        game = self._game
        return board_of(replace(game, played=game.played + game.numbers(moves)))

    def to_text(self, format: str = "json") -> str:
        """Raises ValueError if the format cannot hold the board, and warns of renamed colours."""
        game = self._game
        text, notes = _core.write(game.first, game.played, game.limit, game.par, str(format))
        warn(notes)
        return text

    def to_svg(
        self,
        moves: Moves = (),
        *,
        view: View = "board",
        title: str = "",
        symbols: bool = True,
        cell_size: int | None = None,
    ) -> str:
        """The board after the moves, a sheet of every step, or an animation of them."""
        game = self._game
        size = whole("cell_size", cell_size or 0)
        return game.now.svg(view, game.numbers(moves), title, symbols, size, game.labels)

    def _repr_svg_(self) -> str | None:
        try:
            return self.to_svg()
        except ValueError:
            return None  # A graph, or too large to draw: the notebook shows the text.

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        return numpy.array(self.grid, dtype=dtype)

    def _position(self) -> tuple[Any, ...]:
        game = self._game
        edges = self.edges
        layout = (self.columns, self.start, self.neighbors, self.wrap, edges is None)
        return (game.values(game.now.cells), layout, tuple(edges or ()))

    def __eq__(self, other: object) -> bool:
        """Whether the cells and the layout are the same, however they came about."""
        if not isinstance(other, Board):
            return NotImplemented
        return self._position() == other._position()

    def __hash__(self) -> int:
        return hash(self._position())

    def __repr__(self) -> str:
        size = f"{self.columns}x{self.rows}" if self.edges is None else f"{self.columns} nodes"
        return f"<floodit.Board {size}, {len(self.colors)} colours, start {self.start}>"

    def __getstate__(self) -> dict[str, Any]:
        return to_state(self._game)

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._game = from_state(state)


BoardLike: TypeAlias = Board | str | Iterable[Iterable[Color]]


def board_of(game: Game) -> Board:
    board = Board.__new__(Board)
    board._game = game
    return board


def as_board(board: BoardLike) -> Board:
    return board if isinstance(board, Board) else Board(board)


def _only_game(text: str, options: _core.ReadOptions) -> Game:
    puzzles = _core.read(text.encode(), options)
    if len(puzzles) != 1:
        advice = ": use floodit.read() for several" if puzzles else ""
        raise InputError(f"expected one board, found {len(puzzles)}{advice}")
    return from_puzzle(puzzles[0])
