"""Qt's application object. Engines can start once it exists, so this module imports little."""

import sys

from PySide6.QtCore import QLibraryInfo, QLocale, QLoggingCategory, QTranslator
from PySide6.QtWidgets import QApplication

import chessrank_desktop.app.work.plain_imports  # noqa: F401 - ahead of the others, which it speeds up
from chessrank_desktop.system.language import current

TITLE = "ChessRank Desktop"


def create_application() -> QApplication:
    # Qt reports each font that it passes over on its way to one that has the script, as for a name in Devanagari.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    app = QApplication(sys.argv[:1])
    app.setApplicationName(TITLE)
    _translate_qt(app)
    app.setDesktopFileName("chessrank-desktop")
    return app


def _translate_qt(app: QApplication) -> None:
    """Qt's own dialogs and menus, where Qt has the language, and its dates."""
    if QLocale().language() != QLocale(current()).language():
        QLocale.setDefault(QLocale(current()))
    translator = QTranslator(app)
    if translator.load(f"qtbase_{current()}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        app.installTranslator(translator)
