"""What the player makes is saved as it is made."""

import os
import subprocess
import sys
import threading

import chess

from chessrank_desktop.app import unsaved
from chessrank_desktop.app.board.scene import Arrow, Ink
from chessrank_desktop.app.review.exports import pgn_export
from chessrank_desktop.app.review.open_game import OpenGame
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.library.games import saved_games
from chessrank_desktop.library.listing import Filter, count_games
from chessrank_desktop.pgn.reader import scan_text
from chessrank_desktop.report.selection import Exclusion, Selection
from tests.support.chess_data import BLUNDERS, children, processes, wait_for
from tests.support.library import pgn

NOTE = "שלום, 好棋 {or not}\n1. e4 [sic]"
KILLED = """
import os, sys
from tests.support.chess_data import BLUNDERS
from tests.support.sitting import Sitting

if __name__ == "__main__":
    sitting = Sitting({"depth": 4}, 1)
    sitting.open(BLUNDERS)
    sitting.press("Right", "C")
    sitting.session.mode.write_note("my last words")
    sitting.stored()
    print("saved", flush=True)
    sys.stdin.read()
"""


def annotate(sitting):
    sitting.press("Right", "Right", "C")
    sitting.session.mode.write_note(NOTE)
    sitting.press("Alt+5")
    sitting.session.mode.draw(Arrow(chess.G1, chess.F3, Ink.RED))
    sitting.play("Ba6")
    sitting.until(lambda: sitting.view.scene.label)


def test_notes_signs_arrows_and_tried_moves_with_their_labels_come_back_when_the_file_is_opened_again(sit):
    first = sit()
    first.open(BLUNDERS)
    annotate(first)
    first.services.close()
    again = sit()
    again.open(BLUNDERS)
    again.press("Right", "Right")
    node, moves = again.session.game.cursor, again.view.moves
    assert [row.text for row in moves.rows if getattr(row, "node", None) is node] == [NOTE] and node.nags == {5}
    assert Arrow(chess.G1, chess.F3, Ink.RED) in again.view.scene.arrows
    assert moves.marks[node.variations[1]].label == "blunder" and not children(os.getpid())


def test_exporting_and_reopening_neither_loses_the_players_work_nor_piles_up_ours(sit):
    sitting = sit()
    sitting.open(BLUNDERS)
    annotate(sitting)
    exports, stored = [], sitting.stored()
    for _ in range(3):
        exports.append(pgn_export(sitting.session)(Task()))
        sitting.open(exports[-1])
    assert len(set(exports)) == 1 and sitting.stored() == stored
    assert all(part in exports[0] for part in ("好棋", "[%cal Rg1f3]", "$5", "Ba6", "Howler"))
    assert "Top move" not in exports[0]


def test_a_changed_main_line_is_a_new_game_and_undoing_that_leaves_one(sit):
    sitting = sit()
    sitting.open(BLUNDERS, position=5)
    played = sitting.session.review.latest.review
    sitting.play("Be7", "d4")
    assert sitting.session.review.latest.review is played
    sitting.press("Ctrl+Shift+Up")
    sitting.until(lambda: sitting.session.review.complete)
    original, changed = sitting.stored()
    assert sitting.session.review.latest.review.game.sans[-2:] == ("Be7", "d4") and "new game" in sitting.said[-1]
    assert "Qh4 ( 3... Be7 4. d4 )" in original and original.endswith("1-0") and changed.endswith("4. d4 *")
    sitting.press("Ctrl+Z")
    assert sitting.stored() == [original]


def test_a_half_entered_scoresheet_goes_on_after_a_restart(sit):
    first = sit()
    first.session.enter_game(MoveList())
    first.play("f3", "e5")
    first.session.game.set_tags({"Black": 'Bob "the rook"'})
    first.stored()
    first.services.close()
    again = sit()
    again.open(first.session.current.autosave.game_id, position=2)
    again.play("g4", "Qh4#")
    again.do("Review this game")
    again.until(lambda: again.session.review.complete)
    [text] = again.stored()
    assert text.endswith("1. f3 e5 2. g4 Qh4# 0-1") and again.view.players[chess.BLACK].name == 'Bob "the rook"'


