"""Times whole processes, and checks their answers afterwards."""
import json
import shlex
import subprocess
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Callable, Iterable, TypeVar

from boards import LINES, BoardSet

Task = TypeVar("Task")


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str

    @property
    def records(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.splitlines()]

    @property
    def total(self) -> int:
        return sum(record["length"] for record in self.records)

    @property
    def cost(self) -> list[str]:
        digits = 3 if self.seconds < 1 else 1
        return [f"{self.seconds:.{digits}f} s", f"{self.megabytes:.0f} MB"]

    def beside(self, others: Iterable["Run"]) -> list[str]:
        """For each of the others: its time, its memory, and how many times as long it took."""
        return [cell for run in others for cell in (*run.cost, f"{run.seconds / self.seconds:.2f}")]

    @property
    def proved(self) -> int:
        return sum(record["optimal"] for record in self.records)


@dataclass
class Bench:
    program: str
    peer: str | None
    baseline: str | None
    scratch: Path

    @property
    def builds(self) -> list["Bench"]:
        """This one, then the baseline if there is one."""
        return [self, replace(self, program=self.baseline)] if self.baseline else [self]

    def in_turns(
        self, rounds: Iterable[Task], run: Callable[["Bench", Task], Run]
    ) -> list[list[Run]]:
        """Each build's runs. They take turns, so that the machine's drift falls on all alike."""
        turns = [[run(build, task) for build in self.builds] for task in rounds]
        return [list(runs) for runs in zip(*turns)]

    def if_baseline(self, *cells: str) -> tuple[str, ...]:
        return cells if self.baseline else ()

    def time(self, command: list[str]) -> Run:
        memory, output = self.scratch / "memory", self.scratch / "output"
        with output.open("w") as file:
            began = time.perf_counter()
            subprocess.run(["time", "-f", "%M", "-o", memory, *command], stdout=file, check=True)
            seconds = time.perf_counter() - began
        return Run(seconds, int(memory.read_text()) / 1024, output.read_text())

    def verify(self, path: Path, start: str | None, answers: str) -> None:
        command = [self.program, "verify", *input_flags(path, start), "-"]
        subprocess.run(command, input=answers, text=True, stdout=subprocess.DEVNULL, check=True)

    def solve(self, path: Path, *flags: object, start: str | None = "top-left") -> Run:
        command = [self.program, "solve", *input_flags(path, start), "--output", "json"]
        run = self.time(command + [str(flag) for flag in flags])
        self.verify(path, start, run.output)
        return run

    def solve_freely(self, path: Path, *flags: object) -> Run:
        return self.solve(path, *flags, start="any")

    def solve_twice_at_once(self, path: Path) -> float:
        """The seconds for two separate one-thread runs: what the machine itself can scale to."""
        command = [
            self.program,
            "solve",
            *input_flags(path, "top-left"),
            "--exact",
            "--threads",
            "1",
            "--output",
            "json",
        ]
        began = time.perf_counter()
        for process in [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]:
            process.wait()
        return time.perf_counter() - began

    def prove(self, boards: BoardSet, *flags: object) -> Run:
        run = self.solve(boards.write(self.scratch), "--exact", *flags, start=boards.start)
        require_lengths(boards, [record["length"] for record in run.records], boards.optima())
        return run

    def run_peer(self, boards: BoardSet, optima: list[int]) -> Run:
        """The peer writes a line of moves for each board: to a file beside the input, or out."""
        path = boards.write(self.scratch)
        run = self.time([word.replace("{}", str(path)) for word in shlex.split(self.peer or "")])
        written = list(self.scratch.glob(f"{path.name}?*"))
        lines = (written[0].read_text() if written else run.output).splitlines()
        answers = ["".join(line.split()) for line in lines[: boards.count]]
        self.verify(path, boards.start, "".join(" ".join(moves) + "\n" for moves in answers))
        require_lengths(boards, [len(moves) for moves in answers], optima)
        return run


def input_flags(path: Path, start: str | None) -> list[str]:
    """With no start, the file's own holds. "any" is the free game."""
    kind = "line" if path.name.endswith(LINES) else "auto"
    rules = ["--free"] if start == "any" else ["--start", start] if start else []
    return [*rules, "--format", kind, str(path)]


def require_lengths(boards: BoardSet, lengths: list[int], optima: list[int] | None) -> None:
    if optima is not None and lengths != optima:
        raise SystemExit(f"{boards.name}: the lengths are not the optima")


def median_run(runs: Iterable[Run]) -> Run:
    ordered = sorted(runs, key=lambda run: run.seconds)
    return ordered[len(ordered) // 2]


def table(*headings: str) -> None:
    print()
    row(*headings)
    print("|" + "---|" * len(headings))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
