"""Drawing the page that `report.words.page` describes."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QFrame, QWidget

from chessrank_desktop.report import page
from chessrank_desktop.system.language import _
from chessrank_desktop.ui.kit.art import icon
from chessrank_desktop.ui.kit.layout import GAP, STRETCH, column, pair_up, row, scrolled
from chessrank_desktop.ui.kit.widgets import Button, label, show_text
from chessrank_desktop.ui.report.cards import HabitView, NotesView, ProgressView, TableView, Tiles
from chessrank_desktop.ui.report.charts import Act, BarsView

_VIEWS = {page.Cards: NotesView, page.Bars: BarsView, page.Table: TableView}


class SectionView(QFrame):
    """Cards stand on the page. Any other body is itself inside a card."""

    def __init__(self, act: Act, section: page.Section) -> None:
        super().__init__()
        self.setObjectName("card" if section.narrow else "")
        self.heading = label(role="heading", wrap=True)
        self.text, self.footnote = label(role="dim", wrap=True), label(role="caption", wrap=True)
        self.body: Any = _VIEWS[type(section.body)](act)
        layout = column(self.heading, self.text, self.body, STRETCH, self.footnote, margin=14)
        if not section.narrow:
            layout.setContentsMargins(0, 8, 0, 0)
        self.setLayout(layout)

    def show_section(self, section: page.Section) -> None:
        self.heading.setText(section.heading)
        show_text(self.text, section.text)
        show_text(self.footnote, section.footnote)
        self.body.setAccessibleName(section.heading)
        self.body.show_body(section.body)


class SectionsView(QWidget):
    """The wide sections, and below them the narrow ones, two abreast."""

    def __init__(self, act: Act) -> None:
        super().__init__()
        self._act = act
        self.views: dict[str, SectionView] = {}
        self._wide, self._narrow = Tiles(1, 0), Tiles(2, 440)
        self.setLayout(column(self._wide, self._narrow, gap=GAP))

    def show_sections(self, sections: Sequence[page.Section]) -> None:
        before, self.views = self.views, {}
        for tiles, narrow in ((self._wide, False), (self._narrow, True)):
            own = [section for section in sections if section.narrow == narrow]
            for section in own:
                view = before.pop(section.key, None) or tiles.adopt(SectionView(self._act, section))
                view.show_section(section)
                view.show()
                self.views[section.key] = view
            tiles.show_tiles([self.views[section.key] for section in own])
            tiles.setVisible(bool(own))
        for view in before.values():
            view.hide()
            view.deleteLater()


class ReportView(QWidget):
    def __init__(self, act: Act) -> None:
        super().__init__()
        self._act = act
        self._details: Sequence[page.Section] = ()
        self.notice, self.heading = label(role="notice", wrap=True), label(role="heading", wrap=True)
        self._top = Tiles(4, 210, spread=False)
        self.habits: list[HabitView] = []
        self.progress = self._top.adopt(ProgressView(act))
        self.sections, self.details = SectionsView(act), SectionsView(act)
        self.more = Button(_("More figures"), self._show_details)
        self.more.setCheckable(True)
        parts = (self.notice, self.heading, self._top, self.sections, row(self.more, STRETCH), self.details)
        self.area = scrolled(column(*parts, STRETCH, gap=GAP), _("Report"))
        self.setLayout(column(self.area))

    def show_page(self, shown: page.Page) -> None:
        show_text(self.notice, shown.notice)
        self.heading.setText(shown.heading)
        for card, view in pair_up(shown.habits, self.habits, self._add_habit):
            view.show_card(card)
        self.progress.setVisible(shown.progress is not None)
        if shown.progress:
            self.progress.show_card(shown.progress)
        self._top.show_tiles([*self.habits[: len(shown.habits)], self.progress])
        self.sections.show_sections(shown.sections)
        self._details = shown.details
        self.more.setVisible(bool(shown.details))
        self._show_details()

    def _add_habit(self, index: int) -> HabitView:
        return self._top.adopt(HabitView(self._act, first=index == 0))

    def _show_details(self) -> None:
        self.more.setIcon(icon("up" if self.more.isChecked() else "down"))
        self.details.setVisible(self.more.isChecked())
        if self.more.isChecked():
            self.details.show_sections(self._details)
