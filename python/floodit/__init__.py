"""Solves Flood-It boards in the fewest moves, and proves it.

>>> import floodit
>>> floodit.solve([[0, 1, 2], [1, 1, 2], [2, 2, 1]]).moves
(1, 2, 1)
"""
from ._board import Board, BoardLike
from ._coaching import hint, review
from ._core import version as __version__
from ._errors import FormatWarning, InputError
from ._levels import NoLevelError, generate
from ._reading import read, read_screenshot
from ._results import (
    Choice,
    Estimate,
    Hint,
    Level,
    Progress,
    Result,
    Review,
    ReviewedMove,
    Verdict,
)
from ._solving import solve, solve_many, verify
from ._types import Tap

__all__ = [
    "Board",
    "BoardLike",
    "Choice",
    "Estimate",
    "FormatWarning",
    "Hint",
    "InputError",
    "Level",
    "NoLevelError",
    "Progress",
    "Result",
    "Review",
    "ReviewedMove",
    "Tap",
    "Verdict",
    "__version__",
    "generate",
    "hint",
    "read",
    "read_screenshot",
    "review",
    "solve",
    "solve_many",
    "verify",
]
