"""What the functions return. A field added later needs a default, so that old pickles load."""
import math
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from . import _core
from ._board import Board
from ._types import Cell, Color, Difficulty, Stop, Tap

_Class = TypeVar("_Class", bound=type)


def _describe(result: Any) -> str:
    """As a dataclass does, less the places of a game that needs none."""
    shown = (
        f"{each.name}={getattr(result, each.name)!r}"
        for each in fields(result)
        if each.repr and not (each.kw_only and getattr(result, each.name) is None)
    )
    return f"{type(result).__qualname__}({', '.join(shown)})"


def _public(cls: _Class) -> _Class:
    """Pickles then name the package, not this file."""
    cls.__module__ = "floodit"
    setattr(cls, "__repr__", _describe)
    return cls


@_public
@dataclass(frozen=True)
class Estimate:
    """A number of moves that lies from `lower_bound` to `length`."""

    length: int
    lower_bound: int
    #: Whether the two are equal.
    optimal: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "optimal", self.length == self.lower_bound)


@_public
@dataclass(frozen=True)
class Progress(Estimate):
    #: The shortest answer so far. It has been replayed on the board's cells.
    moves: tuple[Color, ...]
    seconds: float = field(compare=False)
    #: The moves with their cells, in the free game and for a best start.
    taps: tuple[Tap, ...] | None = field(default=None, kw_only=True)


@_public
@dataclass(frozen=True)
class Step:
    """A classic search has found an answer of `bound` moves, or that none is so short."""

    bound: int
    found: bool
    #: The states visited since the step before.
    states: int


@_public
@dataclass(frozen=True)
class Result(Progress):
    stop: Stop
    board: Board = field(repr=False)
    #: The states that the search visited.
    states: int = field(default=0, kw_only=True, repr=False, compare=False)
    #: The certificate of `lower_bound`, if one was asked for.
    proof: str | None = field(default=None, kw_only=True, repr=False, compare=False)
    #: The steps of a classic search, if they were asked for.
    trace: tuple[Step, ...] = field(default=(), kw_only=True, repr=False, compare=False)

    def solvable_in(self, max_moves: int) -> bool | None:
        """Whether that many moves are enough; `None` if this result does not settle it."""
        return _core.within((self.lower_bound, self.length), math.floor(max_moves))

    def _repr_svg_(self) -> str | None:
        try:
            return self.board.to_svg(self, view="sheet")
        except ValueError:
            return None


@_public
@dataclass(frozen=True)
class Choice(Estimate):
    """The moves that finish the game if this colour is played next, that move included."""

    color: Color
    #: Whether it floods or merges anything.
    gains: bool
    #: Where it is played, in the free game and for a best start.
    cell: Cell | None = field(default=None, kw_only=True)


@_public
@dataclass(frozen=True)
class Hint(Estimate):
    #: `None` if the board is solved.
    best: Color | None
    moves: tuple[Color, ...]
    #: One for each colour, best first. In the free game, the best tap and a few tempting ones.
    choices: tuple[Choice, ...]
    stop: Stop
    #: The moves with their cells, in the free game and for a best start.
    taps: tuple[Tap, ...] | None = field(default=None, kw_only=True)
    #: The most moves that the game allows, those played included.
    limit: int | None = field(default=None, kw_only=True, repr=False, compare=False)
    #: The moves that count as played against that.
    moves_used: int | None = field(default=None, kw_only=True, repr=False, compare=False)
    #: Whether it can still end within that; `None` with no limit, or if that is not settled.
    limit_in_reach: bool | None = field(default=None, kw_only=True, repr=False, compare=False)


@_public
@dataclass(frozen=True)
class ReviewedMove(Estimate):
    """The whole game's length with the best play after this move."""

    color: Color
    #: How much longer it made the game, or `None` if that is not proved.
    lost: int | None
    better: Color | None
    #: Where it was played and where `better` would be, in the free game and for a best start.
    cell: Cell | None = field(default=None, kw_only=True)
    better_cell: Cell | None = field(default=None, kw_only=True)


@_public
@dataclass(frozen=True)
class Review:
    par: Estimate
    moves: tuple[ReviewedMove, ...]
    solved: bool
    #: The shortest way found to finish after the last move.
    finish: tuple[Color, ...]
    limit: int | None
    #: The number of moves played when the limit is first proved to be out of reach.
    limit_lost_after: int | None
    stop: Stop
    #: Whether it may have been out of reach before that, as far as is proved.
    limit_maybe_lost_earlier: bool = False
    #: `finish` with its cells, in the free game and for a best start.
    finish_taps: tuple[Tap, ...] | None = field(default=None, kw_only=True)


@_public
@dataclass(frozen=True)
class Level(Estimate):
    board: Board
    #: `None` unless it is proved.
    par: int | None
    #: The moves of a player who always floods the most cells.
    greedy: int
    difficulty: Difficulty | None
    seed: int
    #: Its place in the seed's series, counted from 1.
    number: int
    #: As `rate` gives them, if a filter asked for them. The free game always has a score.
    solutions: int | None = field(default=None, kw_only=True, compare=False)
    score: float | None = field(default=None, kw_only=True, compare=False)

    def _repr_svg_(self) -> str | None:
        return self.board._repr_svg_()


@_public
@dataclass(frozen=True)
class Rating(Estimate):
    """How hard a board is. The figures of simulated players are set against `length`."""

    #: `None` unless it is proved, like `difficulty` and `solutions`.
    par: int | None
    #: The moves of a player who always floods the most cells.
    greedy: int
    difficulty: Difficulty | None
    #: The distinct lists of moves of par's length, up to the cap, and whether that is all.
    solutions: int | None
    all_solutions: bool
    #: The moves that imperfect players need over par, on average. This and the next two are `None`
    #: if the board could not be played within the limits.
    score: float | None
    #: `chances[n]` is the share of their games that end within par plus n. The last is 1.
    chances: tuple[float, ...] | None
    #: The most moves for three stars, two and one. None is over the board's limit.
    stars: tuple[int, ...] | None
    stop: Stop


@_public
@dataclass(frozen=True)
class Grade:
    """True if the answer solves its board, and claims nothing false."""

    solved: bool
    #: `None` if the moves could not be read.
    length: int | None
    #: `None` unless it is proved, which makes the next two equal.
    optimum: int | None
    optimum_at_least: int
    optimum_at_most: int
    #: The moves over the optimum, if the answer passes and that is proved.
    gap: int | None
    #: Why it fails.
    error: str | None
    #: Where it ends in its file, counted from 1.
    line: int | None
    #: The cells that its moves leave, as `verify` counts them; `None` if it has none to replay.
    cells_left: int | None = field(default=None, kw_only=True, compare=False)
    #: The number of moves after which the board was first solved, if it ever was.
    solved_at: int | None = field(default=None, kw_only=True, compare=False)

    def __bool__(self) -> bool:
        return self.solved


@_public
@dataclass(frozen=True)
class Verdict:
    """True if the moves solve the board."""

    solved: bool
    #: Cells that the flood has not reached. Under other rules, those not of the goal or, with no
    #: goal and no start, of the commonest colour.
    cells_left: int

    def __bool__(self) -> bool:
        return self.solved
