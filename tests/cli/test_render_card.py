import itertools
import random
import re

import pytest
from conftest import grid, records, run
from PIL import Image
from test_render import BOARD, SVG, picture, texts

CARD = ("--view", "card", "--no-symbols")


def badges(root):
    """Each badge's text and centre. They are the last layer."""
    layer = root.findall(SVG + "g")[-1]
    return [(t.text, float(t.get("x")), float(t.get("y"))) for t in layer.iter(SVG + "text")]


def numbers_in(badge):
    spans = ([int(end) for end in span.split("-")] for span in badge.split(","))
    return [number for span in spans for number in range(span[0], span[-1] + 1)]


def marked_cells(root, side):
    """The cell that each move's badge is on or points at, on a square board with no gaps."""
    corners = [
        re.match(r"m(\S+) (\S+?)h([\d.]+)", path.get("d")).groups()
        for path in root.findall(SVG + "g")[-2].findall(SVG + "path")
        if path.get("fill")
    ]
    left, top = (min(float(corner[axis]) for corner in corners) for axis in (0, 1))
    pitch = float(corners[0][2]) + 1
    lines = root.findall(SVG + "g")[-1].find(f"{SVG}path[@stroke-width='3']")
    pointers = (
        []
        if lines is None
        else [map(float, line.split()) for line in lines.get("d").split("M")[1:]]
    )
    targets = {x: [] for _, x, _ in badges(root)}
    for x, y, to_x, to_y in pointers:
        targets[x].append((y, to_x, to_y))
    cells = {}
    for text, x, y in badges(root):
        x, y = next(((a, b) for start, a, b in targets[x] if abs(start - y) < 10), (x, y - 6))
        cell = (int((y - top) // pitch), int((x - left) // pitch))
        assert max(cell) < side
        cells.update(dict.fromkeys(numbers_in(text), cell))
    return cells


def test_a_card_numbers_and_names_the_solvers_moves():
    board = "red green blue\ngreen green blue\nblue red red\n"
    (solved,) = records("solve", stdin=board)
    title, *shown = texts(picture(*CARD, stdin=board))
    assert title == f"{solved['length']} moves, proved optimal"
    assert shown[0::3] == [f"{number + 1}." for number in range(solved["length"])]
    assert shown[2::3] == solved["moves"]


def test_a_card_shows_the_board_before_the_moves():
    root = picture(*BOARD, "--view", "card")
    assert sorted(texts(root.findall(SVG + "g")[-2])) == sorted("012112221")


@pytest.mark.parametrize(
    "board, moves, names",
    [("R G Y\n", "G Y", ["green", "yellow"]), ("0 1 2\n", "1 2", ["orange", "green"])],
)
def test_bare_symbols_are_put_in_words(board, moves, names):
    assert texts(picture(*CARD, "--moves", moves, stdin=board))[3::3] == names


def test_no_word_contradicts_a_letter():
    assert texts(picture(*CARD, "--moves", "R G", stdin="N R G\n"))[1:] == ["1.", "R", "2.", "G"]


def test_an_unproved_card_says_so():
    title = texts(picture(*CARD, "--time-limit", 0, stdin=grid(30, 6)))[0]
    assert re.fullmatch(r"\d+ moves, not proved optimal \(at least \d+\)", title)


def test_a_solved_board_has_no_list():
    assert texts(picture(*CARD, "--board", "1111")) == ["0 moves, proved optimal"]


def test_a_name_stays_text():
    board = '{"grid": [["a", "<b>&"]]}'
    assert "<b>&" in texts(picture(*CARD, stdin=board))


def test_a_best_start_is_named_and_marked():
    (solved,) = records("solve", "--start", "best", stdin=grid(6, 4))
    root = picture(*CARD, "--start", "best", stdin=grid(6, 4))
    assert "Start at {},{}".format(*solved["start"]) in texts(root)
    assert marked_cells(root, 6) == {n + 1: tuple(solved["start"]) for n in range(solved["length"])}


@pytest.mark.parametrize(
    "side, spread, count", [(2, 2, 90), (8, 8, 12), (24, 3, 40), (60, 60, 150)]
)
def test_every_tap_is_marked_at_its_cell_and_no_badge_covers_another(side, spread, count):
    pick = random.Random(side)
    cells = [(pick.randrange(spread), pick.randrange(spread)) for _ in range(count)]
    board = grid(side, 4)
    moves = " ".join(f"{board[0]}@{row},{column}" for row, column in cells)
    root = picture(*CARD, "--free", "--moves", moves, stdin=board)
    assert marked_cells(root, side) == dict(enumerate(cells, 1))
    for (first, x, y), (second, other_x, other_y) in itertools.combinations(badges(root), 2):
        assert abs(y - other_y) >= 28 or abs(x - other_x) >= 5.4 * len(first + second) + 12
    for _, x, y in badges(root):
        assert 0 < x < int(root.get("width")) and 0 < y < int(root.get("height"))


@pytest.mark.parametrize("side, count, longest", [(14, 25, 1000), (24, 42, 1050), (100, 200, 2000)])
def test_a_card_is_compact(tmp_path, side, count, longest):
    moves = " ".join(str(1 + move % 6) for move in range(count))
    out = tmp_path / "card.png"
    run(
        "render",
        "--view",
        "card",
        "--moves",
        moves,
        "--format",
        "grid",
        "--out",
        out,
        stdin=grid(side, 6),
    )
    with Image.open(out) as card:
        assert max(card.size) <= longest


def test_a_card_lists_up_to_a_thousand_moves():
    assert "1000." in texts(picture(*BOARD, *CARD, "--moves", "1 2 " * 500))
    done = run("render", *BOARD, *CARD, "--moves", "1 2 " * 500 + "1", status=2)
    assert "at most 1000 moves" in done.stderr
