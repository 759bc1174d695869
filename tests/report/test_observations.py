from dataclasses import replace

import chess
import pytest

from chessrank_desktop.report.ending_type import EndingType, ending_type, endings_of
from chessrank_desktop.report.observations import blind_spots, endings, tactics
from chessrank_desktop.report.summary import EndingPlayed
from chessrank_desktop.report.words.page import report_page
from chessrank_desktop.scoring.label import Label
from tests.report.test_page import notes, report_of
from tests.support.summaries import altered, player

GAMES = [entry for entry in player(1, 50) if entry.color][:20]
ERROR = GAMES[0].own.errors[0]._replace(label=Label.BLUNDER)


@pytest.mark.parametrize(("games", "key", "hurried"), [(20, 5, True), (20, 12, False), (7, 5, False)])
def test_not_slowing_down_is_said_only_where_it_is_clear(games, key, hurried):
    entries = [altered(entry, pace=(key + entry.order % 2, 6)) for entry in GAMES[:games]]
    assert ("You don't slow down when it matters" in notes(report_of(entries))) is hurried


@pytest.mark.parametrize(("on_time", "losses", "shown"), [(3, 10, True), (2, 4, False)])
def test_losses_on_time_count_once_there_are_several(on_time, losses, shown):
    entries = [altered(entry, "0-1" if index < losses else "1-0") for index, entry in enumerate(GAMES)]
    for index in (*range(on_time), -1):  # The last game was won on time.
        entries[index] = replace(entries[index], summary=entries[index].summary._replace(on_time=True))
    card = notes(report_of(entries)).get("Losing on time")
    assert bool(card) is shown and (not card or "in 3 of your 10 losses" in card.text)


def test_blind_spots_are_set_apart_from_the_errors_that_everyone_makes():
    kinds = [ERROR._replace(ply=ply, blind_spot=kind) for ply, kind in enumerate((True, False, False, None))]
    card = notes(report_of([altered(entry, errors=kinds) for entry in GAMES[:5]]))["Your blind spots"]
    assert "avoided 5 of" in card.text and "Another 10 " in card.text
    assert {spot.error.blind_spot for spot in card.actions[0].spots} == {True}
    assert blind_spots(GAMES) is None


def test_a_tactic_is_found_if_it_was_played_and_missed_if_the_answer_was_an_error():
    def gift(ply, theme, punished):
        return ERROR._replace(ply=ply, theme=theme, punished=punished)

    gifts = [gift(1, "fork", True), gift(3, "fork", False), gift(5, "fork", False), gift(7, "fork", None)]
    entries = []
    for entry, rare in zip(GAMES, ("pin", "pin", "pin", "skewer", "skewer"), strict=False):
        theirs = entry.theirs._replace(errors=[*gifts, gift(9, rare, True)])
        entry = altered(entry, errors=[ERROR._replace(ply=4), ERROR._replace(ply=8)])
        entries.append(replace(entry, summary=entry.summary._replace(black=theirs)))
    found = [(each.theme, each.found, [spot.error.ply for spot in each.missed]) for each in tactics(entries)]
    assert found == [("fork", 5, [4] * 5), ("material", 5, [])]


def test_an_ending_is_scored_against_what_its_positions_were_worth():
    played = {EndingType.PAWN: EndingPlayed(60, 90, 80, 0)}
    results = ("1-0", "1/2-1/2", "0-1", "0-1", "0-1", "*")
    entries = [altered(entry, result, endings=played) for entry, result in zip(GAMES, results, strict=False)]
    [table] = (each.body for each in report_page(report_of(entries)).details if each.key == "endings")
    assert [row.cells for row in table.rows] == [("Pawn endings", "5", "1.5", "4.0")]
    assert endings(entries[1:]) == ()


@pytest.mark.parametrize(
    ("rank", "kind"),
    [
        ("8", EndingType.PAWN),
        ("Bn6", EndingType.MINOR),
        ("Rr6", EndingType.ROOK),
        ("Rn6", EndingType.ROOK_AND_MINOR),
        ("Qrr5", EndingType.QUEEN),
    ],
)
def test_an_ending_counts_if_it_lasts_and_is_not_decided(rank, kind):
    board, decided = (chess.Board(f"7k/7p/8/8/{rank}/8/{pawns}/7K w - - 0 1") for pawns in ("7P", "PPPPPPPP"))
    assert ending_type(board) is kind and endings_of([board] * 11, 2) == {kind: range(2, 10)}
    assert endings_of([board] * 10, 2) == endings_of([decided] * 11, 2) == endings_of([board] * 11, None) == {}
