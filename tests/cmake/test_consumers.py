"""Other projects, outside the checkout, use floodit in each way that docs/library.md gives."""
import json
import re
import shutil

import pytest
import reuse_object
from conftest import BUILD, ROOT, run
from git_copy import git_url_of_copy

FIND, FETCH = re.findall(r"```cmake\n(.*?)```", (ROOT / "docs" / "library.md").read_text(), re.S)
VERSION = json.loads((ROOT / "npm" / "package.json").read_text())["version"]
ANSWER = "3 moves, proved: 1 2 1"
# Finding any of these is an error.
FORBIDDEN = [
    f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON"
    for name in "nlohmann_json GTest PNG JPEG Python pybind11".split()
]


def build_and_run(folder, lines, *settings):
    header = "cmake_minimum_required(VERSION 3.21)\nproject(game CXX)\n"
    (folder / "CMakeLists.txt").write_text(f"{header}add_executable(game main.cpp)\n{lines}")
    if not (folder / "main.cpp").exists():
        shutil.copy(ROOT / "examples" / "solve.cpp", folder / "main.cpp")
    run("cmake", "-S", folder, "-B", folder / "build", "-G", "Ninja", *settings)
    run("cmake", "--build", folder / "build")
    return run(folder / "build" / "game")


def test_find_package(tmp_path, prefix):
    output = build_and_run(tmp_path, FIND, f"-DCMAKE_PREFIX_PATH={prefix}", *FORBIDDEN)
    assert output.startswith(ANSWER)


@pytest.mark.parametrize("wanted, found", [("0.1", VERSION), ("0.2", VERSION), ("99", "none")])
def test_find_package_takes_this_version_for_an_earlier_one(tmp_path, prefix, wanted, found):
    (tmp_path / "CMakeLists.txt").write_text(
        f"""cmake_minimum_required(VERSION 3.21)
        project(game CXX)
        find_package(floodit {wanted} QUIET)
        if(NOT floodit_FOUND)
          set(floodit_VERSION none)
        endif()
        message(STATUS "floodit is ${{floodit_VERSION}}")"""
    )
    output = run("cmake", "-S", tmp_path, "-B", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    assert f"floodit is {found}\n" in output


def test_the_image_files_component(tmp_path, prefix):
    (tmp_path / "main.cpp").write_text(
        """#include <floodit/image_files.hpp>
        #include <iostream>
        int main() {
          std::cout << floodit::decode_image(floodit::encode_png({1, 1, {9, 9, 9, 255}})).width;
        }"""
    )
    lines = """find_package(floodit REQUIRED COMPONENTS image_files)
        target_link_libraries(game PRIVATE floodit::image_files)"""
    assert build_and_run(tmp_path, lines, f"-DCMAKE_PREFIX_PATH={prefix}") == "1"


def test_fetch_content_brings_the_library_alone(tmp_path, monkeypatch):
    repository = git_url_of_copy(tmp_path / "floodit")
    lines = re.sub(r"GIT_REPOSITORY \S+", f"GIT_REPOSITORY {repository}", FETCH)
    for name, value in reuse_object.settings(BUILD / "floodit").items():
        monkeypatch.setenv(name, value)
    assert build_and_run(tmp_path, lines, *FORBIDDEN).startswith(ANSWER)
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build", "-DCMAKE_BUILD_TYPE=")
    commands = run("ninja", "-C", tmp_path / "build", "-t", "commands").splitlines()
    [own] = [line for line in commands if line.endswith("main.cpp")]
    assert "-W" not in own
    assert not re.search("CLI11_|FMT_", (tmp_path / "build" / "CMakeCache.txt").read_text())
    # The solver is optimised although this project chose no build type.
    [prover] = [line for line in commands if line.endswith("vector_builds.cxx")]
    assert "-O3" in prover
    run("cmake", "--install", tmp_path / "build", "--prefix", tmp_path / "installed")
    assert not (tmp_path / "installed").exists()


def test_the_vector_code_compiles_unoptimised(tmp_path):
    """For every instruction set, as in a project's debug build."""
    sources = [path for path in ROOT.glob("src/**/*.cpp") if "foreach_target" in path.read_text()]
    assert sources
    flags = ["-std=c++20", "-O0", "-Wno-psabi", f"-I{ROOT}/include", f"-I{ROOT}/src"]
    for source in sources:
        run("g++", *flags, "-S", source, "-o", tmp_path / "code.s")


def test_the_debian_package(tmp_path):
    [package] = (ROOT / "dist").glob("floodit_*.deb")
    assert "libpng" in run("dpkg-deb", "--field", package, "Depends")
    assert run("dpkg-deb", "--field", package, "Version").strip() == VERSION
    run("dpkg-deb", "--extract", package, tmp_path / "root")
    usr = tmp_path / "root" / "usr"
    solving = ["solve", "--board", "012112221", "--output", "moves"]
    assert run(usr / "bin" / "floodit", *solving) == "1 2 1\n"
    for path in (
        "man/man1/floodit.1",
        "bash-completion/completions/floodit",
        "fish/vendor_completions.d/floodit.fish",
    ):
        assert "floodit" in (usr / "share" / path).read_text()
    assert build_and_run(tmp_path, FIND, f"-DCMAKE_PREFIX_PATH={usr}").startswith(ANSWER)
