"""Labels boards with their optimal moves on a Dask cluster, as JSON Lines in input order.

    floodit generate --count 100000 --seed 1 > boards.jsonl
    python label_with_dask.py boards.jsonl --scheduler tcp://HOST:8786 > labels.jsonl

Every worker needs floodit installed. Without --scheduler, the cluster is this machine.
"""
import argparse
import json
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from distributed import Client, Future

import floodit


def label(
    client: Client, boards: list[floodit.Board], chunk: int, time_limit: float
) -> Iterator[floodit.Result]:
    """Dask runs a dead worker's chunks again, since each task carries its own boards.

    Scattering the boards first would lose them with the worker that held them.
    """
    waiting: deque[Future] = deque()
    for first in range(0, len(boards), chunk):
        # Dask runs a task on each of a worker's threads, and floodit releases the GIL.
        share = boards[first : first + chunk]
        waiting.append(client.submit(solve_chunk, tuple(share), time_limit, pure=False))
        # A few chunks in hand keep every thread busy, and the cluster's memory flat.
        while len(waiting) > 4 * max(1, sum(client.nthreads().values())):
            yield from waiting.popleft().result()
    while waiting:
        yield from waiting.popleft().result()


def solve_chunk(boards: tuple[floodit.Board, ...], time_limit: float) -> list[floodit.Result]:
    return floodit.solve_many(boards, time_limit=time_limit, threads=1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Labels Flood-It boards on a Dask cluster.")
    parser.add_argument("boards", type=Path, help="a file in any of floodit's formats")
    parser.add_argument("--scheduler", help="the address of a running cluster")
    parser.add_argument("--chunk", type=int, default=200, help="boards in each task")
    parser.add_argument("--time-limit", type=float, default=60, help="seconds for each board")
    arguments = parser.parse_args()

    boards = floodit.read(arguments.boards)
    local = {} if arguments.scheduler else {"dashboard_address": None}
    with Client(arguments.scheduler, **local) as client:
        results = label(client, boards, arguments.chunk, arguments.time_limit)
        for number, result in enumerate(results, 1):
            fields = ("length", "moves", "lower_bound", "optimal", "stop")
            record = {"board": number, **{name: getattr(result, name) for name in fields}}
            print(json.dumps(record), flush=True)


if __name__ == "__main__":
    main()
