"""The standard streams, any of which may be closed, full or without a reader."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO


def prepare_output() -> None:
    if sys.stdout is None:
        raise OSError(errno.EBADF, "standard output is closed")
    if sys.stderr is None:
        sys.stderr = io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A file's name may be in any script.


def complain(line: object) -> None:
    if sys.stderr is not None:
        try:
            print(line, file=sys.stderr, flush=True)
        except OSError:
            abandon(sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    # Windows says EINVAL.
    return error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None


def abandon(stream: TextIO | None) -> None:
    """Keep Python from failing again as it flushes the stream on exit."""
    if stream is not None:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
