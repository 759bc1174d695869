"""How blocking work reports its progress, and how it is stopped."""

from collections.abc import Callable

Progress = Callable[[int, int | None], None]
"""Called often with the amount done and the total, if known. It raises `Cancelled` to stop the work."""


def ignore_progress(done: int, total: int | None) -> None:
    """The progress callback of a caller that shows nothing and never stops."""
