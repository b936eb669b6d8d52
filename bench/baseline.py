"""Builds an earlier commit, to run beside the current one."""
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def git(*arguments: str) -> bytes:
    return subprocess.run(
        ["git", "-C", ROOT, *arguments], stdout=subprocess.PIPE, check=True
    ).stdout


def build_commit(commit: str) -> str:
    """Returns its program. The build is kept for the next run."""
    name = git("rev-parse", "--verify", f"{commit}^{{commit}}").decode().strip()
    source = ROOT / "build" / "baselines" / name
    program = source / "build" / "floodit"
    if not program.exists():
        source.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x", "-C", source], input=git("archive", name), check=True)
        for command in (
            ["cmake", "-G", "Ninja", "-B", "build", "-DCMAKE_BUILD_TYPE=Release"],
            ["cmake", "--build", "build", "--target", "floodit_cli"],
        ):
            subprocess.run(command, cwd=source, stdout=sys.stderr, check=True)
    return str(program)