def test_two_windows_on_one_game_keep_each_others_notes_and_settings(sit):
    one, other = sit(), sit()
    for sitting in (one, other):
        sitting.open(BLUNDERS)
    for sitting, keys, text in ((one, ["Right"], "first"), (other, ["End"], "second"), (one, ["Right"], "third")):
        sitting.press(*keys, "C")
        sitting.session.mode.write_note(text)
        sitting.services.change(**{"theme": "dark"} if sitting is one else {"familiar_names": True})
        [stored] = sitting.stored()
    settings = sit().services.settings
    assert all(text in stored for text in ("first", "second", "third"))
    assert (settings.theme, settings.familiar_names) == ("dark", True)


def test_a_note_survives_a_kill_which_leaves_no_process_behind(sit, tmp_path):
    (tmp_path / "program.py").write_text(KILLED, encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, tmp_path / "program.py"], env=environment, **pipes) as program:
        assert program.stdout.readline().strip() == b"saved"
        started = children(program.pid, workers=True)
        program.kill()
    wait_for(lambda: not processes().keys() & started)
    assert started and "my last words" in sit().stored()[0]


def test_a_note_that_waits_to_be_written_reaches_the_original_although_the_main_line_changes_next(sit):
    sitting, library_is_free = sit(depth=4), threading.Event()
    sitting.open(BLUNDERS, position=6)
    sitting.services.runner.save(library_is_free.wait)
    sitting.press("C")
    sitting.session.mode.write_note("too hasty")
    sitting.press("Del")
    library_is_free.set()
    original, shortened = sitting.stored()
    assert "Qh4 { too hasty }" in original and "Qh4" not in shortened


def test_a_result_given_to_a_changed_main_line_is_its_own(sit):
    sitting = sit(depth=4)
    sitting.open(BLUNDERS, position=5)
    sitting.play("Be7")
    sitting.press("Ctrl+Shift+Up")
    sitting.session.game.set_tags({"Result": "0-1"})
    assert [text[-3:] for text in sitting.stored()] == ["1-0", "0-1"] and sitting.session.current.record.result == "0-1"
    sitting.press("V", "Ctrl+Shift+Up")
    assert [text[-3:] for text in sitting.stored()] == ["1-0"]


def test_a_game_played_out_and_taken_back_to_its_start_is_not_kept(sit):
    sitting = sit(depth=4)
    sitting.session.play_out(MoveList(), chess.WHITE)
    sitting.play("e4")
    sitting.press("Backspace")
    assert sitting.stored() == []
    sitting.play("d4")
    [kept] = sitting.stored()
    assert "1. d4" in kept and "e4" not in kept
    sitting.press("Backspace", "Esc")
    assert sitting.stored() == []


def test_each_typing_of_a_note_is_undone_by_itself(sit):
    sitting = sit(depth=4)
    sitting.open(BLUNDERS, position=1)
    for drafts in (["a long", "a long careful note"], ["x"]):
        sitting.press("C")
        for draft in drafts:
            sitting.session.mode.write_note(draft)
        sitting.session.mode.begin_note(None)
    sitting.press("Ctrl+Z")
    assert "{ a long careful note }" in sitting.stored()[0]


def test_a_step_or_a_typed_letter_announces_no_more_than_it_changed(sit):
    sitting, heard = sit(depth=4), set()
    sitting.open(BLUNDERS)
    session = sitting.session
    for name, part in (("board", session), ("game", session.current), ("review", session.review)):
        part.changed.connect(lambda name=name: heard.add(name))
    sitting.press("Right", "C")
    before = sitting.view.moves
    session.mode.write_note("a")
    assert heard == {"board"} and sitting.view.moves.rows is before.rows and sitting.view.moves.marks is before.marks
    session.mode.begin_note(None)
    assert "a" in [getattr(row, "text", None) for row in sitting.view.moves.rows]


