import json
import unicodedata

import pytest
from conftest import ROOT, grid, records, run
from test_games import generated, splitmix

SHAPE = "#..#\n....\n..##\n"


def walls_of(level):
    return "".join("".join("." if cell else "#" for cell in row) + "\n" for row in level["grid"])


def likeness(levels, down, right):
    """The share of the cells that have the colour of the one that far away."""
    pairs = [
        cell == level["grid"][row + down][column + right]
        for level in levels
        for row, cells in enumerate(level["grid"][:-1])
        for column, cell in enumerate(cells[1:-1], 1)
    ]
    return sum(pairs) / len(pairs)


def test_a_shape_puts_its_walls_on_the_rectangles_board(write):
    flags = ["--seed", 5, "--count", 5]
    levels = generated("--shape", write("shape", SHAPE), *flags)
    for level, plain in zip(levels, generated("--size", "4x3", *flags), strict=True):
        assert (walls_of(level), level["start"]) == (SHAPE, [0, 1])
        assert level["grid"][1] == plain["grid"][1]
    solved = records("solve", stdin="\n".join(map(json.dumps, levels)))
    assert [result["length"] for result in solved] == [level["par"] for level in levels]


@pytest.mark.parametrize(
    "text, flags",
    [
        (SHAPE.replace("\n", "\r\n").encode("utf-16"), []),
        ("\ufeff\n" + SHAPE.rstrip(), []),
        ("#,x,x,#\nx,x,x,x\nx,x,#,#\n", []),
        ("# 1 2 #\n3 1 2 3\n1 1 # #\n", []),
        ("0110\n1111\n1100\n", []),
        ("[[0,1,1,0],[1,1,1,1],[1,1,0,0]]", []),
        ("[[null,1,1,null],[1,1,1,1],[1,1,null,null]]", []),
        (".##.\n####\n##..\n", ["--wall", "."]),
    ],
)
def test_a_shape_may_be_saved_in_many_ways(write, text, flags):
    expected = generated("--shape", "-", "--seed", 1, stdin=SHAPE)
    done = run("generate", "--shape", write("shape", text), "--seed", 1, *flags)
    assert ([json.loads(done.stdout)], done.stderr) == (expected, "")


def test_a_shape_keeps_its_layout_unless_flags_change_it():
    shape = '{"grid": ["#aa", "aaa"], "start": [1, 2], "neighbors": "hex"}'
    (own,) = generated("--shape", "-", "--seed", 1, stdin=shape)
    assert (own["start"], own["neighbors"]) == ([1, 2], "hex")
    (other,) = generated("--shape", "-", "--seed", 1, "--start", "1,0", "--goal", 2, stdin=shape)
    assert (other["start"], other["rules"]) == ([1, 0], {"goal": 2})
    (islands,) = generated("--shape", "-", "--seed", 1, "--free", "--cluster", 1, stdin="..#..")
    assert walls_of(islands) == "..#..\n"


@pytest.mark.parametrize("text", [SHAPE.replace("#", "x"), "baab\naaaa\naabb\n"])
def test_a_shape_with_unmarked_walls_is_asked_about(text):
    generate = ("generate", "--shape", "-", "--seed", 1)
    assert "--wall" in run(*generate, stdin=text, status=2).stderr
    assert "--wall" in run(*generate, "--guess", stdin=text).stderr


@pytest.mark.parametrize(
    "flags, shape, message",
    [
        (["--size", 4], SHAPE, "excludes"),
        (["--start", "0,0"], SHAPE, "is a wall"),
        (["--par", 8], SHAPE, "from 1 to 7"),
        (["--to", "tatham"], SHAPE, "cannot hold"),
        ([], "..#..\n..#..\n", "--free"),
        ([], "#.\n##\n", "needs 2 to"),
        ([], "###\n###\n", "no coloured cell"),
        ([], "", "no board"),
        ([], "[[1,2]]\n[[1,2]]\n", "one shape"),
        (["--cluster", 1.5], SHAPE, "--cluster must be from 0 to 1"),
        (["--cluster", "nan"], SHAPE, "--cluster"),
        (["--climb"], SHAPE, "--par, --difficulty"),
    ],
)
def test_a_series_that_cannot_be_is_refused(flags, shape, message):
    done = run("generate", "--shape", "-", "--seed", 1, *flags, stdin=shape, status=2)
    assert message in done.stderr and done.stdout == ""


def test_clusters_grow_with_their_share_and_lean_no_way():
    flags = ["--size", 12, "--count", 30, "--seed", 2]
    series = [generated(*flags, "--cluster", share) for share in (0, 0.3, 0.7, 1)]
    assert series[0] == generated(*flags)
    beside = [likeness(levels, 0, 1) for levels in series]
    assert all(low + 0.1 < high for low, high in zip(beside, beside[1:]))
    assert likeness(series[2], 1, 1) == pytest.approx(likeness(series[2], 1, -1), abs=0.03)
    assert all(level["par"] > 0 for level in series[3])


