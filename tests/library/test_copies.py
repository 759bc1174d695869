"""The player's latest word stands, and one game is one game."""

import time

import pytest

from chessrank_desktop.library.export import export_mark, exported_games
from chessrank_desktop.library.games import add_game, delete_games, purge_deleted, save_edits, saved_game, saved_games
from chessrank_desktop.library.importing import import_games
from chessrank_desktop.library.versions import game_versions, restore_version
from chessrank_desktop.pgn.marks import with_mark
from chessrank_desktop.pgn.reader import scan_file
from chessrank_desktop.pgn.tree import read_tree, write_tree
from tests.support.chess_data import game_of
from tests.support.library import fill, opened, pgn

MOVES = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5"
DAY = {"Date": "2026.03.05"}


@pytest.fixture
def sync(database, tmp_path):
    """Writes the synced file, reads it, and gives the library's games, each on one line."""

    def write_and_read(*texts, name="games.pgn"):
        (tmp_path / name).write_text("".join(texts), encoding="utf-8")
        import_games(database, scan_file(tmp_path / name, pytest.fail), pytest.fail, restore=False)
        return [" ".join(raw.text.split()) for raw in saved_games(database)]

    return write_and_read


def edit(database, *replacements, game_id=1):
    text = base = saved_game(database, game_id).text
    for old, new in zip(replacements[::2], replacements[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    save_edits(database, game_id, write_tree(read_tree(text)), base)


def export(database, *ids):
    return "".join(exported_games(database, ids or [1]))


def test_an_export_into_the_synced_folder_undoes_no_later_edit(database, sync):
    sync(pgn(MOVES))
    edit(database, "Nf3", "Nf3? {I always rush this move} (2. f4) ", "Bc5", "Bc5 {gone}")
    exported = export(database)
    edit(database, "$2", "$5", "I always rush this move", "I always rush", "( 2. f4 )", "", "gone", "")
    before = sync(pgn(MOVES))
    assert sync(exported.replace(" ", "  "), name="export.pgn") == before
    [game] = sync(exported.replace("Nc6", "Nc6 {added there}"), name="export.pgn")
    assert "2. Nf3 $5 { I always rush } 2... Nc6 { added there } 3. Bc4 Bc5 1-0" in game


@pytest.mark.parametrize("name", ["games.pgn", "another.pgn"])
@pytest.mark.parametrize(("old", "new"), [("1-0", "0-1"), ("Open", "Cup"), ("Ann", "Anna"), ("03.05", "04.06")])
def test_a_corrected_tag_stays_and_makes_no_second_game(database, sync, name, old, new):
    source = pgn(f"{MOVES} {{deleted}}", Event="Open", **DAY)
    sync(source)
    exported = export(database)
    edit(database, old, new, "deleted", "mine")
    [edited] = sync(source)
    assert (
        sync(source.replace(" 2.", "\n2."), name=name) == sync(exported.replace(" 2.", "\n2."), name=name) == [edited]
    )


def test_a_note_that_is_reworded_in_its_file_is_kept_once(database, sync):
    for note in ("first try", "second go", "third time", "first try"):
        [game] = sync(pgn(f"{MOVES} {{{note}}}"))
        assert game.count("{") == 1 and note in game
    assert "{" not in sync(pgn(MOVES))[0]


def test_a_bare_copy_in_the_same_file_removes_no_note(sync):
    sync(pgn(f"{MOVES} {{first}}"), pgn(MOVES))
    [game] = sync(pgn(f"{MOVES} {{second}}"), pgn(MOVES))
    assert "second" in game and "first" not in game


def test_a_window_that_types_past_anothers_note_leaves_it(database):
    [game_id], base = fill(database, pgn(MOVES)), pgn(MOVES).strip()
    with opened() as other:
        edit(other, "Nf3", "Nf3 {Bad}")
    for note in ("Ba", "Bad", "Bad move", "Weak"):
        save_edits(database, game_id, text := pgn(MOVES.replace("Nf3", f"Nf3 {{{note}}}")), base)
        base = text
    assert "{ Weak } { Bad }" in saved_game(database, game_id).text


@pytest.mark.parametrize(
    ("first", "then"),
    [
        (pgn("1. e4 e5 2. Nf3", result="*"), pgn(MOVES)),
        (pgn(MOVES.replace("Nc6", "a6")), pgn(MOVES)),
        (pgn(MOVES, white="Amn"), pgn(MOVES)),
        (pgn(MOVES, Date="2062.03.05"), pgn(MOVES, **DAY)),
    ],
    ids=["grown", "move", "name", "date"],
)
def test_a_game_that_changes_in_its_file_stays_one_game_with_its_notes(database, sync, first, then):
    sync(first)
    edit(database, "Nf3", "Nf3 {mine}")
    [game] = sync(then)
    assert game == " ".join(write_tree(read_tree(then.replace("Nf3", "Nf3 {mine}"))).split())


def test_a_game_that_is_saved_as_it_goes_on_is_one_game_in_any_order(database):
    stages = [pgn("1. e4 e5", result="*", **DAY), pgn(MOVES, **DAY), pgn("1. e4 e5 2. Nf3", result="*", **DAY)]
    assert fill(database, *stages) == [1, 1, 1] and MOVES + " 1-0" in saved_game(database, 1).text


def test_other_games_in_a_file_that_is_reused_are_other_games(sync):
    sync(pgn(MOVES, **DAY))
    assert len(sync(pgn(MOVES, **DAY), pgn(MOVES, black="Cy", **DAY), pgn(f"{MOVES} 4. c3", **DAY))) == 3
    assert len(sync(pgn("1. d4 d5 2. c4 e6 3. Nc3", **DAY))) == 4


def test_an_exports_tags_on_another_game_do_not_replace_the_first(database, sync):
    sync(pgn(MOVES))
    assert len(sync(export(database).replace(MOVES, "1. d4 d5 2. c4 e6"), name="next.pgn")) == 2


def test_two_entered_games_with_the_same_moves_keep_their_own_notes(database, sync, tmp_path):
    ids = [save_edits(database, None, f'[Result "*"]\n\n1. e4 {{{note}}} e5 *') for note in ("one", "two")]
    exported = export(database, *ids)
    games = sync(exported.replace("e5 *", "e5 {more} *"))
    assert [("one" in game, "two" in game, "more" in game) for game in games] == [(1, 0, 1), (0, 1, 1)]
    with opened(path=tmp_path / "other" / "library.sqlite3") as other:
        assert fill(other, exported) == [1, 2]


def test_no_sync_brings_back_a_game_that_is_deleted_for_good(database, sync):
    sync(pgn(MOVES))
    delete_games(database, [1])
    purge_deleted(database, time.time())
    assert sync(pgn(MOVES)) == sync(pgn(f"{MOVES} {{touched}}")) == []
    assert add_game(database, game_of(pgn(MOVES))) == 2


def test_whatever_was_replaced_can_be_brought_back(database, sync):
    sync(pgn(f"{MOVES} {{theirs}}"))
    for old, new in (("theirs", "m"), ("{ m }", "{ mi }"), ("{ mi }", "{ mine }")):
        edit(database, old, new)
    assert "mine" in sync(pgn(f"{MOVES} {{reworded}}"))[0]
    present, copy, first = game_versions(database, 1)
    assert [each.origin for each in (present, copy, first)] == ["edited", "copy", "added"]
    assert restore_version(database, 1, copy) and "reworded" in saved_game(database, 1).text
    assert present.text in [each.text for each in game_versions(database, 1)[1:]]


def test_deleting_a_long_note_leaves_a_version_even_in_a_run_of_edits(database):
    fill(database, pgn(MOVES))
    edit(database, "e5", "e5 {a note that took some thought}")
    edit(database, "a note that took some thought", "")
    assert "some thought" in game_versions(database, 1)[1].text


def test_a_stale_windows_second_export_does_not_undo_what_its_first_brought_back(database, sync):
    sync(shown := write_tree(read_tree(pgn(f"{MOVES} {{old}}"))))
    sync(with_mark(shown, export_mark(database, 1, shown)).replace("old", "new"))
    [game] = sync(with_mark(shown, export_mark(database, 1, shown)))
    assert "new" in game and "old" not in game
