import os
import sys

import chess
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage, QPainter, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QPlainTextEdit

from chessrank_desktop.app.board.scene import Ink
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.engine.install import Drawback
from chessrank_desktop.system.settings import load_settings
from chessrank_desktop.ui.app import log_path, watch_for_faults
from chessrank_desktop.ui.board import sprites
from chessrank_desktop.ui.board.cairo import piece_pngs
from chessrank_desktop.ui.board.palette import PALETTES
from chessrank_desktop.ui.board.sprites import pieces_found
from chessrank_desktop.ui.board.view import board_image
from chessrank_desktop.ui.dialogs.dialog import Dialog
from chessrank_desktop.ui.dialogs.keys import KeysDialog
from chessrank_desktop.ui.dialogs.settings import SettingsDialog
from chessrank_desktop.ui.kit.widgets import Button
from tests.support.chess_data import BLUNDERS, DATA, OPERA, children, faulty_engine, game_of, random_moves, stockfish
from tests.support.user import TIMEOUT_MS


def figures(user):
    shown = [label.text() for label in user.page.summary.findChildren(QLabel)]
    return user.session.review.latest.review, shown


def notes(user):
    return [block.row.text for block in user.page.moves.cells.blocks if getattr(block.row, "node", None)]


def test_a_set_up_position_gets_no_figures_that_take_the_start_as_level(user):
    user.paste('[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1"]\n\n1... h6 2. h3 Kh7 *')
    review, shown = figures(user)
    acpl = review.sides[chess.BLACK].lichess.acpl
    assert acpl > 100 and str(acpl) not in shown


def test_open_review_and_step(launch):
    user = launch(depth=None)
    user.press("Ctrl+O")
    user.pick_file(OPERA)
    user.wait(lambda: user.window.windowTitle().startswith("Paul Morphy"))
    user.press("Right", "Right", "Right", "Left")
    assert user.page.board.scene.board == user.session.game.main.boards[2]
    assert user.page.status.isVisible()
    user.wait(lambda: user.complete)
    assert not user.page.status.isVisible()
    assert float(user.page.summary.accuracy[chess.WHITE].text()) > 90
    user.button("Engine")
    assert (user.page.opening.text(), user.page.engine.caption.text()) == (
        "Philidor Defense",
        "Opening book · depth 20",
    )
    user.press("End", "Left", "Left")
    assert (user.page.coach.headline.text(), user.page.board.scene.label) == (
        "16.Qb8+ is a Masterstroke",
        "brilliant",
    )
    user.press("Left")
    assert user.page.coach.line.words[:3] == ["15...Nxd7", "16.Qb8+", "Nxb8"]


def test_go_deeper_runs_to_its_end_and_changes_no_figure(launch):
    user = launch(depth=None)
    # Every line here is a short mate, so the full depth is soon reached. The pawns keep the tablebase out of it.
    user.paste('[FEN "6k1/8/6K1/p7/Pp6/1Pp5/2P5/5R2 w - - 0 1"]\n\n1. Rf2 Kh8 2. Rf8# 1-0')
    user.press("End", "Left")
    user.settle()
    before = figures(user)
    user.press("D")
    assert user.page.engine.deeper.text() == "Stop"
    user.wait(lambda: user.page.engine.deeper.text() == "Go further")
    assert user.page.engine.note.text() == "After a longer think, the engine still says “Forced”."
    assert user.page.engine.lines[0].words == ["2.Rf8#"]
    assert figures(user) == before


def test_the_keys_work_whichever_widget_was_clicked_last(user):
    user.paste(f"{BLUNDERS}\n{OPERA.read_text()}")
    games = user.page.games
    for widget in (games.search, user.page.moves.viewport(), user.page.move_field, user.page.graph, user.page.bar):
        user.click(widget)
        user.press("Up", "Right", "Right", "Right", "Left")
        assert user.position == 2
        user.press("Down")
        assert user.position == 14
    user.press("Esc", "F", "PgDown")
    user.wait(lambda: "Morphy" in user.window.windowTitle())
    user.click_row(games.view, 0)
    user.wait(lambda: "Ann" in user.window.windowTitle())
    user.press("Right", "F")
    assert (user.position, user.page.board.orientation, user.page.bottom.player.name) == (1, chess.BLACK, "Bob")
    user.type(games.search, "MORPHY")
    user.wait(lambda: list(games.view.rows.shown) == [1])
    user.press("Esc", "?")
    assert user.dialog(KeysDialog)


