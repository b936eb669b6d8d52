import secrets

from . import _core
from ._arguments import GIB, limits, read_options, whole
from ._board import board_of
from ._contents import Contents
from ._errors import reraise
from ._results import Level
from ._types import Color, Difficulty, Neighbors, Start


class NoLevelError(RuntimeError):
    """`generate` gave up looking for a board that fits. `levels` has those that it found."""

    __module__ = "floodit"
    levels: list[Level]


def generate(
    rows: int = 14,
    columns: int | None = None,
    *,
    colors: int = 6,
    count: int = 1,
    seed: int | None = None,
    after: int = 0,
    par: int | tuple[int, int] | None = None,
    difficulty: Difficulty | None = None,
    start: Start | None = None,
    neighbors: Neighbors | None = None,
    wrap: bool | None = None,
    free: bool = False,
    goal: Color | None = None,
    time_limit: float | None = 10,
    memory_limit: int = GIB,
    threads: int | None = 1,
) -> list[Level]:
    """Boards with their par. A seed gives the same ones here, in JavaScript and from the command.

    `par` is a number or an inclusive range. `after` goes on from the level with that `number`.
    The limits are for each level. After Ctrl-C the KeyboardInterrupt's `levels` has those found.
    """
    seed = secrets.randbits(32) if seed is None else whole("seed", seed, 64)
    wanted = None
    if par is not None:
        lowest, highest = par if isinstance(par, (tuple, list)) else (par, par)
        wanted = (whole("par", lowest), whole("par", highest))
    size = whole("rows", rows), whole("columns", rows if columns is None else columns)
    layout = read_options(start, neighbors, wrap, free=free, goal=goal)
    series = _core.Series(*size, whole("colors", colors), seed, wanted, difficulty, layout)
    given = limits(time_limit, memory_limit, threads, None)
    found, raised = _core.generate(series, whole("after", after, 63), whole("count", count), given)
    levels = []
    for board, number, (least, most), greedy, rated in found:
        proved = most if least == most else None
        contents = Contents(_core.Game(board), tuple(range(1, colors + 1)), par=proved)
        levels.append(Level(most, least, board_of(contents), proved, greedy, rated, seed, number))
    reraise(raised, levels=levels)
    return levels
