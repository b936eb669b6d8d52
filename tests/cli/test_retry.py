"""Resuming with a longer time limit."""
import json
import os
import shutil
import signal
from pathlib import Path

import pytest
from conftest import grid, run
from test_batches import TOO_HARD, start, wait_for_lines

# With no time, the boards of side 12 are left unproved.
BOARDS = "\n".join([grid(12, 6, 1), "12\n21\n", "12\n1\n", grid(12, 6, 2), "11\n12\n"])
SOLVE = ["solve", "boards", "--out", "out", "--resume", "--threads", 1]
JSON = [*SOLVE, "--output", "json"]


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    write("boards", BOARDS)


def files():
    return {name: Path(name).read_bytes() for name in os.listdir()}


def results():
    return [json.loads(line) for line in Path("out").read_text().splitlines()]


@pytest.mark.parametrize("longer", [["--time-limit", 60], ["--exact"], []])
def test_only_the_unproved_boards_are_solved_again(longer):
    run(*JSON, "--time-limit", 0, status=2)
    before = results()
    assert [one.get("optimal") for one in before] == [False, True, None, False, True]
    assert "unproved boards again" in run(*JSON, *longer, status=2).stderr
    after = results()
    assert [one.get("optimal") for one in after] == [True, True, None, True, True]
    assert after[1:3] + after[4:] == before[1:3] + before[4:]
    done = files()
    assert done.keys() == {"boards", "out", "out.resume"}
    assert "again" not in run(*JSON, *longer, status=2).stderr
    assert "options differ" in run(*JSON, "--time-limit", 1, status=2).stderr
    assert files() == done


@pytest.mark.parametrize("output", ["moves", "count", "header", "text"])
def test_an_unfinished_run_ends_as_if_it_always_had_the_longer_limit(output):
    run(*SOLVE, "--output", output, "--time-limit", 0, status=2)
    os.truncate("out", os.path.getsize("out") - 1)
    run(*SOLVE, "--output", output, "--exact", status=2)
    fresh = run("solve", "boards", "--output", output, "--exact", status=2)
    assert Path("out").read_text() == fresh.stdout


def test_certificates_follow_their_records(write):
    write("boards", BOARDS.replace("12\n1\n\n", ""))
    run(*JSON, "--proof", "proofs", "--time-limit", 0, status=3)
    run(*JSON, "--proof", "proofs", "--exact")
    assert "all certified optimal" in run("verify", "boards", "out", "--proof", "proofs").stdout


@pytest.mark.parametrize("member", ["length", "lower_bound"])
def test_a_record_is_never_made_worse(write, member):
    write("boards", TOO_HARD)
    run(*JSON, "--time-limit", 0)
    [first] = results()
    # As a far quicker machine might have left it. Only the journal's length is read.
    journal, stored = Path("out.resume").read_text(), Path("out").read_text()
    if member == "length":
        write("out.resume", journal.replace(f" 0 {first['length']} 0 ", " 0 1 0 "))
    else:
        stored = stored.replace(f'"lower_bound":{first[member]}', '"lower_bound":99')
        write("out", stored)
    run(*JSON, "--time-limit", 0.05)
    assert Path("out").read_text() == stored


def test_a_decided_question_is_not_asked_again(write):
    write("boards", TOO_HARD)
    run(*JSON, "--max-moves", 999, "--time-limit", 0)
    stored = Path("out").read_text()
    run(*JSON, "--max-moves", 999, "--exact")
    assert Path("out").read_text() == stored and not results()[0]["optimal"]


@pytest.mark.posix
@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_retry_changes_nothing_and_can_go_on(write, number):
    write("boards", grid(12, 6, 1) + "\n" + TOO_HARD)
    run(*JSON, "--time-limit", 0)
    os.chmod("out", 0o600)
    before = files()
    for _ in range(2):
        with start(*JSON, "--exact") as process:
            assert "again" in process.stderr.readline()
            wait_for_lines(Path("out.resume.retrying"), 2)
            assert "another run" in run(*JSON, "--exact", status=2).stderr
            process.send_signal(number)
        assert before.items() <= files().items()
        before["out.resume.retrying"] = files()["out.resume.retrying"]
    assert os.stat("out.retrying").st_mode & 0o777 == 0o600
    assert "out.retrying: cannot resume" in run(*JSON, "--time-limit", 0, status=2).stderr
    run("solve", "boards", "--out", "out", "--overwrite", "--time-limit", 0)
    assert files().keys() == {"boards", "out", "out.resume"}


@pytest.mark.parametrize("moved", range(4))
def test_a_kill_while_the_drafts_move_in_loses_nothing(write, moved):
    write("boards", BOARDS.replace("12\n1\n\n", ""))
    names, command = ["proofs", "out.resume", "out"], [*JSON, "--proof", "proofs"]
    run(*command, "--time-limit", 0, status=3)
    before = files()
    run(*command, "--exact")
    after = files()
    for name in names[moved:]:
        shutil.move(name, name + ".retrying")
        write(name, before[name])
    write("out.retried", "")
    run(*command, "--exact")
    assert files() == after


@pytest.mark.parametrize("other", [grid(12, 6, 1), BOARDS.replace("11\n12", "11\n21")])
@pytest.mark.parametrize("source", ["boards", "-"])
def test_other_boards_replace_no_result(write, source, other):
    command = ["solve", source, *JSON[2:]]
    run(*command, "--time-limit", 0, stdin=BOARDS, status=2)
    write("boards", other)
    before = files()
    assert "input differs" in run(*command, "--exact", stdin=other, status=2).stderr
    assert before.items() <= files().items()