def test_a_blunder_has_its_reason_arrows_and_line(user):
    user.paste(BLUNDERS)
    user.press("N")
    page = user.page
    assert user.words.startswith("3...Qh4 is a Howler") and "queen" in user.words and "Nxh4" in user.words
    assert (chess.F3, chess.H4, Ink.THREAT) in page.board.scene.arrows and page.board.scene.arrows[0].ink is Ink.BETTER
    assert not page.coach.line.words and page.bar.share > 0.7
    assert page.bar.share == pytest.approx(1 - user.session.review.latest.review.verdicts[5].outcome.win_after / 100)
    user.press("N", "Shift+N")
    assert user.position == 6
    user.click(page.graph, QPointF(page.graph.x_of(9), 50))
    assert user.position == 9
    QTest.mouseMove(page.graph, QPointF(page.graph.x_of(6), 50).toPoint())
    assert page.graph.describe(6).startswith("3...Qh4 · +") and page.graph.describe(6).endswith("Howler")
    assert page.moves.describe(user.session.game.main_nodes[6]) == "Howler"
    user.click_move(user.session.game.main_nodes[2])
    assert user.position == 2
    user.button("Moments")
    user.click_row(page.moments, 0)
    assert user.position == 6 and page.moments.currentItem().text().split() == ["3...Qh4", "·", "Black:", "Howler"]


def test_the_summary_keeps_most_figures_behind_one_control(user):
    user.paste(BLUNDERS)
    summary = user.page.summary
    rest = (summary.acpl.name, summary.lichess.name, summary.counts["brilliant"].name, summary.check)
    assert summary.counts["blunder"].name.isVisible() and not any(each.isVisible() for each in rest)
    user.button("More figures")
    user.wait(lambda: all(each.isVisible() for each in rest))


def test_the_summary_sets_the_game_against_the_players_own_rating(user):
    user.paste('[WhiteElo "1200"]\n[BlackElo "2200"]\n' + OPERA.read_text(encoding="utf-8"))
    white, black = (user.page.summary.performance[color] for color in chess.COLORS)
    assert int(white.text()) > 1200 and int(black.text()) < 2200 and "rating of 1200" in white.toolTip()
    assert (white.property("role"), black.property("role")) == ("above", "below")
    user.button("More figures")
    user.wait(user.page.summary.acpl.name.isVisible)
    assert not user.page.summary.rating.name.isVisible() and "from the moves alone" in white.toolTip()


def test_an_estimate_is_never_shown_without_its_range(user):
    user.paste(OPERA.read_text(encoding="utf-8"))
    summary = user.page.summary
    user.wait(lambda: summary.rating.name.isVisible() and summary.range.name.isVisible())
    assert int(summary.range[chess.WHITE].text().rstrip("+").split("–")[0]) < int(summary.rating[chess.WHITE].text())


def test_pieces_come_from_a_folder_and_a_bad_one_is_named(user, tmp_path):
    def centre():
        return board_image(user.page.board.scene, chess.WHITE, 400).pixelColor(25, 375).name()

    user.paste(BLUNDERS)
    usual, services = centre(), user.window.services
    for name in (side + piece for side in "wb" for piece in "KQRBNP"):
        square = (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#123456"/></svg>'
        )
        (tmp_path / f"{name}.svg").write_text(square)
    services.change(pieces=str(tmp_path))
    assert centre() == "#123456"
    (tmp_path / "wN.svg").write_text("a knight")
    with pytest.raises(ChessRankError, match=r"wN\.svg is not an SVG picture"):
        pieces_found(str(tmp_path))
    (tmp_path / "bQ.svg").unlink()
    with pytest.raises(ChessRankError, match=r"is missing bQ\.svg"):
        pieces_found(str(tmp_path))
    services.change(pieces=str(tmp_path / "gone"))
    user.wait(lambda: "gone cannot be read" in user.message and "usual pieces" in user.message)
    assert centre() == usual


