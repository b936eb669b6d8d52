"""Benchmarks of proofs."""
import itertools
import statistics

from boards import B24C6, CONTEST, FRONTIER, SHARED, SPEED_SUITE, BoardSet
from measure import Bench, Run, input_flags, median_run, require_lengths, row, table


def speed(bench: Bench) -> None:
    """The speed suite on one thread, beside the baseline and the peer if there are any."""
    rivals = ["Baseline"] * bool(bench.baseline) + ["Peer"] * bool(bench.peer)
    beside = [heading for rival in rivals for heading in (rival, "Memory", "Ratio")]
    table("Set", "Boards", "Moves", "floodit", "Memory", *beside)
    ratios = []
    for boards in SPEED_SUITE:
        turns = bench.in_turns([boards] * 9, prove_on_one_thread)
        ours, *others = map(median_run, turns)
        if bench.peer:
            others.append(bench.run_peer(boards, [record["length"] for record in ours.records]))
        ratios.append([other.seconds / ours.seconds for other in others])
        row(boards.name, boards.count, ours.total, *ours.cost, *ours.beside(others))
    if rivals:
        means = [("", "", f"{statistics.geometric_mean(each):.2f}") for each in zip(*ratios)]
        row("geometric mean", *[""] * 4, *itertools.chain(*means))


def prove_on_one_thread(bench: Bench, boards: BoardSet) -> Run:
    return bench.prove(boards, "--threads", 1)


def contest(bench: Bench) -> None:
    """All the Code Golf boards, as one process on one thread."""
    table("Proved", "Moves", "Time", "Memory", *bench.if_baseline("Baseline", "Memory", "Ratio"))
    ours, *others = (prove_on_one_thread(build, CONTEST) for build in bench.builds)
    row(ours.proved, ours.total, *ours.cost, *ours.beside(others))


def classic(bench: Bench) -> None:
    """The algorithms on boards of the judges' sizes."""
    algorithms = ("auto", "astar", "ida", "dfs")
    table("Boards", *algorithms)
    for boards in (BoardSet("aoj", 10, 3, 200), BoardSet("poj", 8, 6, 20)):
        runs = [bench.prove(boards, "--threads", 1, "--algorithm", name) for name in algorithms]
        for run in runs:
            require_lengths(boards, [run.total], [runs[0].total])
        name = f"{boards.count} of {boards.side}x{boards.side}, {boards.colors} colours"
        row(name, *(f"{run.seconds:.3f} s" for run in runs))


def threads(bench: Bench) -> None:
    """Two threads against one, on a batch and inside single boards."""
    table(
        "Work", "One thread", "Two threads", "Ratio", "Two processes", "Memory, one", "Memory, two"
    )
    batch = BoardSet("b18c6", 18, 6, 1000)
    work = {"b18c6 as a batch": [batch.write(bench.scratch)]}
    for boards in FRONTIER[:3]:
        work[f"{boards.name}, one board at a time"] = boards.write_each(bench.scratch)
    for name, paths in work.items():
        one = two = twice = 0.0
        peaks = [0.0, 0.0]
        for path in paths:
            rounds = [
                (
                    bench.solve(path, "--exact", "--threads", 1),
                    bench.solve(path, "--exact", "--threads", 2),
                    bench.solve_twice_at_once(path),
                )
                for _ in range(3)
            ]
            alone, shared = median_run(r[0] for r in rounds), median_run(r[1] for r in rounds)
            one, two = one + alone.seconds, two + shared.seconds
            twice += statistics.median(runs[2] for runs in rounds)
            peaks = [max(peaks[0], alone.megabytes), max(peaks[1], shared.megabytes)]
        row(
            *(name, f"{one:.2f} s", f"{two:.2f} s", f"{one / two:.2f}", f"{2 * one / twice:.2f}"),
            *(f"{peak:.0f} MB" for peak in peaks),
        )


def batches(bench: Bench) -> None:
    """Whole batches, with their peak memory."""
    table("Batch", "Flags", "Proved", "Moves", "Time", "Memory")
    small = "--memory-limit 32M"
    runs = [(FRONTIER[0].name, small, bench.prove(FRONTIER[0], *small.split()))]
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
    for boards in (B24C6, *FRONTIER[:3]):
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
