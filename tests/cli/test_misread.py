"""The files of tests/misread, and whatever the command prints, read back."""
import json
import random

import pytest
from conftest import ROOT, records, run

FILES = ROOT / "tests" / "misread"


@pytest.mark.parametrize(
    "name, length, doubt",
    [
        ("two-number-header.txt", 3, None),
        ("own-text-output.txt", 3, None),
        ("own-text-output-centre.txt", 3, None),
        ("bracketed-start.txt", 3, None),
        ("side-then-rows.txt", 3, None),
        ("android-link.txt", 3, None),
        ("networkx-tuple-ids.json", 2, None),
        ("colorfill-ranks.txt", 3, None),
        ("names-with-commas.json", 3, None),
        ("flags.txt", 2, None),
        ("greek-case.csv", 1, None),
        ("one-colour-too-many.txt", 3, "one more"),
        ("two-judge-files.txt", 2, "what follows"),
    ],
)
def test_a_file_gets_its_result(name, length, doubt):
    given = (FILES / name, "--guess") if doubt else (FILES / name,)
    done = run("solve", *given, "--output", "json")
    result = json.loads(done.stdout)
    assert result["length"] == length
    if doubt:
        assert doubt in done.stderr and doubt in result["doubts"][0]
        assert doubt in run("solve", FILES / name, status=2).stderr
    else:
        assert not done.stderr and "doubts" not in result
    run("verify", *given, "-", stdin=run("solve", *given, "--output", "moves").stdout)


@pytest.mark.parametrize(
    "name, cause",
    [
        ("two-number-header-and-target.txt", "line 4: 'G'"),
        ("titled-numbered-boards.txt", "stands alone"),
        ("first-row-note.txt", "note"),
        ("blank-after-first-row.csv", "--blank-rows"),
        ("size-prefix.txt", "'_'"),
        ("dotted-prefix.txt", "'.'"),
        ("asp-facts.lp", "not look like"),
        ("prose.txt", "not look like a board"),
        ("other-puzzle-link.txt", "fifteen"),
        ("misspelt-key.json", "'neigbors'"),
        ("networkx-directed.json", "direction"),
    ],
)
def test_a_file_is_refused_once(name, cause):
    done = run("solve", FILES / name, status=2)
    assert cause in done.stderr and len(done.stderr.splitlines()) == 1 and not done.stdout


def test_a_bare_count_is_explained_unless_the_file_is_a_judges():
    path = FILES / "side-then-rows.txt"
    done = run("solve", path)
    assert done.stdout == "3\n" and "--output text" in done.stderr
    assert not run("solve", stdin=path.read_text() + "\n0\n").stderr


def any_boards(names, count):
    pick = random.Random(str(names))
    for _ in range(count):
        rows, columns = pick.randint(2, 6), pick.randint(2, 6)
        cells = [pick.choices(names, k=columns) for _ in range(rows)]
        if rows > 2 and columns > 2 and pick.random() < 0.5:
            cells[pick.choice([0, -1])][:2] = [None, None]
        yield {"grid": cells, "start": [1, pick.randrange(columns)]}


NAMES = [
    [1, 2, 3],
    list(range(1, 13)),
    ["red", "rose", "light blue"],
    ["🟥", "🟦", "🟩"],
    ["a", "b", "a b", "b a c"],
    ["rgb(1, 0, 0)", "x;y", "it's", "{z}", "tab\there"],
]


@pytest.mark.parametrize("names", NAMES, ids=str)
def test_the_text_output_reads_back(names):
    for board in any_boards(names, 8):
        given = ("--board", json.dumps(board))
        text = run("solve", *given).stdout
        heading, *lines = text.splitlines(keepends=True)
        verdict = next(at for at, line in enumerate(lines) if "proved optimal" in line)
        moves = "".join(lines[verdict + 1 :])
        assert records("review", *given, "--played", moves)[0]["solved"], text
        run("verify", *given, "-", stdin=run("solve", *given, "--output", "moves").stdout)
        for pasted in (text, "".join(lines[:verdict]), "".join(lines[: len(board["grid"])])):
            # With no heading, a first row of two numbers may be a size.
            flags = ["--format", "grid"] if pasted != text and len(board["grid"][0]) == 2 else []
            again = json.loads(run("convert", "--to", "json", *flags, stdin=pasted).stdout)
            pairs = set(zip(sum(board["grid"], []), sum(again["grid"], []), strict=True))
            assert len(pairs) == len(dict(pairs)) == len({new for _, new in pairs}), pasted
            assert dict(pairs).get(None) is None and again["start"] == board["start"], pasted


