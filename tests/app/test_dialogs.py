"""The models of the dialogs and the smaller panels, with no widget and no event loop."""

from chessrank_desktop.app.downloads import GamesDownload
from chessrank_desktop.app.games.encoding import ENCODINGS, EncodingChoice
from chessrank_desktop.app.games.loader import Loader
from chessrank_desktop.app.games.search import ShelfSearch
from chessrank_desktop.app.library.jobs import Adding
from chessrank_desktop.app.library.versions import VersionsModel
from chessrank_desktop.app.profiles import ProfilesModel
from tests.support.player import GAMES, LICHESS, on_lichess


def test_an_earlier_version_comes_back(sit):
    sitting, back = sit(depth=2), []
    sitting.open("1. e4 { first } e5 *")
    game = sitting.session.game
    game.write_note(game.main_nodes[1], "second")
    sitting.stored()
    versions = VersionsModel(sitting.services, sitting.session.current.autosave.game_id)
    now, before = sitting.until(lambda: versions.rows)
    assert "second" in now.text and "first" in before.text
    versions.bring_back(1, lambda: back.append(True))
    sitting.until(lambda: back)
    assert "{ first }" in sitting.stored()[0]


def test_the_chosen_encoding_mends_the_games_that_were_added(sit, tmp_path):
    (path := tmp_path / "a.pgn").write_bytes('[White "Hübner"]\n\n1. e4 e5 *'.encode("cp850"))
    sitting, row = sit(), list(ENCODINGS).index("CP850")
    adding = Adding(sitting.services)
    adding.add([path])
    sitting.until(lambda: not adding.status.text)
    assert "Hübner" not in sitting.stored()[0]
    choice = EncodingChoice(sitting.services, path)
    assert sitting.until(lambda: choice.lines)[row].endswith("Hübner")
    choice.choose(row)
    sitting.until(lambda: choice.chosen)
    [stored] = sitting.stored()
    assert "Hübner" in stored


def test_a_download_hands_over_its_games_and_remembers_the_name(sit, server):
    server.serve(LICHESS, on_lichess(0, 1))
    sitting = sit()
    download = GamesDownload(sitting.services)
    download.games(" ", "lichess", 2)
    assert download.fault == "Type a user name first." and download.take() is None
    download.games("Bob", "lichess", 2)
    sitting.until(lambda: download.progress is None)
    text, name, _warnings = download.take()
    assert (text.count("[White "), name, sitting.services.settings.account) == (2, "Bob", "Bob")


def test_the_next_game_of_a_file_is_the_next_as_it_is_sorted(sit):
    sitting = sit()
    loader = Loader(sitting.services)
    search = ShelfSearch(loader)
    loader.load_text("\n\n".join(GAMES))
    sitting.until(lambda: not loader.reading)
    search.arrange("", 0, False)
    sitting.until(lambda: not search.busy("arrange"))
    assert [search.listings[index].split("\t")[0] for index in search.shown] == ["Ann", "Bob", "Cat", "Dan"]
    assert loader.pick(0).neighbour(1).source == loader.shelf[3]


def test_a_new_profile_is_switched_to_and_its_name_cannot_be_taken_again(sit):
    sitting, wanted, faults = sit(), [], []
    profiles = ProfilesModel(sitting.services)
    profiles.wanted.connect(wanted.append)
    profiles.add("Eve", profiles.refresh, faults.append)
    sitting.until(lambda: wanted and profiles.present)
    assert [each.name for each in profiles.present if each.id in wanted] == ["Eve"]
    profiles.add("Eve", profiles.refresh, faults.append)
    assert "Eve" in str(sitting.until(lambda: faults)[0]) and len(wanted) == 1
