"""Labels random boards with the value of every move, saves them as .npz, and plots them.

Usage: python3 examples/dataset.py FOLDER [--count N]
"""
import argparse
from pathlib import Path

import numpy
from matplotlib.figure import Figure

import floodit

parser = argparse.ArgumentParser(description="Makes a labelled data set of Flood-It boards.")
parser.add_argument("folder", type=Path, help="for train.npz, test.npz and moves.png")
parser.add_argument("--count", type=int, default=1000, help="boards in each set")
arguments = parser.parse_args()
arguments.folder.mkdir(parents=True, exist_ok=True)

figure = Figure(figsize=(9, 3.5), layout="constrained")
pars, bests = figure.subplots(1, 2)
# Each set has its own seed: boards of one seed are related, even across sizes and colours.
for name in ("train", "test"):
    levels = floodit.generate(10, colors=6, count=arguments.count, seed=name, threads=None)
    boards = [level.board for level in levels]
    values = floodit.move_values(boards, time_limit=None)
    par = values.length.min(axis=1)
    best = values.length == par[:, None]
    numpy.savez_compressed(
        arguments.folder / f"{name}.npz",
        boards=numpy.array(boards, dtype=numpy.int8),
        flooded=numpy.array([board.flooded for board in boards]),
        colors=values.colors,
        values=values.length,
        proved=values.optimal,
        best=best,
    )
    pars.plot(*numpy.unique(par, return_counts=True), "o-", label=name)
    bests.plot(*numpy.unique(best.sum(axis=1), return_counts=True), "o-")

pars.set(xlabel="Fewest moves", ylabel="Boards")
bests.set(xlabel="First moves that are best", xticks=range(1, 7))
pars.legend()
figure.savefig(arguments.folder / "moves.png")
