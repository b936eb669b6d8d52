import subprocess
import sys
from pathlib import Path


def test_the_python_program_still_works():
    # -E: PYTHONOPTIMIZE would remove its assertions.
    command = [sys.executable, "-E", Path(__file__).parent / "0.1/program.py"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
