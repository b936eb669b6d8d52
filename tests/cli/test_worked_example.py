"""The worked example in docs/method.md is read from the page and checked by brute force."""
import functools
import re
from itertools import product

import pytest
from conftest import ROOT

PAGE = (ROOT / "docs" / "method.md").read_text()
PROSE = " ".join(PAGE.split())
BLIND = "*"


def read_drawings():
    """Each as its title and its cells by place. Drawings stand side by side under their titles."""
    for block in re.findall(r"```text\n(.*?)```", PAGE, re.S):
        titles, *rows = block.splitlines()
        found = list(re.finditer(r"\S+(?: \S+)*", titles))
        for title, end in zip(found, [after.start() for after in found[1:]] + [None]):
            columns = slice(title.start(), end)
            yield title[0], {
                (y, x): cell
                for y, row in enumerate(rows)
                for x, cell in enumerate(row[columns].split())
            }


DRAWINGS = list(read_drawings())
DRAWN = dict(DRAWINGS)
CELLS = DRAWN["cells"]
REGION_AT = {place: cell[0] for place, cell in DRAWN["regions"].items()}
COLOR_OF = {REGION_AT[place]: color for place, color in CELLS.items()}
COLORS = sorted(set(CELLS.values()))
ALL = frozenset(COLOR_OF)


def around(places):
    steps = ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0))
    return {(y + down, x + right) for y, x in places for down, right in steps} & CELLS.keys()


def patch(cells, place):
    """The cells joined to that one by its colour."""
    found = {place}
    while more := {near for near in around(found) if cells[near] == cells[place]} - found:
        found |= more
    return found


def wins(moves):
    """Plays on plain cells, without any of the page's ideas."""
    cells = dict(CELLS)
    for color in moves:
        cells.update(dict.fromkeys(patch(cells, (0, 0)), color))
    return len(set(cells.values())) == 1


@functools.cache
def halo(regions):
    places = [place for place in CELLS if REGION_AT[place] in regions]
    return frozenset(REGION_AT[place] for place in around(places))


def of_color(color):
    return frozenset(region for region in ALL if color in (BLIND, COLOR_OF[region]))


START = halo(frozenset(REGION_AT[0, 0]))


def play(moves, touched=START):
    for color in moves:
        touched |= halo(touched & of_color(color))
    return touched


def finish(touched):
    for _ in COLORS:
        touched = play([color for color in COLORS if of_color(color) <= touched], touched)
    return touched


def play_and_finish(moves, touched=START):
    return functools.reduce(lambda state, move: finish(play(move, state)), moves, finish(touched))


def are_enough(other_moves, touched):
    games = product(COLORS, repeat=other_moves)
    return any(play_and_finish(moves, touched) == ALL for moves in games)


@functools.cache
def every_state():
    """All that moves and blind steps can reach, with finishing moves played or not."""
    states = {START}
    while more := {play(move, state) for state in states for move in [*COLORS, BLIND]} - states:
        states |= more
    return states


def is_sealed(regions):
    return {COLOR_OF[near] for near in halo(regions)} == {COLOR_OF[own] for own in regions}


def draw(shown, capitals):
    names = {region: region.upper() if region in capitals else region for region in shown}
    return {
        place: names[region] + CELLS[place] if region in shown else "."
        for place, region in REGION_AT.items()
    }


def capitals(drawing):
    return frozenset(cell[0].lower() for cell in drawing.values() if cell[0].isupper())


CORES = {
    int(found[1]): (capitals(drawing), int(found[2]))
    for title, drawing in DRAWINGS
    if (found := re.fullmatch(r"core (\d+), level (\d+)", title))
}


def core(number):
    return CORES[number][0]


def claimed(pattern):
    found = re.search(pattern, PROSE)
    assert found, f"the page no longer says: {pattern}"
    return found.groups()


def test_the_regions_are_those_of_the_board_that_the_command_is_given():
    for place, region in REGION_AT.items():
        assert patch(CELLS, place) == {other for other in CELLS if REGION_AT[other] == region}
    assert claimed(r"has (\d+) colours and (\d+) regions") == (str(len(COLORS)), str(len(ALL)))
    rows = claimed(r"printf \S+ ([\d ]+) >")[0].split()
    assert CELLS == {(y, x): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}


@pytest.mark.parametrize("title, drawing", DRAWINGS[1:], ids=[title for title, _ in DRAWINGS[1:]])
def test_each_drawing_shows_what_its_title_says(title, drawing):
    first, *moves = title.split()
    if first == "regions":
        assert drawing == draw(ALL, ())
    elif first in ("start", "after"):
        assert drawing == draw(play(moves), play(moves) - play(moves[:-1]))
    else:
        regions = core(int(moves[0].rstrip(","))) if first == "core" else frozenset(first)
        assert drawing == draw(halo(regions), regions)


def test_the_answer_is_shortest_and_its_moves_are_counted_rightly():
    text, other, finishing = claimed(r"answer `([\d ]+)` has (\d+) other moves and (\d+) finishing")
    moves = text.split()
    assert wins(moves) and claimed(r"and the optimum is (\d+)\.") == (str(len(moves)),)
    assert not any(map(wins, product(COLORS, repeat=len(moves) - 1)))
    is_finishing = [of_color(move) <= play(moves[:done]) for done, move in enumerate(moves)]
    assert is_finishing == [False] * int(other) + [True] * int(finishing)


def test_the_blind_bound_is_one_short():
    steps = int(claimed(r"takes (\d+) blind steps")[0])
    assert play_and_finish(BLIND * (steps - 1)) != ALL == play_and_finish(BLIND * steps)
    assert not are_enough(steps, START) and are_enough(steps + 1, START)


def test_the_relaxed_game_fails_where_it_is_drawn_to():
    for move, drawn in zip(COLORS, ("* * 1 3", "* * 2", "* * 3")):
        assert f"after {drawn}" in DRAWN
        assert play_and_finish(BLIND * 2 + move) == play(drawn.split()) != ALL


@pytest.mark.parametrize("number", CORES)
def test_each_core_is_sealed_and_its_claim_holds(number):
    regions, level = CORES[number]
    refuted = [state for state in every_state() if not state & regions]
    assert is_sealed(regions) and refuted
    assert not any(are_enough(level, state) for state in refuted)


def test_a_set_that_is_not_sealed_may_be_no_core():
    moves, region = claimed(r"After `([\d ]+)`, `(\w)` was untouched, yet no other move")
    assert region not in play(moves.split()) and are_enough(0, play(moves.split()))
    for alone, number in (("r", 1), ("n", 2)):
        assert not is_sealed(capitals(DRAWN[f"{alone} alone"])) and alone in core(number)


def test_the_cores_follow_from_each_other_and_refute_the_start():
    rows = re.findall(r"\| (\d) \| core (\d) \| `([a-z ]+)` \| `([a-z ]+)` \|", PAGE)
    assert [row[0] for row in rows] == COLORS
    for move, number, in_halo, together in rows:
        regions = core(int(number))
        assert not regions & play_and_finish(BLIND * 2 + move)
        assert set(in_halo.split()) == halo(regions) & of_color(move)
        assert set(together.split()) == regions | set(in_halo.split())
    assert core(3) == {region for row in rows for region in row[3].split()}
    assert core(4) == halo(core(3)) and core(5) == halo(core(4))
    assert [CORES[number][1] for number in sorted(CORES)] == [0, 0, 1, 2, 3]
    assert not core(5) & START
