"""Lets a wheel travel, by giving its extension copies of the libraries that it links."""
import re
import shutil
import subprocess
from pathlib import Path

# The C runtime, which every Linux has and no process may have twice.
SYSTEM = re.compile(r"(ld-linux.*|lib(c|m|dl|rt|pthread|gcc_s))\.so")


def patchelf(*arguments: object) -> str:
    return subprocess.check_output(["patchelf", *map(str, arguments)], text=True)


def needs(binary: Path) -> list[str]:
    return [name for name in patchelf("--print-needed", binary).split() if not SYSTEM.match(name)]


def bundle_libraries(extension: Path, linked: Path) -> None:
    """`linked` is the same extension where it was built, and still finds its libraries."""
    report = subprocess.check_output(["ldd", linked], text=True)
    places = dict(re.findall(r"(\S+) => (.+) \(0x", report))
    waiting = [extension]
    while waiting:
        binary = waiting.pop()
        for name in needs(binary):
            # Under its own name, it would stand in for the copy that another module needs.
            copy = extension.with_name("libfloodit-" + name.removeprefix("lib"))
            if not copy.exists():
                waiting.append(shutil.copyfile(places[name], copy))
                patchelf("--set-soname", copy.name, copy)
            patchelf("--replace-needed", name, copy.name, binary)
        patchelf("--set-rpath", "$ORIGIN", binary)
