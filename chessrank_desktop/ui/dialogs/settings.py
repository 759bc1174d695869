"""The Settings dialog."""

import os
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox, QStackedWidget, QWidget

from chessrank_desktop.app.downloads import SettingLookup, engine_found, maia_found, openings_found, tables_found
from chessrank_desktop.app.model import Listeners
from chessrank_desktop.app.services import Services
from chessrank_desktop.system.language import _, own_name, pgettext, shipped
from chessrank_desktop.system.settings import MAX_DEPTH, MAX_RATING, MAX_WORKERS, REVIEW_DEPTH
from chessrank_desktop.ui.board.piece_set import pieces_found
from chessrank_desktop.ui.dialogs.dialog import Dialog, choose_file, choose_folder
from chessrank_desktop.ui.dialogs.downloads import MaiaDialog, OpeningsDialog, StockfishDialog, TablesDialog
from chessrank_desktop.ui.kit.layout import STRETCH, column, row, scrolled
from chessrank_desktop.ui.kit.live import keep_drawn
from chessrank_desktop.ui.kit.tabs import Tabs
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, Field, choice, label, show_text, spin_box

Control = Field | QSpinBox | QCheckBox | QComboBox
_VARIABLES = {"engine": "CHESSRANK_ENGINE", "syzygy": "CHESSRANK_SYZYGY", "maia": "CHESSRANK_MAIA"}


class _Finding(QWidget):
    """Under a field, what its text leads to."""

    def __init__(self, services: Services, field: Field, find: Callable[[str], str], *changes: Listeners) -> None:
        """It looks again after any of `changes`."""
        super().__init__()
        self.found, self.fault = label(role="caption", wrap=True), label(role="fault", wrap=True)
        self._field, self._find = field, find
        self.lookup = SettingLookup(services)
        self.setLayout(column(self.found, self.fault, gap=0))
        keep_drawn(self, self._draw, self.lookup.changed)
        keep_drawn(self, self.look, *changes)
        field.textChanged.connect(self.look)

    def look(self) -> None:
        self.lookup.look(partial(self._find, self._field.text().strip()))

    def _draw(self) -> None:
        show_text(self.found, self.lookup.found)
        show_text(self.fault, self.lookup.fault)


