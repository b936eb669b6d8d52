"""Draws docs/time-by-size.svg."""
import statistics
from pathlib import Path

import matplotlib
from boards import BoardSet
from matplotlib.figure import Figure
from measure import Bench

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "time-by-size.svg"
SERIES = [
    ("auto", 4, range(6, 55, 6), "#0072B2", "o"),
    ("auto", 6, range(6, 39, 4), "#D55E00", "s"),
    ("auto", 10, range(6, 23, 4), "#009E73", "^"),
    ("ida", 6, range(4, 10), "#777777", "x"),
]


def plot(bench: Bench) -> None:
    """The median time to prove a random board, against its side."""
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "floodit"})
    figure = Figure(figsize=(7, 4), layout="tight")
    axes = figure.subplots()
    for algorithm, colors, sides, ink, marker in SERIES:
        medians = []
        for side in sides:
            boards = BoardSet(f"{side} by {colors}", side, colors, 9)
            run = bench.prove(boards, "--threads", 1, "--algorithm", algorithm)
            medians.append(statistics.median(record["seconds"] for record in run.records))
        axes.semilogy(
            sides, medians, color=ink, marker=marker, label=f"{algorithm}, {colors} colours"
        )
    axes.set(xlabel="side of the board", ylabel="seconds to prove (median of 9, one thread)")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(PICTURE, metadata={"Date": None})
