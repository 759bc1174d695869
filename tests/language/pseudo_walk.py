"""Run by test_pseudo.py in a process of its own, since a process has one language."""

import re

import chess
import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAction, QPainter, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QDialog, QTableView, QWidget

from chessrank_desktop.cli.commands import COMMANDS
from chessrank_desktop.cli.main import main
from chessrank_desktop.system.language import PSEUDO, current
from chessrank_desktop.ui.dialogs.downloads import MaiaDialog, OpeningsDialog, StockfishDialog, TablesDialog
from chessrank_desktop.ui.dialogs.fetch import FetchDialog
from chessrank_desktop.ui.dialogs.settings import SettingsDialog
from chessrank_desktop.ui.dialogs.setup import SetupDialog
from tests.support.user import User

GAME = '[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n'
# What is the same in every language.
STANDARD = re.compile(
    r"""\S*[/\\]\S+                                       # paths and addresses
    | \b[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8]\b                # moves
    | (Ctrl|Alt|Shift|Meta)\+\S+ | \b(Esc|Space|Return|Enter|Left|Right|Up|Down|Home|End|Del|Pg\w+)\b
    | ChessRank(\ Desktop)? | ^(English|Deutsch|Español)$ | Stockfish | Maia | Lichess | chess\.com | \b(Ann|Bob)\b
    | (Bishop's\ Opening|King's\ Pawn\ Game)[^\t\n·]*     # openings
    | (?m:^(Event|Site|Date|Round|White|Black|Result):\ )  # PGN's tags
    | no-network-in-tests: | ==SUPPRESS==
    | \b(FEN|PGN|ECO|[GM]B|KQkq)\b
    """,
    re.VERBOSE,
)
PROPERTIES = ("text", "toolTip", "placeholderText", "title", "windowTitle", "accessibleName", "accessibleDescription")


def unmarked(texts):
    """Those that have a word outside the brackets."""
    found = set()
    for text in texts:
        rest, count = text, 1
        while count:
            rest, count = re.subn(r"⟦[^⟦⟧]*(⟧|…$)", " ", rest)
        if re.search(r"[A-Za-z]{2}", STANDARD.sub(" ", rest)):
            found.add(text)
    return found


def plain(markup):
    return QTextDocumentFragment.fromHtml(markup).toPlainText() if markup.startswith("<") else markup


def texts_of(window):
    for each in (window, *window.findChildren(QWidget), *window.findChildren(QAction)):
        if not isinstance(each, QAction) or each.text().strip():
            yield from (plain(value) for name in PROPERTIES if isinstance(value := each.property(name), str))
        if isinstance(each, QComboBox):
            yield from map(each.itemText, range(each.count()))
        if isinstance(each, QTableView):
            model = each.model()
            for column in range(model.columnCount()):
                yield str(model.headerData(column, Qt.Orientation.Horizontal) or "")
                yield from (str(model.index(row, column).data() or "") for row in range(model.rowCount()))
        elif isinstance(each, QAbstractItemView) and each.inherits("QListWidget"):
            yield from (each.item(row).text() for row in range(each.count()))


def test_the_search_finds_a_bare_word():
    assert current() == PSEUDO
    assert unmarked(["⟦Best was ⟦it⟧⟧ 12...Nf6", "⟦Depth⟧ 14 plies", "Save"]) == {"⟦Depth⟧ 14 plies", "Save"}


def test_the_window(qtbot, tmp_path, monkeypatch):
    texts, draw = set(), QPainter.drawText

    def record(painter, *arguments):
        texts.update(each for each in arguments if isinstance(each, str))
        return draw(painter, *arguments)

    def look():
        for shown in (window, *window.findChildren(QDialog)):
            shown.grab()
        texts.update(texts_of(window))

    monkeypatch.setattr(QPainter, "drawText", record)
    # Qt translates the days of the week into every real language, but has none for this one.
    monkeypatch.setattr(QLocale, "dayName", lambda _locale, day, _format: f"⟦{day}⟧")
    user = User(qtbot, tmp_path, {"depth": 5, "workers": 1})
    window = user.window
    try:
        look()
        user.paste(GAME)
        window.services.change(player="Bob")
        for keys in (["Home"], ["End"], ["Left"], ["R"], ["Esc"]):
            user.press(*keys)
            look()
        for tab in user.page.tabs.buttons:
            tab.click()
            look()
        for number in range(1, 7):
            user.press(f"Ctrl+{number}")
            user.settle()
            look()
        user.press("F1")
        for dialog in (SettingsDialog, FetchDialog, TablesDialog, OpeningsDialog, MaiaDialog, StockfishDialog):
            dialog(window, window.services)
        SetupDialog(window, chess.Board())
        look()
    finally:
        window.close()
    assert len(texts) > 300 and unmarked(texts) == set()


def test_the_commands(tmp_path, capsys):
    file, page = tmp_path / "game.pgn", tmp_path / "report.html"
    file.write_text(GAME, encoding="utf-8")
    quick = ["--depth", "5", "--workers", "1"]
    for command in (
        ["games", file],
        ["review", file, "--html", tmp_path / "game.html", *quick],
        ["report", file, "--player", "Bob", *quick],
        ["report", file, "--player", "Bob", "--html", page, *quick],
        ["openings"],
    ):
        assert main(list(map(str, command))) == 0
    assert main(["review", str(file), "--engine", "no-such-engine"]) == main(["games", str(tmp_path / "none")]) == 1
    printed = "".join(capsys.readouterr()).replace("chessrank:", "")
    pages = "".join(each.read_text(encoding="utf-8") for each in tmp_path.glob("*.html"))
    markup = re.sub(
        r"<(style|svg|script)\b.*?</\1>", "", re.sub(r"<symbol.*?</symbol>", "", pages, flags=re.S), flags=re.S
    )
    assert len(printed) > 1000 and unmarked([printed, *re.split(r"<[^>]*>", markup.replace("&#39;", "'"))]) == set()


def test_the_help(monkeypatch):
    said = list(COMMANDS.values())
    monkeypatch.setattr("argparse.ArgumentParser.print_help", lambda self: said.extend(a.help for a in self._actions))
    for name in COMMANDS:
        with pytest.raises(SystemExit):
            main([name, "--help"])
    assert len(said) > 80 and unmarked(filter(None, said)) == set()
