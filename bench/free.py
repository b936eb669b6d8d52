"""Benchmarks of the free game."""
import csv
import shlex
import subprocess
import time
from pathlib import Path

from boards import SHARED, BoardSet, as_header, random_rows
from measure import Bench, Run, median_run, require_lengths, row, table

FREE = SHARED / "free"
RANDOM = [BoardSet(f"b{side}c6", side, 6, 9, "free/random") for side in (10, 12)]


def real_levels() -> list[dict[str, str]]:
    """Each one's file, regions, islands, par and optimum, which may only be an upper bound."""
    if not FREE.is_dir():
        print(f"skipped: no {FREE}")
        return []
    with (FREE / "optima.tsv").open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def checked(bench: Bench, path: Path, *flags: object) -> tuple[Run, Run]:
    """A run with a certificate, and the check of that."""
    proof, answers = bench.scratch / "proof", bench.scratch / "answers"
    run = bench.solve_freely(path, *flags, "--proof", proof, "--overwrite")
    answers.write_text(run.output)
    command = ["verify", "--free", str(path), str(answers), "--proof", str(proof)]
    return run, bench.time([bench.program, *command])


def free_levels(bench: Bench) -> None:
    """The real levels, each as one process. Every one is proved, and its certificate checked."""
    table("Level", "Regions", "Par", "Moves", "In 1 s", "2 threads", "1 thread", "Memory", "Check")
    rest = []
    for level in real_levels():
        path = FREE / level["file"]
        run = bench.solve_freely(path, "--exact", "--threads", 2)
        hurried = bench.solve_freely(path, "--time-limit", 0.9, "--threads", 2)
        _, check = checked(bench, path, "--exact")
        if hurried.total > int(level["optimum"].lstrip("<=")) or run.total != hurried.total:
            raise SystemExit(f"{path.name}: the length is not the best known")
        if run.seconds < 0.04:
            rest.append((run, check))
            continue
        alone = bench.solve_freely(path, "--exact", "--threads", 1)
        times = [f"{each.seconds:.2f} s" for each in (run, alone)]
        figures = level["regions"], level["par"], run.total, hurried.total
        row(path.stem, *figures, *times, run.cost[1], f"{check.seconds:.1f} s")
    if rest:
        runs, checks = zip(*rest)
        print(
            f"\nThe other {len(rest)}: median {1000 * median_run(runs).seconds:.1f} ms, "
            f"longest {1000 * max(run.seconds for run in runs):.0f} ms, "
            f"longest check {max(check.seconds for check in checks):.2f} s"
        )


def seconds_for(command: list[str], limit: float | None = None) -> float | None:
    began = time.perf_counter()
    try:
        subprocess.run(command, capture_output=True, check=True, timeout=limit)
    except subprocess.TimeoutExpired:
        return None
    return time.perf_counter() - began


def free_peer(bench: Bench) -> None:
    """The connected KAMI 2 levels that the peer finishes in 10 s each, beside it."""
    if not bench.peer:
        print("skipped: no --peer")
        return
    paths, theirs, ours = [], 0.0, 0.0
    for level in real_levels():
        path = str(FREE / level["file"])
        if path.endswith(".puz") and level["islands"] == "1":
            command = [word.replace("{}", path) for word in shlex.split(bench.peer)]
            if seconds := seconds_for(command, 10):
                paths.append(path)
                theirs += seconds
                ours += seconds_for([bench.program, "solve", "--exact", path]) or 0
    at_once = seconds_for([bench.program, "solve", "--exact", *paths]) or 0
    table("Levels", "Peer", "floodit, a process each", "Ratio", "As one process", "Ratio")
    cells = [cell for own in (ours, at_once) for cell in (f"{own:.3f} s", f"{theirs / own:.0f}")]
    row(len(paths), f"{theirs:.1f} s", *cells)


def free_random(bench: Bench) -> None:
    """Random boards of the free game: proofs on one thread, then two threads for 10 s."""
    table("Set", "Lengths", "Median", "Longest")
    for boards in RANDOM:
        paths = boards.write_each(bench.scratch)
        runs = [bench.solve_freely(path, "--exact", "--threads", 1) for path in paths]
        lengths = [run.total for run in runs]
        require_lengths(boards, lengths, boards.optima())
        times = median_run(runs).seconds, max(run.seconds for run in runs)
        row(boards.name, " ".join(map(str, lengths)), *(f"{each:.3f} s" for each in times))
    table("Board", "Colours", "One flood", "Moves", "Bound", "Time", "Memory")
    path = bench.scratch / "board.txt"
    sizes = (14, 14, 6), (30, 30, 6), (100, 100, 9), (1, 400, 4), (3, 150, 4), (1000, 1000, 2)
    for rows, columns, colors in sizes:
        path.write_text(as_header(random_rows(rows, columns, colors)))
        flood = bench.solve(path, "--threads", 2, start="best")
        run = bench.solve_freely(path, "--threads", 2)
        bound = run.records[0]["lower_bound"]
        row(f"{rows}x{columns}", colors, flood.total, run.total, bound, *run.cost)