def test_clocks_comments_and_variations_are_shown(user):
    clocks = "1. e4 {[%clk 0:05:00] <i>mine</i>} e5 {[%clk 0:05:00]} (1... c5 2. c3) "
    clocks += "2. Nf3 {[%clk 0:04:50]} Qh4 {[%clk 0:00:09]}"
    user.paste(
        f'[TimeControl "300"]\n{clocks} 3. a3 {{[%clk 0:04:40]}} a6 {{[%clk 0:00:08]}} 4. b3 {{[%clk 0:04:39.9]}} b6 *'
    )
    user.press("Right")
    assert user.page.coach.note.text() == "<i>mine</i>"
    assert notes(user) == ["<i>mine</i>"] and user.page.graph.has_times and user.page.top.player.clock == 300
    user.click_move(user.session.game.main_nodes[1].variations[1].next())
    assert (user.position, user.line) == (None, ("e4", "c5", "c3"))
    user.press("Esc", "Right", "V")
    assert user.line == ("e4", "c5")
    user.press("Esc", "Right", "Right")
    user.press("Right", "Right")
    assert user.page.top.player.clock == 8 and "Played in time trouble, with 0:09 on the clock." in user.words
    user.press("Right")
    assert "Played in haste" in user.words
    user.press("End")
    assert "The last move of a game is never called an error" in user.words


def test_a_review_can_be_stopped_and_never_looks_complete(launch):
    user = launch(depth=40)
    user.paste(BLUNDERS, finish=False)
    user.press("Esc")
    assert user.page.status.text.text().startswith("Review incomplete")
    assert user.page.summary.accuracy[chess.WHITE].text() == "–"
    user.press("Ctrl+Shift+C")
    assert "[%chessrank" not in user.wait(lambda: "[Event" in (text := QApplication.clipboard().text()) and text)
    user.button("Resume")
    assert user.session.review.running


@pytest.mark.parametrize("fault", [None, "die"])
def test_without_a_working_engine_the_game_stays_open_and_the_remedy_works(launch, tmp_path, fault):
    user = launch(engine=faulty_engine(fault, tmp_path) if fault else "no-such-engine")
    user.paste(BLUNDERS, finish=False)
    user.wait(lambda: not user.session.review.running)
    user.press("End")
    assert "choose an engine" in user.message and user.position == 14 and not user.complete
    user.button("Choose an engine")
    user.pick_file(stockfish())
    user.wait(lambda: user.complete)
    assert not user.window.banner.isVisible()


def test_a_drop_the_recent_files_and_the_classic(launch):
    user, data = launch(), QMimeData()
    user.button("Try a famous")
    user.wait(lambda: "Morphy" in user.window.windowTitle())
    data.setUrls([QUrl.fromLocalFile(DATA / "pgn" / "illegal_move.pgn")])
    user.window.dropEvent(
        QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
    )
    user.wait(lambda: "Qb4 is not legal" in user.message and load_settings()[0].recent_files)
    user.window.close()
    again = launch()
    again.menu(again.window.top.recent, str(DATA))
    again.wait(lambda: "White, A." in again.window.windowTitle())


def test_text_that_is_no_game_leaves_the_open_one(user):
    user.paste(BLUNDERS)
    QApplication.clipboard().setText("a shopping list")
    user.press("Ctrl+V")
    user.wait(lambda: "no games" in user.message)
    assert user.complete and len(user.window.loader.shelf) == 1


