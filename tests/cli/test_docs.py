"""The examples in the docs and in --help are run."""
import os
import re
import shutil
import subprocess
import sys

import pytest
from conftest import PROGRAM, ROOT, run

PAGES = [ROOT / "README.md", ROOT / "npm" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SESSIONS = [
    pytest.param(
        block, id=f"{page.stem}-{number}", marks=[pytest.mark.posix] * ("python3" in block)
    )
    for page in PAGES
    for number, block in enumerate(re.findall(r"```console\n(.*?)```", page.read_text(), re.S))
]
COMMANDS = "solve verify convert hint review generate rate render play judge completion man".split()


@pytest.fixture
def shell(tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    path = os.pathsep.join([*map(os.path.dirname, (PROGRAM, sys.executable)), os.environ["PATH"]])

    def run_line(line):
        command = ["bash", "-o", "pipefail", "-c", line]
        environment = {**os.environ, "PATH": path}
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, (line, done.stderr)
        return done.stdout

    return run_line


@pytest.mark.parametrize("session", SESSIONS)
def test_docs_show_real_output(shell, session):
    for step in session.split("$ ")[1:]:
        line, expected = step.split("\n", 1)
        assert shell(line) == expected


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples_that_run(shell, command):
    examples = run(command, "--help").stdout.split("Examples:\n")[1].strip().splitlines()
    assert all(f"floodit {command}" in line for line in examples)
    for line in examples if command != "play" else []:
        shell(line)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
        assert target.startswith("http") or (page.parent / target).exists()


def test_the_man_page_has_every_flag():
    page = run("man").stdout.replace("\\-", "-")
    for command in COMMANDS:
        flags = set(re.findall(r"--[a-z-]+", run(command, "--help").stdout))
        assert flags and all(flag in page for flag in flags)


@pytest.mark.parametrize(
    "typed, offered",
    [("ge", "generate"), ("solve --ma", "--max-moves"), ("solve --output j", "json")],
)
def test_bash_completes_commands_flags_and_values(shell, typed, offered):
    setup = f"COMP_WORDS=(floodit {typed}); COMP_CWORD={len(typed.split())}"
    script = f'source <(floodit completion bash); {setup}; _floodit; echo "${{COMPREPLY[*]}}"'
    assert shell(script) == offered + "\n"
