"""Makes a result from the library's JSON: each field takes the member of its name.

The field's type says how the member is read, so no code here lists any result's fields.
"""
import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache, partial
from types import NoneType
from typing import Any, TypeAlias, TypeVar, cast, get_args, get_origin

from ._contents import Contents
from ._errors import reraise
from ._types import Cell, Color, Tap

_Kind = TypeVar("_Kind")
_Reader: TypeAlias = Callable[[Contents, Any], Any]
#: JSON has the colours and the cells of a list of taps apart.
_TAPS = {"taps": ("moves", "cells"), "finish_taps": ("finish", "finish_cells")}


def decode(kind: type[_Kind], contents: Contents, text: str, **given: Any) -> _Kind:
    """Colours and cells become the board's own values. `given` has the fields that JSON lacks."""
    members = json.loads(text)
    if "start" in members and "moves" in members:
        members["cells"] = [members["start"]] * len(members["moves"])
    for taps, (colors, cells) in _TAPS.items():
        if cells in members:
            members[taps] = zip(members[cells], members[colors])
    return cast(_Kind, _build(kind, contents, members, **given))


def result_of(
    kind: type[_Kind], contents: Contents, found: tuple[str, BaseException | None]
) -> _Kind:
    """Returns a search's result, or attaches it to the exception that stopped the search."""
    text, raised = found
    result = decode(kind, contents, text)
    reraise(raised, result=result)
    return result


def _build(kind: Any, contents: Contents, members: dict[str, Any], **given: Any) -> Any:
    for name, read, may_be_none in _fields(kind):
        if name not in given and (name in members or may_be_none):
            value = members.get(name)
            given[name] = None if value is None else read(contents, value)
    return kind(**given)


@cache
def _fields(kind: Any) -> list[tuple[str, _Reader, bool]]:
    return [
        (each.name, _reader(each.type), NoneType in get_args(each.type))
        for each in fields(kind)
        if each.init
    ]


def _reader(kind: Any) -> _Reader:
    if kind == Color:
        return Contents.color_named
    if kind == Cell:
        return Contents.cell_named
    if kind is Tap:
        return lambda contents, tap: Tap(contents.cell_named(tap[0]), contents.color_named(tap[1]))
    if is_dataclass(kind):
        return partial(_build, kind)
    if get_origin(kind) is tuple:
        read = _reader(get_args(kind)[0])
        return lambda contents, items: tuple([read(contents, item) for item in items])
    if NoneType in get_args(kind):
        return _reader(get_args(kind)[0])
    return lambda contents, value: value
