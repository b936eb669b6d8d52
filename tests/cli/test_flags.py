"""A flag is applied or refused, and never changes the position of a saved game."""
import json

import pytest
from conftest import ROOT, run

ROWS = "012\n112\n221\n"
SAVED = '{"grid": ["012", "112", "221"], "played": [1]}'


def convert(text, *flags, to="json"):
    return run("convert", "--to", to, *flags, stdin=text).stdout


def refusal(*arguments, stdin=ROWS):
    return run(*arguments, stdin=stdin, status=2).stderr


@pytest.mark.parametrize("form", ["json", "link", "colorfill"])
@pytest.mark.parametrize("flag", ["--start 0,2", "--neighbors 8", "--wrap", "--start best"])
def test_saved_moves_are_not_replayed_into_another_position(form, flag):
    saved = convert('{"grid": ["0121", "2102", "0010"], "played": [1, 2]}', to=form)
    assert flag.split()[0][2:] in refusal("solve", *flag.split(), stdin=saved)


def test_a_saved_free_game_has_no_best_start():
    path = ROOT / "tests" / "guessed" / "saved-free-game.json"
    assert "can no longer be chosen" in refusal("solve", path, "--start", "best")


def test_a_saved_game_takes_flags_that_leave_its_position_alone():
    for flags in (["--neighbors", 8], ["--start", "0,0"], ["--goal", 2], ["--free"]):
        assert convert(convert(SAVED, *flags)) == convert(SAVED, *flags)
    assert json.loads(convert(SAVED, "--neighbors", 8))["neighbors"] == 8
    walled = '{"grid": ["#12"], "played": [2]}'
    assert run("solve", "--start", "0,1", "--output", "count", stdin=walled).stdout == "0\n"


@pytest.mark.parametrize(
    "text, name",
    [
        ("3\n0 1 1\n1 1 1\n1 1 2\n0\n", "2"),
        ("3 1\nR G B\n0 0\n", "B"),
        ("3x1:012,5", "green"),
        ('{"grid": ["abc"], "wall": ""}', "c"),
        ('{"grid": ["abc", "xbc"], "wall": "x"}', "c"),
        ("red blue Stone\nblue red STONE\n", "stone"),
    ],
)
def test_a_wall_is_applied_in_every_format(text, name):
    before, after = (json.loads(convert(text, *flags))["grid"] for flags in ([], ["--wall", name]))
    last = before[-1][-1]
    assert after == [[None if cell == last else cell for cell in row] for row in before]


def test_a_judges_file_may_match_case():
    assert run("solve", "--case", "match", stdin="2 1\nR r\n0 0\n").stdout == "1\n"


@pytest.mark.parametrize("flag", ["--size 9x1", "--colors 2", "--crop 1,1,2,2"])
def test_a_pictures_flag_that_would_change_a_text_is_refused(flag):
    assert flag.split()[0] + " is for pictures" in refusal("solve", *flag.split())


@pytest.mark.parametrize("flag", ["--skip-columns 1", "--cells words"])
def test_a_flag_for_plain_rows_is_refused_in_another_format(flag):
    assert flag.split()[0] in refusal("solve", "--format", "json", *flag.split(), stdin=SAVED)


def test_a_switch_that_is_turned_off_overrides_the_file():
    ruled = convert(ROWS, "--free", "--wrap")
    assert convert(ruled, "--free=false", "--wrap=false") == convert(ROWS)


@pytest.mark.parametrize(
    "command",
    ["solve --start", "solve --proof", "solve --out", "render --out", "verify - - --proof"],
)
def test_an_empty_value_is_refused(command):
    assert command.split()[-1] + ": expected" in refusal(*command.split(), "")


def test_slack_needs_a_format_with_a_limit():
    assert "--slack needs" in refusal("generate", "--size", "3x3", "--slack", 1, "--to", "csv")
