"""--free, --goal and --start best, through solve, verify, convert and batches."""
import json

import pytest
from conftest import grids, records, run

CHECKERED = "121\n212\n121\n"
FREE = '{"grid": [[1, 2, 1], [2, 1, 2], [1, 2, 1]], "rules": {"free": true}}'
GRAPH = '{"nodes": ["light blue", "red", "light blue", "red"], "edges": [[0, 1], [1, 2], [2, 3]]}'
RULES = [["--free"], ["--free", "--goal", "2"], ["--goal", "2"], ["--start", "best"]]


def as_json(board, *flags):
    return json.loads(run("convert", *flags, "--to", "json", stdin=board).stdout)


def with_members(**members):
    return json.dumps({"grid": [[1, 2, 1], [2, 1, 2], [1, 2, 1]], **members})


@pytest.mark.parametrize(
    "flags, words, length",
    [
        ([], "read as grid\n", 4),
        (["--free"], "free game\n", 2),
        (["--goal", "2"], "goal 2\n", 5),
        (["--free", "--goal", "2"], "free game, goal 2\n", 3),
        (["--start", "best"], "best start\n", 2),
    ],
)
def test_each_rule_is_named_and_changes_the_answer(flags, words, length):
    text = run("solve", *flags, stdin=CHECKERED).stdout
    assert words in text and f"{length} moves, proved optimal" in text


def test_only_the_first_move_names_the_best_start():
    flags = ("solve", "--start", "best")
    assert run(*flags, "--output", "moves", stdin=CHECKERED).stdout == "2@1,1 1\n"
    assert run(*flags, stdin=CHECKERED).stdout.endswith(":\n2@1,1 1\n")
    assert records(*flags, stdin=CHECKERED)[0]["start"] == [1, 1]


@pytest.mark.parametrize("output", ["json", "moves", "header"])
@pytest.mark.parametrize("flags", RULES, ids=" ".join)
def test_verify_takes_what_solve_writes(write, flags, output):
    boards = write("boards", CHECKERED + "\n22\n22\n\n11\n12\n\n" + CHECKERED)
    flags = [*flags, "--blank-rows", "split"]
    answers = run("solve", boards, *flags, "--output", output).stdout
    assert run("verify", boards, "-", *flags, stdin=answers).stdout.startswith("OK: 4 boards")


@pytest.mark.parametrize("output", ["json", "moves"])
@pytest.mark.parametrize("flags", [["--free"], ["--start", "best"]], ids=" ".join)
def test_a_graphs_moves_name_nodes(flags, output):
    answer = run("solve", "--board", GRAPH, *flags, "--output", output).stdout
    assert "in 2 moves" in run("verify", "--board", GRAPH, *flags, "-", stdin=answer).stdout


@pytest.mark.parametrize("flags", [["--goal", "2"], ["--start", "best"]], ids=" ".join)
def test_verify_checks_proofs_under_the_rules(write, tmp_path, flags):
    boards, proof = write("boards", grids(3, 5, 3)), tmp_path / "proof"
    answers = run("solve", boards, *flags, "--proof", proof, "--output", "json").stdout
    done = run("verify", boards, "-", *flags, "--proof", proof, stdin=answers)
    assert "all certified optimal" in done.stdout


@pytest.mark.parametrize(
    "flags, answer, fault",
    [
        ("--free", "2@1,1", "4 cells of another colour than the rest after 1 move"),
        ("--free", "2@1,1 1", "move 2 needs a cell in the free game"),
        ("--free", "2@3,1", "off the board"),
        ("--free --goal 2", "2@1,1 1@1,1", "9 cells not in the goal's colour"),
        ("--start best", "2 1", "move 1 needs a cell, to choose the start"),
        ("--start best", "2@1,1 1@0,0", "outside the flood"),
        ("", "2@1,1 1@1,1", "only the free game allows that"),
        ("", '{"moves": [2, 1], "cells": [[1, 1], [1, 1]]}', "is --free missing?"),
        ("", '{"moves": [2, 1], "start": [1, 1]}', "is --start best missing?"),
        ("--free", '{"moves": [2, 1]}', "one for each move"),
        ("--free", '{"moves": [2, 1], "cells": [[1, 1]]}', "one for each move"),
        ("--free", '{"moves": [2, 1], "cells": [[1, 1], [1, 4294967297]]}', "not [ROW, COL]"),
        ("--free", '{"moves": [2, 1], "cells": [[1, 1], [1, 1.5]]}', "not [ROW, COL]"),
        ("--free", '{"moves": [2, 1], "cells": [[1, 1], [1, 3]]}', "off the board"),
        ("--start best", '{"moves": [2, 1]}', 'no "start"'),
    ],
)
def test_verify_names_the_fault(flags, answer, fault):
    done = run("verify", "--board", CHECKERED, *flags.split(), "-", stdin=answer, status=1)
    assert fault in done.stderr


