"""No subcommand: open the window, once it is certain that Qt can start."""

import argparse
import sys

from dominoes.cli.linux_check import obstacle

CANNOT_START = 1


def run(arguments: argparse.Namespace) -> int:
    if problem := obstacle():
        print(problem, file=sys.stderr)
        return CANNOT_START
    # Imported only now, because importing Qt is what fails when a library is missing.
    if arguments.self_test:
        from dominoes.app.self_test import self_test

        return self_test()
    from dominoes.app.launch import launch

    return launch(arguments.file)
