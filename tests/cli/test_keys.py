"""A JSON key that states a rule is applied or refused, and a level's notes are passed over."""
import json

import pytest
from conftest import ROOT, records, run

pytestmark = pytest.mark.posix

FILES = ROOT / "tests" / "guessed"
GRID = [[1, 2, 1, 2], [2, 1, 3, 1], [1, 3, 1, 2], [3, 1, 2, 3]]


def level(**members):
    return json.dumps({"grid": GRID, **members})


def game(text, *flags):
    done = run("convert", "--to", "json", *flags, stdin=text)
    assert not done.stderr
    return done.stdout


def refusal(text, *flags):
    return run("solve", *flags, stdin=text, status=2).stderr


@pytest.mark.parametrize(
    "name, length", [("free-outside-rules", 2), ("goal-outside-rules", 3), ("palette-export", 2)]
)
def test_a_file_is_read_with_no_doubt(name, length):
    (result,) = records("solve", FILES / f"{name}.json")
    assert result["length"] == length and "doubts" not in result


@pytest.mark.parametrize(
    "name, cause, guessed",
    [
        ("misspelt-move", "'bleu'", 2),
        ("misspelt-key", "--neighbors 8", 2),
        ("rule-in-unknown-key", "--free", 4),
        ("palette-portals", "'portals'", 3),
    ],
)
def test_a_file_is_refused_unless_guessed(name, cause, guessed):
    path = FILES / f"{name}.json"
    assert cause in run("solve", path, status=2).stderr
    (result,) = records("solve", path, "--guess")
    assert result["length"] == guessed and cause in result["doubts"][0]


@pytest.mark.parametrize(
    "members, flags",
    [
        ({"Free": True, "GOAL": 2}, "--free --goal 2"),
        ({"goalColour": "2"}, "--goal 2"),
        ({"options": {"neighbours": 8, "wrap": True, "grid": False}}, "--neighbors 8 --wrap"),
        ({"config": {"rules": {"free": True}}}, "--free"),
        ({"settings": {"Start": [1, 2]}}, "--start 1,2"),
        ({"rules": {"bestStart": True}, "start": [0, 0]}, "--start best"),
        ({"rules": {"neighbors": "hex"}, "shape": "hex"}, "--neighbors hex"),
        ({"free": True, "rules": {"free": True}, "game": "KAMI"}, "--free"),
    ],
    ids=str,
)
def test_a_known_key_is_applied_in_any_spelling_or_place(members, flags):
    assert game(level(**members)) == game(level(), *flags.split())


@pytest.mark.parametrize("key", ["maxMoves", "move_limit", "maxSteps"])
def test_a_limit_is_read_under_its_other_names(key):
    assert game(level(**{key: 9})) == game(level(limit=9))


@pytest.mark.parametrize(
    "members, flag",
    [
        ({"game": "KAMI"}, "--free"),
        ({"variant": "Free-Flood-It"}, "--free"),
        ({"meta": {"gameType": "free"}}, "--free"),
        ({"isFree": True}, "--free"),
        ({"fre": True}, "--free"),
        ({"rules": ["free"]}, "--free"),
        ({"rules": [{"free": True}]}, "--free"),
        ({"rules": "Tap any region to give it another colour"}, "--free"),
        ({"target": 2}, "--goal 2"),
        ({"gaol": 2}, "--goal 2"),
        ({"final_colour": 2}, "--goal 2"),
        ({"settings": {"allowDiagonals": True}}, "--neighbors 8"),
        ({"connectivity": 8}, "--neighbors 8"),
        ({"neighbors": 4, "diagonal": 1}, "--neighbors 8"),
        ({"hex": True}, "--neighbors hex"),
        ({"cellShape": "Hexagonal"}, "--neighbors hex"),
        ({"tiling": "triangles"}, "--neighbors triangle"),
        ({"torus": True}, "--wrap"),
        ({"topology": "torus"}, "--wrap"),
        ({"warp": True}, "--wrap"),
        ({"origin": [1, 2]}, "--start 1,2"),
        ({"strat": [1, 2]}, "--start 1,2"),
        ({"blocked": 3}, "--wall 3"),
    ],
    ids=str,
)
def test_a_rule_in_other_words_is_asked_about_until_its_flag_is_given(members, flag):
    assert f"({flag})" in refusal(level(**members))
    flags = [*flag.split(), *(["--free"] if "wall" in flag else [])]
    assert game(level(**members), *flags) == game(level(), *flags)


