import json
import os

import pytest
from conftest import grid, grids, records, run


@pytest.mark.parametrize("flags", [["--threads", 1], ["--threads", 3], ["--memory-limit", "400M"]])
def test_a_batch_of_proofs_checks_with_any_threads(write, tmp_path, flags):
    boards, proof = write("boards.txt", grid(26, 6) + "\n" + grids(30, 10, 5)), tmp_path / "proof"
    moves = run("solve", boards, "--exact", "--output", "moves", "--proof", proof, *flags).stdout
    assert "all certified" in run("verify", boards, "-", "--proof", proof, stdin=moves).stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == ["boards.txt", "proof"]


def test_verify_rejects_what_the_proof_does_not_show(write, tmp_path):
    boards, proof = write("boards.txt", grids(2, 9, 5)), tmp_path / "proof"
    first, second = run("solve", boards, "--output", "moves", "--proof", proof).stdout.splitlines()
    verify = ["verify", boards, "-", "--proof", proof]
    longer = run(*verify, stdin=f"{first}\n{second} 1\n", status=1).stderr
    assert "board 2" in longer and "are needed" in longer
    whole = proof.read_text()
    for text, cause in ((whole[:-6], "cut short"), (whole + whole, "more proofs"), ("", "short")):
        proof.write_text(text)
        assert cause in run(*verify, stdin=f"{first}\n{second}\n", status=1).stderr


def test_a_no_to_max_moves_is_certified(write, tmp_path):
    board, proof = write("board.txt", grid(14, 6)), tmp_path / "proof"
    limit = records("solve", board)[0]["length"] - 3
    ask = ["--max-moves", limit, "--proof", proof]
    moves = run("solve", board, *ask, "--output", "moves", status=1).stdout
    assert "lower bounds certified" in run("verify", board, "-", *ask, stdin=moves).stdout
    run("verify", board, "-", "--max-moves", limit + 2, "--proof", proof, stdin=moves, status=1)


def test_an_unfinished_proof_certifies_only_its_bound(write, tmp_path):
    board, proof = write("board.txt", grid(60, 9)), tmp_path / "proof"
    (record,) = records("solve", board, "--time-limit", 0.2, "--proof", proof, status=3)
    verify = ["verify", board, "-", "--proof", proof]
    assert "0 certified optimal" in run(*verify, stdin=json.dumps(record)).stdout
    record["lower_bound"] += 1
    run(*verify, stdin=json.dumps(record), status=1)


def test_proofs_resume_with_their_results(write, tmp_path):
    boards, proof, out = write("b.txt", grids(6, 9, 5)), tmp_path / "proof", tmp_path / "out"
    solve = ["solve", boards, "--output", "moves", "--out", out, "--proof", proof, "--resume"]
    run(*solve)
    os.truncate(out, out.stat().st_size // 2)
    run(*solve)
    assert "6 boards" in run("verify", boards, out, "--proof", proof).stdout


def test_a_proof_overwrites_nothing_silently(write):
    proof = write("proof", "precious")
    solve = ["solve", "--board", "1221", "--proof", proof]
    assert "--overwrite" in run(*solve, status=2).stderr
    assert "auto" in run(*solve, "--overwrite", "--algorithm", "ida", status=2).stderr
    assert proof.read_text() == "precious"


@pytest.mark.parametrize("key, true", [("length", 3), ("lower_bound", 3), ("board", 1)])
def test_a_claim_is_never_rounded_or_wrapped_into_the_truth(key, true):
    verify = ["verify", "--board", "012112221", "-"]
    for claim in (true + 2**32, true + 2**64, true + 0.9, true - 2**32):
        answer = json.dumps({"moves": [1, 2, 1], key: claim})
        assert "not a whole number" in run(*verify, stdin=answer, status=1).stderr
    for claim in (true, float(true)):
        assert "OK" in run(*verify, stdin=json.dumps({"moves": [1, 2, 1], key: claim})).stdout


@pytest.mark.parametrize(
    "game, said",
    [
        ({"par": 2}, "the par given, 2, is false: board 1 needs at least 3 moves"),
        ({"par": 3}, None),
        ({"par": 4}, "the par given, 4, is false: board 1 is solved in 3 moves"),
        ({"par": 3, "played": [1]}, None),
        ({"par": 4, "played": [1]}, "is solved in 3 moves"),
    ],
)
def test_a_false_par_is_pointed_out(write, tmp_path, game, said):
    board = write("board.json", json.dumps({"grid": [[0, 1, 2], [1, 1, 2], [2, 2, 1]], **game}))
    proof = ["--proof", tmp_path / "proof"]
    moves = run("solve", board, "--output", "moves", *proof).stdout
    done = run("verify", board, "-", *proof, stdin=moves)
    assert said in done.stderr if said else done.stderr == ""


def test_a_deeply_nested_answer_is_only_an_answer():
    answer = '{"note":' + "[" * 100_000 + "]" * 100_000 + ',"moves":[2],"length":1}'
    assert "OK" in run("verify", "--board", "12", "-", stdin=answer).stdout
