"""Compiles the kernel together with a tool's own modules, for this processor alone."""

import importlib
import sys
from pathlib import Path
from types import ModuleType

from Cython.Build import cythonize
from setuptools import Distribution, Extension

from setup import DIRECTIVES, join_modules, kernel_modules

BUILD = Path("build/tools")
FLAGS = ["-O3", "-g0", "-march=native", "-fno-math-errno", "-fno-trapping-math"]


def compile_with_kernel(name: str, modules: list[Path]) -> ModuleType:
    source = join_modules([*kernel_modules(), *modules], BUILD / f"{name}_source" / f"{name}.py")
    extension = Extension(name, [str(source)], extra_compile_args=FLAGS)
    extensions = cythonize([extension], compiler_directives=DIRECTIVES, quiet=True)
    command = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(BUILD)
    command.ensure_finalized()
    command.run()
    sys.path.insert(0, str(BUILD))
    return importlib.import_module(name)