@pytest.mark.parametrize(
    "members",
    [
        {"startRow": 1, "startCol": 0},
        {"startCell": {"x": 1, "y": 2}},
        {"topology": "klein"},
        {"mode": "mirror"},
        {"goal": "Make it all blue"},
        {"walls": [[0, 0]]},
        {"frozen": [{"row": 1, "column": 1}]},
        {"teleports": 2},
        {"tools": [0, 1, 0]},
        {"timed": [{"pos": [0, 0], "turns": 3, "color": 1}]},
        {"moves": [2]},
        {"history": [0]},
        {"movesPlayed": "2 1"},
        {"board": GRID[::-1]},
        {"limt": 4},
        {"rules": ["goal 2"]},
    ],
    ids=str,
)
def test_a_rule_that_cannot_be_applied_is_refused_by_its_key(members):
    assert repr(next(iter(members))) in refusal(level(**members))


def test_each_rule_of_a_key_needs_its_own_flag():
    assert "--neighbors hex" in refusal(level(mode="free hex"), "--free")


def test_keys_that_disagree_are_refused():
    assert "twice" in refusal(level(neighbors=4, options={"neighbours": 8}))
    assert "twice" in refusal('{"grid": [[1, 2]], "start": [0, 0], "start": [0, 1]}')
    assert "edges" in refusal(level(links=[[0, 15]]))


def test_notes_and_rules_that_are_not_in_use_are_passed_over():
    notes = {
        "name": "KAMI hex torus",
        "levelName": "Free",
        "title": "Portals",
        "author": {"name": "Al", "home": [3, 4]},
        "id": "hex-3",
        "reward": {"free": True, "target": 3},
        "difficulty": "easy",
        "stars": [3, 4, 6],
        "_comment": "wrap",
        "intro": "Set the princess free at last",
        "tier": "free",
        "mode": "classic",
        "game": "Flood-It",
        "type": "level",
        "topology": "square",
        "origin": "generated",
        "startRow": 0,
        "startTime": 1700000000,
        "timeLimit": 60,
        "targetMoves": 12,
        "moves": 25,
        "diagonal": False,
        "portals": [],
        "tools": [0, 0, 0],
        "width": 4,
        "colors": [{"name": "red", "hex": "#ff0000"}],
        "links": ["https://example.org"],
        "solution": [[0, 1], [1, 1]],
        "settings": {"volume": 3, "palette": "dark", "showGrid": True},
    }
    assert game(level(**notes)) == game(level())
    assert game(level(url="https://example.org/a").replace(" ", "")) == game(level())


@pytest.mark.parametrize("flags", ["", "--free --goal 2", "--start best", "--neighbors hex --wrap"])
def test_our_own_records_read_back(flags):
    made = run("generate", "--size", "4x4", "--colors", 3, "--seed", 1, *flags.split()).stdout
    (result,) = records("solve", "--stats", "--max-moves", 99, stdin=made)
    for text in (made, run("rate", stdin=made).stdout, json.dumps(result | json.loads(made))):
        assert game(text) == game(made)


def test_an_exported_level_has_its_games_colours_walls_and_limit():
    data = {"targetColor": 7, "turns": 3, "tools": [0, 0, 0], "timed": [], "board": [[0, -1, 2]]}
    export = json.dumps({"id": "a", "folderName": "portals", "levelData": data}, indent="\t")
    read = json.loads(game(export))
    assert (read["grid"], read["limit"]) == ([[0, None, 2]], 3)
    assert read["rules"] == {"free": True, "goal": 7} and game(json.dumps(data)) == game(export)
    assert "goal cyan" in run("solve", stdin=export).stdout


def test_a_target_colour_alone_does_not_say_which_game():
    assert "--free" in refusal(level(targetColor=2))
    assert json.loads(game(level(targetColor=2), "--free"))["rules"] == {"free": True, "goal": 2}
    assert game(level(targetColor=2, free=False)).count("free") == 0
    with_zero = '{"grid": [[1, 0, 2, -1]], "targetColor": 1, "maxSteps": 2}'
    assert "--wall 0" in refusal(with_zero)
    assert json.loads(game(with_zero, "--wall", 0))["grid"] == [[1, None, 2, None]]


def test_a_move_on_no_cell_needs_a_palette_unless_colours_are_numbers():
    assert "'palette'" in refusal('{"grid": [["red", "blue"]], "played": [1]}')
    for text in (
        '{"grid": [["red", "blue"]], "played": ["tan"], "palette": ["red", "blue", "tan"]}',
        '{"grid": [[1, 2]], "played": [3]}',
    ):
        assert records("solve", stdin=text)[0]["length"] == 1


@pytest.mark.parametrize(
    "rows",
    [
        ["RGB\n", "GBR\n"],
        ["RGB\r", "GBR\r", ""],
        ["R,G,B\r\n", "G,B,R", "\r\n"],
        [["R", "G", "B\n"], ["G", "B", "R\n"]],
    ],
    ids=repr,
)
def test_rows_may_keep_their_line_endings(rows):
    assert game(json.dumps(rows)) == game('["RGB", "GBR"]')


def test_a_row_is_one_line():
    assert "line break" in refusal(json.dumps(["RGB\nGBR"]))
