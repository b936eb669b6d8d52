import numbers
import secrets
from collections.abc import Callable
from typing import Any

from . import _core
from ._arguments import GIB, flag, limits, read_options, whole
from ._board import Board, BoardLike, as_board, board_of
from ._cells import plain
from ._contents import Contents, graph_start
from ._decoding import decode, result_of
from ._errors import reraise
from ._graphs import is_graph
from ._results import Level, Rating
from ._shapes import Shape, read_shape
from ._types import Color, Difficulty, Neighbors, Start, Symmetry


class NoLevelError(RuntimeError):
    """`generate` gave up looking for a board that fits. `levels` has those that it found."""

    __module__ = "floodit"
    levels: list[Level]


def generate(
    rows: int | None = None,
    columns: int | None = None,
    *,
    colors: int = 6,
    count: int = 1,
    seed: int | str | None = None,
    after: int = 0,
    par: int | tuple[int, int] | None = None,
    difficulty: Difficulty | None = None,
    score: tuple[float, float] | None = None,
    solutions: int | tuple[int, int] | None = None,
    symmetry: Symmetry = "none",
    shape: Shape | None = None,
    wall: object = "#",
    cluster: float = 0,
    climb: bool = False,
    slack: int | None = None,
    start: Start | None = None,
    neighbors: Neighbors | None = None,
    wrap: bool | None = None,
    free: bool | None = None,
    goal: Color | None = None,
    time_limit: float | None = 10,
    memory_limit: int = GIB,
    threads: int | None = 1,
    guess: bool = False,
) -> list[Level]:
    """Boards with their par. A seed gives the same ones here, in JavaScript and from the command.

    A board has 14 rows and as many columns unless a size or a `shape` is given. That is a Board, a
    graph, a path, a text or rows, with `wall` or `None` for a wall, or a mask with True for a cell.
    `cluster`, from 0 to 1, is the share of cells that take a neighbour's colour. `slack` gives
    each board a `limit` that much above its par.

    `par`, `difficulty`, `score` and the number of shortest `solutions` are filters. A pair is an
    inclusive range. `climb` changes each board until it passes them, instead of drawing another.
    `after` goes on from the level with that `number`.
    The limits are for each level. After Ctrl-C the KeyboardInterrupt's `levels` has those found.
    """
    if shape is not None and (rows is not None or columns is not None):
        raise ValueError("a shape has its own size: give shape, or rows and columns")
    if wall not in ("#", None) and (shape is None or isinstance(shape, Board) or is_graph(shape)):
        raise ValueError("wall names a mark in a shape that is a path, a text or rows")
    if not isinstance(cluster, numbers.Real):
        raise TypeError(f"cluster must be a number from 0 to 1, not {cluster!r}")
    rows = whole("rows", 14 if rows is None else rows)
    layout: dict[str, Any] = dict(start=start, neighbors=neighbors, wrap=wrap, free=free)
    blank, nodes = (None, None) if shape is None else read_shape(shape, wall, guess, layout)
    if blank is not None and blank.is_graph:
        layout["start"] = graph_start(blank, nodes, start)
    series = dict(
        rows=rows,
        columns=whole("columns", rows if columns is None else columns),
        colors=whole("colors", colors),
        seed=_seed(seed),
        par=_whole_range("par", par),
        score=_score_range(score),
        solutions=_whole_range("solutions", solutions),
        symmetry=str(symmetry),
        difficulty=difficulty,
        layout=read_options(goal=goal, **layout),
        shape=blank,
        cluster=cluster,
        climb=flag("climb", climb),
        after=whole("after", after, 63),
        count=whole("count", count),
        slack=None if slack is None else whole("slack", slack, 30),
    )
    found, raised = _core.generate(limits(time_limit, memory_limit, threads, **series))
    levels = []
    for game, proved, text in found:
        contents = Contents(game, tuple(range(1, colors + 1)), proved, nodes=nodes)
        levels.append(decode(Level, contents, text, board=board_of(contents)))
    reraise(raised, levels=levels)
    return levels


def _seed(seed: int | str | None) -> int:
    if seed is None:
        return secrets.randbits(32)
    if isinstance(seed, str):
        return _core.seed_of(seed)
    try:
        return whole("seed", seed, 64)
    except TypeError:
        raise TypeError(f"seed must be a whole number or a string, not {seed!r}") from None


def _whole_range(name: str, ends: int | tuple[int, int] | None) -> tuple[int, int] | None:
    if ends is None:
        return None
    given = plain(ends)
    lowest, highest = given if isinstance(given, tuple) else (given, given)
    return whole(name, lowest), whole(name, highest)


def _score_range(ends: tuple[float, float] | None) -> tuple[float, float] | None:
    match plain(ends):
        case None:
            return None
        case (numbers.Real() as lowest, numbers.Real() as highest):
            return float(lowest), float(highest)
    raise TypeError(f"score must be (lowest, highest), not {ends!r}")


def rate(
    board: BoardLike,
    *,
    max_solutions: int = _core.default_max_solutions,
    time_limit: float | None = 10,
    memory_limit: int = GIB,
    threads: int | None = 1,
    cancelled: Callable[[], object] | None = None,
    guess: bool = False,
) -> Rating:
    """Par, the number of shortest answers, and how simulated imperfect players fare.

    It rates the board as it stands. The limits are as for `solve`, and are for the whole call.
    """
    contents = as_board(board, guess)._contents
    cap = whole("max_solutions", max_solutions)
    given = limits(time_limit, memory_limit, threads, cancelled=cancelled, max_solutions=cap)
    return result_of(Rating, contents, _core.assess(contents.game, given))
