"""Seeded boards, written in the ways that people type and save them."""
import math
import random
import string

PALETTES = [
    list("0123456789"),
    list("123456789"),
    list("RGBYOPWKCM"),
    list("rgbyopwkcm"),
    list(string.ascii_uppercase),
    list(string.ascii_lowercase),
    list("123456789abcdef"),
    list("🟥🟩🟦🟨🟧🟪🟫⬛⬜"),
    [str(number) for number in range(1, 21)],
    "red green blue yellow orange purple pink brown".split(),
    "rouge vert bleu jaune orange violet rose marron".split(),
]
TITLES = [
    *"Puzzle Board Level LEVEL Tuesday Sunday Flood-It Castle Tricky Rainbow Beginner".split(),
    *"Homework Garden Ocean Spiral BONUS Aufgabe Niveau Уровень 今日のパズル board1 #12".split(),
    "Level 12",
    "Day 3",
    "My board:",
    "Puzzle #41",
    "Exercise 2b",
    "A hard one",
    "Anna's favourite",
    "# saved on 2026-03-14",
    "Week 7, task 2",
    "Daily puzzle\n",
    "Flood-It\nby Anna",
    "Round 2\n=======",
]


def any_board(pick, one_character=False):
    palette = pick.choice(PALETTES[:8] if one_character else PALETTES)
    colors = palette[: pick.choice([2, 3, 4, 4, 5, 5, 6, 6, 6, 6, 7, 8, 10, 15])]
    rows = pick.choice([5, 5, 6, 6, 7, 8, 9, 10, 12, 14, 20])
    columns = rows if pick.random() < 0.6 else pick.randint(5, 16)
    if pick.random() < 0.8:
        return [pick.choices(colors, k=columns) for _ in range(rows)]
    # Patches, as on a board that was drawn.
    seeds = [(pick.uniform(0, rows), pick.uniform(0, columns)) for _ in range(pick.randint(6, 30))]
    color_of = {seed: pick.choice(colors) for seed in seeds}
    return [
        [
            color_of[min(seeds, key=lambda seed: math.dist(seed, (row, column)))]
            for column in range(columns)
        ]
        for row in range(rows)
    ]


def any_gap(pick, rows):
    gaps = [" ", ",", ",", ";", "\t", ", "]
    return pick.choice(gaps + ["", "", ""] * all(len(cell) == 1 for row in rows for cell in row))


def joined(rows, gap):
    return "".join(gap.join(row) + "\n" for row in rows)


def any_labels(pick, count, frames):
    if pick.random() < 0.25:
        return list(string.ascii_uppercase[:count])
    first, frame = pick.randint(0, 1), pick.choice(frames)
    return [frame.format(first + number) for number in range(count)]


def plain(pick):
    rows = any_board(pick)
    return rows, joined(rows, any_gap(pick, rows))


def titled(pick):
    rows, text = plain(pick)
    as_wide = [title for title in TITLES if len(title) == len(rows[0])]
    return rows, pick.choice(pick.choice([TITLES, as_wide]) or TITLES) + "\n" + text


def headed(pick):
    rows = any_board(pick)
    heading = any_labels(pick, len(rows[0]), ["{}", "{}", "{}", "col{}", "V{}"])
    return rows, joined([heading, *rows], any_gap(pick, [heading, *rows]))


def numbered(pick):
    rows = any_board(pick)
    gap = any_gap(pick, rows)
    frames = ["{}"] if gap.strip(" ") else ["{}", "{}", "{:2}", "{}:", "{}.", "{})", "Row {}:"]
    labels = any_labels(pick, len(rows), frames)
    lines = [[label, gap.join(row)] for label, row in zip(labels, rows)]
    if gap and pick.random() < 0.3:
        lines.insert(0, ["", gap.join(any_labels(pick, len(rows[0]), ["{}"]))])
    return rows, joined(lines, gap or " ")


def grouped(pick):
    rows = any_board(pick, one_character=True)
    size = pick.choice([size for size in (2, 3, 3, 4, 5, 5) if size < len(rows[0])])
    groups = [["".join(row[at : at + size]) for at in range(0, len(row), size)] for row in rows]
    return rows, joined(groups, pick.choice([" ", " ", "  "]))


KINDS = {kind.__name__: kind for kind in (plain, titled, headed, numbered, grouped)}


def typed_boards(kind, count, seed=0):
    """Each board's rows, and its text."""
    pick = random.Random(f"{kind} {seed}")
    return [KINDS[kind](pick) for _ in range(count)]
