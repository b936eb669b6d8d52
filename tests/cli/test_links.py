"""Links are made and opened here as docs/web.md says, with none of floodit's code."""
import base64
import json
import zlib
from urllib.parse import quote

import pytest
from conftest import ROOT, grid, records, run

SMALL = {"grid": [[0, 1, 2], [1, 1, 2], [2, 2, 1]]}
STORED = json.loads((ROOT / "tests/release/0.1/stored/links.json").read_text())


def pack(text):
    return "#v1." + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def link_to(game):
    return pack(json.dumps(game))


def game_in(link):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(link.split("#v1.")[1] + "==")))


def convert(text, to, *flags, status=0):
    return run("convert", "--to", to, *flags, stdin=text, status=status)


def grids_in(done):
    return [json.loads(line)["grid"] for line in done.stdout.splitlines()]


LINK = link_to(SMALL)
URL = "https://example.org/floodit/index.html?from=chat" + LINK


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored["name"])
def test_a_stored_link_opens_whole(stored):
    again = convert(stored["fragment"], "link")
    game = game_in(again.stdout)
    assert again.stderr == ""
    assert {key: game[key] for key in stored["holds"]} == stored["holds"]
    assert game.get("fills") == game_in(stored["fragment"]).get("fills")
    unplayed = link_to({**game, "played": []})
    assert records("solve", "--board", unplayed)[0]["length"] == stored["par"]


@pytest.mark.parametrize(
    "parts, note",
    [
        ({"start": [1, 2], "neighbors": 8, "wrap": True, "limit": 4, "played": [1]}, ""),
        ({"grid": [["#", None], ["é", "🟥"]], "wall": ""}, ""),
        ({"palette": [0, 1, 2], "fills": ["#102030", "#ff8800", "#00ffff"]}, ""),
        ({"grid": [[0, 1], [1, 2]], "neighbors": "triangle"}, ""),
        ({"rules": {"goal": 2}}, ""),
        ({"start": "best"}, ""),
        ({"rules": {"free": True}, "played": [2], "played_cells": [[1, 1]]}, ""),
        ({"grid": [list(range(257))]}, "256 colours"),
        ({"grid": ["01" * 250] * 501}, "250000 cells"),
    ],
)
def test_a_game_survives_and_what_the_page_refuses_is_noted(parts, note):
    board = json.dumps({**SMALL, **parts})
    link = convert(board, "link")
    assert note in link.stderr and bool(note) == bool(link.stderr)
    back = convert(link.stdout, "json")
    assert (back.stdout, back.stderr) == (convert(board, "json").stdout, "")


def test_rules_are_written_as_rules_alone():
    plain = game_in(convert(LINK, "link").stdout)
    for flags, rules in [(["--free"], {"free": True}), (["--goal", 2], {"goal": 2})]:
        game = game_in(convert(LINK, "link", *flags).stdout)
        assert (game["rules"], game["wall"], len(game["start"])) == (rules, plain["wall"], 2)


def test_names_that_differ_in_case_stay():
    assert game_in(convert(link_to({"grid": [["r", "R"]]}), "link").stdout)["grid"] == [["r", "R"]]


def test_a_graph_is_refused():
    done = convert('{"nodes": [1, 2], "edges": [[0, 1]]}', "link", status=2)
    assert done.stdout == "" and "graph" in done.stderr


def test_generated_levels_are_one_a_line():
    flags = "generate --size 5x5 --seed 1 --count 3 --slack 2".split()
    levels = [json.loads(line) for line in run(*flags).stdout.splitlines()]
    games = map(game_in, run(*flags, "--to", "link").stdout.splitlines())
    assert [(g["grid"], g["limit"]) for g in games] == [(g["grid"], g["limit"]) for g in levels]


def test_the_pages_address_goes_before_each_link():
    bare = convert(LINK, "link").stdout
    address = URL.split("#")[0]
    assert convert(f"{LINK}\n{LINK}", "link", "--page", URL).stdout == (address + bare) * 2
    assert "--to link" in convert(LINK, "json", "--page", URL, status=2).stderr
    assert "%20" in convert(LINK, "link", "--page", "my page.html", status=2).stderr


@pytest.mark.parametrize(
    "text",
    [
        URL,
        f"\ufeff  {LINK}==\r\n\r\n",
        f"Try this one ({URL}), it's hard!",
        f"<{URL}>",
        f"[today's level]({URL}).",
        f"“_{LINK}_”",
        f"[10:32] level 3: {URL}...",
        f"Today\n10:32\nsee #v1.2 of the list\n> {URL}\nno way\n👍\n",
        f"# levels\n```\n{LINK}\n```\n",
        json.dumps({"link": URL}, indent=2),
        f"🎉*{URL}*… 見て：「すごい」。",
        f"{URL}&utm_source=chat?fbclid=Iw_3-x",
        LINK + quote(")…!😀"),
        f"[{URL}]({URL})",
        f"[{URL[:60]}…]({URL})",
        f'<a href="{URL}">{URL[:60]}...</a>',
        f"```{URL}```",
        URL.replace("#", "%23"),
        f"https://example.com/out?u={quote(URL, safe='')}&h=AT0",
        f"https://example.com/out?u={quote(quote(URL, safe=''), safe='')}",
        f"{URL[:60]}\u00ad{URL[60:]}",
        f"今日のパズルはとても難しかったです\n{URL}\n😂😂😂😂😂😂\n",
        f"hahahaha\nhey\nhey\n{URL}\n22\n(((\n",
        f"ann.longname@example.org\nhttps://example.org/some/page.html\n\n{URL}\n",
        f"Hi,\n\n{URL}\n{'_' * 32}\nAnn\n020 7946 0000\nhttps://example.org/ann/home\n",
    ],
)
def test_a_link_is_found_as_pasted(text):
    for flags in [(), ("--format", "link")]:
        done = convert(text, "json", *flags)
        assert (grids_in(done), done.stderr) == ([SMALL["grid"]], "")


