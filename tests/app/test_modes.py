import sys
from itertools import takewhile

import chess
import pytest

from chessrank_desktop.app.board.scene import Ink
from chessrank_desktop.app.games.picks import Exercise, Pick
from chessrank_desktop.app.players import likely_names
from chessrank_desktop.app.review.commentary import named_squares
from chessrank_desktop.app.review.tries import Judge
from chessrank_desktop.app.training.drill import deck_of
from chessrank_desktop.app.training.puzzles import PuzzleMode
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.sentence import Sentence
from chessrank_desktop.engine.locate import join_command
from chessrank_desktop.library.listing import Filter, find_games
from chessrank_desktop.library.practice import due_times
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.review.analysis import Priority
from tests.support.chess_data import BLUNDERS, OPERA, stockfish
from tests.support.sitting import after

# White misses Nc7+, which forks the king and the rook.
FORK_FEN = "r3k3/pp3ppp/6b1/3N4/8/6B1/PP3PPP/4K3 w - - 0 20"  # The bishop gets the knight out again.
FORK = f'[FEN "{FORK_FEN}"]\n\n20. h3 Kd7 21. a3 a6 *'


@pytest.fixture
def sitting(sit):
    return sit()


def test_a_review_opens_on_its_story_whose_moves_can_be_previewed_and_followed(sitting):
    sitting.open(BLUNDERS)
    links = [part for sentence in sitting.view.speech.text for part in sentence.parts if not isinstance(part, str)]
    [turning] = {link for link in links if link.text == "3...Qh4"}
    assert (
        sitting.words.startswith("Ann – Bob The game turned on")
        and sitting.view.actions[-1].text == "Walk through the game"
    )
    sitting.session.preview(turning)
    assert (sitting.session.scene.board, sitting.view.scene.board) == (after("e4 e5 Nf3 d6 Bc4 Qh4"), chess.Board())
    sitting.session.go_to_link(turning)
    assert sitting.view.speech.headline == "3...Qh4 is a Howler" and not sitting.session.game.edits
    assert (chess.H4, Ink.THREAT) in sitting.view.scene.squares


def test_the_walk_through_asks_then_punishes_then_shows_the_better_line_all_with_one_key(sitting):
    sitting.open(BLUNDERS, side=chess.BLACK)
    sitting.press("Space")
    while "3...Qh4" not in sitting.words:
        sitting.press("Space")
    view = sitting.view
    assert (view.speech.headline, view.scene.board) == ("Black to move", after("e4 e5 Nf3 d6 Bc4"))
    assert view.movable and view.score and view.position == 6 and not (view.shows_review or view.shows_engine)
    assert not any(action.primary for action in view.actions)  # The board is the main control.
    assert view.scene.arrows == ((chess.D8, chess.H4, Ink.PLAYED),)
    sitting.press("Space")
    assert sitting.view.scene.board == after("e4 e5 Nf3 d6 Bc4 Qh4")
    assert sitting.let_it_play()[0] == after("e4 e5 Nf3 d6 Bc4 Qh4 Nxh4")
    assert "queen" in sitting.words
    sitting.press("Space")
    assert sitting.words.startswith("Instead of 3...Qh4") and sitting.let_it_play()[0].piece_at(chess.H4) is None
    while sitting.session.mode.step:
        sitting.press("Space")
    sitting.press("Esc")
    assert sitting.view.shows_review and not sitting.session.game.edits


def test_the_walk_through_goes_in_order_takes_a_try_while_the_answer_shows_and_ends_on_the_lesson(sitting):
    sitting.open(BLUNDERS, side=chess.BLACK)
    assert sitting.view.speech.headline == "You lost to Ann"
    sitting.press("Space")
    *moments, lesson = sitting.view.agenda
    numbers = [int(each.text.partition(".")[0]) for each in moments]
    assert numbers == sorted(numbers) and len(numbers) <= 5
    next(each for each in moments if each.text == "3...Qh4").go()
    sitting.press("Space")
    sitting.play("a3")
    sitting.until(lambda: sitting.words.startswith("4.a3 is"))
    assert "Nxh4" in sitting.words and sitting.view.wait_ms is None
    assert [action.text for action in sitting.view.actions] == ["Take back my moves"]
    sitting.press("Esc")
    assert sitting.view.scene.board == after("e4 e5 Nf3 d6 Bc4 Qh4") and not sitting.session.game.edits
    lesson.go()
    assert sitting.words.startswith("Your lesson Before you let go of a piece") and "3...Qh4" in sitting.words
    sitting.do("Retry my errors")
    sitting.until(lambda: sitting.view.speech.caption.startswith("Retry") and sitting.view.movable)


