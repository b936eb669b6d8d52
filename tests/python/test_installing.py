import doctest
import json
import os
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import reuse_object
from conftest import PROGRAM, ROOT
from git_copy import git_url_of_copy
from linking import foreign_libraries

import floodit


def test_the_wheel_is_what_is_tested():
    assert ROOT not in Path(floodit.__file__).parents


def test_the_wheel_brings_every_library_that_it_needs():
    package = Path(floodit.__file__).resolve().parent
    binaries = list(package.glob("*.so*"))
    needed = set().union(*map(foreign_libraries, binaries))
    assert needed == {path.name for path in binaries} - {Path(floodit._core.__file__).name}
    # It is those copies that are loaded, and their names are nobody else's.
    loaded = Path("/proc/self/maps").read_text()
    assert needed and all("floodit" in name and f"{package}/{name}" in loaded for name in needed)


def test_every_package_has_the_commands_version():
    versions = {
        floodit.__version__,
        metadata.version("floodit"),
        json.loads((ROOT / "npm" / "package.json").read_text())["version"],
        subprocess.check_output([PROGRAM, "--version"], text=True).split()[-1],
    }
    assert len(versions) == 1


def test_the_wheel_states_its_licence():
    assert metadata.metadata("floodit")["License"] == "MIT"


def test_the_manual_shows_real_output():
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / "docs" / "python.md").read_text(), re.S)
    examples = doctest.DocTestParser().get_doctest("".join(blocks), {}, "python.md", None, 0)
    for failed, tried in (doctest.DocTestRunner().run(examples), doctest.testmod(floodit)):
        assert tried and not failed


def test_a_type_checker_sees_the_types(tmp_path):
    program = """import floodit, numpy
length: int = floodit.solve(numpy.eye(2), time_limit=None).length
floodit.solve_many(floodit.read("a.txt"), threads=2)[0].board.play([1])
floodit.solve([[1, 2]], algorithm="bfs")
"""
    command = [sys.executable, "-m", "mypy", "--strict", "-c", program]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert re.findall(r":(\d+): error", report) == ["4"], report


def test_it_installs_from_a_git_url(tmp_path):
    repository = git_url_of_copy(tmp_path / "source")
    python = tmp_path / "venv" / "bin" / "python"
    venv = ["-m", "venv", "--system-site-packages", "--without-pip", tmp_path / "venv"]
    subprocess.run([sys.executable, *venv], check=True)
    install = ["-m", "pip", "install", "-q", "--no-index", "--no-build-isolation"]
    quick = reuse_object.settings(PROGRAM)
    subprocess.run([python, *install, f"git+{repository}"], check=True, env=os.environ | quick)
    script = "import floodit; print(floodit.__file__, *floodit.solve('012112221').moves)"
    path, *moves = subprocess.check_output([python, "-c", script], cwd=tmp_path, text=True).split()
    assert path.startswith(str(tmp_path)) and moves == ["1", "2", "1"]
