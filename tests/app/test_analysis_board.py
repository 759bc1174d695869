"""The analysis board and the explorer, without a window."""

import chess
import pytest

from chessrank_desktop.app.analysis.session import AnalysisSession
from chessrank_desktop.app.board.scene import Ink
from chessrank_desktop.app.explorer.model import ExplorerModel
from chessrank_desktop.app.explorer.references import ReferencesModel
from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.engine.process import EngineProcess
from chessrank_desktop.library.listing import Filter, count_games
from tests.support.chess_data import moves
from tests.support.library import pgn


@pytest.fixture
def sitting(sit, monkeypatch):
    monkeypatch.setattr("chessrank_desktop.app.review.analyst._LIVE_DEPTH", 6)
    sitting = sit(depth=4)
    sitting.reviewing, sitting.session = sitting.session, AnalysisSession(sitting.services)
    return sitting


def searched(sitting):
    analyst = sitting.session.findings.shown.analyst
    return sitting.until(lambda: analyst.answer and analyst.answer.done and analyst.answer)


def explored(sitting, model):
    model.refresh()
    sitting.until(lambda: not model.busy("found"))
    return [each.cells() for each in model.found.rows()]


def test_one_to_five_lines_have_their_arrows_and_the_engine_can_be_turned_off(sitting):
    sitting.session.open_line(moves("e4"), chess.WHITE)
    sitting.press("+", "+", "+")
    lines = searched(sitting).evaluation.lines
    arrows = sitting.view.scene.arrows
    assert [arrow.ink for arrow in arrows] == [*[Ink.OTHER] * 4, Ink.ENGINE]
    assert [arrow.head for arrow in reversed(arrows)] == [line.move.to_square for line in lines]
    sitting.press(*"-----")
    assert len(searched(sitting).evaluation.lines) == sitting.services.settings.analysis_lines == 1
    sitting.press("E")
    sitting.play("f5")
    view = sitting.view
    assert not (view.score or view.scene.arrows or view.scene.label or sitting.session.findings.shown.analyst.searching)
    sitting.press("E")
    assert sitting.until(lambda: sitting.view.scene.label) and searched(sitting)


def test_an_endless_search_has_all_cores_until_a_game_is_reviewed_and_keeps_its_lines_when_stopped(
    sitting, monkeypatch
):
    threads, search = [], EngineProcess.search

    def spy(engine, wanted, **how):
        threads.extend([how["threads"]] * (wanted.depth > 60))
        search(engine, wanted, **how)

    monkeypatch.setattr(EngineProcess, "search", spy)
    sitting.services.change(depth=40)  # The review lasts until it is stopped.
    analyst = sitting.session.findings.shown.analyst
    sitting.session.open_line(MoveList(), chess.WHITE)
    sitting.press("D")
    sitting.until(lambda: analyst.answer and analyst.answer.evaluation.depth > 6)
    sitting.reviewing.enter_game(moves("h4 a5 Rh3 Ra6 Rg3 Rb6"))
    sitting.reviewing.current.set_entering(False)
    sitting.until(lambda: threads[-1] == 1)
    sitting.reviewing.review.stop()
    sitting.until(lambda: threads[-1] == 2)
    assert threads[0] == 2 and analyst.searching
    sitting.press("Esc")
    assert not analyst.searching and len(sitting.view.scene.arrows) == 3


def test_the_tablebase_answers_unasked(sitting, syzygy):
    sitting.services.change(syzygy=str(syzygy))
    sitting.session.open_line(MoveList((), "8/4k3/8/8/4K3/4P3/8/8 w - - 0 60"), chess.WHITE)
    assert sitting.until(lambda: sitting.session.findings.shown.analyst.lookup).answer.moves[0].move.uci() in (
        "e4d5",
        "e4e5",
        "e4f5",
    )


def test_an_analysis_is_saved_at_its_first_change_and_found_under_its_title_as_nobodys_game(sitting):
    session, database = sitting.session, sitting.services.database
    session.open_line(moves("e4 c5"), chess.BLACK)
    assert sitting.stored() == []
    sitting.play("c3")
    session.rename("")
    assert session.current.title.startswith("Analysis, 20")
    session.rename("Against the Alapin")
    [text] = sitting.stored()
    assert "2. c3" in text and count_games(database, Filter(words="alapin against")) == 1
    sitting.open(session.current.autosave.game_id)
    sitting.play("d5")
    assert (session.current.title, session.game.main.sans[-2:], len(sitting.stored())) == (
        "Against the Alapin",
        ("c3", "d5"),
        1,
    )


def test_the_explorer_counts_my_games_and_references_apart_and_reads_a_lost_file_again(sitting, tmp_path):
    services, path = sitting.services, tmp_path / "Masters.pgn"
    services.change(player="Ann")
    sitting.open(pgn("1. e4 e5 2. Nf3"))
    games = (
        "1. d4 Nf6 2. c4 e6 1-0",
        "1. d4 e6 2. c4 Nf6 3. g3 1/2-1/2",
        "1. e4 e5 0-1",
        "1. Nf3 Nf6 2. Ng1 Ng8 3. e4 *",
    )
    path.write_text("".join(f'[White "Ann"]\n[Result "{each.split()[-1]}"]\n\n{each}\n\n' for each in games))
    references, model = ReferencesModel(services), ExplorerModel(sitting.session.current)
    for _ in range(2):
        references.add([path])
    sitting.until(lambda: not references.busy("reading", "files"))
    sitting.session.open_line(MoveList(), chess.WHITE)
    expected = [("e4", "1 · 100%", "", "1 · 0%"), ("d4", "", "", "2 · 75%"), ("Nf3", "", "", "1")]
    assert explored(sitting, model) == expected and count_games(services.database, Filter()) == 1
    sitting.session.open_line(moves("c4 Nf6 d4 e6"), chess.BLACK)
    assert explored(sitting, model) == [("g3", "", "", "1 · 50%")]
    services.database.transact(("DELETE FROM reference_files", ()))
    references = ReferencesModel(services)
    references.refresh()
    sitting.until(lambda: references.files and references.files[0].games == 4)
    references.remove(references.files[0])
    sitting.until(lambda: not references.files)
    assert explored(sitting, model) == []


def test_the_explorer_stars_my_repertoire_for_the_side_at_the_bottom(sitting):
    model = ExplorerModel(sitting.session.current)
    sitting.session.open_line(moves("e4 c6"), chess.BLACK)
    sitting.press("Y", "Left")
    sitting.until(lambda: sitting.said)
    assert explored(sitting, model) == [("c6 ★", "", "", "")]
    sitting.session.flip()
    assert explored(sitting, model) == []


def test_a_file_without_games_is_named_and_not_added(sitting, tmp_path):
    (tmp_path / "list.pgn").write_text("eggs and milk")
    references = ReferencesModel(sitting.services)
    references.add([tmp_path / "list.pgn"])
    sitting.until(lambda: not references.busy("reading", "files"))
    assert sitting.notices["reference"].messages[0].startswith("list.pgn: ") and not references.files


def test_the_model_says_what_people_at_my_level_play(sitting, reference):
    sitting.services.change(maia=str(reference / "maia"), player="Ann")
    sitting.open(f'[Site "https://lichess.org/abcdefgh"]\n[WhiteElo "1210"]\n{pgn("1. d4 d5")}')
    sitting.session.open_line(moves("e4 e5 Nf3 Qh4"), chess.WHITE)
    model = ExplorerModel(sitting.session.current)
    assert explored(sitting, model)[0][0] == "Nxh4" and model.found.level.network == 1200
