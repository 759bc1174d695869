import datetime
import json
import pickle
from dataclasses import replace

import chess
import pytest

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.words.causes import cause_advice, cause_name
from chessrank_desktop.library.games import saved_games
from chessrank_desktop.library.listing import Filter, find_games
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.report.entry import ReportGame, oldest_first
from chessrank_desktop.report.export.data import report_json
from chessrank_desktop.report.export.text import report_text
from chessrank_desktop.report.export.web_page import report_html
from chessrank_desktop.report.page import Drill, PlayOut
from chessrank_desktop.report.peers import load_peers
from chessrank_desktop.report.report import build_report
from chessrank_desktop.report.selection import Exclusion
from chessrank_desktop.report.words.page import report_page, spot_row
from chessrank_desktop.review.verdicts import load_constants
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.rating import Scale
from tests.support.library import fill, opened, pgn
from tests.support.summaries import altered, player

PEERS = replace(load_peers(), low=1000, high=1300)


def report_of(entries, **more):
    return build_report("Ann", entries, [], load_constants(), peers=PEERS, **more)


def sections(report):
    page = report_page(report)
    return {section.key: section for section in (*page.sections, *page.details)}


def notes(report):
    found = sections(report).get("notes")
    return {card.title: card for card in found.body.cards} if found else {}


def tagged(order, summary, **tags):
    text = "".join(f'[{name} "{value}"]\n' for name, value in {"White": "Ann", "Black": "Bob", **tags}.items())
    return ReportGame.of(order, RawGame(order, text + "\n1. e4 *"), chess.WHITE, summary)


@pytest.mark.parametrize("games", [0, 1, 2, 5, 25, 100])
def test_every_form_of_the_report_has_every_section(games):
    report = report_of(player(games, games, lambda **_: 2), drilled={"allowed-tactic": datetime.date(2026, 1, 9)})
    page, html, text = report_page(pickle.loads(pickle.dumps(report))), report_html(report), report_text(report)
    headings = [page.heading, *(each.heading for each in (*page.sections, *page.details))]
    assert all(f"<h2>{each}</h2>" in html and each in text for each in headings)
    assert all(each.advice in html.replace("&#39;", "'") for each in page.habits)
    assert json.loads(json.dumps(report_json(report), allow_nan=False))["games"] == games
    assert len(page.habits) == html.count('class="board"') == (3 if games else 0)
    assert ("Are you getting better?" in text) is ("<polyline" in html) is (games >= 16)
    assert "few games to" not in text and "more games" not in text


def test_a_habit_trains_its_own_errors_and_is_set_against_the_opponents_only_once_proven():
    games = player(0, 100, lambda cause, **_: 3 if cause is Cause.HUNG_PIECE else 1)
    many, few = (report_page(report_of(each)).habits[0] for each in (games, games[:5]))
    assert many.title == few.title == cause_name(Cause.HUNG_PIECE) and many.advice == cause_advice(Cause.HUNG_PIECE)
    assert "more than it costs your opponents" in many.cost and "opponents" not in few.cost
    drill = many.actions[0]
    assert {spot.error.cause for spot in drill.spots} == {drill.cause} == {Cause.HUNG_PIECE}
    assert "Hanging piece" not in notes(report_of(games))


def test_an_example_shows_what_the_move_allowed_or_else_what_it_missed():
    [entry] = player(1, 1)
    error = entry.own.errors[0]._replace(label=Label.BLUNDER, epd="4k3/8/8/8/1n6/8/7P/R3K3 w - -", move="1.h3")
    error = error._replace(uci="h2h3", best="1.Kd2", best_uci="e1d2", theme="fork")
    allowed = error._replace(cause=Cause.ALLOWED_TACTIC, reply="1...Nc2+", reply_uci="b4c2", arrows=((10, 0),))
    missed = error._replace(cause=Cause.MISSED_MATERIAL, missed=True)
    [fork], [miss] = (report_page(report_of([altered(entry, errors=[each])])).habits for each in (allowed, missed))
    assert fork.caption == "Fork · Against Opponent, your 1.h3 allowed 1...Nc2+."
    assert fork.diagram.epd.startswith("4k3/8/8/8/1n6/7P/") and [*map(str, fork.diagram.bad)] == ["b4c2", "c2a1"]
    assert miss.caption == "Against Opponent, you played 1.h3 and missed 1.Kd2."
    assert miss.diagram.epd == error.epd and [*map(str, miss.diagram.good)] == ["e1d2"] and not miss.diagram.bad


def test_a_proven_weakness_gets_a_note_and_a_player_without_one_gets_none():
    card = notes(report_of(player(0, 100, lambda band, **_: 4 if band == 3 else 1)))["Time trouble"]
    assert {spot.error.clock_band for spot in card.actions[0].spots} == {3}
    assert notes(report_of(player(0, 100))) == {}


