import json
import threading

import chess

from chessrank_desktop.app import downloads
from chessrank_desktop.app.players import own_names
from chessrank_desktop.system.settings import save_settings
from chessrank_desktop.ui.dialogs.downloads import MaiaDialog, OpeningsDialog, StockfishDialog, TablesDialog
from chessrank_desktop.ui.dialogs.fetch import FetchDialog
from chessrank_desktop.ui.dialogs.settings import SettingsDialog
from chessrank_desktop.ui.kit.widgets import Button
from tests.support.chess_data import BLUNDERS
from tests.support.player import LICHESS, NONE_RUNNING, on_lichess
from tests.support.releases import dump, dump_line, serve_stockfish
from tests.support.server import Reply

GAME = json.dumps({"pgn": BLUNDERS}).encode() + b"\n"


def test_an_import_that_is_cancelled_keeps_what_arrived(user, server):
    hold = threading.Event()
    server.serve("/api/games/user/bob", Reply(GAME * 5, chunked=True, cut_at=2 * len(GAME), hold=hold))
    user.press("Ctrl+I")
    dialog = user.dialog(FetchDialog)
    user.type(dialog.who, "nobody")
    user.press("Return")
    user.wait(lambda: dialog.fault.text() == "Lichess has no player named nobody.")
    user.type(dialog.who, "bob")
    user.press("Return")
    user.wait(lambda: dialog.status.text() == "2 games received")
    user.button("Close", dialog)
    user.wait(lambda: len(user.window.loader.shelf) == 2 and user.complete)
    hold.set()
    assert user.page.board.orientation == chess.BLACK


def test_the_next_run_offers_the_account_imported_last(launch, server):
    server.serve("/api/games/user/bob", Reply(GAME))
    first = launch()
    first.press("Ctrl+I")
    first.type(first.dialog(FetchDialog).who, "bob")
    first.dialog(FetchDialog).mine.setChecked(False)
    first.press("Return")
    first.wait(lambda: first.complete)
    first.window.close()
    user = launch()
    user.press("Ctrl+I")
    assert user.dialog(FetchDialog).who.text() == "bob"
    user.dialog(FetchDialog).mine.setChecked(False)
    user.press("Return")
    user.wait(lambda: len(server.requests) == 2 and user.complete)


def test_a_first_run_without_stockfish_offers_the_download(launch, server, monkeypatch, tmp_path):
    asset = serve_stockfish(server)
    monkeypatch.setattr(downloads, "this_asset", lambda: asset)
    monkeypatch.setattr("chessrank_desktop.engine.locate._USUAL_FOLDERS", ())
    with monkeypatch.context() as bare:
        bare.setenv("PATH", str(tmp_path))
        user = launch()
        user.paste(BLUNDERS, finish=False)
        user.wait(lambda: "Stockfish was not found" in user.message)
        user.wait(lambda: not user.session.review.running)
        assert not server.requests
        user.button("Download Stockfish")
        user.button("Download", user.dialog(StockfishDialog))
        user.wait(lambda: user.complete)


def test_each_download_opens_from_its_setting(user, server):
    user.press("Ctrl+,")
    settings = user.dialog(SettingsDialog)
    user.button("Engine and data", settings)
    buttons = {each.accessibleName(): each for each in settings.findChildren(Button)}
    for name, kind in {"Engine": StockfishDialog, "Maia": MaiaDialog, "Endgame tables": TablesDialog}.items():
        user.click(buttons[f"{name}: Download…"])
        user.button("Cancel", user.dialog(kind))
    assert not server.requests


def test_imported_openings_are_used_at_once(user, server):
    server.serve("/", dump(dump_line(chess.Board().epd(), (55, (18, "e2e4"), (17, "d2d4")))))
    user.paste(BLUNDERS)
    user.press("Ctrl+,")
    user.button("Advanced", user.dialog(SettingsDialog))
    user.button("Import deeper")
    dialog = user.dialog(OpeningsDialog)
    user.button("Import", dialog)
    user.wait(lambda: "deepened 1 position" in dialog.status.text())
    user.button("Close", dialog)
    user.button("Cancel", user.dialog(SettingsDialog))
    user.button("Engine")
    user.wait(lambda: user.page.engine.caption.text() == "Opening book · depth 55")


def test_importing_an_opponent_leaves_the_players_own_name(launch, server):
    server.serve("/api/games/user/bob", Reply(GAME))
    save_settings(player="Ann")
    user = launch()
    user.press("Ctrl+I")
    user.type(user.dialog(FetchDialog).who, "bob")
    user.press("Return")
    user.wait(lambda: user.complete)
    assert own_names(user.window.services.settings) == ("Ann",)


def test_ones_own_account_is_added_by_the_import_and_removed_there(user, server):
    server.serve(LICHESS, on_lichess(1), NONE_RUNNING, on_lichess(1, 2), b"")
    services = user.window.services
    user.press("Ctrl+I")
    user.type(user.dialog(FetchDialog).who, "Bob")
    user.press("Return")
    user.wait(lambda: user.complete and "came in" in user.window.home.sync_model.status.text)
    assert (own_names(services.settings), services.settings.sync_at_launch) == (("Bob",), True)
    user.press("Ctrl+I")
    user.button("Remove", user.dialog(FetchDialog))
    assert services.settings.accounts == ()
