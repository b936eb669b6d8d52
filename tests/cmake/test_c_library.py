"""The installed shared library, used as docs/c.md says."""
import ctypes
import json
import re
import shlex

import pytest
from conftest import BUILD, ROOT, run
from linking import foreign_libraries


@pytest.fixture(scope="module")
def library(prefix):
    [path] = prefix.rglob("libfloodit_c.so")
    return path


@pytest.fixture(scope="module")
def call(library):
    loaded = ctypes.CDLL(library)
    loaded.floodit_call.restype = ctypes.c_void_p

    def reply_to(name, request):
        reply = loaded.floodit_call(name.encode(), request.encode())
        text = ctypes.string_at(reply).decode()
        loaded.floodit_free(ctypes.c_void_p(reply))
        return text

    return reply_to


def promised_by(example):
    return re.search(r'(\{"best".*)\.\.\.', example.read_text())[1]


def test_it_exports_only_what_its_header_declares(library):
    declared = re.findall(r"^\w\S* (\w+)\(", (ROOT / "include/floodit/floodit.h").read_text(), re.M)
    exported = run("nm", "--dynamic", "--defined-only", "--just-symbols", library).split()
    assert sorted(exported) == sorted(declared) != []


def test_it_needs_only_the_systems_libraries(library):
    assert foreign_libraries(library) == set()
    assert "libpng16.so.16" in foreign_libraries(BUILD / "floodit")


def test_the_c_example_builds_with_pkg_config(library, tmp_path, monkeypatch):
    monkeypatch.setenv("PKG_CONFIG_PATH", str(library.parent / "pkgconfig"))
    monkeypatch.setenv("LD_LIBRARY_PATH", str(library.parent))
    flags = shlex.split(run("pkg-config", "--cflags", "--libs", "floodit"))
    example = ROOT / "examples" / "hint.c"
    strict = "-std=c89", "-Wall", "-Wextra", "-Wpedantic", "-Werror"
    run("cc", *strict, example, *flags, "-o", tmp_path / "hint")
    assert run(tmp_path / "hint").startswith(promised_by(example))


def test_the_c_sharp_example(library, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    # As in a game's folder, the library lies alone beside the program.
    (tmp_path / library.name).write_bytes(library.read_bytes())
    example = ROOT / "examples" / "Hint.cs"
    run("mcs", "-warnaserror", example, f"-out:{tmp_path / 'Hint.exe'}")
    assert run("mono", tmp_path / "Hint.exe").startswith(promised_by(example))


@pytest.mark.parametrize("name", ["solve", "hint", "review"])
@pytest.mark.parametrize("rules", [{}, {"free": True}, {"goal": 2}])
def test_a_reply_is_the_commands_json(call, name, rules):
    board = {"grid": [[0, 1, 2], [1, 1, 2], [2, 2, 1]], "rules": rules, "played": [2]}
    board |= {"played_cells": [[0, 0]]} if "free" in rules else {}
    command = BUILD / "floodit", name, "--board", json.dumps(board), "--output", "json"
    printed = json.loads(run(*command))
    reply = json.loads(call(name, json.dumps({"board": board})))
    assert printed.keys() - reply.keys() == {"board"}
    assert all(reply[key] == printed[key] for key in printed.keys() - {"board", "seconds"})


def test_the_manual_shows_real_replies(call):
    page = (ROOT / "docs" / "c.md").read_text()
    examples = re.findall(r"^(\w+) +(\{.*\})\n +→ (.*)", page, re.M)
    assert len(examples) > 3
    for name, request, reply in examples:
        assert re.fullmatch(re.escape(reply).replace("…", ".*"), call(name, request))


def test_the_manual_lists_every_call(call):
    names = json.loads(call("", "{}"))["error"].split("; use ")[1].split(", ")
    listed = re.findall(r"^\| `(\w+)` \|", (ROOT / "docs" / "c.md").read_text(), re.M)
    assert len(names) > 10 and set(names) <= set(listed)
