import sys
import warnings
from collections.abc import Iterable
from typing import Any


class InputError(ValueError):
    """A board, picture or move that cannot be read. `line` is 0 if the fault has none."""

    __module__ = "floodit"

    def __init__(self, cause: str, line: int = 0, file: str | None = None) -> None:
        super().__init__(cause, line, file)
        self.cause = cause
        self.line = line
        self.file = file

    def __str__(self) -> str:
        place = [self.file] if self.file else []
        place += [f"line {self.line}"] if self.line else []
        return printable(f"{', '.join(place)}: {self.cause}" if place else self.cause)


class FormatWarning(UserWarning):
    """Something was guessed in reading a board, or renamed in writing one."""

    __module__ = "floodit"


def printable(text: str) -> str:
    """Keeps a file's control characters from reaching a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def pointing_to(function: str, arguments: Iterable[str], error: InputError) -> InputError:
    """The error, saying which function has those of the arguments that it advises."""
    advised = [name for name in arguments if f"{name}=" in error.cause]
    if not advised:
        return error
    cause = f"{error.cause}; floodit.{function}() takes {' and '.join(advised)}"
    return InputError(cause, error.line, error.file)


def warn(notes: Iterable[str]) -> None:
    """Blames the first caller outside this package."""
    for note in notes:
        level = 1
        while sys._getframe(level - 1).f_globals.get("__package__") == __package__:
            level += 1
        warnings.warn(printable(note), FormatWarning, stacklevel=level)


def reraise(raised: BaseException | None, **found: Any) -> None:
    """Ctrl-C, or whatever a callback raised, goes on with what was found attached."""
    if raised is not None:
        vars(raised).update(found)
        raise raised
