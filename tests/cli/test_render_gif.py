import json
import random

import pytest
from conftest import grid, records, run
from PIL import Image, ImageChops, ImageSequence

CELL = 24
# Below the title and the caption.
LEFT, TOP = 16, 76


def colored_rows(side, colors):
    pick = random.Random(colors)
    names = [f"#{fill:06x}" for fill in pick.sample(range(1 << 24), colors)]
    cells = (names * side * side)[: side * side]
    pick.shuffle(cells)
    return [cells[start : start + side] for start in range(0, side * side, side)]


def recolored(rows, cell, color):
    after = [list(row) for row in rows]
    region = [tuple(cell)]
    for r, c in region:
        after[r][c] = color
        for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            inside = 0 <= min(near) and max(near) < len(rows)
            if inside and near not in region and rows[near[0]][near[1]] == rows[r][c]:
                region.append(near)
    return after


def cells_shown(frame, side):
    def fill(row, column):
        left, top = LEFT + column * CELL, TOP + row * CELL
        inner = frame.crop((left + 3, top + 3, left + CELL - 3, top + CELL - 3))
        return "#{:02x}{:02x}{:02x}".format(*max(inner.getcolors(CELL * CELL))[1])

    return [[fill(row, column) for column in range(side)] for row in range(side)]


def frames_of(path):
    with Image.open(path) as gif:
        assert gif.format == "GIF" and gif.info["loop"] == 0
        return [(f.convert("RGB"), f.info["duration"]) for f in ImageSequence.Iterator(gif)]


@pytest.mark.parametrize("side, colors, given", [(7, 5, 0), (16, 240, 3)])
def test_each_frame_has_the_exact_colors_of_a_plain_replay(tmp_path, side, colors, given):
    rows = colored_rows(side, colors)
    flags = ("--moves", " ".join(rows[0][1 : 1 + given])) if given else ()
    out = tmp_path / "a.GIF"
    board = json.dumps({"grid": rows})
    (drawn,) = records("render", *flags, "--cell-size", CELL, "--out", out, stdin=board)
    frames = frames_of(out)
    assert [duration for _, duration in frames] == [800] * len(drawn["moves"]) + [2400]
    for (frame, _), move in zip(frames, [rows[0][0], *drawn["moves"]]):
        rows = recolored(rows, (0, 0), move)
        assert cells_shown(frame, side) == rows


def test_a_frame_of_the_free_game_has_a_disc_on_the_cell_to_tap(tmp_path):
    rows = colored_rows(6, 4)
    out = tmp_path / "a.gif"
    flags = ("--free", "--no-symbols", "--cell-size", CELL, "--out", out)
    (drawn,) = records("render", *flags, stdin=json.dumps({"grid": rows}))
    *steps, (end, _) = frames_of(out)
    assert len(steps) == drawn["length"]
    for (frame, _), (row, column), color in zip(steps, drawn["cells"], drawn["moves"]):
        wanted = [list(cells) for cells in rows]
        wanted[row][column] = color
        assert cells_shown(frame, 6) == wanted
        rows = recolored(rows, (row, column), color)
    assert cells_shown(end, 6) == rows


def test_a_frame_holds_only_what_changed(tmp_path):
    out = tmp_path / "a.gif"
    run("render", "--moves", "1 2", "--out", out, stdin=grid(20, 6))
    (before, _), (after, _), _ = frames_of(out)
    with Image.open(out) as gif:
        gif.seek(1)
        assert gif.dispose_extent == ImageChops.difference(before, after).getbbox()
        assert gif.dispose_extent[2] < gif.width / 2


def test_a_solved_board_is_one_frame(tmp_path):
    run("render", "--board", "1111", "--to", "gif", "--out", tmp_path / "a")
    assert len(frames_of(tmp_path / "a")) == 1


@pytest.mark.parametrize(
    "arguments, board, cause",
    [
        (("--view", "card"), grid(3, 3), "--view card can be PNG"),
        (("--moves", "1 2 " * 50, "--cell-size", 200), grid(10, 3), "268435456 in all its frames"),
        (("--moves", "1", "--cell-size", 40), "1 2 " * 1000 + "\n", "65535 on a side"),
        ((), '{"nodes": [0, 1], "edges": [[0, 1]]}', "a graph has no picture"),
    ],
    ids=["still", "pixels", "side", "graph"],
)
def test_a_refused_gif_is_not_written(tmp_path, arguments, board, cause):
    done = run("render", *arguments, "--out", tmp_path / "a.gif", stdin=board, status=2)
    assert cause in done.stderr and not list(tmp_path.iterdir())
