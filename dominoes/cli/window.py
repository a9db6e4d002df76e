"""No subcommand: open the window, once it is certain that Qt can start."""

import argparse

from dominoes.cli.linux_check import obstacle
from dominoes.cli.main import FAILED
from dominoes.cli.streams import complain


def run(arguments: argparse.Namespace) -> int:
    if problem := obstacle():
        complain(problem)
        return FAILED
    # Imported only now, because importing Qt is what fails when a library is missing.
    if arguments.self_test:
        from dominoes.app.self_test import self_test

        return self_test()
    from dominoes.app.launch import launch

    return launch(arguments.file)
