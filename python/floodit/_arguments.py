"""Checks arguments, so that a wrong one is refused by name."""
import numbers
import operator
import os
from typing import Any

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
    neighbors: Neighbors | None = None,
    goal: Color | None = None,
    wall: object = "#",
    guess: bool = False,
    **others: object,
) -> dict[str, object]:
    if goal is not None and not str(goal):
        raise ValueError("goal must name a colour, or be None")
    named = dict(neighbors=neighbors, goal=goal, wall=wall)
    texts = {key: str(value) for key, value in named.items() if value is not None}
    return dict(others, start=start_text(start), guess=flag("guess", guess), **texts)


def processors() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def limits(
    time_limit: float | None, memory_limit: int, threads: int | None, **others: object
) -> dict[str, object]:
    if time_limit is not None and not isinstance(time_limit, numbers.Real):
        raise TypeError(f"time_limit must be a number of seconds or None, not {time_limit!r}")
    return dict(
        others,
        time_limit=time_limit,
        memory_limit=whole("memory_limit", memory_limit, 63),
        threads=processors() if threads is None else whole("threads", threads, 12),
    )