def test_the_walk_through_waits_for_the_review_and_shows_no_better_move_to_one_who_found_it(sitting):
    sitting.session.open(Pick(RawGame(1, FORK), side=chess.WHITE))
    sitting.until(lambda: sitting.session.ready and sitting.session.review.running)
    sitting.press("Space")
    sitting.until(lambda: sitting.view.agenda)
    sitting.play("Nb6")
    sitting.until(lambda: sitting.view.speech.badge)
    for san in ("Nc7+", "Nxa8"):
        sitting.let_it_play()
        sitting.play(san)
    assert sitting.words.startswith("Solved") and sitting.view.actions[-1].text != "What was better?"


def test_the_board_marks_the_squares_that_each_reason_names(sitting):
    sitting.open(OPERA.read_text(encoding="utf-8"))
    named = 0
    for _move in sitting.session.game.main.moves:
        sitting.press("Right")
        view = sitting.view
        if view.speech.badge != "book":
            said, marked = view.speech.text[0], dict(view.scene.squares)
            if Ink.THREAT in marked.values():  # Then the better move has only its arrow.
                assert set(marked.values()) == {Ink.THREAT}
                said = Sentence(tuple(takewhile(lambda part: " was best" not in str(part), said.parts)))
            squares = set(named_squares(said))
            named += len(squares)
            assert squares <= {*marked, view.scene.last_move.from_square}
    assert named > 10


def test_the_walk_through_of_a_fine_game_has_its_praise(sitting):
    sitting.open(OPERA.read_text(encoding="utf-8"), side=chess.WHITE)
    sitting.press("Space")
    badges = []
    while sitting.session.mode.step:
        badges.append(sitting.view.speech.badge)
        sitting.press("Space")
    assert "brilliant" in badges


def test_a_puzzle_refutes_a_wrong_try_gives_rising_hints_and_runs_until_the_piece_is_won(sitting):
    sitting.open(FORK, position=1)
    sitting.press("R")
    sitting.until(lambda: sitting.view.movable)
    sitting.play("Nb6")
    sitting.until(lambda: sitting.view.speech.badge)
    assert "Nc7" not in sitting.words and not sitting.view.movable
    assert sitting.let_it_play() == [after("Nb6 axb6", FORK_FEN), chess.Board(FORK_FEN)]
    sitting.press("H")
    assert sitting.words == "Hint Look for a way to attack two things at once." and not sitting.view.scene.squares
    sitting.press("H")
    assert sitting.view.scene.squares == ((chess.D5, Ink.BETTER),)
    assert [arrow.ink for arrow in sitting.view.scene.arrows] == [Ink.PLAYED]
    sitting.press("H")
    assert sitting.view.scene.arrows == ((chess.H2, chess.H3, Ink.PLAYED), (chess.D5, chess.C7, Ink.BETTER))
    sitting.play("Nc7+")
    assert len(sitting.let_it_play()) == 1 and "Solved" not in sitting.words
    sitting.play("Nxa8")
    assert sitting.words.startswith("Solved")
    sitting.press("Esc")
    assert sitting.words.startswith("Solved at the first try: 0 of 1 Here is one to try again. You tried 20.Nb6.")
    assert "axb6" in sitting.words and "Nc7" not in sitting.words
    assert sitting.view.scene.board == after("Nb6", FORK_FEN)  # The reason speaks of this position.
    sitting.press("Space")
    sitting.play("Nc7+")
    sitting.let_it_play()
    sitting.play("Nxa8")
    sitting.press("Space")
    assert sitting.words == "Solved at the first try: 0 of 1"
    sitting.press("Space")
    assert sitting.view.speech.headline.startswith("20.h3 is")


