import json
import pickle

import networkx
import pytest

import floodit
from floodit import Board, InputError, Tap

COLORS = ["red", "green", "blue", "green", "red"]


def path(nodes, colors=COLORS, kind=networkx.Graph, key="color"):
    graph = networkx.path_graph(nodes, create_using=kind)
    networkx.set_node_attributes(graph, dict(zip(nodes, colors)), key)
    return graph


class Room:
    """All read alike."""

    def __repr__(self):
        return "a room"


@pytest.mark.parametrize(
    "nodes",
    [
        [0, 1, 2, 3, 4],
        [1, 2, 3, 4, 5],
        ["a", "b", "great hall", "d@e", "center"],
        [(0, 4), (0, 3), (0, 0), (0, 1), (0, 2)],
        [1, 2.5, "1", (1,), frozenset([1])],
        [Room() for _ in range(5)],
    ],
)
def test_nodes_are_the_graphs_own_objects(nodes):
    graph, middle = path(nodes), nodes[2]
    assert floodit.solve(graph).length == 4
    assert [Board(graph, start=node).start for node in nodes] == nodes
    assert floodit.solve(Board(Board(graph), start=middle)).length == 2
    free = Board(graph, free=True)
    assert (free.nodes, free.edges) == (tuple(nodes), list(graph.edges))
    result = floodit.solve(free, proof=True)
    assert result.taps == (Tap(middle, "green"), Tap(middle, "red"))
    assert floodit.check_proof(free, result.proof) == 2
    assert floodit.verify(free, [(middle, "green"), (middle, "red")])
    assert floodit.hint(Board(graph, start="best")).choices[0].cell == middle
    assert floodit.review(free, result.taps[:1]).finish_taps[0].cell in nodes
    assert floodit.solve(Board(free.to_text())).length == 2
    for shape in (graph, Board(graph)):
        (level,) = floodit.generate(shape=shape, start=middle, seed=1)
        assert (level.board.nodes, level.board.start) == (tuple(nodes), middle)


@pytest.mark.parametrize(
    "nodes", [[1, 2, 3, 4, 5], list("abcde"), [(0, 4 - at) for at in range(5)]]
)
def test_a_file_gives_the_same_nodes_as_its_graph(nodes):
    graph = path(nodes)
    text = json.dumps(networkx.node_link_data(graph))
    board = Board(graph, start=nodes[1])
    assert floodit.read(text, start=nodes[1]) == [Board(text, start=nodes[1])] == [board]
    assert Board(board.to_text()) == board != Board(path(range(5)), start=1)


def test_a_pickle_keeps_the_nodes():
    nodes = ["a", (0, 0), frozenset([1]), 0, "great hall"]
    started = Board(path(nodes), start=(0, 0)).play(["blue"])
    free = Board(path(nodes), free=True).play("red@(0,0) red@great_hall")
    loaded = pickle.loads(pickle.dumps([started, free]))
    assert loaded == [started, free] and loaded[0].start == (0, 0)
    assert loaded[1].played_taps == (Tap((0, 0), "red"), Tap("great hall", "red"))
    assert loaded[1].to_text() == free.to_text()


def test_any_kind_of_graph_will_do():
    expected = Board(path("abcde"))
    assert Board(path("abcde", key="colour")) == expected
    assert Board(path("abcde", kind=networkx.MultiGraph)) == expected
    assert Board(path("abcde").to_directed()) == expected
    one_way = path("abcde", kind=networkx.DiGraph)
    with pytest.raises(InputError, match="directed.*guess=True"):
        floodit.solve(one_way)
    with pytest.warns(floodit.FormatWarning, match="directed"):
        assert floodit.solve(one_way, guess=True).board == expected


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: Board(networkx.Graph()), "no nodes"),
        (lambda: Board(path("abc", [1, 2])), "node 'c' has no 'color'"),
        (lambda: Board(path("abc", [1, None, 2])), "node c cannot be reached"),
        (lambda: Board(path([1, 2]), start=0), "'0' is no node"),
        (lambda: Board(path([1, 2]), free=True).play([Tap(0, "red")]), "0, which is no node"),
    ],
)
def test_a_fault_names_its_node(call, message):
    with pytest.raises(ValueError, match=message):
        call()
