import io
from xml.etree import ElementTree

import pytest
from conftest import SMALL
from PIL import Image

import floodit
from floodit import Board


def test_a_pngs_pixels_read_back_as_the_board():
    board = floodit.generate(6, 8, colors=4, seed=1)[0].board
    found = floodit.read_screenshot(Image.open(io.BytesIO(board.to_png(symbols=False))))
    pairs = set(zip(sum(board.grid, []), sum(found.grid, []), strict=True))
    assert len(pairs) == len(found.colors) == 4


def test_a_card_is_smaller_than_a_sheet():
    result = floodit.solve(floodit.generate(10, seed=1)[0].board)
    card, sheet = (
        Image.open(io.BytesIO(result.board.to_png(result.moves, view=view)))
        for view in ("card", "sheet")
    )
    assert card.format == "PNG" and card.width * card.height < sheet.width * sheet.height
    svg = result.board.to_svg(result.moves, view="card", title="<Today>")
    assert "<Today>" in "".join(ElementTree.fromstring(svg).itertext())


def test_a_gif_has_a_frame_for_each_step():
    gif = Image.open(io.BytesIO(Board(SMALL).to_gif([1, 2, 1], cell_size=20)))
    assert (gif.format, gif.n_frames, gif.info["loop"]) == ("GIF", 4, 0)


def test_what_cannot_be_drawn_is_refused():
    with pytest.raises(ValueError, match="animation"):
        Board(SMALL).to_png(view="animation")
    with pytest.raises(ValueError, match="graph"):
        Board.graph([1, 2], [(0, 1)]).to_gif([2])


def test_a_game_comes_back_from_its_link():
    (level,) = floodit.generate(shape=["#...", "...."], colors=3, neighbors="hex", slack=2, seed=1)
    game = level.board.play([2])
    link = "http://localhost:4173/" + game.to_text("link").strip()
    (found,) = floodit.read(link)
    assert found == Board(link) == Board(game.to_text())
    assert (found.played, found.limit, found.format) == (("2",), level.par + 2, "link")


def test_pictures_give_back_their_game():
    board = floodit.Board(
        '{"grid": ["abca", "cabb"], "rules": {"free": true, "goal": "c"}, "limit": 6}',
        neighbors="hex",
    ).play("b@0,0")
    taps = floodit.solve(board).taps
    card = board.to_png(taps, view="card")
    found = [floodit.read(file)[0] for file in (card, board.to_gif(taps), board.to_svg())]
    for each in [*found, floodit.read_screenshot(card)]:
        assert (each, each.limit, each.played, each.doubts) == (board, 5, (), ())
