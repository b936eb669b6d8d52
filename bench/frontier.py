"""Benchmarks of the hardest proofs: one board at a time, on two threads."""
import itertools
from pathlib import Path

from boards import FRONTIER, BoardSet
from measure import Bench, Run, median_run, require_lengths, row, table


def prove_alone(bench: Bench, path: Path) -> Run:
    return bench.solve(path, "--exact", "--threads", 2)


def whole(runs: list[Run]) -> Run:
    """Their time in all, and their highest peak."""
    return Run(sum(run.seconds for run in runs), max(run.megabytes for run in runs), "")


def frontier(bench: Bench) -> None:
    """Boards beyond the public solvers."""
    table(
        *("Set", "Lengths", "Median", "Longest", "In all", "Memory"),
        *bench.if_baseline("Baseline", "Memory", "Ratio"),
    )
    for boards in FRONTIER:
        runs, *others = bench.in_turns(boards.write_each(bench.scratch), prove_alone)
        lengths = [run.total for run in runs]
        for optima in [boards.optima()] + [[run.total for run in other] for other in others]:
            require_lengths(boards, lengths, optima)
        row(
            boards.name,
            " ".join(map(str, lengths)),
            f"{median_run(runs).seconds:.2f} s",
            f"{max(run.seconds for run in runs):.2f} s",
            *whole(runs).cost,
            *whole(runs).beside(map(whole, others)),
        )


def first_two_proofs(bench: Bench, side: int, colors: int) -> list[Run]:
    """Of three random boards, each given a minute. It stops once two are proved, or two are not."""
    proved: list[Run] = []
    paths = BoardSet(f"reach{side}c{colors}", side, colors, 3).write_each(bench.scratch)
    for tried, path in enumerate(paths, start=1):
        run = bench.solve(path, "--time-limit", 60, "--threads", 2)
        proved += [run] * run.proved
        if 2 in (len(proved), tried - len(proved)):
            break
    return proved


def reach(bench: Bench) -> None:
    """The largest side at which two of three random boards are proved in a minute."""
    table("Colours", "Side", "The two proofs", "First side that failed")
    for colors, first, step in ((4, 120, 10), (5, 72, 6), (6, 56, 4), (8, 36, 3), (10, 28, 2)):
        reached: tuple[object, ...] = ("", "")
        for side in itertools.count(first, step):
            proved = first_two_proofs(bench, side, colors)
            if len(proved) < 2:
                row(colors, *reached, side)
                break
            reached = (side, ", ".join(f"{run.seconds:.1f} s" for run in proved))