def test_retry_asks_your_own_errors_while_a_sound_move_of_the_opponent_is_shown(sitting):
    sitting.open(BLUNDERS, position=1, side=chess.BLACK)
    sitting.press("R")
    sitting.until(lambda: sitting.view.movable)
    assert sitting.view.scene.board.turn == chess.BLACK


def test_the_first_hint_says_what_the_games_move_overlooked(sitting):
    sitting.open(BLUNDERS, position=6)
    sitting.press("R")
    sitting.until(lambda: sitting.view.movable)
    sitting.press("H")
    assert sitting.words.startswith("Hint Not every square is safe.")


def test_any_good_move_solves_a_puzzle_and_errors_in_a_lost_position_make_none(sitting):
    sitting.open(BLUNDERS, position=6)
    sitting.press("R")
    sitting.until(lambda: sitting.view.movable)
    plies = []
    while attempt := sitting.session.mode.attempt:
        plies.append(attempt.puzzle.ply)
        if attempt.puzzle.ply == 5:
            sitting.play("Be7" if attempt.puzzle.answer.uci() != "f8e7" else "Nc6")
            sitting.until(lambda: sitting.words.startswith("Solved"))
        sitting.press("N")
        sitting.until(lambda: "Setting" not in sitting.words)
    assert max(plies) == 5 and sitting.words == "Solved at the first try: 1 of 1"


def test_skip_grades_nothing_and_the_next_grade_goes_to_the_puzzle_on_the_board(sitting):
    games = [RawGame(1, BLUNDERS), RawGame(2, FORK)]
    deck = deck_of(sitting.services, [Exercise(games[0], 5), Exercise(games[0], 0), Exercise(games[1], 0)], print)
    sitting.session.switch(PuzzleMode(Judge(sitting.services), "Practice", deck, print))
    sitting.until(lambda: sitting.view.movable)
    sitting.press("N")
    assert "A" not in sitting.session.keys and not sitting.view.movable
    sitting.until(lambda: sitting.view.movable)
    sitting.press("A", "N")
    sitting.stored()
    assert list(due_times(sitting.services.database)) == [chess.Board(FORK_FEN).epd()]
    assert sitting.words.startswith("Solved at the first try: 0 of 1") and "1 puzzle was left out" in sitting.words


def test_a_try_that_is_still_being_judged_is_not_graded_once_its_puzzle_is_skipped(sitting):
    deck = deck_of(sitting.services, [Exercise(RawGame(1, FORK), 0)], print)
    sitting.session.switch(PuzzleMode(Judge(sitting.services), "Practice", deck, print))
    sitting.until(lambda: sitting.view.movable)
    attempt = sitting.session.mode.attempt
    sitting.play("a3")
    sitting.press("N")
    sitting.until(lambda: not attempt.busy("judge"))
    sitting.stored()
    assert not due_times(sitting.services.database) and sitting.words == "No puzzle was tried"


def test_guess_first_hides_the_verdicts_and_then_compares(sitting):
    sitting.services.change(guess_first=True)
    sitting.open(BLUNDERS, side=chess.BLACK)
    sitting.press("Right", "X", *["Right"] * 5, "X")
    view = sitting.view
    assert not (view.shows_review or view.scene.label or view.score or any(m.label for m in view.moves.marks.values()))
    sitting.do("Compare")
    assert "You were right about: 3...Qh4" in sitting.words and "better than you thought: 1.e4" in sitting.words
    sitting.press("Space")
    assert sitting.view.scene.label == "blunder"


def test_guess_first_hides_the_signs_notes_and_variations_that_came_with_the_game(sitting):
    sitting.services.change(guess_first=True)
    sitting.open("{ Black errs. } 1. e4 e5 2. Nf3 Qh4?? { Blunder. Nc6 was best. } ( 2... Nc6 ) 3. Nxh4 *")
    shown = [entry.text for row in sitting.view.moves.rows for entry in (row.white, row.black) if entry]
    assert shown == ["e4", "e5", "Nf3", "Qh4", "Nxh4"]
    sitting.press("Esc")
    assert "Nc6 was best" in str(sitting.view.moves.rows)


