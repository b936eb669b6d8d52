from collections.abc import Callable, Iterable

from . import _core
from ._arguments import GIB, flag, limits
from ._board import Board, BoardLike, as_board, as_boards
from ._errors import reraise
from ._results import Progress, Result, Verdict
from ._types import Algorithm, Moves


def _result(board: Board, answer: "_core.Answer") -> Result:
    found, lower_bound, stop, seconds, states, proof = answer
    moves, taps = board._contents.colors_of(found), board._contents.taps_if_needed(found)
    return Result(
        len(moves), lower_bound, moves, seconds, stop, board, taps=taps, states=states, proof=proof
    )


def solve(
    board: BoardLike,
    *,
    time_limit: float | None = 10,
    memory_limit: int = GIB,
    threads: int | None = 1,
    max_moves: int | None = None,
    algorithm: Algorithm = "auto",
    on_progress: Callable[[Progress], object] | None = None,
    cancelled: Callable[[], object] | None = None,
    proof: bool = False,
    guess: bool = False,
) -> Result:
    """Finds the fewest moves that make the board one colour. Check `optimal` on the result.

    `time_limit` is in seconds and `memory_limit` in bytes. `threads=None` uses every processor.
    With `max_moves` it stops once `solvable_in(max_moves)` is settled. When `cancelled()` is true
    it returns the best answer so far; after Ctrl-C that is the KeyboardInterrupt's `result`.
    With `proof` the result has a certificate of its lower bound, for `check_proof`. Here and in
    the other functions, `guess` is as for `Board`.
    """
    known = as_board(board, guess)

    def report(
        numbers: list[int], found: list["_core.Tap"], lower_bound: int, seconds: float
    ) -> None:
        assert on_progress is not None
        moves, taps = known._contents.values(numbers), known._contents.taps_if_needed(found)
        on_progress(Progress(len(moves), lower_bound, moves, seconds, taps=taps))

    watcher = None if on_progress is None else report
    given = limits(time_limit, memory_limit, threads, cancelled, max_moves, algorithm, watcher)
    answer, raised = _core.solve(known._contents.game.position, given, flag("proof", proof))
    result = _result(known, answer)
    reraise(raised, result=result)
    return result


def solve_many(
    boards: Iterable[BoardLike],
    *,
    time_limit: float | None = 10,
    memory_limit: int = GIB,
    threads: int | None = None,
    max_moves: int | None = None,
    algorithm: Algorithm = "auto",
    proof: bool = False,
    guess: bool = False,
) -> list[Result]:
    """Solves boards side by side, and returns their results in order.

    The time limit is for each board, and the memory limit for all. After Ctrl-C the
    KeyboardInterrupt's `results` has what was found, with `None` for boards not begun.
    """
    known = as_boards(boards, "solve_many", guess)
    given = limits(time_limit, memory_limit, threads, None, max_moves, algorithm)
    positions = [board._contents.game.position for board in known]
    answers, raised = _core.solve_many(positions, given, flag("proof", proof))
    results = [_result(board, answer) if answer else None for board, answer in zip(known, answers)]
    reraise(raised, results=results)
    return [result for result in results if result is not None]


def verify(board: BoardLike, moves: Moves, *, guess: bool = False) -> Verdict:
    """Replays the moves on plain cells. The verdict is true if they solve the board."""
    cells_left = as_board(board, guess).play(moves)._contents.game.cells_left
    return Verdict(cells_left == 0, cells_left)