class SettingsDialog(Dialog):
    """Its size is its own: a page that needs more room scrolls."""

    def __init__(self, parent: QWidget, services: Services) -> None:
        super().__init__(parent, _("Settings"))
        self._services = services
        self.controls: dict[str, Control] = {}
        """By the name of its setting."""
        self.findings: dict[str, _Finding] = {}
        self._stored = label(role="dim", wrap=True)
        counting = SettingLookup(services)
        keep_drawn(self, lambda: self._stored.setText(counting.found + counting.fault), counting.changed)
        keep_drawn(self, partial(counting.look, openings_found), services.method_changed)
        forms = {
            pgettext("a page of the settings", "You"): self._you(),
            _("Appearance"): self._appearance(),
            _("Engine and data"): self._downloads(),
            _("Advanced"): self._advanced(),
        }
        self.tabs, pages = Tabs(*forms), QStackedWidget()
        for name, form in forms.items():
            pages.addWidget(scrolled(column(form, STRETCH, margin=4), name))
        self.tabs.chosen.connect(pages.setCurrentIndex)
        self.lay_out(row(self.tabs, STRETCH), (pages, 1), action=Button(_("Save"), self._save, "primary"))
        self.resize_within(parent, scaled(720), scaled(590))

    def _you(self) -> QFormLayout:
        form = _form()
        self._text(form, "player", _("Your name in games"), _("As in your PGN files: Jan Müller; J. Mueller"))
        level = self._number(form, "level", _("Your rating on Lichess"), 0, MAX_RATING)
        level.setSpecialValueText(_("Take it from each game"))
        level.setSingleStep(100)
        names = {_("Ours: Masterstroke, Slip, Howler…"): False, _("Familiar: Brilliant, Inaccuracy, Blunder…"): True}
        self._choice(form, "familiar_names", _("Names for moves"), names)
        self._switch(form, "guess_first", _("Let me look for my errors before the coach shows them"))
        return form

    def _appearance(self) -> QFormLayout:
        form = _form()
        languages = {_("Follow the system"): ""} | {own_name(code): code for code in shipped()}
        self._choice(form, "language", _("Language"), languages)
        form.addRow("", label(_("A new language shows the next time you start ChessRank."), "caption", wrap=True))
        notations = {
            _("English letters"): "english",
            _("This language's letters"): "local",
            _("Pictures of the pieces"): "figurines",
        }
        self._choice(form, "notation", _("Notation"), notations)
        themes = {_("Follow the system"): "system", _("Light"): "light", _("Dark"): "dark"}
        self._choice(form, "theme", pgettext("light or dark", "Theme"), themes)
        boards = {_("Blue"): "blue", _("Brown"): "brown", _("Green"): "green", _("Grey"): "grey"}
        self._choice(form, "board", _("Board"), boards | {_("For colour-blind players"): "colorblind"})
        self._place(form, "pieces", _("Pieces"), _("The usual ones, or a folder of your own"), pieces_found)
        size = self._number(form, "text_size", _("Text size"), 80, 160)
        size.setSuffix(" %")
        size.setSingleStep(10)
        self._switch(form, "arrows", _("Show the coach's arrows"))
        self._switch(form, "animation", _("Let the pieces slide"))
        self._switch(form, "sounds", _("Play sounds"))
        return form

    def _downloads(self) -> QFormLayout:
        form, services, hint = _form(), self._services, _("Leave this empty, or choose your own")
        form.addRow(label(_("The engine, Stockfish, checks your moves. A review needs it."), "strong", wrap=True))
        self._place(form, "engine", _("Engine"), hint, engine_found, self._get_engine)
        form.addRow(label(_("Maia shows what people at your level would play."), "strong", wrap=True))
        self._place(form, "maia", "Maia", hint, maia_found, lambda: MaiaDialog(self, services).open())
        form.addRow(label(_("Endgame tables know the perfect move when few pieces are left."), "strong", wrap=True))
        self._place(
            form, "syzygy", _("Endgame tables"), hint, tables_found, lambda: TablesDialog(self, services).open()
        )
        return form

    def _advanced(self) -> QFormLayout:
        form = _form()
        self._number(form, "depth", _("Depth"), 1, MAX_DEPTH)
        usual = _("How far ahead the engine looks. Reviews are made for {depth}. More is slower.")
        form.addRow("", label(usual.format(depth=REVIEW_DEPTH), "caption", wrap=True))
        self._number(form, "workers", _("Engines at once"), 0, MAX_WORKERS).setSpecialValueText(_("Automatic"))
        scales = {_("As on the game's site"): "auto", "Lichess": "lichess", "chess.com": "chesscom"}
        self._choice(form, "rating_scale", _("Rating scale"), scales)
        self._text(form, "contact", _("Contact"), _("An e-mail address for the sites, only if they ask for one"))
        self._switch(form, "comment_every_move", _("Comment on every move in exported PGN"))
        self._switch(form, "online_tablebase", _("Ask Lichess about the endings that I analyse (up to seven pieces)"))
        deepen = Button(_("Import deeper ones…"), lambda: OpeningsDialog(self, self._services).open())
        form.addRow(_("Openings"), row((self._stored, 1), deepen))
        for note in self._overrides():
            form.addRow(label(note, "dim", wrap=True))
        return form

    def _choice(self, form: QFormLayout, setting: str, name: str, options: Mapping[str, object]) -> None:
        self.controls[setting] = choice(name, options, getattr(self._services.settings, setting))
        form.addRow(name, self.controls[setting])

    def _number(self, form: QFormLayout, setting: str, name: str, least: int, most: int) -> QSpinBox:
        box = self.controls[setting] = spin_box(name, least, most, getattr(self._services.settings, setting))
        form.addRow(name, box)
        return box

    def _switch(self, form: QFormLayout, setting: str, name: str) -> None:
        box = self.controls[setting] = QCheckBox(name)
        box.setChecked(getattr(self._services.settings, setting))
        form.addRow("", box)

    def _text(self, form: QFormLayout, setting: str, name: str, hint: str) -> None:
        self.controls[setting] = Field(name, hint, getattr(self._services.settings, setting))
        form.addRow(name, self.controls[setting])

    def _place(
        self,
        form: QFormLayout,
        setting: str,
        name: str,
        hint: str,
        find: Callable[[str], str],
        get: Callable[[], object] | None = None,
    ) -> None:
        """For something on disk, which can be chosen, or with `get` downloaded."""
        field = self.controls[setting] = Field(name, hint, getattr(self._services.settings, setting))
        browse = Button(
            _("Choose…"), partial(choose_file if setting == "engine" else choose_folder, self, name, field.setText)
        )
        buttons = [browse, Button(_("Download…"), get)] if get else [browse]
        for each in buttons:
            each.setAccessibleName(f"{name}: {each.text()}")
        services, variable = self._services, _VARIABLES.get(setting, "")
        downloaded = (services.method_changed, services.tables_changed, services.human_changed) if get else ()
        self.findings[setting] = _Finding(
            services, field, lambda text: find(os.environ.get(variable) or text), *downloaded
        )
        form.addRow(name, column(row((field, 1), *buttons), self.findings[setting], gap=2))

    def _overrides(self) -> list[str]:
        variable = _("The environment variable {name} is set, and is used in place of its setting here.")
        flags = " ".join(f"--{name} {value}" for name, value in self._services.flags.items())
        started = [_("Started with {flags}, which applies until you change it here.").format(flags=flags)]
        variables = [variable.format(name=name) for name in _VARIABLES.values() if os.environ.get(name)]
        return variables + started if flags else variables

    def _get_engine(self) -> None:
        dialog, field = StockfishDialog(self, self._services), self.controls["engine"]
        assert isinstance(field, Field)
        dialog.accepted.connect(field.clear)
        dialog.open()

    def _save(self) -> None:
        values = {setting: _value(control) for setting, control in self.controls.items()}
        self.accept()
        self._services.change(**values)


def _form() -> QFormLayout:
    return QFormLayout(horizontalSpacing=16, verticalSpacing=10)


def _value(control: Control) -> object:
    if isinstance(control, QCheckBox):
        return control.isChecked()
    if isinstance(control, QComboBox):
        return control.currentData()
    return control.value() if isinstance(control, QSpinBox) else control.text().strip()
