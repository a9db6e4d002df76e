"""Compiles a trainer's modules together with the kernel's, for this processor alone."""

import ast
import importlib
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

from Cython.Build import cythonize
from setuptools import Distribution, Extension

from setup import DIRECTIVES, KERNEL, is_kernel_import, join_modules

HERE = Path(__file__).parent
BUILD = Path("build/tools")
FLAGS = ["-O3", "-g0", "-march=native", "-fno-math-errno", "-fno-trapping-math"]


@cache
def _with_imports(module: Path) -> set[Path]:
    """The module and all that it imports from its own folder or the kernel, however indirectly."""
    imports = filter(is_kernel_import, ast.parse(module.read_text(encoding="utf-8")).body)
    found = {module}
    for node in imports:
        assert isinstance(node, ast.ImportFrom)
        folder = module.parent if node.level else KERNEL
        found |= _with_imports(folder / f"{str(node.module).rpartition('.')[2]}.py")
    return found


def compile_with_kernel(name: str) -> ModuleType:
    """The module of that name in this folder, with sparse.py, which every trainer needs."""
    modules = sorted({HERE / "sparse.py", *_with_imports(HERE / f"{name}.py")})
    source = join_modules(modules, BUILD / f"{name}_source" / f"{name}.py")
    extension = Extension(name, [str(source)], extra_compile_args=FLAGS)
    extensions = cythonize([extension], compiler_directives=DIRECTIVES, quiet=True)
    command = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(BUILD)
    command.ensure_finalized()
    command.run()
    sys.path.insert(0, str(BUILD))
    return importlib.import_module(name)
