"""Checks arguments, so that a wrong one is refused by name."""
import numbers
import operator
import os
from collections.abc import Callable
from typing import Any

from . import _core
from ._types import Color, Neighbors, Start

GIB = 1 << 30


def whole(name: str, value: Any, bits: int = 31) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not 0 <= number < 1 << bits:
        raise ValueError(f"{name} must be from 0 to 2**{bits} - 1, not {number}")
    return number


def whole_or_none(name: str, value: Any) -> int | None:
    return None if value is None else whole(name, value)


def flag(name: str, value: Any) -> bool:
    """Refuses what is only truthy, such as a file's name."""
    if value not in (True, False):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def start_text(start: Start | None) -> str:
    if start is None or isinstance(start, str):
        return start or ""
    try:
        row, column = start
    except (TypeError, ValueError):
        raise TypeError(f"start must be (row, column) or a name, not {start!r}") from None
    return f"{whole('the start row', row)},{whole('the start column', column)}"


def read_options(
    start: Start | None = None,
    neighbors: Neighbors | str | None = None,
    wrap: bool | None = None,
    format: str = "auto",
    wall: object = "#",
    match_case: bool | None = None,
    split_at_blank_rows: bool | None = None,
    *,
    free: bool | None = None,
    goal: Color | None = None,
    guess: bool = False,
) -> _core.ReadOptions:
    if goal is not None and not str(goal):
        raise ValueError("goal must name a colour, or be None")
    options = _core.ReadOptions(
        start=start_text(start),
        neighbors=None if neighbors is None else str(neighbors),
        wrap=wrap,
        format=str(format),
        wall="" if wall is None else str(wall),
        match_case=match_case,
        split_at_blank_rows=split_at_blank_rows,
        free=free,
        goal="" if goal is None else str(goal),
    )
    options.guess = flag("guess", guess)
    return options


def processors() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def limits(
    time_limit: float | None,
    memory_limit: int,
    threads: int | None,
    cancelled: Callable[[], object] | None,
    max_moves: int | None = None,
    algorithm: str = "auto",
    on_progress: "Callable[[list[int], list[_core.Tap], int, float], object] | None" = None,
) -> _core.Limits:
    if time_limit is not None and not isinstance(time_limit, numbers.Real):
        raise TypeError(f"time_limit must be a number of seconds or None, not {time_limit!r}")
    return _core.Limits(
        time_limit,
        whole("memory_limit", memory_limit, 63),
        processors() if threads is None else whole("threads", threads, 12),
        cancelled,
        whole_or_none("max_moves", max_moves),
        str(algorithm),
        on_progress,
    )