def test_an_earlier_export_undoes_no_later_edit(sit):
    sitting = sit(depth=4)
    sitting.open(f'[WhiteElo "1300"]\n{BLUNDERS}', position=1)
    sitting.press("C")
    sitting.session.mode.write_note("I missed the fork")
    export = pgn_export(sitting.session)(Task())
    sitting.session.mode.write_note("")
    sitting.session.game.set_tags({"WhiteElo": "1425"})
    sitting.open(next(scan_text(export, print)))
    [stored] = sitting.stored()
    assert '[WhiteElo "1425"]' in stored and "I missed the fork" not in stored


def test_a_file_opens_its_game_with_the_moves_that_were_added_to_it(sit):
    sitting = sit(depth=4)
    sitting.open("1. d4 d5 2. c4 *", position=3)
    sitting.do("Enter more moves")
    sitting.play("dxc4")
    sitting.press("Ctrl+Z")
    sitting.play("e6")
    sitting.do("Review this game")
    sitting.open("1. d4 d5 2. c4 *")
    assert sitting.session.game.main.sans == ("d4", "d5", "c4", "e6") and len(sitting.stored()) == 1


def test_a_changed_main_line_is_listed_but_is_none_of_the_players_games(sit):
    sitting = sit(depth=4)
    sitting.open(pgn("1. e4 e5 2. Nf3"), position=2)
    sitting.play("Bc4")
    sitting.press("Ctrl+Shift+Up")
    sitting.stored()
    database = sitting.services.database
    assert (count_games(database, Filter()), count_games(database, Filter(("Ann",)))) == (2, 1)
    assert [Selection(("Ann",)).side(raw) for raw in saved_games(database)] == [chess.WHITE, Exclusion.ANALYSIS]


def test_analysis_stays_so_through_export_and_more_moves_until_the_player_counts_it(sit):
    sitting = sit(depth=4)
    sitting.open(pgn("1. e4 e5 2. Nf3"), position=2)
    sitting.play("Bc4")
    sitting.press("Ctrl+Shift+Up")
    assert '[Mode "Analysis"]' in pgn_export(sitting.session)(Task())
    sitting.do("Enter more moves")
    sitting.play("Nf6")
    assert ["Analysis" in text for text in sitting.stored()] == [False, True]
    sitting.do("Count it as a game")
    assert ["Analysis" in text for text in sitting.stored()] == [False, False]


def test_work_that_cannot_be_saved_is_shown_as_such_and_saved_later(sit, monkeypatch):
    monkeypatch.setattr(unsaved, "RETRY_SECONDS", 0.01)
    sitting = sit(depth=4)
    sitting.open(BLUNDERS, position=1)
    sitting.stored()
    sitting.services.database.read("PRAGMA query_only = ON")
    sitting.press("C")
    sitting.session.mode.write_note("not lost")
    sitting.session.current.open_new(OpenGame.of_line(MoveList()))
    sitting.play("d4")
    sitting.until(lambda: "unsaved" in sitting.notices and len(sitting.services.unsaved.games) == 2)
    assert "NOT saved" in sitting.notices["unsaved"].messages[0] and not sitting.services.settle()
    sitting.services.database.read("PRAGMA query_only = OFF")
    sitting.until(lambda: not sitting.notices["unsaved"].messages)
    first, entered = sitting.stored()
    assert "not lost" in first and "1. d4" in entered


def test_deleting_a_played_move_while_entering_more_leaves_the_original(sit):
    sitting = sit(depth=4)
    sitting.open(pgn("1. e4 e5 2. Nf3 {mine} Nc6"), position=3)
    sitting.do("Enter more moves")
    sitting.session.game.go_to(3)
    sitting.press("Del")
    original, cut = sitting.stored()
    assert "mine" in original and "Nf3" not in cut


def test_work_on_a_position_without_moves_is_there_when_its_file_is_opened_again(sit):
    sitting, position = sit(depth=4), '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n\n*'
    sitting.open(position)
    assert sitting.stored() == []
    sitting.session.game.write_note(sitting.session.game.tree, "opposition")
    sitting.play("Kd2")
    sitting.open(position)
    assert sitting.session.game.tree.comments == ["opposition"] and len(sitting.stored()) == 1
