import io
import subprocess

import pytest
from conftest import PROGRAM, SMALL, records

import floodit
from floodit import Board, InputError


@pytest.mark.parametrize("rules", [{}, dict(free=True), dict(goal=1), dict(start="best")])
def test_certificates_pass_to_and_from_the_command(rules, tmp_path):
    levels = floodit.generate(5, colors=4, count=6, seed=1, **rules)
    boards = [level.board.play(floodit.solve(level.board).taps or []) for level in levels[:1]]
    boards += [level.board for level in levels[1:]]
    file, ours, theirs = (tmp_path / name for name in ("boards", "ours", "theirs"))
    file.write_text("".join(board.to_text() for board in boards))
    answers = subprocess.check_output([PROGRAM, "solve", file, "--proof", theirs, "--output=json"])
    results = floodit.solve_many(boards, proof=True, threads=3)
    assert floodit.check_proofs(boards, theirs) == [result.length for result in results]
    ours.write_text("".join(result.proof for result in results))
    command = [PROGRAM, "verify", file, "-", "--proof", ours]
    assert b"all certified optimal" in subprocess.check_output(command, input=answers)


def test_a_proof_is_text_bytes_or_a_file(tmp_path):
    board = floodit.generate(18, seed=1)[0].board
    (record,) = records("solve", "--output", "json", stdin=board.to_text())
    proof = floodit.solve(board, proof=True, threads=2).proof
    path = tmp_path / "board.proof"
    path.write_text(proof + "\n", newline="\r\n")
    for source in (proof, proof.rstrip(), proof.encode(), io.StringIO(proof), path, str(path)):
        assert floodit.check_proof(board.grid, source) == record["length"]


def test_a_stopped_search_certifies_only_its_bound(unprovable):
    result = floodit.solve(unprovable, time_limit=0, proof=True)
    assert floodit.check_proof(unprovable, result.proof) == result.lower_bound < result.length


def test_what_proves_nothing_is_refused():
    proof = floodit.solve(SMALL, proof=True).proof
    lines = proof.count("\n")
    for board, text, message in [
        (Board(SMALL).play([1]), proof, "line 2: the proof is for another board"),
        (Board(SMALL, free=True), proof, "other rules"),
        (SMALL, proof[:-5], "cut short"),
        (SMALL, "", "cut short"),
        (SMALL, proof * 2, f"line {lines + 1}: there are more proofs than boards"),
    ]:
        with pytest.raises(InputError, match=message):
            floodit.check_proof(board, text)
    with pytest.raises(InputError, match=rf"line {lines + 2}: boards\[1\]: .* another board"):
        floodit.check_proofs([SMALL, [[1, 2]]], proof * 2)
    with pytest.raises(TypeError, match="solve with proof=True"):
        floodit.check_proof(SMALL, floodit.solve(SMALL).proof)
    with pytest.raises(TypeError, match="proof must be True or False"):
        floodit.solve(SMALL, proof="board.proof")
    with pytest.raises(ValueError, match="only the automatic algorithm"):
        floodit.solve_many([SMALL], algorithm="ida", proof=True)
