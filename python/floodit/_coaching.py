from collections.abc import Callable
from dataclasses import replace

from . import _core
from ._arguments import GIB, limits, whole
from ._board import BoardLike, as_board
from ._contents import Contents
from ._decoding import result_of
from ._results import Hint, Review
from ._types import Moves


def hint(
    board: BoardLike,
    played: Moves = (),
    *,
    limit: int | None = None,
    time_limit: float | None = 10,
    memory_limit: int = GIB,
    threads: int | None = 1,
    cancelled: Callable[[], object] | None = None,
    guess: bool = False,
) -> Hint:
    """The best move after `played`, and what each colour would cost.

    `limit` replaces the board's own limit on moves. The other limits are as for `solve`.
    """
    contents = _game_so_far(board, played, limit, guess)
    given = limits(time_limit, memory_limit, threads, cancelled=cancelled)
    return result_of(Hint, contents, _core.hint(contents.game, given))


def review(
    board: BoardLike,
    played: Moves = (),
    *,
    limit: int | None = None,
    time_limit: float | None = 10,
    memory_limit: int = GIB,
    threads: int | None = 1,
    cancelled: Callable[[], object] | None = None,
    guess: bool = False,
) -> Review:
    """Grades the moves that the board has, then `played`. A game of exactly `limit` is won."""
    contents = _game_so_far(board, played, limit, guess)
    given = limits(time_limit, memory_limit, threads, cancelled=cancelled)
    return result_of(Review, contents, _core.review(contents.game, given))


def _game_so_far(board: BoardLike, played: Moves, limit: int | None, guess: bool) -> Contents:
    contents = as_board(board, guess)._contents.after(played)
    if limit is None:
        return contents
    game = contents.game
    return replace(contents, game=_core.Game(game.opening, game.taps, whole("limit", limit)))
