import json
import os
import signal
import subprocess
import sys

from conftest import ROOT
from distributed import Client, LocalCluster

import floodit


def busy_worker(client, run):
    while run.poll() is None:
        for address, tasks in client.processing().items():
            if tasks:
                return address
    raise AssertionError("the run ended before a worker could be killed")


def test_no_label_is_lost_when_a_worker_is_killed(tmp_path):
    levels = floodit.generate(24, count=300, seed=1)
    boards = tmp_path / "boards.jsonl"
    boards.write_text("".join(level.board.to_text() for level in levels))
    settings = dict(host="127.0.0.1", dashboard_address=None, local_directory=str(tmp_path))
    with LocalCluster(n_workers=3, threads_per_worker=1, **settings) as cluster, Client(
        cluster
    ) as client:
        processes = client.run(os.getpid)
        example = [sys.executable, ROOT / "examples" / "label_with_dask.py", boards]
        flags = ["--chunk", "5", "--scheduler", cluster.scheduler_address]
        with subprocess.Popen([*example, *flags], stdout=subprocess.PIPE, text=True) as run:
            lines = [run.stdout.readline()]
            victim = processes[busy_worker(client, run)]
            os.kill(victim, signal.SIGKILL)
            assert run.poll() is None
            lines += run.stdout.readlines()
        assert run.returncode == 0
        assert victim not in client.run(os.getpid).values()

    labels = [json.loads(line) for line in lines]
    assert [(label["board"], label["length"], label["optimal"]) for label in labels] == [
        (level.number, level.par, True) for level in levels
    ]
    assert all(floodit.verify(level.board, label["moves"]) for level, label in zip(levels, labels))
