import json
import os
import shutil
import subprocess

import pytest
from conftest import SHARED, grid, needs_shared, records, run

GAME = shutil.which("sgt-flood", path=os.environ["PATH"] + ":/usr/games")
needs_game = pytest.mark.skipif(not GAME, reason="sgt-flood is absent")


def game(*arguments):
    return subprocess.run([GAME, *arguments], capture_output=True, text=True, check=True).stdout


def cells(game_id):
    return game_id.split(":")[1].split(",")[0]


@needs_shared
@pytest.mark.parametrize(
    "name, optima",
    [
        ("counted-4-boards.txt", [9, 8, 4, 4]),
        ("puchert-names.txt", [2]),
        ("puchert-10x10.txt", [16]),
        ("sfeir-13x13.csv", [19]),
        ("tatham-seeds.tsv", [25, 19, 17, 18, 36]),
    ],
)
def test_real_files_get_their_optima(name, optima):
    assert [r["length"] for r in records("solve", SHARED / "formats" / name)] == optima


@needs_shared
@pytest.mark.parametrize("name", ["digits-14x14", "ufpr-4x5", "ufpr-30x30"])
def test_real_answers_verify(name):
    path = SHARED / "formats" / name
    assert "OK" in run("verify", f"{path}.txt", f"{path}.answer").stdout


@needs_shared
def test_a_real_save_is_solved_from_where_the_player_stands():
    save = SHARED / "formats" / "tatham.sav"
    saved = json.loads(run("convert", save, "--to", "json").stdout)
    assert (saved.pop("played"), saved["limit"]) == ([3, 2, 0, 5, 3], 17)
    assert records("solve", stdin=json.dumps(saved))[0]["length"] == 11
    assert 6 <= records("solve", save)[0]["length"] < 11


@needs_game
@pytest.mark.parametrize("parameters", ["12x12c6m5", "7x15c3m0", "16x9c10m2", "2x1c3m0", "9c8"])
def test_seeds_and_saves_give_the_real_games_boards(parameters, tmp_path):
    for seed in ("1", "floodit", "two words"):
        seeded = f"{parameters}#{seed}"
        real = game("--generate", "1", seeded)
        assert cells(run("convert", seeded, "--to", "tatham").stdout) == cells(real)
        game("--generate", "1", "--save", str(tmp_path / seed), seeded)
        (save,) = tmp_path.glob(f"{seed}*")
        ours = run("convert", save, "--to", "tatham").stdout
        assert ours.split(":")[1] == real.split(":")[1]


@needs_game
@pytest.mark.parametrize("board", [grid(9, 3), grid(12, 5), "red blue red\nblue green red\n"])
def test_the_real_game_takes_our_ids(board):
    ours = run("convert", "--to", "tatham", stdin=board).stdout.strip()
    assert game("--generate", "1", ours).strip().split(":")[1] == ours.split(":")[1]
    assert int(ours.split(",")[1]) == records("solve", stdin=board)[0]["length"]


@pytest.mark.skipif(not shutil.which("java"), reason="java is absent")
@pytest.mark.parametrize("seed, colors", [("abc", 6), ("a long seed: 42", 8), ("é🟥", 5)])
def test_open_flood_seeds_follow_java(write, seed, colors):
    source = write(
        "Cells.java",
        "class Cells { public static void main(String[] none) {"
        f"var random = new java.util.Random({json.dumps(seed)}.hashCode());"
        f"for (int i = 0; i < 144; i++) System.out.print(random.nextInt({colors})); }}}}",
    )
    expected = subprocess.run(["java", source], capture_output=True, text=True, check=True).stdout
    assert run("convert", f"openflood:12:{colors}:{seed}", "--to", "line").stdout == expected + "\n"


def test_text_names_the_colours_that_the_game_shows():
    text = run("solve", "3x1:017,5").stdout
    assert "limit 5" in text and "yellow, light blue" in text


@pytest.mark.parametrize(
    "flags, lost",
    [(["--start", "1,1"], "start"), (["--wrap"], "neighbours"), (["--wall", "3"], "walls")],
)
def test_convert_refuses_to_lose_something(flags, lost):
    refused = run("convert", "--to", "header", *flags, stdin="12\n31\n", status=2)
    assert lost in refused.stderr and refused.stdout == ""
    kept = run("convert", "--to", "json", *flags, stdin="12\n31\n").stdout
    assert (
        records("solve", stdin=kept)[0]["moves"]
        == records("solve", *flags, stdin="12\n31\n")[0]["moves"]
    )


@pytest.mark.parametrize(
    "flags, length",
    [([], 6), (["--neighbors", "8"], 1), (["--neighbors", "hex"], 4), (["--wrap"], 4)],
)
def test_neighbours_change_the_game_for_solve_and_verify(write, flags, length):
    board = write("board.txt", "1212\n2121\n1212\n2121\n")
    moves = run("solve", board, *flags, "--output", "moves").stdout
    assert len(moves.split()) == length
    run("verify", board, "-", *flags, stdin=moves)
    run("verify", board, "-", stdin=moves, status=1 if flags else 0)


def test_verify_reads_the_header_layout_and_run_together_moves(write):
    boards = write("boards.txt", "012\n112\n221\n\n11\n11\n\n12\n22\n")
    answers = run("solve", boards, "--output", "header").stdout
    assert answers == "3\n1 2 1\n0\n\n1\n2\n"
    run("verify", boards, "-", stdin=answers)
    run("verify", boards, "-", stdin="121\r\n\r\n2\r\n")
    assert "count" in run("verify", boards, "-", stdin="2" + answers[1:], status=1).stderr


@pytest.mark.parametrize(
    "text, cause",
    [
        ("12121\n\n21212\n11111\n", "--blank-rows"),
        ("1,2,1,2\n2,NaN,1,1\n", "'NaN'"),
        ("red,blue\nred.,red\n", "'red.'"),
    ],
)
def test_a_guess_is_asked_for_and_never_silent(text, cause):
    refused = run("solve", stdin=text, status=2)
    assert cause in refused.stderr and not refused.stdout
    done = run("solve", "--guess", "--output", "json", stdin=text)
    assert cause in done.stderr and cause in json.loads(done.stdout)["doubts"][0]
