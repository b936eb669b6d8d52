import json

import pytest
from conftest import grid, records, run

SMALL = ["--board", "012112221"]


def generated(*flags, **options):
    return [json.loads(line) for line in run("generate", *flags, **options).stdout.splitlines()]


def test_hint_gives_every_colours_cost():
    (hint,) = records("hint", *SMALL)
    assert (hint["best"], hint["length"], hint["optimal"]) == ("1", 3, True)
    assert {c["color"]: c["length"] for c in hint["choices"]} == {"0": 4, "1": 3, "2": 4}
    assert run("hint", *SMALL, "--played", "1", "--output", "moves").stdout == "2\n"
    assert "solved" in run("hint", *SMALL, "--played", "121").stdout
    assert "'7'" in run("hint", *SMALL, "--played", "1 7", status=2).stderr


def test_unproved_figures_say_so():
    hard = {"stdin": grid(60, 9)}
    assert "not proved" in run("hint", "--time-limit", 0, **hard).stdout
    assert "not proved" in run("hint", "--time-limit", 0, "--output", "moves", **hard).stderr
    (review,) = records("review", "--played", "1 2", "--time-limit", 0, "--exact", status=3, **hard)
    assert review["stop"] == "time" and not review["par"]["optimal"]
    (level,) = generated("--size", 60, "--seed", 1, "--time-limit", 0)
    assert "par" not in level and not level["optimal"] and level["difficulty"] is None


@pytest.mark.parametrize("limit, lost_after", [(2, 0), (3, 2), (4, None)])
def test_review_finds_where_the_limit_was_lost(limit, lost_after):
    (review,) = records("review", *SMALL, "--played", "1 0 2 1", "--limit", limit)
    assert [(m["lost"], m["better"]) for m in review["moves"]][:2] == [(0, None), (1, "2")]
    assert review["solved"] and review["limit_lost_after"] == lost_after


def test_review_takes_the_moves_of_a_saved_game():
    saved = '{"grid":[[0,1,2],[1,1,2],[2,2,1]],"played":[2,1],"limit":3}'
    text = run("review", stdin=saved).stdout
    assert "1 was better" in text and "out of reach at move 1." in text
    assert records("review", "--played", "2 1", stdin=saved)[0]["solved"]
    assert "--played" in run("review", *SMALL, status=2).stderr


def splitmix(state):
    while True:
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        yield mixed ^ mixed >> 31


@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_seeds_give_the_boards_that_the_docs_specify(seed):
    for level in generated("--size", "5x3", "--colors", 7, "--count", 3, "--seed", seed):
        numbers = splitmix(next(splitmix(next(splitmix(seed)) + level["number"])))
        assert level["grid"] == [[next(numbers) % 7 + 1 for _ in range(5)] for _ in range(3)]


def test_filters_hold_and_threads_change_nothing():
    flags = ["--size", 10, "--count", 12, "--seed", 3, "--par", "15..16", "--difficulty", "hard"]
    levels = generated(*flags, "--threads", 1)
    assert levels == generated(*flags, "--threads", 3)
    everything = generated("--size", 10, "--count", levels[-1]["number"], "--seed", 3)
    assert levels == [
        b for b in everything if 15 <= b["par"] <= 16 and b["greedy"] * 100 > b["par"] * 135
    ]
    solved = records("solve", stdin="\n".join(map(json.dumps, levels)))
    assert [r["length"] for r in solved] == [level["par"] for level in levels]


def test_tatham_ids_carry_par_plus_slack():
    ids = run(
        "generate", "--size", "9x7", "--count", 5, "--seed", 4, "--to", "tatham", "--slack", 2
    )
    limits = [int(line.split(",")[1]) for line in ids.stdout.splitlines()]
    assert limits == [r["length"] + 2 for r in records("solve", stdin=ids.stdout)]
    assert ids.stdout.startswith("9x7c6:")


@pytest.mark.parametrize(
    "flags, status, message",
    [
        (["--size", 3, "--par", 9], 2, "from 1 to 8"),
        (["--size", 4, "--colors", 2, "--par", 15, "--time-limit", 0.3], 3, "ask for less"),
        (["--size", 1], 2, "cells"),
        (["--par", "9..3"], 2, "--par"),
        (["--colors", 11, "--to", "tatham"], 2, "cannot hold"),
        (["--start", "99,0"], 2, "off the board"),
    ],
)
def test_what_cannot_be_generated_ends_with_a_message(flags, status, message):
    done = run("generate", "--seed", 1, *flags, status=status)
    assert message in done.stderr and done.stdout == ""


def test_render_describes_its_picture_in_json(tmp_path):
    (drawn,) = records("render", *SMALL, "--view", "sheet", "--out", tmp_path / "steps.svg")
    assert (drawn["moves"], drawn["optimal"]) == (["1", "2", "1"], True)


def test_a_won_game_is_won_with_no_time_to_search():
    played = " ".join("123456789" * 60)
    (review,) = records("review", "--played", played, "--time-limit", 0, stdin=grid(24, 9))
    assert review["solved"] and not review["par"]["optimal"]
    assert (review["moves"][-1]["lost"], review["moves"][-1]["lower_bound"]) == (1, 540)


def test_every_command_shows_doubts(write, tmp_path):
    board = write("board.txt", "1234\n2341\n\n3412\n4123\n")
    (solved,) = records("solve", board, "--guess")
    (doubt,) = solved["doubts"]
    for command in (["hint"], ["review", "--played", 2], ["render", "--out", tmp_path / "a.svg"]):
        assert doubt in run(*command, board, status=2).stderr
        done = run(*command, board, "--guess", "--output", "json")
        assert json.loads(done.stdout)["doubts"] == [doubt] and doubt in done.stderr
    assert doubt in run("verify", board, "-", "--guess", stdin=json.dumps(solved)).stderr
    assert doubt in run("convert", board, "--guess", "--to", "csv").stderr
    assert "doubts" not in records("hint", *SMALL)[0]
