from collections.abc import Callable, Iterable

from . import _core
from ._arguments import GIB, flag, limits, whole_or_none
from ._board import Board, BoardLike, as_board, as_boards
from ._decoding import decode
from ._errors import reraise
from ._results import Progress, Result, Verdict
from ._types import Algorithm, Moves


def _result(board: Board, answer: "_core.Answer") -> Result:
    text, states, proof = answer
    return decode(Result, board._contents, text, board=board, states=states, proof=proof)


def _aims(max_moves: int | None, algorithm: Algorithm, **flags: bool) -> dict[str, object]:
    most = whole_or_none("max_moves", max_moves)
    checked = {name: flag(name, value) for name, value in flags.items()}
    return dict(max_moves=most, algorithm=str(algorithm), **checked)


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
    trace: bool = False,
    guess: bool = False,
) -> Result:
    """Finds the fewest moves that make the board one colour. Check `optimal` on the result.

    `time_limit` is in seconds and `memory_limit` in bytes. `threads=None` uses every processor.
    With `max_moves` it stops once `solvable_in(max_moves)` is settled. When `cancelled()` is true
    it returns the best answer so far; after Ctrl-C that is the KeyboardInterrupt's `result`.
    With `proof` the result has a certificate of its lower bound, for `check_proof`. With `trace`
    it has the steps of a classic search. Here and elsewhere, `guess` is as for `Board`.
    """
    known = as_board(board, guess)
    given = limits(time_limit, memory_limit, threads, cancelled=cancelled)
    if (report := on_progress) is not None:
        given["on_progress"] = lambda text: report(decode(Progress, known._contents, text))
    answer, raised = _core.solve(
        known._contents.game, given | _aims(max_moves, algorithm, proof=proof, trace=trace)
    )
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
    trace: bool = False,
    guess: bool = False,
) -> list[Result]:
    """Solves boards side by side, and returns their results in order.

    The time limit is for each board, and the memory limit for all. After Ctrl-C the
    KeyboardInterrupt's `results` has what was found, with `None` for boards not begun.
    """
    known = as_boards(boards, "solve_many", guess)
    given = limits(time_limit, memory_limit, threads) | _aims(
        max_moves, algorithm, proof=proof, trace=trace
    )
    answers, raised = _core.solve_many([board._contents.game for board in known], given)
    results = [_result(board, answer) if answer else None for board, answer in zip(known, answers)]
    reraise(raised, results=results)
    return [result for result in results if result is not None]


def verify(board: BoardLike, moves: Moves, *, guess: bool = False) -> Verdict:
    """Replays the moves on plain cells. The verdict is true if they solve the board."""
    game = as_board(board, guess)._contents.after(moves).game
    return Verdict(game.solved, game.cells_left)
