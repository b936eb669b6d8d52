import itertools
import json
import os
import signal
import subprocess
import sys

from conftest import ROOT
from distributed import Client, LocalCluster

import floodit


def test_no_label_is_lost_when_a_worker_is_killed(tmp_path):
    def die_in_the_third_chunk():
        """Runs in the worker, which the cluster then replaces with a sound one."""
        solve_many, chunks = floodit.solve_many, itertools.count(1)

        def solve_or_die(*arguments, **options):
            if next(chunks) == 3:
                os.kill(os.getpid(), signal.SIGKILL)
            return solve_many(*arguments, **options)

        floodit.solve_many = solve_or_die
        return os.getpid()

    levels = floodit.generate(8, count=40, seed=1)
    boards = tmp_path / "boards.jsonl"
    boards.write_text("".join(level.board.to_text() for level in levels))
    settings = dict(host="127.0.0.1", dashboard_address=None, local_directory=str(tmp_path))
    with LocalCluster(n_workers=1, threads_per_worker=1, **settings) as cluster:
        with Client(cluster) as client:
            (victim,) = client.run(die_in_the_third_chunk).values()
            example = [sys.executable, ROOT / "examples" / "label_with_dask.py", boards]
            flags = ["--chunk", "5", "--scheduler", cluster.scheduler_address]
            printed = subprocess.check_output([*example, *flags], text=True, timeout=300)
            (survivor,) = client.run(os.getpid).values()
    assert survivor != victim

    labels = [json.loads(line) for line in printed.splitlines()]
    assert [(label["board"], label["length"], label["optimal"]) for label in labels] == [
        (level.number, level.par, True) for level in levels
    ]
    assert all(floodit.verify(level.board, label["moves"]) for level, label in zip(levels, labels))
