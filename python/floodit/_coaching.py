from collections.abc import Callable

from . import _core
from ._arguments import GIB, limits, whole
from ._board import BoardLike, as_board
from ._errors import reraise
from ._results import Choice, Estimate, Hint, Review, ReviewedMove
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
    contents = as_board(board, guess).play(played)._contents
    game = contents.game if limit is None else contents.game.limited(whole("limit", limit))
    given = limits(time_limit, memory_limit, threads, cancelled)
    found, raised = _core.hint(contents.game.position, given)
    taps, (lower_bound, length), choices, stop = found
    moves = contents.colors_of(taps)
    placed = contents.game.position.needs_taps
    result = Hint(
        length,
        lower_bound,
        best=moves[0] if moves else None,
        moves=moves,
        choices=tuple(
            Choice(
                most,
                least,
                contents.colors[color],
                gains,
                cell=contents.cell(cell) if placed else None,
            )
            for (cell, color), (least, most), gains in choices
        ),
        stop=stop,
        taps=contents.taps_if_needed(taps),
        limit=game.limit,
        limit_in_reach=game.limit_in_reach((lower_bound, length)),
    )
    reraise(raised, result=result)
    return result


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
    contents = as_board(board, guess).play(played)._contents
    limit = contents.game.limit if limit is None else whole("limit", limit)
    given = limits(time_limit, memory_limit, threads, cancelled)
    found, raised = _core.review(contents.game, limit, given)
    (lower_bound, length), moves, finish, limit_lost_after, stop, maybe_earlier = found
    placed = contents.game.opening.needs_taps
    result = Review(
        par=Estimate(length, lower_bound),
        moves=tuple(
            ReviewedMove(
                most,
                least,
                contents.colors[color],
                lost=lost[0] if lost[0] == lost[1] else None,
                better=None if better is None else contents.colors[better[1]],
                cell=contents.cell(cell) if placed else None,
                better_cell=contents.cell(better[0]) if placed and better else None,
            )
            for (cell, color), (least, most), lost, better in moves
        ),
        solved=not finish,
        finish=contents.colors_of(finish),
        limit=limit,
        limit_lost_after=limit_lost_after,
        stop=stop,
        limit_maybe_lost_earlier=maybe_earlier,
        finish_taps=contents.taps(finish) if placed else None,
    )
    reraise(raised, result=result)
    return result
