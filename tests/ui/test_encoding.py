import chess

from chessrank_desktop.app.games.encoding import ENCODINGS
from chessrank_desktop.library.games import saved_games
from chessrank_desktop.ui.dialogs.encoding import EncodingDialog


def test_the_player_chooses_an_encoding_and_keeps_their_note(user, tmp_path):
    (path := tmp_path / "a.pgn").write_bytes('[White "Hübner"]\n[Black "Bob"]\n\n1. e4 e5 *'.encode("cp850"))
    user.window.open_file(path)
    user.wait(lambda: "in an old way" in user.message and user.complete)
    user.session.game.set_tags({"Event": "Club night"})
    user.settle()
    user.button("Choose the encoding…")
    dialog, row = user.dialog(EncodingDialog), list(ENCODINGS).index("CP850")
    user.wait(dialog.choices.count)
    assert dialog.choices.item(row).text().endswith("Hübner")
    dialog.choices.setCurrentRow(row)
    user.click(dialog.start)
    user.wait(lambda: user.session.current.record.player(chess.WHITE) == "Hübner")
    user.settle()
    [stored] = saved_games(user.window.services.database)
    assert "Hübner" in stored.text and "Club night" in stored.text
