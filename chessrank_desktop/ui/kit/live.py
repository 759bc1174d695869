"""Widgets that keep up with a model, or with the library."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from chessrank_desktop.app.model import Listeners, Model
from chessrank_desktop.app.services import Services
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.layout import GAP, row
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, ElidedLabel, delayed, progress_bar, show_progress, tooltip

_SETTLE_MS = 400
"""Changes come in bursts while games are imported or reviewed."""


class Redraws(QObject):
    """A state announces a change while that is still under way, so a widget draws later, and once for them all."""

    def __init__(self, widget: QWidget, wanted: Callable[[], bool] = lambda: True) -> None:
        """While drawing is not `wanted`, it waits for a `flush()`."""
        super().__init__(widget)
        self._wanted = wanted
        self._stale: dict[Callable[[], object], bool] = {}
        self._posted = False

    def add(self, draw: Callable[[], object], *changes: Listeners) -> None:
        self._stale[draw] = True
        for each in changes:
            each.connect(partial(self._note, draw))

    def flush(self) -> None:
        for draw in list(self._stale):  # Drawing may build a panel, which adds its own.
            if self._stale[draw] and self._wanted():
                self._stale[draw] = False
                draw()

    def customEvent(self, event: QEvent) -> None:
        self._posted = False
        self.flush()

    def _note(self, draw: Callable[[], object]) -> None:
        self._stale[draw] = True
        if not self._posted and isValid(self):  # A model's work may outlast its dialog.
            self._posted = True
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.User))


def keep_drawn(widget: QWidget, draw: Callable[[], object], *changes: Listeners) -> Redraws:
    """`draw` is called now, and after any of `changes`."""
    redraws = Redraws(widget)
    redraws.add(draw, *changes)
    redraws.flush()
    return redraws


class LivePage(QWidget):
    """It reads the library again when it is shown, and when that changes while it shows."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self._settling = delayed(self, _SETTLE_MS, self._refresh_if_shown)
        services.library_changed.connect(self._on_change)
        services.settings_changed.connect(self._refresh_if_shown)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _on_change(self) -> None:
        if self.isVisible() and not self._settling.isActive():
            self._settling.start()

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()


class WorkStrip(QWidget):
    """A model's `status`: one line on how its long work is getting on. A blank one takes no room."""

    def __init__(self, parent: QWidget, model: Model) -> None:
        super().__init__(parent)
        self._model = model
        self.text = ElidedLabel("dim")
        self.bar = progress_bar(_("Progress"))
        self.bar.setFixedWidth(scaled(160))
        self.button = Button(_("Stop"))
        self.setLayout(row((self.text, 1), self.bar, self.button, gap=GAP))
        keep_drawn(self, self._draw, model.changed)

    def _draw(self) -> None:
        status = self._model.status
        self.setVisible(bool(status.text or status.verb))
        self.text.setText(status.text)
        self.text.setToolTip(tooltip(status.text))
        self.button.offer(status.verb or self.button.text(), status.action)
        self.button.setVisible(bool(status.verb))
        show_progress(self.bar, status.progress)