def test_a_file_without_a_usable_game_is_named(user, tmp_path):
    (tmp_path / "odd.pgn").write_text('[Variant "Crazyhouse"]\n\n1. e4 e5 *')
    user.press("Ctrl+O")
    user.pick_file(tmp_path / "odd.pgn")
    assert user.wait(lambda: user.message).startswith("Nothing in odd.pgn could be opened. Game 1:")


def test_a_passing_message_shows_beside_a_lasting_one_and_then_leaves(launch, monkeypatch):
    monkeypatch.setattr("chessrank_desktop.ui.kit.messages._SHOWN_MS", 50)
    user = launch(engine="no-such-engine")
    lasting = user.wait(lambda: user.message)
    QApplication.clipboard().clear()
    user.press("Ctrl+V")
    assert user.message.startswith("There is nothing to paste")
    user.wait(lambda: user.message == lasting)


def test_the_banner_lists_its_messages_and_shows_the_next_topic_once_dismissed(user):
    banner = user.window.banner
    user.window.services.notice("older", ["Older"])
    user.window.services.notice("newer", ["First", "Second"])
    assert user.wait(lambda: user.message) == "First (and 1 more)"
    user.button("Show all")
    dialog = user.dialog(Dialog)
    assert dialog.findChild(QPlainTextEdit).toPlainText() == "First\nSecond"
    user.button("Close", dialog)
    [dismiss] = [each for each in banner.findChildren(Button) if each.accessibleName() == "Dismiss"]
    user.click(dismiss)
    assert user.message == "Older"
    user.click(dismiss)
    assert not (banner.isVisible() or user.message)


def test_settings_say_what_a_path_leads_to(user, tmp_path):
    user.press("Ctrl+,")
    dialog = user.dialog(SettingsDialog)
    user.button("Engine and data", dialog)
    size = dialog.size()
    user.wait(lambda: dialog.findings["engine"].found.text().endswith(stockfish()))
    user.type(dialog.controls["syzygy"], "~nobody-here/tables")
    user.wait(lambda: "tables cannot be read" in dialog.findings["syzygy"].fault.text())
    (tmp_path / "KQvK.rtbw").touch()
    user.type(dialog.controls["syzygy"], str(tmp_path))
    user.wait(lambda: dialog.findings["syzygy"].found.text() == "Found: 1 table")
    assert dialog.size() == size
    user.button("Appearance", dialog)
    user.type(dialog.controls["pieces"], str(tmp_path))
    user.wait(lambda: "has no pieces. It needs 12 files" in dialog.findings["pieces"].fault.text())
    assert dialog.findings["pieces"].fault.isVisible()


def test_an_export_reopens_without_its_verdicts_as_comments(user):
    user.paste("1. f3 {Mine} e5 2. g4 Qh4# 0-1")
    user.press("Ctrl+Shift+C")
    user.paste(user.wait(lambda: "[%chessrank" in (text := QApplication.clipboard().text()) and text))
    assert notes(user) == ["Mine"]


def test_the_list_of_a_file_keeps_its_place_when_sorted_and_takes_down_from_its_search(user):
    user.paste("\n".join(f'[White "{name}"]\n\n1. e4 e5 *\n' for name in ("Bea", "Cy", "Al")))
    games = user.page.games
    games.view.actions()[0].trigger()
    user.wait(lambda: list(games.view.rows.shown) == [2, 0, 1])
    user.press("PgDown")
    user.wait(lambda: user.session.current.record.player(True) == "Cy")
    user.type(games.search, "a")
    user.press("Down")
    assert games.view.hasFocus() and user.position == 0
    user.paste(chess.STARTING_FEN)
    user.press("PgDown")
    assert user.session.game.entering


def test_a_name_stays_text_everywhere(user):
    name = "<b>x</b>"
    user.paste(BLUNDERS.replace("Ann", name).replace("[Date", f'[Event "{name}"]\n[Date') * 2)
    labels = [label for label in user.window.findChildren(QLabel) if name in label.text()]
    assert len(labels) >= 2 and all(label.textFormat() == Qt.TextFormat.PlainText for label in labels)
    assert user.page.bottom.player.name == name
    model = user.page.games.view.rows
    for tip in (user.page.opening.toolTip(), model.data(model.index(0, 0), Qt.ItemDataRole.ToolTipRole)):
        assert name in QTextDocumentFragment.fromHtml(tip).toPlainText()


