"""What profiles share, and that no page of one shows anything of another."""

import json
import time
from functools import partial
from operator import call

import chess
import pytest

from chessrank_desktop.app.explorer.model import ExplorerModel
from chessrank_desktop.app.home.model import HomeModel
from chessrank_desktop.app.library.model import LibraryModel
from chessrank_desktop.app.repertoire.model import OpeningsModel
from chessrank_desktop.app.report.model import WHOLE_LIBRARY, ReportModel
from chessrank_desktop.app.training.model import PracticeModel
from chessrank_desktop.base.progress import ignore_progress
from chessrank_desktop.library.practice import save_attempt
from chessrank_desktop.library.references import add_reference
from chessrank_desktop.pgn.reader import scan_file
from chessrank_desktop.system.atomic import write_atomically
from chessrank_desktop.system.paths import settings_path
from chessrank_desktop.system.settings import Account, Settings, load_settings, save_settings
from tests.support.library import fill, opened, pgn, review
from tests.support.player import GAMES

RELEASED = {"format": 1, "depth": 9, "level": 1500, "player": "Bob", "accounts": [{"site": "lichess", "name": "Bob"}]}


def test_released_settings_are_the_first_profiles_and_others_get_only_what_is_shared():
    write_atomically(settings_path(), json.dumps(RELEASED))
    assert load_settings(7) == (Settings(depth=9), [])
    save_settings(7, level=900, theme="dark")
    assert load_settings(7)[0] == Settings(depth=9, level=900, theme="dark")
    bob = (Account("lichess", "Bob"),)
    assert load_settings() == (Settings(depth=9, level=1500, player="Bob", accounts=bob, theme="dark"), [])


def test_unreadable_settings_of_profiles_are_named_and_set_aside():
    write_atomically(settings_path(), '{"profiles": {"7": []}}')
    assert "cannot be read" in load_settings(7)[1][0]
    save_settings(7, level=900)
    assert load_settings(7)[0].level == 900 and settings_path().with_suffix(".damaged.json").exists()


def pages(sitting):
    """Something of the player's from each page."""
    services = sitting.services
    home, library, practice = HomeModel(services), LibraryModel(services), PracticeModel(services)
    openings, report = OpeningsModel(services), ReportModel(services, dict)
    home.refresh()
    library.refresh({})
    practice.refresh({})
    openings.refresh({"color": chess.WHITE})
    report.use(WHOLE_LIBRARY)
    sitting.until(lambda: home.overview and practice.found and library.found.ids and report.players)
    sitting.until(lambda: openings.state.position and not openings.busy("all"))
    sitting.open(pgn("1. d4 d5", "Bob", "Zed"))
    explorer = ExplorerModel(sitting.session.current)
    explorer.refresh()
    sitting.until(lambda: not explorer.busy("found"))
    return {
        "home": sorted(game.title for game in home.overview.games),
        "days trained": len(home.overview.calendar.trained),
        "library": len(library.found.ids),
        "report": sorted(report.players),
        "practice": len(practice.found.sets),
        "openings": sorted(each.san for each in openings.state.position.branches if each.tally.games),
        "repertoire": len(openings.state.repertoire.moves),
        "explorer": [sorted(map(str, moves)) for moves in (explorer.found.mine, explorer.found.reference)],
        "prepared": list(map(str, explorer.found.prepared)),
    }


def test_no_page_shows_anything_of_another_profile_even_under_the_same_name(sit, tmp_path):
    (masters := tmp_path / "masters.pgn").write_text(pgn("1. c4 c5"))
    with opened() as coach, opened(profile="Pupil") as pupil:
        for database in (coach, pupil):
            save_settings(database.profile, player="Bob")
        hung, *_ = fill(coach, *GAMES)
        review(coach, hung, (5, {"theme": "hangingPiece", "cause": "hung-piece", "loss": 60}))
        save_attempt(coach, chess.Board().epd(), time.time(), 3, '{"due": "2026-01-01T00:00:00+00:00"}')
        coach.transact(("INSERT INTO repertoire_moves VALUES (1, 1, ?, 'g1f3', 0, 0)", (chess.Board().epd(),)))
        add_reference(coach, masters, scan_file(masters, pytest.fail), pytest.fail, ignore_progress, partial(map, call))
        fill(pupil, pgn("1. d4 d5", "Bob", "Zed"))
    theirs, mine = pages(sit(pupil.profile, depth=2, workers=1)), pages(sit(depth=2, workers=1))
    assert theirs == {
        "home": ["Zed"],
        "days trained": 0,
        "library": 1,
        "report": ["Bob", "Zed"],
        "practice": 0,
        "openings": ["d4"],
        "repertoire": 0,
        "explorer": [["d2d4"], []],
        "prepared": [],
    }
    assert all(mine[page] != theirs[page] for page in theirs)
    assert (mine["home"], mine["openings"]) == (["Ann", "Cat", "Dan", "Eve"], ["e4"])
