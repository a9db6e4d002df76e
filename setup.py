"""Builds Jack's kernel and copies resources/ into the wheel. The rest is in pyproject.toml.

The kernel is a package of plain Python modules. They are joined into one for Cython, so that
their functions call each other directly. Where the machine has no C compiler that works, the build
asks for PyPI's ziglang, which holds one.
"""

import ast
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

KERNEL = Path("dominoes/model/jack/kernel")
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "cpow": True,  # Or `x ** 0.5` would go through complex numbers, which differ by compiler.
    "auto_pickle": False,
}
# Fused multiplication would round differently from one processor to the next.
FLAGS = ["-O3", "-g0", "-ffp-contract=off"]
ZIG = "ziglang>=0.17,<0.18"  # Its options change from one release to the next.
OLDEST_MACOS = "14.4"  # Left to itself, Zig would mark the library as needing a later one.
COMPILERS = {
    "win32": "Microsoft's C++ Build Tools",
    "darwin": "Apple's command line tools (xcode-select --install)",
}


def kernel_modules() -> list[Path]:
    return sorted(KERNEL.glob("[a-z]*.py"))


def names_defined(source: str) -> Iterator[tuple[str, str]]:
    """Each top-level name, and for one imported from outside the kernel, what it stands for."""
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, ""
        elif isinstance(node, ast.Import | ast.ImportFrom):
            for alias in () if is_kernel_import(node) else node.names:
                yield alias.asname or alias.name, f"{getattr(node, 'module', '')}.{alias.name}"
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                for part in ast.walk(target):
                    if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
                        yield part.id, ""


def is_kernel_import(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and bool(
        node.level or "jack.kernel." in str(node.module)
    )


def refuse_shared_names(sources: Mapping[str, str]) -> None:
    """Once the modules are joined, one definition would silently replace the other."""
    first: dict[str, tuple[str, str]] = {}
    for module, source in sources.items():
        for name, imported in names_defined(source):
            other, other_imported = first.setdefault(name, (module, imported))
            if other != module and not (imported and imported == other_imported):
                raise ValueError(f"the kernel defines {name} in both {other}.py and {module}.py")


def join_modules(modules: Iterable[Path], joined: Path) -> Path:
    """Writes the modules as one, each after those it imports and without those imports."""
    sources = {path.stem: path.read_text(encoding="utf-8") for path in modules}
    order: TopologicalSorter[str] = TopologicalSorter()
    lines = {}
    refuse_shared_names(sources)
    for name, source in sources.items():
        order.add(name)
        lines[name] = source.splitlines()
        for node in reversed(ast.parse(source).body):
            if isinstance(node, ast.ImportFrom) and is_kernel_import(node):
                order.add(name, str(node.module).rpartition(".")[2])
                del lines[name][node.lineno - 1 : node.end_lineno]
            elif isinstance(node, ast.AnnAssign) and "cython.struct(" in ast.unparse(node):
                # The annotation lets mypy take a structure as a type, but hides it from Cython.
                first = node.lineno - 1
                lines[name][first] = lines[name][first].replace(": Any", "")
    text = "".join(line + "\n" for name in order.static_order() for line in lines[name])
    # Code without the interpreter lock raises nothing; saying so spares a check after each call.
    text = re.sub(r"( *)@cython.nogil\n", r"\g<0>\1@cython.exceptval(check=False)\n", text)
    if not joined.exists() or joined.read_text(encoding="utf-8") != text:
        joined.parent.mkdir(parents=True, exist_ok=True)
        joined.write_text(text, encoding="utf-8")
    for part_in_c in KERNEL.glob("layers.*"):  # Cython and the compiler look beside the source.
        shutil.copy2(part_in_c, joined.parent)
    return joined


def kernel_extensions() -> list[Extension]:
    extension = Extension(
        "dominoes.model.jack.kernel._compiled",
        [join_modules(kernel_modules(), Path("build/kernel/_compiled.py")).as_posix()],
        define_macros=[("Py_LIMITED_API", "0x030B0000")],
        py_limited_api=True,
    )
    extensions: list[Extension] = cythonize([extension], compiler_directives=DIRECTIVES)
    return extensions


def require_headers() -> None:
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        sys.exit(
            "Dominoes needs Python's headers: install python3-dev (Debian, Ubuntu) or "
            "python3-devel (Fedora, openSUSE), then try again."
        )


@cache
def has_compiler() -> bool:
    """Whether setuptools can compile and link an extension here."""
    # Without Apple's tools `cc` is a stub, which would open a dialog that offers them.
    if sys.platform == "darwin" and subprocess.run(["xcode-select", "-p"], check=False).returncode:
        return False
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "trial.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return 0; }\n")
        trial = Distribution({"ext_modules": [Extension("trial", [str(source)])]})
        command = trial.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            trial.run_command("build_ext")
        except (BaseError, CCompilerError):
            return False
    return True