def test_exports(user, tmp_path):
    user.paste(BLUNDERS)
    user.press("Right", "Ctrl+S")
    user.pick_file(tmp_path / "out")
    user.wait(lambda: "Saved" in user.message)
    assert (
        "Howler" in (tmp_path / "out.pgn").read_text("utf-8")
        and game_of((tmp_path / "out.pgn").read_text("utf-8")).moves == user.session.game.main
    )
    user.press("Ctrl+Shift+F")
    assert QApplication.clipboard().text() == user.page.board.scene.board.fen()
    user.menu(user.window.top.export, "Copy PGN")
    user.wait(lambda: QApplication.clipboard().text() == (tmp_path / "out.pgn").read_text("utf-8"))
    user.menu(user.window.top.export, "Web page")
    user.pick_file(tmp_path / "page")
    assert "3...Qh4 is a Howler" in user.wait(lambda: list(tmp_path.glob("page.html")))[0].read_text(encoding="utf-8")
    user.menu(user.window.top.export, "Copy summary card")
    card = QApplication.clipboard().image()
    assert (card.size().toTuple(), card.pixelColor(65, 263).name()) == ((1200, 630), PALETTES["blue"].dark)
    user.menu(user.window.top.export, "Board image")
    user.pick_file(tmp_path / "board.png")
    image = QImage(str(user.wait(lambda: list(tmp_path.glob("board.png")))[0]))
    assert (image.width(), image.pixelColor(64, 448).name()) == (1024, PALETTES["blue"].dark)


def test_settings_apply_at_once_and_persist(launch):
    user = launch(depth=None, workers=None)
    user.press("Ctrl+,")
    dialog = user.dialog(SettingsDialog)
    controls = dialog.controls
    QTest.keyClick(controls["familiar_names"], Qt.Key.Key_Down)
    user.button("Appearance", dialog)
    for setting in ("theme", "theme", "board"):
        QTest.keyClick(controls[setting], Qt.Key.Key_Down)
    user.type(controls["text_size"], "130")
    user.button("Engine and data", dialog)
    for setting, text in {"depth": "5", "workers": "1", "syzygy": "tables"}.items():
        user.type(controls[setting], text)
    user.button("Save", dialog)
    user.wait(lambda: load_settings()[0].depth == 5)
    user.window.close()
    again = launch(depth=None, workers=None)
    again.paste(BLUNDERS)
    again.press("N")
    again.button("Engine")
    assert (again.page.coach.headline.text(), again.page.engine.caption.text()[-7:]) == (
        "3...Qh4 is a Blunder",
        "depth 5",
    )
    assert again.window.palette().window().color().lightness() < 50 and again.page.moves.font().pixelSize() >= 17
    assert board_image(again.page.board.scene, chess.WHITE).pixelColor(64, 448).name() == PALETTES["brown"].dark
    assert (len(children(os.getpid())), again.window.services.settings.syzygy) == (1, "tables")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has Cairo: elsewhere Qt draws the board in every test")
def test_the_board_is_drawn_by_cairo_and_by_qt_where_that_is_missing(user, monkeypatch):
    user.paste(BLUNDERS)
    with user.qtbot.waitSignal(user.page.board.sprites.improved, timeout=TIMEOUT_MS):
        user.window.resize(1300, 700)
    king = chess.Piece(chess.KING, chess.BLACK)
    cairo, qt = QImage.fromData(piece_pngs(90)[king]), sprites.with_qt(90)[king]
    assert cairo.size() == qt.size() and cairo.pixelColor(30, 50) == qt.pixelColor(30, 50) != cairo.pixelColor(1, 1)
    monkeypatch.setitem(sys.modules, "cairosvg", None)
    assert piece_pngs(91) == {}