def test_with_guess_first_a_scoresheet_is_entered_without_verdicts_and_then_guessed(sitting):
    sitting.services.change(guess_first=True)
    sitting.session.enter_game(MoveList())
    sitting.play("f3", "e5", "g4")
    assert sitting.words == "2.g4 Not reviewed yet." and not sitting.session.findings.shown.analyst.searching
    sitting.do("Review this game")
    assert sitting.words.startswith("Where did it go wrong?")


def test_the_names_on_a_scoresheet_say_which_side_is_the_players(sitting):
    session = sitting.session
    sitting.services.change(player="Bob")
    sitting.session.enter_game(MoveList())
    assert session.current.side is None
    session.game.set_tags({"White": "Ann", "Black": "Bob"})
    assert (session.current.side, session.bottom) == (chess.BLACK, chess.BLACK)


@pytest.mark.parametrize("opponent", ["Stockfish", "Maia"])
def test_a_position_is_played_out_taken_back_resigned_reviewed_and_kept(sitting, opponent, request, monkeypatch):
    if opponent == "Maia":
        monkeypatch.setenv("CHESSRANK_MAIA", str(request.getfixturevalue("reference") / "maia"))
    sitting.open(BLUNDERS, position=4, side=chess.WHITE)
    sitting.press("O", "+")
    start = sitting.view.scene.board
    assert sitting.view.players[chess.BLACK].name == f"{opponent} 1600" and not sitting.view.shows_engine
    assert sitting.until(lambda: "Your goal" in sitting.words)
    for san in ("a3", "d4"):
        sitting.play(san)
        assert not sitting.view.movable
        sitting.until(lambda: sitting.view.movable)
        if san == "a3":
            sitting.do("Take back")
            assert sitting.view.scene.board == start
    sitting.do("Resign")
    sitting.until(lambda: sitting.session.review.complete)
    original, played = sitting.stored()
    assert "Qh4" in original and "3. d4" in played and "a3" not in played and played.endswith("0-1")
    sitting.until(lambda: sitting.session.review.story)
    sitting.do("Back to the original game")
    sitting.until(lambda: sitting.session.current.record.tags.get("White") == "Ann")
    assert sitting.view.scene.board == start


def test_a_game_that_was_left_goes_on_with_its_side_and_level_and_is_nobodys(sit):
    first = sit()
    first.session.play_out(MoveList(), chess.BLACK)
    first.press("+", "+")
    first.until(lambda: first.view.movable)
    first.play("a6")
    first.until(lambda: first.view.movable)
    board, players = first.view.scene.board, first.view.players
    first.stored()
    again = sit()
    assert likely_names(again.services.database, again.services.settings) == ()
    again.open(first.session.current.autosave.game_id)
    assert (again.view.scene.board, again.view.players, again.session.bottom) == (board, players, chess.BLACK)
    assert again.view.movable and not again.view.shows_engine
    again.do("Resign")
    assert "You resigned" in str(again.until(lambda: again.session.review.story)[0])
    [stored] = again.stored()
    assert stored.endswith("1-0")


def test_a_player_with_no_name_says_which_side_was_theirs(sitting):
    sitting.open(BLUNDERS)
    sitting.do("I played White")
    assert (sitting.session.current.side, sitting.services.settings.player) == (
        chess.WHITE,
        "Ann",
    ) and "Ann" in sitting.said[-1]
    assert not any(action.text.startswith("I played") for action in sitting.view.actions)


def test_a_scoresheet_that_ends_in_mate_has_its_result(sitting):
    sitting.session.enter_game(MoveList())
    sitting.play("f3", "e5", "g4", "Qh4#")
    sitting.do("Review this game")
    assert sitting.session.current.record.result == "0-1"


