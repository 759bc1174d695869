"""Forms that remember what they held, and the fields that several of them have."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox

from chessrank_desktop.app.forms import Inputs, SavedInputs
from chessrank_desktop.app.services import Services
from chessrank_desktop.pgn.words import SPEEDS
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.layout import Tabs
from chessrank_desktop.ui.kit.widgets import Field, HintedField, choice, delayed, tooltip

Input = QLineEdit | QCheckBox | QComboBox | QSpinBox

_TYPING_MS = 150
_SITES = {"lichess": "Lichess", "chesscom": "chess.com"}


class Form(QObject):
    """Holds a page's inputs from one start to the next."""

    changed = Signal()
    """When the saved inputs are back, and after each edit."""

    def __init__(self, services: Services, name: str, inputs: Mapping[str, Input]) -> None:
        super().__init__(next(iter(inputs.values())))  # It must not outlive them.
        self._inputs, self._saved, self._ready = inputs, SavedInputs(services, name, self._restore), False
        self._blank = self._values()
        self._typing = delayed(self, _TYPING_MS, self._settle)
        for each in inputs.values():
            if isinstance(each, QCheckBox):
                each.clicked.connect(self._settle)
            elif isinstance(each, QComboBox):
                each.activated.connect(self._settle)
            if field := each if isinstance(each, QLineEdit) else each.findChild(QLineEdit):
                field.textEdited.connect(self._on_typed)

    @property
    def filled(self) -> set[str]:
        """The names of the inputs that are not as they began."""
        return {name for name, value in self._values().items() if value != self._blank[name]}

    def read(self) -> Inputs | None:
        """None until the saved inputs are back."""
        return self._values() if self._ready else None

    def clear(self, **kept: object) -> None:
        """Every input goes back to how it began, or to the value given."""
        self._show(self._blank | kept)
        self._settle()

    def _on_typed(self) -> None:
        self._ready = True
        self._typing.start()

    def _restore(self, saved: Inputs) -> None:
        if not self._ready:
            self._ready = True
            self._show(saved)
            self.changed.emit()

    def _settle(self) -> None:
        self._ready = True
        self._typing.stop()
        self._saved.save(self._values())
        self.changed.emit()

    def _values(self) -> dict[str, object]:
        return {name: value_of(each) for name, each in self._inputs.items()}

    def _show(self, values: Mapping[str, Any]) -> None:
        for name in values.keys() & self._inputs.keys():
            show_value(self._inputs[name], values[name])


def value_of(widget: Input) -> object:
    if isinstance(widget, QComboBox):
        return widget.currentText() if widget.isEditable() else widget.currentData()
    if isinstance(widget, QSpinBox):
        return widget.value()
    return widget.isChecked() if isinstance(widget, QCheckBox) else widget.text()


def show_value(widget: Input, value: Any) -> None:
    if isinstance(widget, QCheckBox):
        widget.setChecked(bool(value))
    elif isinstance(widget, QSpinBox):
        widget.setValue(value)
    elif isinstance(widget, QLineEdit):
        widget.setText(str(value))
    elif widget.isEditable():
        widget.setEditText(str(value))
    else:
        widget.setCurrentIndex(max(0, widget.findData(value)))


class FirstField(Field):
    """It has the focus when its page shows, so a game that is pasted lands here. That is left to the window to open."""

    def __init__(self, name: str, hint: str, is_game: Callable[[QMimeData], bool]) -> None:
        super().__init__(name, hint)
        self._is_game = is_game

    def leaves(self, key: QKeyEvent) -> bool:
        if key.matches(QKeySequence.StandardKey.Paste):
            return self._is_game(QGuiApplication.clipboard().mimeData() or QMimeData())
        return super().leaves(key)


class SuggestingField(QComboBox):
    """Any text, with a list to choose from."""

    def __init__(self, name: str, hint: str) -> None:
        super().__init__(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert, minimumContentsLength=8)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._field = Field(name, hint)
        self._field.setClearButtonEnabled(True)
        self.setLineEdit(self._field)
        self.setCompleter(None)  # type: ignore[arg-type]  # It would turn "Ann" into "Anna" unasked.

    def suggest(self, texts: Sequence[str]) -> None:
        if list(texts) != [self.itemText(index) for index in range(self.count())] and not self.view().isVisible():
            typed, place = self.currentText(), self._field.cursorPosition()
            self.clear()
            self.addItems(texts)
            self.setCurrentIndex(-1)
            self.setEditText(typed)
            self._field.setCursorPosition(place)


class PlayerField(SuggestingField):
    def __init__(self, hint: str) -> None:
        super().__init__(_("Player"), hint)
        self.setToolTip(tooltip(_("One player with several names? Write them like this: Jan Müller; jmueller")))

    def offer(self, default: Sequence[str], players: Sequence[str]) -> None:
        """`default` is who is meant while it is empty."""
        self._field.setPlaceholderText("; ".join(default) or _("Player"))
        self.suggest(players)


class DateField(HintedField):
    def __init__(self, *, last: bool) -> None:
        name = _("To date") if last else _("From date")
        super().__init__(name, name)
        self.setToolTip(tooltip(_("A day, a month or a year, such as 2026-03-31, 2026-03 or 2026.")))


class SiteChoice(Tabs):
    """A button for each site that has games."""

    def __init__(self, site: str = "") -> None:
        super().__init__(*_SITES.values(), role="")
        self.mark(list(_SITES).index(site) if site else -1)

    @property
    def site(self) -> str:
        """Empty until one is chosen."""
        return list(_SITES)[self.current] if self.current >= 0 else ""


def color_choice() -> QComboBox:
    return choice(_("Colour"), {_("Both colours"): None, _("As White"): True, _("As Black"): False})


def speed_choice() -> QComboBox:
    return choice(_("Speed"), {_("Any speed"): None, **{name: speed.value for speed, name in SPEEDS.items()}})