def zig_options() -> list[str]:
    """A named target keeps Zig from looking for the system's tools, or tuning for one processor."""
    machine = sysconfig.get_platform() if sys.platform == "win32" else platform.machine()
    processor = "aarch64" if machine.endswith(("arm64", "aarch64")) else "x86_64"
    if sys.platform == "win32":
        library = Path(sys.base_prefix, "libs", "python3.lib")
        return ["-target", f"{processor}-windows-gnu", "-DMS_WIN64", str(library)]
    if sys.platform == "darwin":
        return ["-target", f"{processor}-macos.{OLDEST_MACOS}", "-undefined", "dynamic_lookup"]
    # Debian keeps a part of Python's headers among the system's.
    return ["-target", f"{processor}-linux-gnu", "-idirafter", "/usr/include"]


def compile_with_zig(extension: Extension, output: Path) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built = Path(folder, output.name)
        subprocess.run(
            [
                *(sys.executable, "-m", "ziglang", "cc", "-shared", "-s", "-w", *FLAGS),
                *(f"-D{name}={value}" for name, value in extension.define_macros),
                *("-I", sysconfig.get_path("include"), *extension.sources, *zig_options()),
                *("-o", str(built)),
            ],
            env=os.environ | {"ZIG_GLOBAL_CACHE_DIR": folder, "ZIG_LOCAL_CACHE_DIR": folder},
            check=True,
        )
        output.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(built, output)


def announce(news: str) -> None:
    """On the terminal itself, since pip and uv hide what a build prints."""
    try:
        with Path("CONOUT$" if sys.platform == "win32" else "/dev/tty").open("w") as terminal:
            print(f"\n{news}\n", file=terminal)
    except OSError:
        print(news)


class BuildKernel(build_ext):  # type: ignore[misc]
    def build_extension(self, ext: Extension) -> None:
        try:
            if has_compiler():
                announce("Compiling Jack's search. This takes about a minute.")
                is_msvc = self.compiler.compiler_type == "msvc"  # Its defaults are right already.
                ext.extra_compile_args = [] if is_msvc else FLAGS
                super().build_extension(ext)
            else:
                announce(
                    "No C compiler works here. Zig is compiling Jack's search: a minute or two."
                )
                compile_with_zig(ext, Path(self.get_ext_fullpath(ext.name)))
        except (CCompilerError, subprocess.CalledProcessError):
            compiler = COMPILERS.get(sys.platform, "gcc")
            sys.exit(f"Jack's search could not be compiled: install {compiler}, then try again.")


class BuildWithResources(build_py):  # type: ignore[misc]
    """The top-level resources/ becomes dominoes/resources, with the list that --self-test reads."""

    def run(self) -> None:
        super().run()
        if self.editable_mode:
            return
        copy = Path(self.build_lib, "dominoes", "resources")
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree("resources", copy)
        files = sorted(path.relative_to(copy) for path in copy.rglob("*") if path.is_file())
        listing = "".join(f"{path.as_posix()}\n" for path in files)
        (copy / "manifest.txt").write_text(listing, encoding="utf-8")


if __name__ == "__main__":
    require_headers()
    setup(
        setup_requires=[] if has_compiler() else [ZIG],
        ext_modules=kernel_extensions(),
        cmdclass={"build_ext": BuildKernel, "build_py": BuildWithResources},
        options={"bdist_wheel": {"py_limited_api": "cp311"}},
    )
