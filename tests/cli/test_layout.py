import ast
import graphlib
import re
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT

# A folder may also use what those it names may use.
BUILDS_ON = {
    "base": "",
    "board": "base",
    "colors": "board",
    "proof": "board",
    "screenshot": "colors",
    "picture": "colors",
    "formats": "screenshot picture",
    "graph": "board",
    "lanes": "graph",
    "search": "lanes",
    "engine": "search",
    "coach": "engine formats",
    "levels": "coach",
    "grading": "coach",
    "calls": "levels grading proof",
}
MAY_USE = {}
for folder, beneath in BUILDS_ON.items():
    MAY_USE[folder] = {used for name in beneath.split() for used in {name, *MAY_USE[name]}}
PUBLIC_HEADERS = {
    "base": "error image position json_value",
    "board": "board verify",
    "colors": "palette",
    "proof": "proof",
    "screenshot": "screenshot",
    "picture": "render",
    "formats": "formats",
    "engine": "solve batch",
    "coach": "game coach",
    "levels": "convert generate assess",
    "grading": "grade",
    "calls": "json",
    "outside": "floodit image_files",
}
HOME = {name: folder for folder, names in PUBLIC_HEADERS.items() for name in names.split()}
FOLDERS = sorted(path.name for path in (ROOT / "src").iterdir() if path.is_dir())


def sources(*folders):
    return [path for folder in folders for path in (ROOT / folder).rglob("*.[ch]pp")]


def includes(paths):
    pattern = re.compile(r'^#include [<"](.*[./].*)[>"]', re.MULTILINE)
    return {found for path in paths for found in pattern.findall(path.read_text())}


@pytest.mark.parametrize("folder", FOLDERS)
def test_includes_point_one_way(folder):
    public = [path for path in sources("include") if HOME[path.stem] == folder]
    named = [Path(name) for name in includes(sources(f"src/{folder}") + public)]
    used = {HOME[name.stem] if name.parts[0] == "floodit" else name.parts[0] for name in named}
    assert used & {*FOLDERS, "outside"} <= MAY_USE[folder] | {folder}


def test_the_checker_shares_no_private_code():
    named = includes(sources("src/proof"))
    assert {name.split("/")[0] for name in named} == {"proof", "floodit"}


def test_front_ends_see_only_public_headers():
    named = includes(sources("cli", "c", "python", "npm/wasm", "image_files"))
    assert named and not {name.split("/")[0] for name in named} & {*FOLDERS, ".."}


def test_public_headers_need_only_the_standard_library():
    named = includes(sources("include"))
    assert named and all(name.startswith("floodit/") for name in named)


def test_only_the_systems_own_folders_know_the_system():
    system = re.compile(r"(sys/.*|unistd|fcntl|poll|termios|sched|pthread|windows|io)\.h")
    knowing = {
        path.relative_to(ROOT).as_posix()
        for path in sources("cli", "c", "src", "image_files")
        if any(map(system.fullmatch, includes([path])))
    }
    own = {name for name in knowing if re.match("cli/system/(posix|windows)/", name)}
    # That one only asks Linux for huge pages.
    assert own and knowing - own == {"src/lanes/slabs.cpp"}


def test_the_library_uses_a_compilers_extensions_only_under_a_condition():
    extension = re.compile(r"__builtin_|__attribute__|__int128|__restrict|__asm|__typeof")
    conditional = re.compile(r"^#if[^\n]*__GNUC__.*?^#(else|endif)", re.M | re.S)
    texts = {path: path.read_text() for path in sources("include", "src", "c", "image_files")}
    assert any(map(extension.search, texts.values()))
    assert not [path for path, text in texts.items() if extension.search(conditional.sub("", text))]


def test_only_lanes_uses_vector_operations():
    assert {path.parent.name for path in sources("src") if "hn::" in path.read_text()} == {"lanes"}


def test_only_instruction_sets_that_can_be_chosen_are_compiled():
    names = subprocess.check_output(["nm", "--demangle", PROGRAM], text=True)
    compiled = set(re.findall(r"floodit::detail::N_(\w+)", names))
    assert 1 >= len(compiled - {"AVX2"}) and compiled


def test_every_choice_by_neighbors_is_a_switch_with_no_default():
    """The compiler then names each one that a new kind is missing from."""
    folders = "src", "cli", "c", "python", "npm/wasm"
    for path in [*sources(*folders), ROOT / "tests/oracles/oracle.cpp"]:
        text = path.read_text()
        assert not re.search(r"[=!]=\s*Neighbors::|Neighbors::\w+\s*[=!]=", text), path
        assert not ("case Neighbors::" in text and "default:" in text), path


def test_the_library_names_no_flag():
    assert not [
        path for path in sources("src") if re.search(r'"[^"\n]*--[a-z]+[ "]', path.read_text())
    ]


def test_python_modules_import_in_no_circle():
    imports = {}
    for path in (ROOT / "python" / "floodit").glob("*.py*"):
        nodes = ast.walk(ast.parse(path.read_text()))
        own = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.level]
        imports[path.stem] = {node.module or node.names[0].name for node in own}
    order = list(graphlib.TopologicalSorter(imports).static_order())
    assert order.index("_errors") < order.index("_results")


def test_tests_find_the_published_boards_through_one_setting():
    """So that FLOODIT_BOARDS hides them all, and a run without them shows what a clone gets."""
    path_to_them = re.compile(
        r"""["'`]\S*(/shared\b|shared\W+boards)|ROOT\.parent|FLOODIT_BOARDS"""
    )
    finders = {
        path.relative_to(ROOT).as_posix(): found
        for path in (ROOT / "tests").rglob("*")
        if path.suffix in {".py", ".js", ".sh", ".cpp", ".hpp", ".txt"} and path != Path(__file__)
        if (found := list(filter(path_to_them.search, path.read_text("latin-1").splitlines())))
    }
    assert finders.keys() == {"tests/cli/conftest.py", "tests/javascript/shared-boards.test.js"}
    assert all("FLOODIT_BOARDS" in line for lines in finders.values() for line in lines)
