"""Lets setuptools build the extension with CMake. pyproject.toml has the rest."""
import json
import os
import runpy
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
        # `make wheel` names the command's build folder, so that the library is compiled once.
        shared = os.environ.get("FLOODIT_BUILD_DIR")
        folder = shared or self.build_temp
        settings = [
            "-DFLOODIT_BUILD_PYTHON=ON",
            f"-DPython_EXECUTABLE={sys.executable}",
            f"-Dpybind11_DIR={pybind11.get_cmake_dir()}",
        ]
        if not shared:
            settings += [f"-DFLOODIT_{it}=OFF" for it in ("BUILD_CLI", "BUILD_C", "INSTALL")]
        install = ["--component", "python", "--strip", "--prefix", str(package)]
        for arguments in (
            ["-S", ".", "-B", folder, *settings],
            ["--build", folder, "--config", "Release", "--target", "floodit_python", "-j", jobs],
            ["--install", folder, "--config", "Release", *install],
        ):
            subprocess.run(["cmake", *arguments], check=True)
        # `make wheel` asks for this. What pip builds to install at once can use this machine's own.
        if os.environ.get("FLOODIT_BUNDLE") and sys.platform == "linux":
            [installed] = package.glob("_core.*.so")
            bundle = runpy.run_path("python/bundling.py")["bundle_libraries"]
            bundle(installed, Path(folder, "python", installed.name))


setup(
    version=json.loads(Path("npm/package.json").read_bytes())["version"],
    # No spelling of this in pyproject.toml suits both Debian 12's setuptools and the current one.
    license="MIT",
    ext_modules=[Extension("floodit._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    # build/ is the command's.
    options={"build": {"build_base": "build-python"}},
)
