from collections.abc import Iterable

from . import _core
from ._board import Board, BoardLike, as_board, as_boards
from ._errors import InputError, reraise
from ._reading import Source, load


def check_proof(board: BoardLike, proof: Source, *, guess: bool = False) -> int:
    """The lower bound that a certificate proves: no answer to the board has fewer moves.

    `proof` is a `Result.proof`, or a path or file. Raises InputError if it proves nothing.
    """
    return _check([as_board(board, guess)], proof)[0]


def check_proofs(boards: Iterable[BoardLike], proofs: Source, *, guess: bool = False) -> list[int]:
    """The same for one certificate after another, as in a file of `floodit solve --proof`."""
    return _check(as_boards(boards, "check_proofs", guess), proofs)


def _check(boards: list[Board], source: Source) -> list[int]:
    if source is None:
        raise TypeError("there is no proof: solve with proof=True")
    data, name = load(source)
    bounds, end = [], 0
    for at, board in enumerate(boards):
        try:
            bound, end, raised = _core.check_proof(board._contents.game.position, data, end)
        except InputError as error:
            cause = error.cause if len(boards) == 1 else f"boards[{at}]: {error.cause}"
            raise InputError(cause, data.count(b"\n", 0, end) + error.line, name) from None
        reraise(raised)
        bounds.append(bound)
    if data[end:].strip():
        cause = "there are more proofs than boards: give every board to check_proofs"
        raise InputError(cause, data.count(b"\n", 0, end) + 1, name)
    return bounds
