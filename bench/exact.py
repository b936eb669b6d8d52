"""Benchmarks of proofs."""
import statistics

from boards import B24C6, FRONTIER, SHARED, SPEED_SUITE, BoardSet
from measure import Bench, input_flags, median_run, require_lengths, row, table


def speed(bench: Bench) -> None:
    """The speed suite on one thread, beside the peer if there is one."""
    table(
        "Set",
        "Boards",
        "Moves",
        "floodit",
        "Memory",
        *["Peer", "Memory", "Ratio"] * bool(bench.peer),
    )
    ratios = []
    for boards in SPEED_SUITE:
        runs = [bench.prove(boards, "--threads", 1) for _ in range(3)]
        optima = [record["length"] for record in runs[0].records]
        peer = bench.run_peer(boards, optima) if bench.peer else None
        ours = median_run(runs + [bench.prove(boards, "--threads", 1) for _ in range(4)])
        cells = [
            boards.name,
            boards.count,
            ours.total,
            f"{ours.seconds:.3f} s",
            f"{ours.megabytes:.0f} MB",
        ]
        if peer:
            ratios.append(peer.seconds / ours.seconds)
            cells += [f"{peer.seconds:.1f} s", f"{peer.megabytes:.0f} MB", f"{ratios[-1]:.0f}"]
        row(*cells)
    if ratios:
        row("geometric mean", *[""] * 6, f"{statistics.geometric_mean(ratios):.0f}")


def classic(bench: Bench) -> None:
    """The three algorithms on boards of the judges' sizes."""
    algorithms = ("auto", "ida", "dfs")
    table("Boards", *algorithms)
    for boards in (BoardSet("aoj", 10, 3, 200), BoardSet("poj", 8, 6, 20)):
        runs = [bench.prove(boards, "--threads", 1, "--algorithm", name) for name in algorithms]
        for run in runs:
            require_lengths(boards, [run.total], [runs[0].total])
        name = f"{boards.count} of {boards.side}x{boards.side}, {boards.colors} colours"
        row(name, *(f"{run.seconds:.3f} s" for run in runs))


def threads(bench: Bench) -> None:
    """Two threads against one, on a batch and inside single boards."""
    table("Work", "One thread", "Two threads", "Ratio", "Two processes")
    batch = BoardSet("b18c6", 18, 6, 1000)
    work = {"b18c6 as a batch": [batch.write(bench.scratch)]}
    for boards in FRONTIER[:2]:
        work[f"{boards.name}, one board at a time"] = boards.write_each(bench.scratch)
    for name, paths in work.items():
        totals = [0.0, 0.0, 0.0]
        for path in paths:
            rounds = [
                [bench.solve(path, "--exact", "--threads", n).seconds for n in (1, 2)]
                + [bench.solve_twice_at_once(path)]
                for _ in range(3)
            ]
            totals = [
                total + statistics.median(times) for total, times in zip(totals, zip(*rounds))
            ]
        one, two, twice = totals
        row(name, f"{one:.2f} s", f"{two:.2f} s", f"{one / two:.2f}", f"{2 * one / twice:.2f}")


def frontier(bench: Bench) -> None:
    """Boards beyond the public solvers, one at a time on two threads."""
    table("Set", "Proved in 60 s", "Lengths", "Median", "Longest", "Memory")
    for boards in FRONTIER:
        flags = ("--time-limit", 60, "--threads", 2)
        runs = [bench.solve(path, *flags) for path in boards.write_each(bench.scratch)]
        require_lengths(boards, [run.total for run in runs], boards.optima())
        row(
            boards.name,
            f"{sum(run.proved for run in runs)} of {len(runs)}",
            " ".join(str(run.total) for run in runs),
            f"{median_run(runs).seconds:.2f} s",
            f"{max(run.seconds for run in runs):.2f} s",
            f"{max(run.megabytes for run in runs):.0f} MB",
        )


def batches(bench: Bench) -> None:
    """Whole batches, with their peak memory."""
    table("Batch", "Flags", "Proved", "Moves", "Time", "Memory")
    golf = BoardSet("100,000 of 19x19 from the centre", 19, 6, 100_000, start="center")
    work = [(FRONTIER[0], "--memory-limit 32M"), (golf, "--threads 2")]
    runs = [(boards.name, flags, bench.prove(boards, *flags.split())) for boards, flags in work]
    if SHARED.is_dir():
        hard = bench.scratch / "hard.txt"
        hard.write_text("\n".join(path.read_text() for path in sorted((SHARED / "hard").iterdir())))
        runs += [
            ("hard", f"--threads {n}", bench.solve(hard, "--exact", "--threads", n)) for n in (1, 2)
        ]
    for name, flags, run in runs:
        row(
            name,
            f"`{flags}`",
            run.proved,
            run.total,
            f"{run.seconds:.2f} s",
            f"{run.megabytes:.0f} MB",
        )


def proofs(bench: Bench) -> None:
    """Certificates: writing and checking them, on one thread."""
    table("Set", "Moves", "Solving", "With --proof", "Size", "Checking", "Its memory")
    proof, answers = bench.scratch / "proof", bench.scratch / "answers"
    for boards in (B24C6, *FRONTIER):
        plain = bench.prove(boards, "--threads", 1)
        logged = bench.prove(boards, "--threads", 1, "--proof", proof, "--overwrite")
        answers.write_text(logged.output)
        flags = input_flags(boards.write(bench.scratch), boards.start)
        check = bench.time([bench.program, "verify", *flags, str(answers), "--proof", str(proof)])
        row(
            boards.name,
            logged.total,
            *(f"{plain.seconds:.1f} s", f"{logged.seconds:.1f} s"),
            f"{proof.stat().st_size / 2**20:.0f} MB",
            *(f"{check.seconds:.1f} s", f"{check.megabytes:.0f} MB"),
        )


def levels(bench: Bench) -> None:
    """Generating 1,000 levels of 14x14 with their pars, against solving them."""
    table("Generating", "Solving")
    path = bench.scratch / "levels.jsonl"
    command = [bench.program, "generate", "--count", "1000", "--seed", "1", "--threads", "1"]
    path.write_text(bench.time(command).output)
    rounds = [(bench.time(command), bench.solve(path, "--threads", 1)) for _ in range(5)]
    row(*(f"{median_run(runs).seconds:.2f} s" for runs in zip(*rounds)))
