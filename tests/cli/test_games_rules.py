"""hint, review and generate under the free game, a goal and a best start."""
import json

import pytest
from conftest import grid, records, run

SMALL = ["--board", "012112221"]
ROW = '{"grid":[[0,1,2,1,0]]}'
PATH = '{"nodes":[0,1,2,1,0],"edges":[[0,1],[1,2],[2,3],[3,4]]}'
RULES = [["--free"], ["--start", "best"], ["--goal", "3"], ["--free", "--goal", "1"]]


@pytest.mark.parametrize("board, cell, move", [(ROW, [0, 2], "1@0,2"), (PATH, 2, "1@2")])
@pytest.mark.parametrize("rule", RULES[:2])
def test_a_hint_names_the_cell(board, cell, move, rule):
    (hint,) = records("hint", *rule, stdin=board)
    assert (hint["best"], hint["length"], hint["stop"]) == ("1", 2, "proved")
    assert (hint["cells"][0] if "--free" in rule else hint["start"]) == cell
    assert hint["choices"][0]["cell"] == cell
    assert f"Play {move}: 2 moves to go." in run("hint", *rule, stdin=board).stdout
    assert run("hint", *rule, "--output", "moves", stdin=board).stdout == move + "\n"


@pytest.mark.parametrize("rule", RULES)
def test_following_the_hints_is_a_perfect_game(rule):
    board = {"stdin": grid(4, 3, seed=5)}
    hint, played = ["hint", *rule, "--output", "moves", "--played"], ""
    while move := run(*hint, played, **board).stdout.strip():
        played += " " + move
    (review,) = records("review", *rule, "--played", played, **board)
    assert review["solved"] and review["par"]["length"] == len(played.split()) > 1
    assert {move["lost"] for move in review["moves"]} == {0}


def test_flooding_everything_is_not_yet_the_goal():
    flags = [*SMALL, "--goal", "0", "--played"]
    (hint,) = records("hint", *flags, "1 2 1")
    assert [(c["color"], c["length"], c["gains"]) for c in hint["choices"]] == [
        ("0", 1, False),
        ("1", 2, False),
        ("2", 2, False),
    ]
    (review,) = records("review", *flags, "1 2 1 0 2")
    assert [move["lost"] for move in review["moves"]] == [0, 0, 0, 0, 2]
    assert (review["solved"], review["finish"]) == (False, ["0"])
    assert "finish_cells" not in review and "cell" not in review["moves"][0]


def test_a_bad_start_loses_more_than_a_move():
    flags = ["review", "--start", "best", "--played", "1@0,0 2", "--limit", 3]
    (review,) = records(*flags, stdin=ROW)
    first = review["moves"][0]
    assert (first["lost"], first["cell"], first["better_cell"]) == (2, [0, 0], [0, 2])
    assert (review["finish_cells"], review["limit_lost_after"]) == ([[0, 0], [0, 0]], 1)
    assert "1@0,0  game in 4: lost 2 moves; 1@0,2 was better" in run(*flags, stdin=ROW).stdout


def test_islands_need_a_move_that_merges_nothing():
    assert "1 move, merges nothing" in run("hint", "--free", stdin='{"grid":[[0,null,1]]}').stdout


def test_a_free_move_needs_its_cell():
    assert "--played" in run("hint", "--free", *SMALL, "--played", "1", status=2).stderr
    assert "3,0" in run("review", "--free", *SMALL, "--played", "1@3,0", status=2).stderr


def test_an_unproved_free_hint_says_so():
    (hint,) = records("hint", "--free", "--time-limit", 0, stdin=grid(40, 8))
    assert (hint["optimal"], hint["stop"], len(hint["choices"])) == (False, "time", 1)


@pytest.mark.parametrize("rule", [*RULES, ["--free", "--neighbors", "triangle"]])
def test_levels_carry_their_rules(rule):
    flags = ["generate", "--size", "3x2", "--colors", 3, "--seed", 1, "--count", 20]
    text = run(*flags, *rule).stdout
    levels = [json.loads(line) for line in text.splitlines()]
    plain = [json.loads(line) for line in run(*flags).stdout.splitlines()]
    assert [level["grid"] for level in levels] == [level["grid"] for level in plain]
    assert [level["par"] for level in levels] != [level["par"] for level in plain]
    assert [level["par"] for level in levels] == [r["length"] for r in records("solve", stdin=text)]
    assert "would lose" in run(*flags, *rule, "--to", "tatham", status=2).stderr


def test_a_levels_goal_is_any_of_its_colours():
    flags = ["generate", "--size", "2x1", "--colors", 6, "--seed", 1, "--par", 2, "--goal"]
    assert records("solve", stdin=run(*flags, 6).stdout)[0]["moves"][-1] == "6"
    assert "not a colour" in run(*flags, 0, status=2).stderr
