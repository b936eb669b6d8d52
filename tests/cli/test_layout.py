import re

import pytest
from conftest import ROOT

MAY_INCLUDE = {
    "board": {"board"},
    "formats": {"formats", "board"},
    "screenshot": {"screenshot"},
    "picture": {"picture", "board"},
    "proof": {"proof"},
    "graph": {"graph", "board"},
    "lanes": {"lanes", "graph"},
    "search": {"search", "lanes", "graph"},
    "engine": {"engine", "search", "lanes", "graph"},
}


def includes(folder, pattern):
    return {
        found
        for path in folder.rglob("*.?pp")
        for found in re.findall(pattern, path.read_text(), re.MULTILINE)
    }


@pytest.mark.parametrize("folder", sorted(p.name for p in (ROOT / "src").iterdir() if p.is_dir()))
def test_includes_point_one_way(folder):
    assert includes(ROOT / "src" / folder, r'^#include "(\w+)/') <= MAY_INCLUDE[folder]


def test_public_headers_need_only_the_standard_library():
    named = includes(ROOT / "include", r'^#include [<"](.*[./].*)[>"]')
    assert named and all(name.startswith("floodit/") for name in named)


def test_only_lanes_uses_vector_operations():
    users = {p.parent.name for p in (ROOT / "src").rglob("*.?pp") if "hn::" in p.read_text()}
    assert users == {"lanes"}
