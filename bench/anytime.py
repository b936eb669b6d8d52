"""Benchmarks of answers under limits."""
from typing import Callable

from boards import B24C6, as_header, checkerboard, large_files, random_rows, spiral, thin_files
from measure import Bench, Run, row, table


def large(bench: Bench) -> None:
    """Boards too large to prove, one at a time on two threads."""
    baseline = bench.if_baseline("Baseline, 1 s", "Baseline, 10 s")
    table("Board", "Bound at 10 s", "1 s", "10 s", *baseline)
    rows: list[list[Run]] = []
    for path in large_files(bench.scratch):
        runs = [
            build.solve(path, "--time-limit", limit, "--threads", 2)
            for build in bench.builds
            for limit in (1, 10)
        ]
        rows.append(runs)
        row(path.stem, runs[1].records[0]["lower_bound"], *(run.total for run in runs))
    columns = list(zip(*rows))
    row("total", "", *(sum(run.total for run in runs) for runs in columns))
    row("longest process", "", *(f"{max(run.seconds for run in runs):.2f} s" for runs in columns))


def thin(bench: Bench) -> None:
    """Long narrow boards, with the default limits."""
    headings = ("Bound", "Time", "Memory")
    table("Board", "Moves", *headings, *bench.if_baseline("Baseline's moves", *headings))
    for path in thin_files(bench.scratch):
        cells: list[object] = []
        for build in bench.builds:
            run = build.solve(path, start=None)
            cells += [run.total, run.records[0]["lower_bound"], *run.cost]
        row(path.stem, *cells)


def hurried(bench: Bench) -> None:
    """A hundredth of a second for each board."""
    table("Set", "Limit", "Moves", "Proved", "Longest board")
    run = bench.solve(B24C6.write(bench.scratch), "--time-limit", 0.01, "--threads", 2)
    longest = max(record["seconds"] for record in run.records)
    row(B24C6.name, "0.01 s", run.total, run.proved, f"{longest:.3f} s")


def shapes(bench: Bench) -> None:
    """Memory and time for the first answer on huge boards, and what 10 s make of it."""
    table("Board", "First answer", "Time", "Memory", "In 10 s", "Bound", "Time", "Memory")
    makers: dict[str, Callable[[], list[list[int]]]] = {
        "1000x1000, 6 colours": lambda: random_rows(1000, 1000, 6),
        "2048x2048, 6 colours": lambda: random_rows(2048, 2048, 6),
        "2000x2000, 5,000 colours": lambda: random_rows(2000, 2000, 5000),
        "one row of 1,000,000": lambda: random_rows(1, 1_000_000, 6),
        "spiral, 1000x1000": lambda: spiral(1000),
        "checkerboard, 1000x1000": lambda: checkerboard(1000),
    }
    for name, make in makers.items():
        path = bench.scratch / "shape.txt"
        path.write_text(as_header(make()))
        first, best = (bench.solve(path, "--time-limit", limit) for limit in (0, 10))
        row(
            name,
            *(first.total, f"{first.seconds:.2f} s", f"{first.megabytes:.0f} MB"),
            *(best.total, best.records[0]["lower_bound"]),
            *(f"{best.seconds:.2f} s", f"{best.megabytes:.0f} MB"),
        )
