"""The Settings dialog."""

import os
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFormLayout, QSpinBox, QStackedWidget, QWidget

from chessrank_desktop.app.downloads import SettingLookup, engine_found, maia_found, openings_found, tables_found
from chessrank_desktop.app.model import Listeners
from chessrank_desktop.app.services import Services
from chessrank_desktop.system.language import _, own_name, pgettext, shipped
from chessrank_desktop.system.settings import MAX_DEPTH, MAX_RATING, MAX_WORKERS, REVIEW_DEPTH
from chessrank_desktop.ui.board.sprites import pieces_found
from chessrank_desktop.ui.dialogs.dialog import Dialog, resize_within
from chessrank_desktop.ui.dialogs.downloads import MaiaDialog, OpeningsDialog, StockfishDialog, TablesDialog
from chessrank_desktop.ui.dialogs.files import choose_file, choose_folder
from chessrank_desktop.ui.kit.forms import Input, show_value, value_of
from chessrank_desktop.ui.kit.layout import STRETCH, Tabs, column, row, scrolled
from chessrank_desktop.ui.kit.live import keep_drawn
from chessrank_desktop.ui.kit.theme import scaled
from chessrank_desktop.ui.kit.widgets import Button, Field, choice, label, named, show_text

_VARIABLES = {"engine": "CHESSRANK_ENGINE", "syzygy": "CHESSRANK_SYZYGY", "maia": "CHESSRANK_MAIA"}
_DOWNLOADS = {"engine": StockfishDialog, "syzygy": TablesDialog, "maia": MaiaDialog}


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
        self.controls: dict[str, Input] = {}
        """By the name of its setting."""
        self.findings: dict[str, _Finding] = {}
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
        resize_within(self, parent, scaled(720), scaled(590))

    def _you(self) -> QFormLayout:
        form = _form()
        self._add(form, "player", Field(_("Your name in games"), _("As in your PGN files: Jan Müller; J. Mueller")))
        level = named(QSpinBox(maximum=MAX_RATING, singleStep=100), _("Your rating on Lichess"))
        level.setSpecialValueText(_("Take it from each game"))
        self._add(form, "level", level)
        names = {_("Ours: Masterstroke, Slip, Howler…"): False, _("Familiar: Brilliant, Inaccuracy, Blunder…"): True}
        self._add(form, "familiar_names", choice(_("Names for moves"), names))
        self._add(form, "guess_first", QCheckBox(_("Let me look for my errors before the coach shows them")))
        return form

    def _appearance(self) -> QFormLayout:
        form = _form()
        languages = {_("Follow the system"): ""} | {own_name(code): code for code in shipped()}
        self._add(form, "language", choice(_("Language"), languages))
        form.addRow("", label(_("A new language shows the next time you start ChessRank."), "caption", wrap=True))
        notations = {
            _("English letters"): "english",
            _("This language's letters"): "local",
            _("Pictures of the pieces"): "figurines",
        }
        self._add(form, "notation", choice(_("Notation"), notations))
        themes = {_("Follow the system"): "system", _("Light"): "light", _("Dark"): "dark"}
        self._add(form, "theme", choice(pgettext("light or dark", "Theme"), themes))
        boards = {_("Blue"): "blue", _("Brown"): "brown", _("Green"): "green", _("Grey"): "grey"}
        self._add(form, "board", choice(_("Board"), boards | {_("For colour-blind players"): "colorblind"}))
        self._place(form, "pieces", Field(_("Pieces"), _("The usual ones, or a folder of your own")), pieces_found)
        size = QSpinBox(minimum=80, maximum=160, singleStep=10, suffix=" %")
        self._add(form, "text_size", named(size, _("Text size")))
        self._add(form, "arrows", QCheckBox(_("Show the coach's arrows")))
        self._add(form, "animation", QCheckBox(_("Let the pieces slide")))
        self._add(form, "sounds", QCheckBox(_("Play sounds")))
        return form

    def _downloads(self) -> QFormLayout:
        form, hint = _form(), _("Leave this empty, or choose your own")
        form.addRow(label(_("The engine, Stockfish, checks your moves. A review needs it."), "strong", wrap=True))
        self._place(form, "engine", Field(_("Engine"), hint), engine_found)
        form.addRow(label(_("Maia shows what people at your level would play."), "strong", wrap=True))
        self._place(form, "maia", Field("Maia", hint), maia_found)
        form.addRow(label(_("Endgame tables know the perfect move when few pieces are left."), "strong", wrap=True))
        self._place(form, "syzygy", Field(_("Endgame tables"), hint), tables_found)
        return form

    def _advanced(self) -> QFormLayout:
        form = _form()
        self._add(form, "depth", named(QSpinBox(minimum=1, maximum=MAX_DEPTH), _("Depth")))
        usual = _("How far ahead the engine looks. Reviews are made for {depth}. More is slower.")
        form.addRow("", label(usual.format(depth=REVIEW_DEPTH), "caption", wrap=True))
        workers = named(QSpinBox(maximum=MAX_WORKERS), _("Engines at once"))
        workers.setSpecialValueText(_("Automatic"))
        self._add(form, "workers", workers)
        scales = {_("As on the game's site"): "auto", "Lichess": "lichess", "chess.com": "chesscom"}
        self._add(form, "rating_scale", choice(_("Rating scale"), scales))
        self._add(form, "contact", Field(_("Contact"), _("An e-mail address for the sites, only if they ask for one")))
        self._add(form, "comment_every_move", QCheckBox(_("Comment on every move in exported PGN")))
        online = _("Ask Lichess about the endings that I analyse (up to seven pieces)")
        self._add(form, "online_tablebase", QCheckBox(online))
        stored, counting = label(role="dim", wrap=True), SettingLookup(self._services)
        keep_drawn(self, lambda: stored.setText(counting.found + counting.fault), counting.changed)
        keep_drawn(self, partial(counting.look, openings_found), self._services.method_changed)
        deepen = Button(_("Import deeper ones…"), lambda: OpeningsDialog(self, self._services).open())
        form.addRow(_("Openings"), row((stored, 1), deepen))
        for note in self._overrides():
            form.addRow(label(note, "dim", wrap=True))
        return form

    def _add(self, form: QFormLayout, setting: str, control: Input) -> None:
        """The row has the control's name, unless that is a check box, which shows its own."""
        self.controls[setting] = control
        show_value(control, getattr(self._services.settings, setting))
        form.addRow(control.accessibleName(), control)

    def _place(self, form: QFormLayout, setting: str, field: Field, find: Callable[[str], str]) -> None:
        """For something on disk, which can be chosen, and perhaps downloaded."""
        services, name = self._services, field.accessibleName()
        self.controls[setting] = field
        field.setText(getattr(services.settings, setting))
        browse = choose_file if setting == "engine" else choose_folder
        buttons = [Button(_("Choose…"), partial(browse, self, name, field.setText))]
        downloaded = []
        if setting in _DOWNLOADS:
            buttons.append(Button(_("Download…"), partial(self._download, setting, field)))
            downloaded = [services.method_changed, services.tables_changed, services.human_changed]
        for each in buttons:
            each.setAccessibleName(f"{name}: {each.text()}")
        forced = os.environ.get(_VARIABLES.get(setting, ""))
        self.findings[setting] = _Finding(services, field, lambda text: find(forced or text), *downloaded)
        form.addRow(name, column(row((field, 1), *buttons), self.findings[setting], gap=2))

    def _overrides(self) -> list[str]:
        variable = _("The environment variable {name} is set, and is used in place of its setting here.")
        flags = " ".join(f"--{name} {value}" for name, value in self._services.flags.items())
        started = [_("Started with {flags}, which applies until you change it here.").format(flags=flags)]
        variables = [variable.format(name=name) for name in _VARIABLES.values() if os.environ.get(name)]
        return variables + started if flags else variables

    def _download(self, setting: str, field: Field) -> None:
        dialog = _DOWNLOADS[setting](self, self._services)
        if setting == "engine":
            dialog.accepted.connect(field.clear)
        dialog.open()

    def _save(self) -> None:
        values = {
            setting: control.text().strip() if isinstance(control, Field) else value_of(control)
            for setting, control in self.controls.items()
        }
        self.accept()
        self._services.change(**values)


def _form() -> QFormLayout:
    return QFormLayout(horizontalSpacing=16, verticalSpacing=10)
