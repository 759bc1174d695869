from chessrank_desktop.pgn import letters as notation


def test_figurines_show_at_once_and_stay_out_of_the_game(user, monkeypatch):
    monkeypatch.setattr(notation, "_style", "english")
    user.paste("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0")
    user.press("End", "Left")
    assert "Nf6" in user.words and "Qxf7#" in user.words
    user.window.services.change(notation="figurines")
    user.wait(lambda: "♘f6" in user.words)
    assert "♕xf7#" in user.words and "Nf6" not in user.words
    user.button("Engine")
    assert user.wait(lambda: user.page.engine.lines[0].words) == ["4.♕xf7#"] and user.line[-1] == "Nf6"
