"""Solves Flood-It boards in the fewest moves, and proves it.

>>> import floodit
>>> floodit.solve([[0, 1, 2], [1, 1, 2], [2, 2, 1]]).moves
(1, 2, 1)
"""
from ._board import Board, BoardLike
from ._coaching import hint, review
from ._core import version as __version__
from ._errors import FormatWarning, InputError
from ._grading import grade
from ._levels import NoLevelError, generate, rate
from ._proofs import check_proof, check_proofs
from ._reading import read, read_screenshot
from ._results import (
    Choice,
    Estimate,
    Grade,
    Hint,
    Level,
    Progress,
    Rating,
    Result,
    Review,
    ReviewedMove,
    Step,
    Verdict,
)
from ._solving import solve, solve_many, verify
from ._types import Tap
from ._values import MoveValues, move_values

__all__ = [
    "Board",
    "BoardLike",
    "Choice",
    "Estimate",
    "FormatWarning",
    "Grade",
    "Hint",
    "InputError",
    "Level",
    "MoveValues",
    "NoLevelError",
    "Progress",
    "Rating",
    "Result",
    "Review",
    "ReviewedMove",
    "Step",
    "Tap",
    "Verdict",
    "__version__",
    "check_proof",
    "check_proofs",
    "generate",
    "grade",
    "hint",
    "move_values",
    "rate",
    "read",
    "read_screenshot",
    "review",
    "solve",
    "solve_many",
    "verify",
]
