"""Lets setuptools build the extension with CMake. pyproject.toml has the rest."""
import os
import subprocess
import sys
from pathlib import Path

import pybind11
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        package = Path(self.get_ext_fullpath(extension.name)).resolve().parent
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        settings = [
            "-DFLOODIT_BUILD_PYTHON=ON",
            "-DFLOODIT_BUILD_CLI=OFF",
            "-DFLOODIT_INSTALL=OFF",
            f"-DPython_EXECUTABLE={sys.executable}",
            f"-Dpybind11_DIR={pybind11.get_cmake_dir()}",
        ]
        install = ["--component", "python", "--strip", "--prefix", str(package)]
        for arguments in (
            ["-S", ".", "-B", self.build_temp, *settings],
            ["--build", self.build_temp, "--config", "Release", "--parallel", jobs],
            ["--install", self.build_temp, "--config", "Release", *install],
        ):
            subprocess.run(["cmake", *arguments], check=True)


setup(
    ext_modules=[Extension("floodit._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    # build/ is the command's.
    options={"build": {"build_base": "build-python"}},
)
