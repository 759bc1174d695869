import functools
import random
import statistics
from dataclasses import replace

import chess
import pytest

from chessrank_desktop.pgn.tags import Speed
from chessrank_desktop.report.ending_type import EndingType
from chessrank_desktop.report.findings import Topic, weaknesses
from chessrank_desktop.report.stats import RISK, Estimate, Sample
from chessrank_desktop.scoring.division import Phase
from tests.support.summaries import Cause, altered, player


def endgames(phase, **_):
    return 2.5 if phase is Phase.ENDGAME else 1


def hung_pieces(cause, **_):
    return 3 if cause is Cause.HUNG_PIECE else 1


WEAKNESSES = {
    Phase.ENDGAME: endgames,
    "hangingPiece": hung_pieces,
    Topic.TIME_TROUBLE: lambda band, **_: 3.5 if band == 3 else 1,
    chess.BLACK: lambda color, **_: 1 if color else 2,
    Speed.BLITZ: lambda speed, **_: 2 if speed is Speed.BLITZ else 1,
    (chess.WHITE, "A"): lambda color, opening, **_: 3 if (color, opening) == (chess.WHITE, "A") else 1,
}


@functools.cache
def games_of(weakness=lambda **_: 1, count=400):
    """Players are drawn from these, which is far quicker than simulating each one's games."""
    return player(0, count, weakness)


def subjects(found):
    return [each.subject for each in found]


@pytest.mark.parametrize("subject", WEAKNESSES, ids=str)
def test_a_planted_weakness_is_found(subject):
    rng = random.Random(1)
    found = [weaknesses(rng.sample(games_of(WEAKNESSES[subject]), 100)).findings for _ in range(10)]
    assert sum(subject in subjects(each) for each in found) >= 8
    assert all(
        len(each) <= 3 and all(0 < f.cost.margin(0.025) < f.cost.value and f.spots for f in each) for each in found
    )


@pytest.mark.parametrize("games", [10, 25, 60])
def test_at_most_one_in_twenty_players_without_a_weakness_gets_a_finding(games):
    rng, players = random.Random(games), 400
    false = sum(bool(weaknesses(rng.sample(games_of(count=2000), games)).findings) for _ in range(players))
    assert RISK == 1 / 20 and false <= players * RISK


def test_too_few_games_give_leads_but_no_finding_however_bad():
    findings, leads, _ = weaknesses(player(1, 7, lambda **_: 6))
    assert not findings and len(leads) == 3
    assert list(leads.values()) == sorted(leads.values())


def test_a_cause_and_a_theme_with_the_same_errors_are_said_once():
    findings, leads, _ = weaknesses(games_of(hung_pieces)[:200])
    assert [each.subject for each in (*findings, *leads) if each.subject in (Cause.HUNG_PIECE, "hangingPiece")] == [
        "hangingPiece"
    ]


def test_a_real_lead_becomes_a_finding_in_about_the_games_that_it_asked_for():
    rng, settled = random.Random(1), []
    for _ in range(60):
        games = rng.sample(games_of(endgames), 400)
        for lead, more_games in weaknesses(games[:20]).leads.items():
            if lead.subject is Phase.ENDGAME:
                later = (games[: 20 + times * more_games] for times in (1, 3))
                settled.append([Phase.ENDGAME in subjects(weaknesses(each).findings) for each in later])
    on_time, late = map(statistics.fmean, zip(*settled, strict=True))
    assert len(settled) > 20 and 0.3 < on_time < 0.8 < late


def test_one_bad_game_is_no_lead():
    bad, *others = player(3, 6, lambda **_: 6)
    assert weaknesses([bad, *(altered(entry, errors=[]) for entry in others)]).leads == {}


def test_a_weak_ending_is_found_with_the_errors_made_in_it():
    [found] = (each for each in weaknesses(games_of(endgames)).proven if each.subject is EndingType.ROOK)
    assert {spot.error.phase for spot in found.spots} == {Phase.ENDGAME} and len(found.entries) < 200


def test_haste_is_found_where_the_opponents_take_their_time():
    def rushed(entry):
        return altered(entry, errors=[error._replace(rushed=(1, 500)) for error in entry.own.errors])

    assert Topic.HASTE in subjects(weaknesses([*map(rushed, games_of()[:60])]).proven)
    assert Topic.HASTE not in subjects(weaknesses(games_of()[:60]).proven)


@pytest.mark.parametrize(("second", "found"), [("20:15:00", True), ("23:00:00", False), ("", False)])
def test_the_game_after_a_loss_counts_only_in_the_same_sitting(second, found):
    games = []
    for calm, tilted in zip(games_of()[:30], player(1, 30, lambda **_: 3), strict=True):
        games.append(replace(altered(calm, "0-1" if calm.color else "1-0"), time="20:00:00"))
        games.append(replace(tilted, time=second))
    assert (Topic.AFTER_LOSS in subjects(weaknesses(games).proven)) is found


@pytest.mark.parametrize(
    ("freedom", "risk", "quantile"), [(7, 0.025, 2.365), (7, 0.0025, 4.029), (7, 0.001, 4.785), (30, 0.005, 2.750)]
)
def test_students_t(freedom, risk, quantile):
    assert Estimate(0, 1, freedom).margin(risk) == pytest.approx(quantile, rel=0.01)


def test_the_rest_of_a_sample_needs_no_second_pass():
    values = [1.0, 4.5, 2.0, 9.0, 3.5, 0.0, 7.25]
    assert Sample.of(values).without(Sample.of(values[:3])) == pytest.approx(Sample.of(values[3:]))