@pytest.mark.parametrize("text", ["2027-01-01", "-1", str(2**64), "Crème brûlée", "1.5"])
def test_a_text_gives_the_seed_that_the_docs_specify(text):
    seed = 0
    for byte in unicodedata.normalize("NFD", text).encode():
        seed = next(splitmix((seed + byte) % 2**64))
    assert generated("--size", 4, f"--seed={text}") == generated("--size", 4, "--seed", seed >> 11)


def test_blanks_are_no_part_of_a_seed():
    assert generated("--size", 4, "--seed", " 07 ") == generated("--size", 4, "--seed", 7)
    assert "--seed is blank" in run("generate", "--seed", " ", status=2).stderr


@pytest.mark.parametrize(
    "flags, par, difficulty",
    [
        ("--size 6 --colors 3", 11, None),
        ("--size 6 --colors 4", 4, None),
        ("--size 5 --colors 3", 6, "hard"),
        ("--size 4 --colors 3 --free", 5, None),
        ("--size 5 --colors 4 --cluster 0.5 --start best --goal 1", 7, None),
    ],
)
def test_climbing_reaches_its_aim_on_any_number_of_threads(flags, par, difficulty):
    flags = [*flags.split(), "--climb", "--par", par, "--seed", 1, "--count", 3, "--exact"]
    flags += ["--difficulty", difficulty] if difficulty else []
    levels = generated(*flags, "--threads", 1)
    assert levels == generated(*flags, "--threads", 3)
    assert [level["number"] for level in levels] == [1, 2, 3]
    for rated in records("rate", "--max-solutions", 1, stdin="\n".join(map(json.dumps, levels))):
        assert rated["par"] == par and difficulty in (None, rated["difficulty"])


def test_a_failed_climb_gives_a_par_that_its_seed_reaches():
    flags = ["--size", 4, "--colors", 2, "--seed", 1, "--climb"]
    done = run("generate", *flags, "--par", 15, "--time-limit", 0.3, status=3)
    best = int(done.stderr.partition(" was ")[2].partition(";")[0])
    assert best <= 6 and generated(*flags, "--par", best, "--exact")[0]["par"] == best


@pytest.mark.parametrize("to", ["header", "json", "text"])
def test_par_can_be_left_out(to):
    flags = ["generate", "--size", 4, "--count", 2, "--seed", 1, "--to", to]
    bare, whole = run(*flags, "--no-par"), run(*flags)
    assert bare.stderr == ""
    if to == "header":
        kept = [line for line in whole.stdout.splitlines() if len(line.split()) != 1]
        assert bare.stdout.splitlines() == kept != whole.stdout.splitlines()
    else:
        assert not any(word in bare.stdout for word in ("par", "length", "greedy"))
    assert "--slack" in run("generate", "--to", "tatham", "--no-par", status=2).stderr


def test_rate_gives_generates_figures_and_reads_its_own_lines():
    made = run("generate", "--size", 5, "--colors", 3, "--count", 40, "--seed", 1).stdout
    done = run("rate", stdin=made)
    ratings = [json.loads(line) for line in done.stdout.splitlines()]
    for level, rated in zip(map(json.loads, made.splitlines()), ratings, strict=True):
        del level["seed"], level["number"]
        assert level.items() <= rated.items() and rated["all_solutions"]
        assert rated["score"] == pytest.approx(sum(1 - chance for chance in rated["chances"]))
        assert rated["par"] <= rated["stars"][0] < rated["stars"][1] < rated["stars"][2]
    assert len({rated["score"] for rated in ratings}) > 30
    again = run("rate", "--threads", 3, stdin=done.stdout)
    assert (again.stdout, again.stderr) == (done.stdout, "")


def test_rate_takes_a_saved_game_as_it_stands():
    saved = '{"grid": [[0,1,2],[1,1,2],[2,2,1]], "played": [1], "limit": 5, "par": 3}'
    (rated,) = records("rate", stdin=saved)
    assert (rated["grid"][0], rated["par"], rated["limit"]) == ([1, 1, 2], 2, 4)
    assert "played" not in rated


def test_rate_says_what_it_could_not_prove(write):
    (rated,) = records("rate", "--time-limit", 0, "--exact", stdin=grid(16, 9), status=3)
    assert "par" not in rated and rated["stop"] == "time"
    assert (rated["solutions"], rated["all_solutions"], rated["difficulty"]) == (None, False, None)
    bad, good = records("rate", write("bad", "12\n1\n"), write("good", "[[1]]"), status=2)
    assert bad["error"] and bad["file"].endswith("bad")
    assert (good["par"], good["solutions"], good["score"]) == (0, 1, 0)


@pytest.mark.parametrize("judge", ["aoj", "poj"])
def test_the_judges_longest_boards_have_their_answers(judge):
    boards = ROOT / "examples" / "judges" / f"{judge}-longest.in"
    assert run("solve", boards).stdout == boards.with_suffix(".out").read_text()
