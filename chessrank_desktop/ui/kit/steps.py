"""Long work that only the UI thread may do, such as making widgets."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

_PAUSE_MS = 3


def in_steps(owner: QObject, steps: Iterator[None]) -> None:
    """Run a generator, and let the window paint and take keys at each `yield`. It is dropped with its `owner`."""

    def step() -> None:
        for _ in steps:
            in_steps(owner, steps)
            return

    QTimer.singleShot(_PAUSE_MS, owner, step)
