"""Files to read, where "-" names standard input."""

import errno
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO


def is_stdin(source: Path | str) -> bool:
    return str(source) == "-"


def open_input(source: Path | str) -> AbstractContextManager[IO[bytes]]:
    """Standard input is left open afterwards. Raises OSError."""
    if not is_stdin(source):
        return Path(source).open("rb")
    if sys.stdin is None:
        raise OSError(errno.EBADF, "standard input is closed")
    return nullcontext(sys.stdin.buffer)