def test_a_win_let_go_is_played_out_from_its_last_winning_position():
    first, second, won = [entry for entry in player(2, 12) if entry.color][:3]
    games = [
        altered(first, "0-1", last_winning_ply=0),
        altered(second, "1/2-1/2", last_winning_ply=40),
        altered(won, last_winning_ply=20),
    ]
    card = notes(report_of(games))["Wins that got away"]
    listing, play = card.actions
    assert card.text == "You were winning in 3 games, and did not win 2 of them."
    assert [spot_row(spot).cells[1] for spot in listing.spots] == ["Drawn · Move 21", "Lost · Move 1"]
    assert (type(play), play.entry, play.position) == (PlayOut, games[1], 40)


def test_errors_in_lost_positions_count_but_are_not_drilled():
    games = [altered(e, errors=[each._replace(already_lost=True) for each in e.own.errors]) for e in player(2, 5)]
    shown = [*sections(report_of(games))["causes"].body.marks, *report_page(report_of(games)).habits]
    assert shown and not any(isinstance(action, Drill) for each in shown for action in each.actions)


def test_earlier_figures_are_marked():
    games = player(1, 3)
    assert report_page(report_of(games)).notice == ""
    games[0] = replace(games[0], earlier=True)
    assert "1 game come from an earlier review" in report_page(report_of(games)).notice


def test_a_copy_of_a_game_counts_once_but_another_game_with_its_moves_counts():
    summary = player(1, 1)[0].summary
    games = [
        tagged(3, summary, Date="2026.01.02"),
        tagged(2, summary, Date="2026.01.01", Event="Another export"),
        tagged(1, summary, Date="2026.01.01"),
    ]
    report = report_of(games)
    assert [entry.order for entry in report.entries] == [1, 3]
    assert [(skip.order, skip.reason) for skip in report.skipped] == [(2, Exclusion.DUPLICATE)]


@pytest.mark.parametrize(
    ("tags", "columns"),
    [
        ({"Site": "Chess.com", "WhiteElo": "1020"}, ["Rated 1000", "Rated 1200"]),
        ({"Site": "https://lichess.org/abcdefgh", "WhiteElo": "1430"}, ["Rated 1000", "Rated 1200"]),
        ({"Site": "Chess.com", "WhiteElo": "800"}, ["Rated 1000"]),
        ({"Site": "Chess.com", "WhiteElo": "2500"}, None),
        ({"WhiteElo": "?"}, ["Rated 1200"]),
    ],
)
def test_peers_are_those_of_the_same_rating_and_200_higher(tags, columns):
    section = sections(report_of([tagged(1, player(1, 1)[0].summary, **tags)])).get("peers")
    assert (section and [column.name for column in section.body.columns[2:]]) == columns
    if section:
        rows = {row.cells[0]: row.cells[1:] for row in section.body.rows}
        assert rows["Accuracy"][0] == "80.0 (1)" and "Accuracy in the endgame" not in rows


def test_a_known_rating_leads_and_the_estimate_from_play_alone_does_not():
    summary = player(1, 1)[0].summary
    report = report_of([tagged(1, summary, Site="Chess.com", WhiteElo="1140", TimeControl="600")])
    figure = report_page(report).progress.figures[-1]
    assert "rated 1140" in figure.caption and report.performance.usual_accuracy < summary.white.accuracy
    assert int(figure.value) == report.performance.estimate > 1140
    assert report_of([tagged(1, summary)]).performance is None


def test_refined_ratings_are_pooled_once_most_games_have_them():
    def refined(entry):
        return altered(entry, refined=dict.fromkeys(Scale, 2000))

    games = player(1, 5)
    few, most = (report_of([*map(refined, games[:count]), *games[count:]]) for count in (2, 3))
    assert not few.refined_ratings and most.ratings == few.ratings
    estimate = most.refined_ratings[Scale.LICHESS].estimate
    assert estimate >= 2000 and report_page(most).progress.figures[-1].value == str(estimate)


def test_games_of_one_day_come_in_the_librarys_order():
    times = [{"EndTime": "18:00:00 PDT"}, {"Time": "9:30"}, {"UTCTime": "11:00:00"}]
    texts = [pgn("1. e4", Date="2026.03.05", Round=number, **time) for number, time in enumerate(times)]
    with opened() as database:
        fill(database, *texts)
        raws, newest_first = list(saved_games(database)), find_games(database, Filter())
    summary = player(1, 1)[0].summary
    entries = [ReportGame.of(raw.number, raw, chess.WHITE, summary) for raw in raws]
    assert [entry.order for entry in oldest_first(entries)] == newest_first[::-1] == [2, 3, 1]
