import time

import chess
import pytest

from chessrank_desktop.app.repertoire.due import due_lines
from chessrank_desktop.app.repertoire.editing import make_my_move
from chessrank_desktop.app.repertoire.importing import LinesImport
from chessrank_desktop.app.repertoire.model import drill_mode
from chessrank_desktop.app.repertoire.saved import change_repertoire, load_repertoire
from tests.support.chess_data import moves
from tests.support.library import fill, pgn
from tests.support.repertoire import at, lines

OPEN_GAMES = "1. e4 e5 (1... c5 2. c3) 2. Nf3 {Attack e5.} Nc6 3. Bb5 (3. Bc4)"


@pytest.fixture
def sitting(sit):
    sitting = sit(depth=4)
    change_repertoire(sitting.services.database, chess.WHITE, lambda _old: lines(OPEN_GAMES))
    return sitting


def due(sitting, days=0):
    sitting.stored()
    return due_lines(sitting.services.database, ["Ann"], time.time() + days * 86_400)


def drill(sitting, *sans):
    for san in sans:
        sitting.play(san)
        sitting.until(lambda: "looking" not in sitting.words)
        sitting.let_it_play()


def test_the_likeliest_line_comes_first_and_a_move_forgotten_in_a_game_is_due_at_once(sitting):
    fill(sitting.services.database, pgn("1. e4 c5 2. c3 d5", black="Cat"), pgn("1. e4 c5 2. c3 d6"))
    assert [each.line for each in due(sitting)] == [moves("e4 c5 c3"), moves("e4 e5 Nf3 Nc6 Bb5")]
    ended = []
    sitting.session.switch(drill_mode(sitting.services, due(sitting), ended.append))
    drill(sitting, "e4", "c3")
    sitting.press("Space")
    drill(sitting, "e4", "Nf3", "Bb5")
    assert "4 of 4" in sitting.words
    sitting.press("Space")
    assert (ended, due(sitting), len(due(sitting, days=30))) == ([True], [], 2)
    fill(sitting.services.database, pgn("1. e4 e5 2. Nc3 Nf6", black="Dan"))
    [line] = due(sitting)
    sitting.session.switch(drill_mode(sitting.services, [line], ended.append))
    drill(sitting, "e4")
    assert "you played another move here" in sitting.words
    drill(sitting, "Nf3")
    assert due(sitting) == []


def test_a_sound_move_is_not_yours_and_an_error_brings_the_line_back(sitting):
    sitting.session.switch(drill_mode(sitting.services, due(sitting)[:1], print))
    drill(sitting, "d4")
    assert sitting.words == "1.d4 is good, but not your move Try again." and not sitting.view.scene.arrows
    drill(sitting, "e4", "Ba6")
    assert sitting.words == "2.Ba6 is an error You prepared 2.Nf3. Play it to go on. Attack e5."
    drill(sitting, "Nf3", "Bc4")
    assert "3.Bc4 is yours too" in sitting.words
    drill(sitting, "Bb5")
    assert "2 of 3" in sitting.words
    sitting.do("Next line")
    assert sitting.view.scene.board == chess.Board()


def test_a_review_says_who_left_and_one_press_adds_the_answer(sitting):
    def saved():
        sitting.stored()
        return load_repertoire(sitting.services.database, chess.WHITE)

    sitting.open(pgn("1. e4 e6 2. d4 d5 3. Nc3 Nf6"), side=chess.WHITE)
    sitting.until(lambda: "Your opponent left your preparation with 1...e6." in sitting.words)
    sitting.press("Right", "Right")
    assert "left your preparation" in sitting.words
    sitting.do("Prepare 2.d4")
    assert at(saved(), "e4 e6") == ["d4"]
    sitting.press("Right", "Right")
    sitting.until(lambda: "Your line ends here: 2...d5" in sitting.words)
    sitting.press("Right")
    sitting.do("This is my move")
    assert at(saved(), "e4 e6 d4 d5") == ["Nc3"]


def test_a_study_is_fetched_and_its_chosen_chapter_leads(sitting, server):
    study = '[ChapterName "London"]\n\n1. d4 d5 2. Bf4 *\n\n[ChapterName "English"]\n\n1. c4 *\n'
    server.serve("/api/study/abcd1234.pgn", study.encode())
    adding = LinesImport(sitting.services, chess.WHITE)
    adding.read(["not a link", "https://lichess.org/study/abcd1234"])
    london, english = sitting.until(lambda: adding.chapters)
    assert english.title == "English" and "not a link to a Lichess study" in adding.faults[0]
    adding.add([london], as_main=True)
    assert sitting.until(lambda: sitting.said) == ["Added your move in 1 position."]
    assert at(load_repertoire(sitting.services.database, chess.WHITE), "") == ["d4", "e4"]


def test_a_change_that_the_library_cannot_take_waits_and_is_saved_later(sitting):
    services = sitting.services
    services.database.read("PRAGMA query_only = ON")
    make_my_move(services, moves("e4 e6 d4"))
    assert "e6 2. d4" in " ".join(sitting.until(lambda: services.unsaved.games)[0].split())
    services.database.read("PRAGMA query_only = OFF")
    services.unsaved.retry()
    sitting.until(lambda: not services.unsaved.games)
    assert at(load_repertoire(services.database, chess.WHITE), "e4 e6") == ["d4"]
