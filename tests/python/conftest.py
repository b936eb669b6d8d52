import json
import os
import subprocess
from pathlib import Path

import pytest

import floodit

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.path.abspath(os.environ.get("FLOODIT", ROOT / "build" / "floodit"))
SMALL = [[0, 1, 2], [1, 1, 2], [2, 2, 1]]


def records(*arguments, stdin=None):
    """What the command prints, which the package must agree with."""
    printed = subprocess.check_output([PROGRAM, *map(str, arguments)], input=stdin, text=True)
    return [json.loads(line) for line in printed.splitlines()]


@pytest.fixture(scope="session")
def unprovable():
    return floodit.generate(70, colors=8, seed=1, time_limit=0)[0].board