@pytest.mark.parametrize(
    "flags, board, cause",
    [
        (["--goal", "red"], CHECKERED, "'red' is not a colour of this board, which has 1, 2"),
        (["--goal", ""], CHECKERED, "expected a colour"),
        (["--free", "--start", "best"], CHECKERED, "no start, so --start cannot be given"),
        (["--start", "center"], FREE, "no start, so --start cannot be given"),
        ([], "1#2\n1#2\n", "cell 0,2 cannot be reached from the start; islands need --free"),
        (["--start", "best"], "1#2\n1#2\n", "islands need --free"),
        (["--start", "best"], with_members(played=[2]), "the start can no longer be chosen"),
        ([], with_members(rules={"free": True, "gravity": 1}), "does not know the rule 'gravity'"),
        ([], with_members(rules={"free": "yes"}), "true or false"),
        ([], with_members(rules="free"), "or the free game (--free)"),
        ([], with_members(rules={"goal": 3}), "which has 1, 2"),
        ([], with_members(rules={"free": True}, start="best"), "no best start"),
        ([], with_members(start="any"), "'any' is not a start"),
        ([], with_members(rules={"free": True}, played=[2]), "a cell for each move"),
        ([], with_members(played=[2], played_cells=[[1, 1]]), "outside the flood"),
        ([], FREE.replace("true", 'true, "free": false'), "there twice"),
    ],
)
def test_rules_that_cannot_hold_are_refused(flags, board, cause):
    assert cause in run("solve", *flags, stdin=board, status=2).stderr


def test_a_rule_outside_rules_is_asked_about_and_prose_is_not():
    for text in (with_members(rule={"free": True}), "KAMI level 3\n" + CHECKERED):
        run("solve", stdin=text, status=2)
    assert run("solve", stdin=with_members(rules="Fill the board")).stderr == ""


def test_flags_replace_the_files_game():
    assert as_json(FREE, "--start", "best") == json.loads(with_members(start="best"))
    assert as_json(with_members(start="best"), "--start", "center")["start"] == [1, 1]
    assert as_json(with_members(start=[1, 1], par=2), "--free") == as_json(FREE)
    assert as_json(with_members(rules={"goal": 1}), "--goal", "2")["rules"] == {"goal": 2}


def test_a_saved_game_goes_on_freely_from_where_it_stands():
    saved = with_members(start=[1, 1], played=[2])
    assert as_json(saved, "--free")["played_cells"] == [[1, 1]]
    assert records("solve", "--free", stdin=saved)[0]["length"] == 1


def test_a_node_may_be_called_best():
    nodes = [{"id": "a", "color": 1}, {"id": "best", "color": 2}]
    graph = json.dumps({"nodes": nodes, "edges": [["a", "best"]], "start": "best"})
    assert as_json(graph)["start"] == "best" and "node best" in run("solve", stdin=graph).stdout


@pytest.mark.parametrize(
    "board",
    [
        with_members(start=[0, 0], rules={"free": True, "goal": 3}, palette=[1, 2, 3]),
        with_members(start=[0, 0], rules={"free": True}, played=[2], played_cells=[[2, 2]]),
        with_members(start="best", played=[2, 1], played_cells=[[0, 1], [0, 1]]),
        with_members(start=[0, 1], rules={"goal": 1}, neighbors="triangle"),
        '{"nodes": [1, 2], "edges": [[0, 1]], "start": "best", "played": [1], "played_cells": [1]}',
    ],
)
def test_json_keeps_every_rule(board):
    assert as_json(board) == json.loads(board)


@pytest.mark.parametrize("flags", [*RULES, ["--neighbors", "triangle"]], ids=" ".join)
def test_no_other_format_takes_a_rule(flags):
    for name in "aoj poj grid line header counted puchert csv tatham colorfill".split():
        done = run("convert", *flags, "--to", name, stdin=CHECKERED, status=2)
        assert done.stdout == "" and "it would lose" in done.stderr


@pytest.mark.parametrize("flags", RULES, ids=" ".join)
def test_a_run_resumes_only_under_its_own_flags(tmp_path, flags):
    solve = ("solve", "--output", "moves", "--out", tmp_path / "results", "--resume")
    run(*solve, *flags, stdin=CHECKERED)
    assert "options differ" in run(*solve, stdin=CHECKERED, status=2).stderr
    both = CHECKERED + "\n" + CHECKERED.replace("212", "222")
    run(*solve, *flags, stdin=both)
    whole = run("solve", "--output", "moves", *flags, stdin=both).stdout
    assert (tmp_path / "results").read_text() == whole


def test_a_boards_identity_has_its_rules(tmp_path):
    games = [FREE, with_members(), with_members(start="best")]
    games += [with_members(rules={"goal": goal}) for goal in (1, 2)]
    for number, game in enumerate(games):
        solve = ("solve", "--out", tmp_path / str(number), "--resume")
        run(*solve, stdin=game)
        for other in games:
            done = run(*solve, stdin=other, status=0 if other == game else 2)
            assert ("input differs" in done.stderr) == (other != game)
