"""A graph's nodes go by its file's ids."""
import json
import random
import re

import pytest
from conftest import records, run

COLORS = ["red", "green", "light blue", "green", "red"]
AWKWARD = [
    *(0, 1, 2, -1, 2.5, 1e-05, 2**63, True, "", " ", "1", "007", "a", "A", "a b", "a_b", " a"),
    *("a@b", "@", "red@1", "a, b", "0,1", "(0, 1)", "[0,1]", "it's", '"', "\\", "#", "x:", "{"),
    *("red", "center", "any", "é", "東京", "a\tb\n", "\x1b[2J", "\u202e", "a\u00a0b", "“a”"),
    *([0, 1], [1, 0], [0], [], [0, "1"], ["a b", "@"], ["a_b", "@"], [[0, 1], -2]),
]


def path_of(ids, colors=COLORS, **members):
    nodes = [{"id": id, "color": color} for id, color in zip(ids, colors)]
    links = [{"source": one, "target": other} for one, other in zip(ids, ids[1:])]
    return json.dumps({"nodes": nodes, "links": links, **members})


@pytest.mark.parametrize(
    "ids, name, typed",
    [
        ([1, 2, 3, 4, 5], "3", "3"),
        ([4, 3, 0, 1, 2], "0", '"0"'),
        (list("abcde"), "c", "'c'"),
        (["a", "b", "great hall", "d", "e"], "great_hall", "great hall"),
        (["a", "b", "c@x.org", "d", "e"], '"c@x.org"', "c@x.org"),
        ([[row, 7] for row in range(5)], "(2,7)", "(2, 7)"),
        ([[0, 4], [0, 3], [0, 0], [0, 1], [0, 2]], "(0,0)", "0,0"),
    ],
)
def test_moves_and_starts_name_the_files_ids(ids, name, typed):
    graph = path_of(ids)
    moves = run("solve", "--free", "--output", "moves", stdin=graph).stdout
    assert moves == f"green@{name} red@{name}\n"
    assert records("solve", "--free", stdin=graph)[0]["cells"] == [ids[2]] * 2
    assert records("solve", "--start", "best", stdin=graph)[0]["start"] == ids[2]
    assert f"Play green@{name}:" in run("hint", "--free", stdin=graph).stdout
    played = f"green@{typed}, red@{typed}"
    (review,) = records("review", "--free", "--played", played, stdin=graph)
    assert review["solved"] and [move["cell"] for move in review["moves"]] == [ids[2]] * 2
    for start in (name, typed):
        assert (
            f"node {name})\n2 moves, proved" in run("solve", "--start", start, stdin=graph).stdout
        )


@pytest.mark.parametrize("rule", [["--free"], ["--start", "best"]])
def test_whatever_is_printed_reads_back(rule, write):
    pick = random.Random(1)
    colors = ["red", "light blue", "a@b", "1"]
    sets = [pick.sample(AWKWARD, 12) for _ in range(150)]
    graphs = write("graphs", "\n".join(path_of(ids, pick.choices(colors, k=12)) for ids in sets))
    for output in ("moves", "json"):
        answers = run("solve", graphs, *rule, "--output", output).stdout
        assert "\x1b" not in answers and "\u202e" not in answers
        run("verify", graphs, "-", *rule, stdin=answers)
    written = run("convert", graphs, *rule, "--to", "json").stdout
    nodes = [json.loads(line)["nodes"] for line in written.splitlines()]
    assert json.dumps([[node["id"] for node in each] for each in nodes]) == json.dumps(sets)
    assert run("convert", "--to", "json", stdin=written).stdout == written


