import json
import operator
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal, TypeAlias

from . import _core
from ._arguments import flag, read_options, whole
from ._cells import as_list, flatten, in_rows, number_cells
from ._contents import Contents, from_puzzle, from_state, graph_of, laid_out, to_state
from ._errors import InputError, pointing_to, reraise, warn
from ._graphs import Graph, colors_of, doubts_of, is_graph, nodes_and_edges, start_or_node
from ._types import Cell, Color, Moves, Neighbors, Node, Start, Tap, View

# Its letters would make a board of one row.
FILE_NAME = re.compile(r"[^\n#;]*[^\n#;]\.[A-Za-z][A-Za-z0-9]{1,4}")
_MOST_CELLS_IN_A_NOTEBOOK = 2**18
_BOARD_ARGUMENTS = ("start", "neighbors", "wrap", "wall", "free", "goal")
_READ_ARGUMENTS = (
    "format",
    "match_case",
    "split_at_blank_rows",
    "skip_rows",
    "skip_columns",
    "cells",
)
_NEIGHBORS: dict[str, Neighbors] = {"4": 4, "8": 8, "hex": "hex", "triangle": "triangle"}


class Board:
    """A rectangle of coloured cells, or a coloured graph, with its rules. It never changes.

    `cells` is rows of any hashable values, a 2-D array, rows as strings, the text of one board in
    any format, a NetworkX graph whose nodes have a `color`, or a Board. `None`, a masked value and
    `wall` mark walls. A text that could be read in several ways raises an InputError, or with
    `guess` a FormatWarning.

    With `free` a move may recolour any region, and with `start="best"` the first move chooses the
    start. `goal` is the colour that the board must end in.
    """

    __module__ = "floodit"
    __slots__ = ("_contents",)
    _contents: Contents

    def __init__(
        self,
        cells: "BoardLike",
        *,
        start: Start | None = None,
        neighbors: Neighbors | None = None,
        wrap: bool | None = None,
        wall: object = "#",
        free: bool | None = None,
        goal: Color | None = None,
        guess: bool = False,
    ) -> None:
        layout: dict[str, Any] = dict(
            start=start, neighbors=neighbors, wrap=wrap, free=free, goal=goal
        )
        if isinstance(cells, Board):
            if wall not in ("#", None):
                raise ValueError("a Board has its walls already: give its grid with wall")
            given = cells._contents
            # Moves, limit and par belong to the game that they came with.
            same = all(value is None for value in layout.values())
            self._contents = (
                given
                if same
                else laid_out(given.game.position, given.colors, given.nodes, **layout)
            )
            return
        if isinstance(cells, str):
            if FILE_NAME.fullmatch(cells.strip()):
                raise InputError(f"{cells!r} looks like a file's name: use floodit.read()")
            layout["start"] = start_or_node(start)
            self._contents = _only_board(cells, read_options(wall=wall, guess=guess, **layout))
            return
        if is_graph(cells):
            self._contents = _from_graph(cells, wall, flag("guess", guess), layout)
            return
        rows = as_list(cells, "a Board, a string, a list of rows, an array or a graph")
        if rows and all(isinstance(row, str) for row in rows):
            options = read_options(format="json", wall=wall, match_case=True, guess=guess, **layout)
            try:
                self._contents = _only_board(json.dumps(rows, ensure_ascii=False), options)
            except InputError as error:
                raise InputError(error.cause) from None
            return
        values, columns = flatten(rows)
        numbers, colors = number_cells(values, wall)
        parts = dict(rows=len(rows), columns=columns, cells=numbers, names=list(map(str, colors)))
        self._contents = laid_out(_core.Board(parts), colors, None, **layout)

    @staticmethod
    def graph(
        nodes: Iterable[Color],
        edges: Iterable[Iterable[int]],
        *,
        start: int | Literal["best"] | None = None,
        free: bool = False,
        goal: Color | None = None,
    ) -> "Board":
        """`nodes` has each node's colour. An edge is two nodes' numbers, counted from 0."""
        numbers, colors = number_cells(as_list(nodes, "a list of nodes"), None)
        pairs = [(whole("a node", one), whole("a node", other)) for one, other in edges]
        board = graph_of(numbers, pairs, colors, None)
        return board_of(laid_out(board, colors, None, goal, start, free=free))

    @property
    def _layout(self) -> "_core.Layout":
        return self._contents.game.position.layout

    @property
    def rows(self) -> int:
        """1 for a graph, whose nodes are its columns."""
        return self._layout["rows"]

    @property
    def columns(self) -> int:
        return self._layout["columns"]

    @property
    def grid(self) -> list[list[Color]]:
        """A copy of the rows as they stand, with `None` for a wall."""
        return in_rows(self._contents.values(self._contents.game.position.cells), self.columns)

    @property
    def flooded(self) -> list[list[bool]]:
        """Rows of whether the flood holds each cell.

        In the free game that is the region last tapped. Before a first tap it holds none.
        """
        return in_rows(self._contents.game.flooded, self.columns)

    @property
    def solved(self) -> bool:
        return self._contents.game.solved

    @property
    def colors(self) -> tuple[Color, ...]:
        return self._contents.colors

    @property
    def start(self) -> Cell:
        """(row, column), or the node in a graph with its own objects or ids.

        It plays no part if the board is `free` or has a `best_start`.
        """
        start = self._layout["start"]
        return self._contents.cell(start) if self._contents.nodes else start

    @property
    def free(self) -> bool:
        return self._layout["free"]

    @property
    def best_start(self) -> bool:
        """Whether the next move chooses the start."""
        return self._layout["best_start"]

    @property
    def goal(self) -> Color | None:
        number = self._layout["goal"]
        return None if number is None else self.colors[number]

    @property
    def neighbors(self) -> Neighbors:
        return _NEIGHBORS[self._layout["neighbors"]]

    @property
    def wrap(self) -> bool:
        return self._layout["wrap"]

    @property
    def nodes(self) -> tuple[Node, ...] | None:
        """In the order of their colours in `grid`. `None` unless it is a graph."""
        if self._contents.nodes:
            return self._contents.nodes.objects
        return tuple(range(self.columns)) if self._contents.game.opening.is_graph else None

    @property
    def edges(self) -> list[tuple[Node, Node]] | None:
        """`None` unless it is a graph."""
        nodes, edges = self.nodes, self._contents.game.opening.edges
        return None if nodes is None else [(nodes[one], nodes[other]) for one, other in edges]

    @property
    def played(self) -> tuple[Color, ...]:
        """The moves that led here, from a saved game or from `play`."""
        return tuple(tap.color for tap in self.played_taps)

    @property
    def played_taps(self) -> tuple[Tap, ...]:
        """The same moves with their cells."""
        contents = self._contents
        return tuple(Tap(contents.cell(at), self.colors[color]) for at, color in contents.game.taps)

    @property
    def limit(self) -> int | None:
        """The most moves that its game allows, those played included."""
        return self._contents.game.limit

    @property
    def par(self) -> int | None:
        """The fewest moves before any was played, as its file or `generate` says."""
        return self._contents.par

    @property
    def format(self) -> str | None:
        """The format that it was read as."""
        return self._contents.format

    @property
    def doubts(self) -> tuple[str, ...]:
        """The guesses made in reading it."""
        return self._contents.doubts

    def play(self, moves: Moves) -> "Board":
        """The board after the moves."""
        return board_of(self._contents.after(moves))

    def to_text(self, format: str = "json", *, par: bool = True) -> str:
        """Raises ValueError if the format cannot hold the board, and warns of renamed colours.

        A Tatham ID needs a move limit. If the board has none, up to 10 seconds go to finding par.
        `par=False` leaves the board's par out.
        """
        text, notes, raised = _core.write(
            self._contents.game, self.par if par else None, str(format)
        )
        reraise(raised)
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
        """The board after the moves, a sheet of every step, an animation, or a card of them.

        Give a Result as the moves, and the picture says whether they are proved optimal.
        """
        return self._draw("svg", moves, view, title, symbols, cell_size).decode(errors="replace")

    def to_png(
        self,
        moves: Moves = (),
        *,
        view: Literal["board", "sheet", "card"] = "board",
        title: str = "",
        symbols: bool = True,
        cell_size: int | None = None,
    ) -> bytes:
        """The same picture as a PNG file, whose text is limited to ASCII."""
        return self._draw("png", moves, view, title, symbols, cell_size)

    def to_gif(
        self, moves: Moves, *, title: str = "", symbols: bool = True, cell_size: int | None = None
    ) -> bytes:
        """The animation as a GIF file that loops."""
        return self._draw("gif", moves, "animation", title, symbols, cell_size)

    def _draw(
        self, kind: str, moves: Moves, view: View, title: str, symbols: bool, cell_size: int | None
    ) -> bytes:
        taps, size = self._contents.numbered(moves), whole("cell_size", cell_size or 0)
        options = dict(view=view, taps=taps, title=title, symbols=symbols, cell_size=size)
        # A result's bound holds only for the board that was solved.
        bound = (
            getattr(moves, "lower_bound", None) if getattr(moves, "board", None) == self else None
        )
        return _core.draw(self._contents.game, kind, options | {"lower_bound": bound})

    def _repr_svg_(self) -> str | None:
        try:
            return self.to_svg() if self.rows * self.columns <= _MOST_CELLS_IN_A_NOTEBOOK else None
        except ValueError:
            return None  # A graph, or too large to draw: the notebook shows the text.

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """A wall is `None`, or -1 if signed integers are asked for and that is no colour."""
        import numpy

        rows = self.grid
        signed = dtype is not None and numpy.dtype(dtype).kind == "i"
        if signed and -1 not in self.colors and "-1" not in self.colors:
            rows = [[-1 if cell is None else cell for cell in row] for row in rows]
        return numpy.array(rows, dtype=dtype)

    # NumPy 1 takes the items of a list as arrays only if they are sequences too.
    def __len__(self) -> int:
        return self.rows

    def __getitem__(self, row: int) -> list[Color]:
        """A copy of one row of `grid`."""
        at = range(self.rows)[operator.index(row)]
        return list(self._contents.values(self._contents.game.position.row(at)))

    def _position(self) -> tuple[Any, ...]:
        board = self._contents.game.position
        # Two boards may number the same goal differently.
        layout = tuple({**board.layout, "goal": self.goal}.values())
        return self._contents.values(board.cells), layout, self.nodes, tuple(board.edges)

    def __eq__(self, other: object) -> bool:
        """Whether the cells, nodes, layout and rules are the same, however they came about."""
        if not isinstance(other, Board):
            return NotImplemented
        return self._position() == other._position()

    def __hash__(self) -> int:
        return hash(self._position())

    def __repr__(self) -> str:
        size = f"{self.columns}x{self.rows}" if self.nodes is None else f"{self.columns} nodes"
        game = "free" if self.free else "best start" if self.best_start else f"start {self.start!r}"
        goal = "" if self.goal is None else f", goal {self.goal!r}"
        return f"<floodit.Board {size}, {len(self.colors)} colours, {game}{goal}>"

    def __getstate__(self) -> dict[str, Any]:
        return to_state(self._contents)

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._contents = from_state(state)


