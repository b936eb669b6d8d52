import re
import sys
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._results import Level


class InputError(ValueError):
    """A board, picture or move that cannot be read. `line` is 0 if the fault has none."""

    __module__ = "floodit"

    def __init__(self, cause: str, line: int = 0, file: str | None = None) -> None:
        cause = with_argument_names(cause)
        super().__init__(cause, line, file)
        self.cause = cause
        self.line = line
        self.file = file

    def __str__(self) -> str:
        place = [self.file] if self.file else []
        place += [f"line {self.line}"] if self.line else []
        return printable(f"{', '.join(place)}: {self.cause}" if place else self.cause)


class NoLevelError(RuntimeError):
    """`generate` gave up looking for a board that fits. `levels` has those that it found."""

    __module__ = "floodit"
    levels: list["Level"]


class FormatWarning(UserWarning):
    """Something was guessed in reading a board, or renamed in writing one."""

    __module__ = "floodit"


def with_argument_names(advice: str) -> str:
    """The reader's advice names the command's flags."""
    advice = re.sub(r"--format (\w+)", r"format='\1'", advice)
    advice = re.sub(r"--case (\w+)", lambda way: f"match_case={way[1] == 'match'}", advice)
    return re.sub(
        r"--blank-rows (\w+)", lambda way: f"split_at_blank_rows={way[1] == 'split'}", advice
    )


def printable(text: str) -> str:
    """Keeps a file's control characters from reaching a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def warn(notes: Iterable[str]) -> None:
    """Blames the first caller outside this package."""
    for note in notes:
        level = 1
        while sys._getframe(level - 1).f_globals.get("__package__") == __package__:
            level += 1
        warnings.warn(printable(note), FormatWarning, stacklevel=level)