@pytest.mark.parametrize("neighbors", ["4", "8", "hex", "triangle"])
@pytest.mark.parametrize("game", [[], ["--free"], ["--start", "best"], ["--start", "2,1"]], ids=str)
def test_pasted_output_has_its_rules(write, neighbors, game):
    pick = random.Random(f"{neighbors} {game}")
    for names in NAMES[:3]:
        cells = [pick.choices(names, k=4) for _ in range(4)]
        cells[3][3] = None
        board = {"grid": cells, "palette": names, "limit": 30, "wrap": pick.random() < 0.5}
        board["rules"] = {"goal": pick.choice([None, *names])}
        given = (
            write("kami hex (1): free.json", json.dumps(board)),
            "--neighbors",
            neighbors,
            *game,
        )
        if neighbors == "triangle":
            board["grid"][3][3] = names[0]
            given[0].write_text(json.dumps(board))
        meant = json.loads(run("convert", *given, "--to", "json").stdout)
        for command in ("solve", "hint"):
            text = run(command, *given).stdout
            again = json.loads(run("convert", "--to", "json", stdin=text).stdout)
            renamed = dict(zip(sum(meant["grid"], []), sum(again["grid"], []), strict=True))
            assert [[renamed[cell] for cell in row] for row in meant["grid"]] == again["grid"], text
            assert len(set(renamed.values())) == len(renamed), text
            for key in ("start", "neighbors", "wrap", "limit"):
                assert again.get(key) == meant.get(key), text
            rules, rules_again = meant.get("rules", {}), again.get("rules", {})
            assert rules.keys() == rules_again.keys(), text
            assert renamed.get(rules.get("goal")) in (rules_again.get("goal"), None), text


def test_an_open_flood_answer_can_be_followed():
    game = "openflood:12:6:abc"
    heading, *_, moves = run("solve", game).stdout.split("proved optimal:")
    assert "limit 21" in heading
    assert set(moves.split()) == {"red", "blue", "green", "yellow", "orange", "purple"}
    run("verify", game, "-", stdin=" ".join(moves.split()))
    assert set(records("solve", game)[0]["moves"]) == set("012345")


def test_a_level_keeps_a_colour_that_is_on_no_cell():
    level = run("generate", "--size", "4x4", "--seed", "1").stdout
    assert 2 not in sum(json.loads(level)["grid"], [])
    assert records("review", "--played", "2", stdin=level)[0]["moves"][0]["lost"] == 1
    assert run("convert", "--to", "tatham", stdin=level).stdout.startswith("4x4c6:")


@pytest.mark.parametrize("layout, flags", [("plain", []), ("hex", ["--neighbors", "hex"])])
def test_a_journal_resumes_although_its_release_read_no_palette(write, layout, flags):
    stored = ROOT / "tests" / "cli" / "journals"
    results = write("results", (stored / layout).read_bytes())
    write("results.resume", (stored / f"{layout}.resume").read_bytes())
    solve = ("solve", *flags, "--output", "count", "--out", results, "--resume")
    assert "input differs" in run(*solve, stdin="2 2 4\n1 4\n4 2\n", status=2).stderr
    run(*solve, stdin="2 2 4\n1 4\n4 3\n2 2 4\n1 1\n1 3\n")
    assert results.read_text() == "2\n1\n"


def test_a_journal_resumes_although_it_numbered_colours_and_its_goal_is_on_no_cell(write):
    stored = ROOT / "tests" / "cli" / "journals"
    results = write("results", (stored / "goal").read_bytes())
    write("results.resume", (stored / "goal.resume").read_bytes())
    board = '{"grid":[["a","A"],["A","a"]],"palette":["a","A","z"],"rules":{"goal":"z"}}\n'
    solve = ("solve", "--case", "match", "--output", "count", "--out", results, "--resume")
    assert "input differs" in run(*solve, stdin=board.replace(':"z"', ':"a"'), status=2).stderr
    run(*solve, stdin=board + "[[1,2]]\n")
    assert results.read_text() == "3\n1\n"