BoardLike: TypeAlias = Board | str | Graph | Iterable[Iterable[Color]]


def board_of(contents: Contents) -> Board:
    board = Board.__new__(Board)
    board._contents = contents
    return board


def as_board(board: BoardLike, guess: bool) -> Board:
    try:
        return board if isinstance(board, Board) else Board(board, guess=guess)
    except InputError as error:
        raise pointing_to("Board", _BOARD_ARGUMENTS, error) from None


def as_boards(boards: Iterable[BoardLike], function: str, guess: bool) -> list[Board]:
    """A fault names its board's place in the list."""
    if isinstance(boards, (str, Board)):
        raise TypeError(f"{function} takes a list of boards, such as floodit.read() returns")
    known = []
    for at, board in enumerate(boards):
        try:
            known.append(as_board(board, guess))
        except InputError as error:
            raise InputError(error.cause, error.line, f"boards[{at}]") from None
        except (TypeError, ValueError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"boards[{at}]: {error}") from None
    return known


def _from_graph(graph: Graph, wall: object, guess: bool, layout: dict[str, Any]) -> Contents:
    nodes, edges = nodes_and_edges(graph)
    numbers, colors = number_cells(colors_of(graph), wall)
    doubts = doubts_of(graph, edges, guess)
    warn(doubts)
    board = graph_of(numbers, edges, colors, nodes)
    return replace(laid_out(board, colors, nodes, **layout), doubts=doubts)


def _only_board(text: str, options: dict[str, object]) -> Contents:
    try:
        puzzles = _core.read(text.encode(), options)
    except InputError as error:
        raise pointing_to("read", _READ_ARGUMENTS, error) from None
    if len(puzzles) != 1:
        advice = ": use floodit.read() for several" if puzzles else ""
        raise InputError(f"expected one board, found {len(puzzles)}{advice}")
    return from_puzzle(puzzles[0])