def test_markdowns_backslashes_are_passed_over():
    links = [link_to({"grid": [[n * n * k % 7 for k in range(n)]]}) for n in range(2, 60)]
    escaped = [link.replace("_", "\\_").replace("-", "\\-") for link in links]
    assert all(mark in "".join(escaped) for mark in ("\\_", "\\-"))
    assert convert("\n".join(escaped), "json").stdout == convert("\n".join(links), "json").stdout


def test_no_link_or_board_is_passed_over_in_silence():
    first, second = (link_to({"grid": [[0, color]]}) for color in (1, 2))
    text = f"{first} and {second}\n{LINK[:-9]}\n{LINK[1:]}\n012112221\n{first}\n"
    done = convert(text, "json", status=2)
    assert grids_in(done) == [[[0, 1]], [[0, 2]], [[0, 1]]]
    assert all(f"line {number}:" in done.stderr for number in (2, 3, 4))
    assert "expected a link" in convert("some words", "json", "--format", "link", status=2).stderr


@pytest.mark.parametrize(
    "text, rows",
    [
        (f"# from {URL}\n2 2 2\n1 2\n2 1\n", [[1, 2], [2, 1]]),
        ("#v1.2\n2 2 2\n1 2\n2 1\n", [[1, 2], [2, 1]]),
        (f"2 2 2 # {URL}\n1 2\n2 1\n", [[1, 2], [2, 1]]),
        (json.dumps({"link": URL, "grid": [[1, 2]]}), [[1, 2]]),
        (json.dumps({"link": URL, "grid": ["12"]}, indent=2), [[1, 2]]),
        ("1#v1.e\n111111\n", [["1", None, "v", "1", ".", "e"], ["1"] * 6]),
    ],
)
def test_a_mark_in_another_format_is_no_link(text, rows):
    (found,) = grids_in(convert(text, "json", "--guess"))
    assert [list(map(str, row)) for row in found] == [list(map(str, row)) for row in rows]


def test_a_seed_of_tathams_is_no_link():
    assert len(grids_in(convert("5x5c3m5#v1.everything", "json"))[0]) == 5


@pytest.mark.parametrize(
    "rows", [grid(5, 3), "RGBY\nGBYR\nRRGB\nYYBG\n", "abc\nbca\ncab\n", "01\n12\n"]
)
def test_a_link_in_a_boards_title_is_asked_about(rows):
    text = f"Taken from {URL} today\n{rows}"
    assert "link on line 1 (--format link)" in convert(text, "json", status=2).stderr
    assert convert(text, "json", "--guess").stdout == convert(rows, "json").stdout


def test_no_cut_or_slip_gives_another_board():
    cuts = [LINK[:end] for end in range(4, len(LINK))]
    done = convert("\n".join(cuts), "json", status=2)
    assert done.stdout == "" and done.stderr.count("damaged or cut short") == len(cuts)
    slips = [LINK[:at] + digit + LINK[at + 1 :] for at in range(4, len(LINK)) for digit in "Az_"]
    done = convert("\n".join(slips), "json", status=2)
    assert all(rows == SMALL["grid"] for rows in grids_in(done))
    assert len(grids_in(done)) + done.stderr.count("damaged") == len(slips)


@pytest.mark.parametrize(
    "text, cause",
    [
        ("#v2.anything", "a later floodit"),
        (URL.replace("#v1.", "#v10."), "a later floodit"),
        (f"see {URL[:-30]}\n{URL[-30:]}", "cut short"),
        (pack("[[1, 2]]"), "one board"),
        (pack(json.dumps(SMALL) * 2), "one board"),
        (link_to({"grid": [[1, 2], [3]]}), "row 2 has 1 cell"),
        (link_to({**SMALL, "rules": {"gravity": True}}), "gravity"),
    ],
)
def test_a_bad_link_is_explained(text, cause):
    done = convert(text, "json", status=2)
    assert done.stdout == "" and "line 1" in done.stderr and cause in done.stderr


def test_the_limit_is_as_stated():
    full = json.dumps(SMALL).ljust(16 << 20)
    assert grids_in(convert(pack(full), "json")) == [SMALL["grid"]]
    assert "16 MiB" in convert(pack(full + " "), "json", status=2).stderr


def test_a_link_may_stand_in_place_of_a_file():
    assert records("solve", URL)[0]["length"] == 3
