"""Ctrl+C while the program is loading."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED = 128 + signal.SIGINT


@contextmanager
def leaving_on_interrupt() -> Iterator[None]:
    """For work with nothing to clean up. PySide aborts on a KeyboardInterrupt in its import, or swallows it."""
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield  # As in a shell's background job, which is to ignore it.
        return
    signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
