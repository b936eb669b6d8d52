"""Runs benchmarks and prints Markdown tables. Every answer is replayed outside the timed part."""
import argparse
import tempfile
from pathlib import Path

from anytime import hurried, large, shapes, thin
from baseline import build_commit
from design import climbing, counting, rating, score
from exact import batches, classic, contest, levels, proofs, speed, threads
from free import free_levels, free_peer, free_random
from frontier import frontier, reach
from measure import Bench
from plot import plot
from screens import painted_screens, real_screens

SECTIONS = {
    section.__name__: section
    for section in (
        speed,
        contest,
        classic,
        threads,
        frontier,
        reach,
        thin,
        batches,
        proofs,
        levels,
        score,
        rating,
        counting,
        climbing,
        large,
        hurried,
        shapes,
        free_levels,
        free_peer,
        free_random,
        painted_screens,
        real_screens,
        plot,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"all, or of: {' '.join(SECTIONS)}")
    parser.add_argument("--program", default="build/floodit")
    parser.add_argument("--peer", help="a command, with {} for its input file")
    parser.add_argument("--baseline", metavar="COMMIT", help="an earlier commit, to run beside")
    arguments = parser.parse_args()
    names = arguments.sections or ["speed", "classic"]
    names = list(SECTIONS) if names == ["all"] else names
    if unknown := set(names) - set(SECTIONS):
        parser.error(f"no such section: {' '.join(unknown)}")
    baseline = build_commit(arguments.baseline) if arguments.baseline else None
    for name in names:
        print(f"\n{SECTIONS[name].__doc__}")
        with tempfile.TemporaryDirectory() as scratch:
            SECTIONS[name](Bench(arguments.program, arguments.peer, baseline, Path(scratch)))


if __name__ == "__main__":
    main()
