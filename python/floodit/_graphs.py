"""Graphs as NetworkX has them, and nodes that go by the caller's own objects."""
import json
import math
from collections.abc import Iterable
from typing import Any, Protocol, TypeGuard

from ._cells import plain
from ._errors import InputError
from ._types import Color, Node


class Graph(Protocol):
    """NetworkX's, or any with `nodes(data=True)` and `edges()`."""

    @property
    def nodes(self) -> Any:
        ...

    @property
    def edges(self) -> Any:
        ...


def is_graph(value: object) -> TypeGuard[Graph]:
    return callable(getattr(value, "nodes", None)) and callable(getattr(value, "edges", None))


class Nodes:
    """The caller's object for each of the library's node numbers."""

    def __init__(self, objects: Iterable[Node]) -> None:
        self.objects = tuple(objects)
        self._numbers = {plain(node): number for number, node in enumerate(self.objects)}

    def find(self, node: Node) -> int | None:
        return self._numbers.get(plain(node))

    def ids(self) -> list[str]:
        """Objects that read alike are told apart by their numbers."""
        ids: dict[str, None] = {}
        for number, node in enumerate(self.objects):
            while (text := _id(node)) in ids:
                node = f"{node} {number}"
            ids[text] = None
        return list(ids)


def read_id(text: str) -> Node:
    return plain(json.loads(text))


def _id(node: Node) -> str:
    return json.dumps(_in_json(plain(node)), separators=(",", ":"))


def _in_json(node: Node) -> Any:
    """JSON has only a name for most objects."""
    if isinstance(node, tuple):
        return list(map(_in_json, node))
    is_number = isinstance(node, int) or (isinstance(node, float) and math.isfinite(node))
    return node if is_number else str(node)


def start_or_node(start: Any) -> Any:
    """A start as `read_options` takes it, where it may be any node's id."""
    start = plain(start)
    is_pair = isinstance(start, tuple) and len(start) == 2
    is_cell = is_pair and all(isinstance(part, int) and 0 <= part < 2**31 for part in start)
    return start if start is None or isinstance(start, str) or is_cell else _id(start)


def colors_of(graph: Graph) -> list[Color]:
    colors = []
    for node, attributes in graph.nodes(data=True):
        if "color" not in attributes and "colour" not in attributes:
            raise InputError(f"node {node!r} has no 'color' attribute")
        colors.append(plain(attributes["color" if "color" in attributes else "colour"]))
    return colors


def nodes_and_edges(graph: Graph) -> tuple[Nodes, list[tuple[int, int]]]:
    numbers = {node: number for number, (node, _) in enumerate(graph.nodes(data=True))}
    if not numbers:
        raise InputError("the graph has no nodes")
    return Nodes(numbers), [(numbers[one], numbers[other]) for one, other in graph.edges()]


def doubts_of(graph: Graph, edges: list[tuple[int, int]], guess: bool) -> tuple[str, ...]:
    is_directed = getattr(graph, "is_directed", bool)()
    if not is_directed or set(edges) == {(other, one) for one, other in edges}:
        return ()
    doubt = "the graph is directed, but the game has no direction: each edge floods both ways"
    if not guess:
        raise InputError(f"{doubt}; guess=True reads it as it is")
    return (doubt,)
