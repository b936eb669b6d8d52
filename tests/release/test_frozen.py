"""Each release leaves a folder of programs and stored files that every later one must serve."""
import hashlib
import os
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
RELEASE = HERE / "0.1"


def test_no_frozen_file_was_edited_added_or_removed():
    listed = [line.split() for line in (HERE / "0.1.sha256").read_text().splitlines()]
    found = {
        path.relative_to(HERE).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in RELEASE.rglob("*")
        if path.is_file()
    }
    assert found == {name: digest for digest, name in listed}


def test_the_shell_script_still_works():
    program = HERE.parent.parent / os.environ.get("FLOODIT", "build/floodit")
    done = subprocess.run(
        ["bash", RELEASE / "program.sh"],
        env={**os.environ, "FLOODIT": str(program)},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stderr
