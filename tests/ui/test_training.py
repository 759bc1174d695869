import chess.pgn

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.system.settings import save_settings
from tests.support.library import fill, opened, review
from tests.support.player import GAMES, cells


def two_errors():
    with opened() as database:
        hung, mated = fill(database, *GAMES[:2])
        review(database, hung, (5, {"cause": "hung-piece", "loss": 60}))
        review(database, mated, (5, {"cause": "allowed-mate"}))
    save_settings(player="Bob")


def test_an_empty_library_says_what_to_do_and_has_the_basic_endings(user):
    user.press("Ctrl+6")
    page = user.window.practice
    user.wait(lambda: page.endings.table.hasFocus())
    assert not page.puzzles.empty.isHidden() and not page.puzzles.buttons[0].isEnabled()
    user.press("Down")
    assert page.preview.board.scene.board.pieces(chess.QUEEN, chess.WHITE) == {chess.D1}
    user.click(page.preview.board)
    board = user.window.drill_page.board
    user.wait(board.isVisible)
    assert user.words.startswith("Your goal: win Give mate.")
    user.click_squares(board, "d1", "d5")
    user.wait(lambda: user.words.startswith("1.Qd5+ lets the win slip"))
    user.press("Esc")
    user.wait(lambda: cells(page.endings.table, 2)[1] == "Tomorrow")


def test_a_cause_is_drilled_blind_and_exported(launch, tmp_path):
    two_errors()
    user = launch()
    user.window.training.drill_cause(Cause.ALLOWED_MATE)
    board = user.window.drill_page.board
    user.wait(lambda: board.isVisible() and not board.locked and board.scene.board.piece_at(chess.H5))
    assert "Nf6" not in user.words and not board.scene.arrows
    user.click_squares(board, "g7", "g6")
    user.wait(lambda: user.words.startswith("Solved"))
    user.press("Space")
    user.click(user.window.drill_page.more)
    user.press("Down", "Return")
    user.pick_file(target := tmp_path / "homework.pgn")
    user.wait(lambda: user.message.startswith("Saved"))
    with target.open(encoding="utf-8") as file:
        puzzle = chess.pgn.read_game(file)
    assert (puzzle.board().epd(), puzzle.variations[1].san()) == (board.scene.board.epd(), "Nf6")


def test_the_plan_runs_from_one_button_to_done_for_today(launch):
    two_errors()
    user = launch()
    home = user.wait(lambda: user.window.home.dashboard)
    user.wait(home.plan.start.hasFocus)
    assert home.heading.text() == "You lost to Cat" and home.board.orientation == chess.BLACK
    user.press("Return")
    user.wait(lambda: user.session.ready and "Find a better move" in str(user.session.view.speech.text))
    while user.session.mode.step:
        user.press("N")
    user.button("Go on with today's plan")
    user.wait(lambda: user.window.drill_page.isVisible() and "What would you play?" in user.words)
    user.press("A", "Space")
    assert "Here is one to try again. The game went 3...Qh4." in user.words
    assert user.window.drill_page.board.scene.last_move == chess.Move.from_uci("d8h4")
    user.press("N")
    user.wait(lambda: user.words.startswith("Your goal"))
    user.press("N")
    user.wait(lambda: home.isVisible() and home.plan.title.text() == "Done for today")
    assert "0 of 1" in home.plan.learnt.text() and "Before you let go of a piece" in home.plan.lesson.text()
    assert not home.plan.start.isVisible() and home.plan.trained.text() == "You trained on 1 of these days"