def test_a_game_is_corrected_in_its_place_in_the_library(sitting):
    sitting.open("1. e4 e5 2. Bc4 Nc6 3. Nf3 *")
    sitting.play("d4")
    sitting.press("K")
    assert sitting.said[-1].startswith("2.Bc4 is no longer legal") and sitting.view.scene.board == after("d4 e5")
    sitting.play("c4")
    sitting.do("Review this game")
    [stored] = sitting.stored()
    assert sitting.session.game.main.sans == ("d4", "e5", "c4", "Nc6", "Nf3") and "Analysis" not in stored


def test_a_mate_ends_the_game_that_is_played_out(sitting):
    sitting.session.play_out(MoveList((), "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), chess.WHITE)
    sitting.play("Ra8#")
    sitting.until(lambda: sitting.session.review.complete)
    assert sitting.stored()[0].endswith("Ra8# 1-0") and sitting.view.shows_review


def test_checked_verdicts_are_marked_and_saved_and_change_no_score(sit, monkeypatch):
    monkeypatch.setattr("chessrank_desktop.app.review.checks.DEPTH", 10)
    sitting = sit()
    sitting.open(BLUNDERS)
    review = sitting.session.review.latest.review
    sitting.do("Check all verdicts")
    sitting.until(lambda: not sitting.session.findings.checks.running)
    assert (
        sitting.view.moves.marks[sitting.session.game.main_nodes[6]].holds
        and sitting.session.review.latest.review is review
    )
    assert sitting.view.moves.marks[sitting.session.game.main_nodes[1]].holds is None
    again = sit()
    again.open(BLUNDERS)
    again.until(lambda: again.session.findings.checks.complete)
    assert again.session.findings.checks.found == sitting.session.findings.checks.found


def test_a_doubtful_error_makes_no_puzzle(sitting):
    sitting.open(FORK, position=1)
    sitting.session.findings.checks.found = dict.fromkeys(range(4), "good")
    sitting.press("R")
    assert sitting.view.shows_review and "no error to retry" in sitting.said[-1]


def test_go_deeper_goes_before_other_work_and_has_a_verdict_when_it_is_stopped_early(sitting, monkeypatch):
    monkeypatch.setattr("chessrank_desktop.app.review.checks.DEPTH", 60)
    monkeypatch.setattr("chessrank_desktop.app.review.analyst.DEPTH", 40)
    monkeypatch.setattr("chessrank_desktop.deeper.search._INTERIM_STEPS", (30,))
    sitting.open(BLUNDERS, position=6)
    sitting.press("Shift+D", "D")
    analyst = sitting.session.findings.shown.analyst
    sitting.until(lambda: analyst.answer and analyst.answer.verdict)
    sitting.press("Esc")
    assert (analyst.answer.verdict.merit, analyst.answer.done, analyst.searching) == ("blunder", False, False)
    assert sitting.session.findings.checks.running


def test_the_next_game_of_a_list_is_reviewed_ahead(sitting):
    following = Pick(RawGame(2, FORK))
    sitting.open(BLUNDERS, neighbour=lambda step: following if step == 1 else None)
    sitting.until(lambda: sitting.session.review.ahead)
    sitting.press("PgDown")
    sitting.until(lambda: sitting.session.current.pick is following)
    assert sitting.session.review.complete


@pytest.mark.parametrize("present", ["renamed", "missing"])
def test_a_review_by_an_earlier_engine_opens_at_once(sit, tmp_path, present):
    first = sit()
    first.open(BLUNDERS)
    script = tmp_path / "renamed.py"
    script.write_text(
        "import subprocess, sys\n"
        "for line in subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE, text=True).stdout:\n"
        "    print('id name Newer' if line.startswith('id name') else line.strip(), flush=True)\n",
        encoding="utf-8",
    )
    again = sit(engine=join_command([sys.executable, str(script), stockfish()]) if present == "renamed" else "no-such")
    again.open(BLUNDERS)
    assert again.session.review.latest.review.positions == first.session.review.latest.review.positions
    assert again.session.review.latest.analysis.engine.startswith("Stockfish")
    if present == "renamed":
        again.notices["earlier engine"].actions["Review again with the engine you have now"]()
        again.session.review.toggle()  # Stopping and resuming does not bring the earlier one back.
        again.session.review.toggle()
        again.until(lambda: again.session.review.complete)
        assert again.session.review.latest.analysis.engine == "Newer"


def test_a_tried_move_is_judged_again_at_a_new_depth(sit):
    sitting = sit(depth=4)
    sitting.open(FORK)
    sitting.play("Nb6")
    assert sitting.until(lambda: sitting.session.findings.shown.review).positions[1].depth == 4
    sitting.services.change(depth=6)
    assert sitting.until(lambda: sitting.session.findings.shown.review).positions[1].depth == 6


def test_the_human_model_adds_its_words_and_its_chart(sitting, reference, monkeypatch):
    monkeypatch.setenv("CHESSRANK_MAIA", str(reference / "maia"))
    sitting.services.change(level=1300)
    sitting.open("1. e4 e5 2. Nf3 Qh4 3. a3 Qh5 4. d4 *", position=5)
    model = sitting.until(lambda: sitting.session.findings.human.view and sitting.session.findings.human)
    assert "You could have found Nxh4" in sitting.words
    model.chart(sitting.session.game.main.until(4), ())
    assert sitting.until(lambda: model.curves)[0].san == "Nxh4"


def test_the_review_says_how_the_player_has_fared_from_here_before(sitting):
    for result in ("1-0", "1/2-1/2"):
        sitting.open(f'[White "Ann"]\n[Black "Cy {result}"]\n\n1. e4 e5 2. d4 {result}')
    sitting.open(BLUNDERS, side=chess.WHITE, position=2)
    assert sitting.until(lambda: "You have been here 2 other times, and scored 1½." in sitting.words)


def links_in(sentences):
    return [part for each in sentences for part in getattr(each, "parts", ()) if not isinstance(part, str)]


def test_the_answer_to_a_puzzle_can_be_stepped_through_and_its_moves_followed(sitting):
    sitting.open(FORK, position=1)
    sitting.press("R")
    sitting.until(lambda: sitting.view.movable)
    sitting.press("A")
    sitting.let_it_play()
    sitting.session.go_to_link(links_in(sitting.view.speech.text)[0])
    assert sitting.view.scene.board == after("Nc7+", FORK_FEN) and sitting.view.wait_ms is None
    sitting.press("Right")
    assert sitting.view.scene.board.turn == chess.WHITE and Ink.THREAT not in {a.ink for a in sitting.view.scene.arrows}
    sitting.press("Left", "Left", "Left")
    assert sitting.view.scene.board == chess.Board(FORK_FEN)


def test_the_walk_through_follows_a_move_of_another_line(sitting):
    sitting.open(BLUNDERS, side=chess.BLACK)
    sitting.press("Space")
    while not sitting.words.startswith("Instead of 3..."):
        sitting.press("Space")
    sitting.session.mode.explore(sitting.session.game.main, 6)
    assert sitting.view.scene.board == after("e4 e5 Nf3 d6 Bc4 Qh4") and sitting.view.speech.caption


def test_a_game_in_which_only_the_computer_has_moved_is_not_kept(sitting):
    sitting.open(BLUNDERS, position=1, side=chess.WHITE)
    sitting.press("O")
    sitting.until(lambda: sitting.view.movable)
    sitting.press("Esc")
    sitting.until(lambda: sitting.session.current.pick and sitting.session.review.complete)
    assert len(find_games(sitting.services.database, Filter())) == 1


def test_the_list_is_still_there_after_playing_a_position_out(sitting):
    sitting.open(BLUNDERS, position=2, neighbour=lambda _step: Pick(RawGame(2, FORK)))
    sitting.press("O", "Esc")
    sitting.until(lambda: sitting.session.current.pick)
    sitting.press("PgDown")
    sitting.until(lambda: sitting.session.game.main.start_fen == FORK_FEN)


def test_the_next_game_gives_way_even_where_its_searches_are_saved(sit):
    sitting, following = sit(), Pick(RawGame(2, FORK))
    sitting.open(FORK)
    sitting.open("1. d4 d5 *", neighbour=lambda _step: following)
    ahead = sitting.until(lambda: sitting.session.review.ahead)
    assert ahead.analysis.request.priority is Priority.NEXT_GAME