def test_every_node_can_be_named_among_all_the_others():
    graph = path_of(AWKWARD, ["x", "y"] * len(AWKWARD), rules={"free": True})
    saved = json.loads(graph) | {"played": ["x"] * len(AWKWARD), "played_cells": AWKWARD}
    lines = run("review", "--time-limit", 0, stdin=json.dumps(saved)).stdout.splitlines()
    names = [line.split()[1] for line in lines if "game in" in line]
    assert len(set(names)) == len(AWKWARD)
    for between in (" ", ", "):
        played = between.join(names)
        (review,) = records("review", "--time-limit", 0, "--played", played, stdin=graph)
        assert json.dumps([move["cell"] for move in review["moves"]]) == json.dumps(AWKWARD)


def test_a_saved_game_keeps_its_ids_and_walls():
    game = path_of(list("abc"), [None, 1, 2], rules={"free": True}, played=[2], played_cells=["b"])
    written = run("convert", "--to", "json", stdin=game).stdout
    assert json.loads(written) == {
        "nodes": json.loads(game)["nodes"],
        "edges": [["a", "b"], ["b", "c"]],
        "start": "a",
        "rules": {"free": True},
        "played": [2],
        "played_cells": ["b"],
    }


def test_levels_keep_their_shapes_ids(write):
    shape = write("shape.json", path_of([[0, 2], [0, 0], [0, 1]], [None, 1, 1]))
    level = json.loads(run("generate", "--shape", shape, "--seed", 1, "--to", "json").stdout)
    assert (level["start"], level["edges"][1]) == ([0, 0], [[0, 0], [0, 1]])


@pytest.mark.parametrize(
    "arguments, graph, message",
    [
        (["solve", "--start", 0], path_of([1, 2, 3]), "'0' is no node .* nodes are 1, 2, 3"),
        (["solve", "--start", "0,1"], path_of([[0, 0], [1, 1]]), "'0,1' is no node"),
        (["solve", "--start", 2], '{"nodes":[1,2],"edges":[[0,1]]}', "nodes are 0 to 1"),
        (["solve", "--start", "hall"], "12\n21", "'hall' is not a start"),
        (["solve"], path_of(["a", "b", "c d"], [1, None, 2]), 'node "c d" cannot be reached'),
        (["solve"], path_of([5, 6], [None, 2]), "node 5, is a wall"),
        (["solve"], '{"nodes":[{"id":7}],"edges":[]}', "node 7 has no color"),
        (["solve"], path_of([7, 7]), "two nodes have the id 7"),
        (["hint", "--free", "--played", "red@0"], path_of([1, 2]), "'@0', which is no node"),
        (["hint", "--free", "--played", "red@0,9"], path_of([[0, 0], [0, 1]]), "is no node"),
        (["hint", "--free", "--played", "red"], path_of(["a", "b"]), "as in red@a"),
        (["hint", "--played", "red@c"], path_of(list("abc")), "node c.* outside the flood"),
    ],
)
def test_messages_name_the_files_ids(arguments, graph, message):
    assert re.search(message, run(*arguments, stdin=graph, status=2).stderr)


def test_edges_that_go_both_ways_need_no_guess():
    graph = {"nodes": [1, 2], "edges": [[0, 1], [1, 0]], "directed": True}
    assert records("solve", stdin=json.dumps(graph))[0]["length"] == 1


def test_a_number_counts_the_nodes_only_where_it_can_be_no_id(write):
    answer = write("answer", "green@2 red@2\n")
    run("verify", "-", answer, "--free", stdin=path_of(list("abcde")))
    run("verify", "-", answer, "--free", stdin=path_of([1, 2, 3, 4, 5]), status=1)


def test_a_start_may_still_be_a_place_in_the_row_of_nodes():
    assert "start is node 3" in run("solve", "--start", "0,2", stdin=path_of([1, 2, 3])).stdout


def test_a_node_may_be_called_as_a_rule_is():
    graph = path_of(["a", "b", "c", "any", "best"])
    for flags, length in (["--start", '"best"'], 4), (["--start", "best"], 2), (["--free"], 2):
        written = run("convert", *flags, "--to", "json", stdin=graph).stdout
        assert records("solve", stdin=written)[0]["length"] == length