def test_switching_games_a_hundred_times_shows_nothing_stale(user):
    user.paste("".join(f'[White "{n}"]\n{random_moves(n, 30).uci} *\n\n' for n in range(101)), finish=False)
    user.wait(lambda: not user.window.loader.reading)
    stale = []
    session = user.session
    user.page.redraws.add(
        lambda: stale.append(session.review.scored and session.review.scored.game != session.game.main), session.changed
    )
    for number in range(2, 102):
        user.press("PgDown")
        user.wait(lambda number=number: session.current.record.player(chess.WHITE) == str(number - 1))
        user.qtbot.wait(number % 7 * 5)
    user.wait(lambda: user.complete)
    assert len(stale) >= 100 and not any(stale) and len(children(os.getpid())) == 2
    assert len(user.window.findChildren(QMenu)) < 10 and user.wait(lambda: not user.window.services.runner.busy)


def test_an_unexpected_exception_is_logged_and_shown(user, monkeypatch, capsys):
    for hook in ("sys.excepthook", "threading.excepthook"):
        monkeypatch.setattr(hook, None)
    watch_for_faults(user.window.services.warn)
    work = user.window.services.runner.start(lambda _task: 1 / 0)
    user.wait(lambda: "ZeroDivisionError" in user.message)
    assert work and str(log_path()) in user.message and "Traceback" in log_path().read_text("utf-8")


def test_a_library_that_cannot_be_written_still_lets_the_review_show(launch, home):
    (home / "library.sqlite3").mkdir(parents=True)
    user = launch()
    user.paste(BLUNDERS)
    assert "cannot be written" in user.message and user.session.review.latest.review.sides


@pytest.mark.parametrize("file", [OPERA, None], ids=["file", "no file"])
def test_the_pages_that_are_built_ahead_belong_to_the_window(launch, file):
    """One that did not would be freed by the garbage collection of any thread, with its timers running."""
    earlier = set(QApplication.topLevelWidgets())
    window = launch(file).window
    pages = window.home, window.review, window.analysis
    assert not any(page.isWindow() for page in pages)
    assert {each for each in QApplication.topLevelWidgets() if not each.parent()} - earlier == {window}


def test_a_file_given_at_launch_is_reviewed_and_a_launch_without_one_starts_no_engine(launch):
    idle = launch()
    idle.wait(lambda: "review" in vars(idle.window) and not idle.window.services.runner.busy)
    assert idle.window.home.isVisible() and not children(os.getpid())
    user = launch(OPERA)
    user.wait(lambda: user.complete)
    assert "Morphy" in user.window.windowTitle() and user.page.board.isVisible()


@pytest.mark.offers
def test_a_slow_engine_and_the_human_model_are_each_mentioned_once(launch, monkeypatch):
    monkeypatch.setattr("chessrank_desktop.app.home.offers.compute", lambda *_: Drawback.GENERIC)
    said = []
    for _ in range(3):
        user = launch()
        user.paste(BLUNDERS)
        user.settle()
        assert not user.message  # The page would move under the mouse.
        user.press("Ctrl+1")
        user.settle()
        said.append(user.message)
        user.window.close()
    assert "as fast" in said[0] and "Maia" in said[1] and not said[2]


def test_a_long_name_is_shortened_so_that_the_arrows_keep_their_legend(user, monkeypatch):
    user.paste('[Black "' + "Wolfeschlegelsteinhausen " * 4 + '"]\n\n1. e4 e5 2. Nf3 Qh4 3. Nxh4 d6 *')
    user.press("Right", "Right", "Right", "Right")
    user.wait(lambda: len(user.page.top.legend) > 1)
    written, draw = [], QPainter.drawText
    monkeypatch.setattr(QPainter, "drawText", lambda *given: (written.append(given[-1]), draw(*given)))
    user.page.top.setFixedWidth(340)
    user.page.top.grab()
    assert written[0].startswith("Wolfe") and written[0].endswith("…")
    assert {"Good idea", "Threat"} <= set(written)
