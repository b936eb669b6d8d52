"""A compiler launcher, for the tests that build floodit as another project would.

It takes the library's objects from the command's build, which has just compiled the same sources.
All else is done for real: fetching, configuring, compiling the project's own files and linking.
"""
import os
import shutil
import sys
from pathlib import Path


def settings(program):
    """Environment variables for CMake. With FLOODIT_WHOLE=1 everything is compiled anew."""
    if os.environ.get("FLOODIT_WHOLE"):
        return {"CMAKE_BUILD_TYPE": "None"}
    return {"CMAKE_CXX_COMPILER_LAUNCHER": f"{sys.executable};{__file__};{Path(program).parent}"}


if __name__ == "__main__":
    build, *command = sys.argv[1:]
    output = Path(command[command.index("-o") + 1])
    if built := next(Path(build).glob(f"*/CMakeFiles/floodit*.dir/**/{output.name}"), None):
        shutil.copy(built, output)
    else:
        os.execvp(command[0], command)
