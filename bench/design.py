"""Benchmarks of rating levels and of climbing to a par."""
import random
import statistics
import subprocess
from typing import Any, Sequence

from measure import Bench, row, table
from players import Player, Regions, game_length, guesser, planner, sprinter

LABELS = ["easy", "medium", "hard"]


def ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def agreement(first: Sequence[float], second: Sequence[float]) -> str:
    """Spearman's rank correlation."""
    return f"{statistics.correlation(ranks(first), ranks(second)):.2f}"


def moves_over_par(level: dict[str, Any], player: Player, luck: random.Random) -> float:
    board = Regions.of(level["grid"])
    par: int = level["par"]
    return statistics.mean(game_length(board, player, luck) - par for _ in range(100))


def write_levels(bench: Bench, side: int, colors: int) -> str:
    path = bench.scratch / "levels"
    flags = f"--size {side} --colors {colors} --count 200 --seed 1".split()
    path.write_text(bench.time([bench.program, "generate", *flags]).output)
    return str(path)


def score(bench: Bench) -> None:
    """How well each figure ranks 200 boards by the moves that another player needs over par."""
    table("Boards", "Player", "Score", "Label", "Greedy less par", "Par")
    for side, colors in (5, 3), (8, 4), (10, 5), (14, 6):
        levels = bench.time([bench.program, "rate", write_levels(bench, side, colors)]).records
        figures = [
            [level["score"] for level in levels],
            [LABELS.index(level["difficulty"]) for level in levels],
            [level["greedy"] - level["par"] for level in levels],
            [level["par"] for level in levels],
        ]
        for player in planner, sprinter, guesser:
            luck = random.Random(1)
            over = [moves_over_par(level, player, luck) for level in levels]
            row(f"b{side}c{colors}", player.__name__, *(agreement(each, over) for each in figures))


def rating(bench: Bench) -> None:
    """Rating 200 boards on one thread."""
    table("Boards", "A board", "Counted in full", "Distinct scores")
    for side, colors in (5, 3), (10, 5), (14, 6), (20, 6):
        path = write_levels(bench, side, colors)
        run = bench.time([bench.program, "rate", path, "--exact", "--threads", "1"])
        counted = sum(level["all_solutions"] for level in run.records)
        scores = {level["score"] for level in run.records}
        row(f"b{side}c{colors}", f"{1000 * run.seconds / 200:.1f} ms", counted, len(scores))


def counting(bench: Bench) -> None:
    """Twenty free levels for KAMI 2's screen, with 4 colours, on one thread."""
    table("Cluster", "Mean par", "Solve one", "Rate one", "Find one with 1 to 3 answers")
    for cluster in "0.9", "0.7", "0.5":
        flags = f"--free --neighbors triangle --size 10x29 --colors 4 --cluster {cluster} --seed 1"
        limits = ["--exact", "--threads", "1"]
        generate = [bench.program, "generate", *flags.split(), "--count", "20", *limits]
        levels = bench.scratch / "free.jsonl"
        levels.write_bytes(subprocess.check_output(generate))
        path = str(levels)
        solved = bench.time([bench.program, "solve", path, "--output", "json", *limits])
        rated = bench.time([bench.program, "rate", path, *limits])
        found = bench.time([*generate, "--solutions", "1..3"])
        times = (f"{1000 * run.seconds / 20:.1f} ms" for run in (solved, rated, found))
        row(cluster, f"{solved.total / 20:.1f}", *times)


def climbing(bench: Bench) -> None:
    """The par that one thread climbs to in 10 s, for five seeds."""
    table("Boards", "Pars")
    for side, colors in (10, 3), (8, 6), (14, 6):
        flags = f"--size {side} --colors {colors} --par {side * side - 1} --climb --threads 1"
        pars = []
        for seed in range(1, 6):
            command = [bench.program, "generate", *flags.split(), "--seed", str(seed)]
            failure = subprocess.run(command, capture_output=True, text=True).stderr
            pars.append(failure.partition(" was ")[2].partition(";")[0])
        row(f"b{side}c{colors}", ", ".join(pars))
