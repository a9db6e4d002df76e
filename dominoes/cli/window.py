"""No subcommand: open the window, once it is certain that Qt can start."""

import argparse
import builtins
import gc
import importlib

from dominoes.cli.linux_check import obstacle
from dominoes.cli.main import FAILED, complain


def load_pyside() -> None:
    gc.disable()  # Imports make no garbage. controller/garbage.py takes over afterwards.
    plain_import = builtins.__import__
    importlib.import_module("PySide6.QtCore")
    # Its hook for `from __feature__ import …` reads the source of each module imported after it.
    builtins.__import__ = plain_import


def run(arguments: argparse.Namespace) -> int:
    if problem := obstacle():
        complain(problem)
        return FAILED
    load_pyside()
    # Imported only now, because importing Qt is what fails when a library is missing.
    if arguments.self_test:
        from dominoes.app.self_test import self_test

        return self_test()
    from dominoes.app.launch import launch

    return launch(arguments.file)
