import collections
import json
import os
import random
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.path.abspath(os.environ.get("FLOODIT", ROOT / "build" / "floodit"))
# The one way to the published boards. A test that uses them is marked `needs_shared`.
SHARED = Path(os.environ.get("FLOODIT_BOARDS", ROOT.parent / "shared" / "boards")).resolve()
needs_shared = pytest.mark.needs_shared


def pytest_runtest_setup(item):
    if item.get_closest_marker("needs_shared") and not SHARED.is_dir():
        pytest.skip(f"the published boards are not in {SHARED}")


def pytest_collection_modifyitems(items):
    """With FLOODIT_BRIEF=1, as in the sanitizers' usual runs, a test takes every fifth case."""
    if os.environ.get("FLOODIT_BRIEF"):
        cases = collections.defaultdict(list)
        for item in items:
            cases[item.nodeid.split("[")[0]].append(item)
        items[:] = [item for of_one_test in cases.values() for item in of_one_test[::5]]


def run(*arguments, stdin="", status=0, **options):
    done = subprocess.run(
        [PROGRAM, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        text=True,
        timeout=600,
        **options,
    )
    assert done.returncode == status, done.stderr
    return done


def records(*arguments, **options):
    lines = run(*arguments, "--output", "json", **options).stdout.splitlines()
    return [json.loads(line) for line in lines]


def grid(side, colors, seed=0):
    pick = random.Random(seed)
    rows = ("".join(pick.choices("123456789"[:colors], k=side)) for _ in range(side))
    return "\n".join(rows) + "\n"


def grids(count, side, colors):
    return "\n".join(grid(side, colors, seed) for seed in range(count))


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file
