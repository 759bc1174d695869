"""The Report as JSON and as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

import chess

from chessrank_desktop.coach.export.review_json import FORMAT, Json
from chessrank_desktop.report.charts import Bar, Subject, theme_costs
from chessrank_desktop.report.entry import ReportGame, Spot
from chessrank_desktop.report.findings import Weakness
from chessrank_desktop.report.habits import Habit, games_lost, main_theme
from chessrank_desktop.report.observations import blind_spots, endings, lost_on_time, pace, tactics, unconverted
from chessrank_desktop.report.peers import Comparison, Profile
from chessrank_desktop.report.progress import Drilled, Trend
from chessrank_desktop.report.report import Report
from chessrank_desktop.report.stats import Estimate
from chessrank_desktop.report.words import advice, notes
from chessrank_desktop.report.words import figures as words
from chessrank_desktop.review.terms import rounded
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.label import Label


def report_json(report: Report) -> Json:
    findings, leads, _proven = report.weaknesses
    return {
        "format": FORMAT,
        "player": report.player,
        "engine": report.engine,
        "depth": report.depth,
        "games": len(report.entries),
        "skipped": [
            {"number": skip.order, "white": skip.white, "black": skip.black, "reason": words.skip_text(skip)}
            for skip in report.skipped
        ],
        "accuracy": rounded(report.accuracy),
        "rating": {scale: rating._asdict() for scale, rating in report.ratings.items()} or None,
        "refined_rating": {scale: rating._asdict() for scale, rating in report.refined_ratings.items()} or None,
        "performance": report.performance and report.performance._asdict(),
        "earlier": report.earlier,
        "focus": _habit(report.habits[0], report) if report.habits else None,
        "habits": [_habit(each, report) for each in report.habits],
        "findings": [_weakness(each, notes.finding_text(each)) | _interval(each.cost) for each in findings],
        "leads": [_weakness(each, notes.lead_text(each)) | {"more_games": more} for each, more in leads.items()],
        "withheld": None if findings else words.no_findings(report),
        "themes": [
            {"theme": bar.key, "cost": round(bar.value, 1), "games": bar.sample, "spots": _spots(bar.spots)}
            for bar in theme_costs(report.entries)
        ],
        **_observations(report.entries),
        "trend": report.trend and _trend(report.trend),
        "drilled": [_drilled(each) for each in report.drilled],
        "peers": report.peers and _peers(report.peers),
        "charts": {subject: [_bar(subject, bar) for bar in bars] for subject, bars in report.charts.items()},
        "reviews": [_review(entry) for entry in report.entries],
    }


def _spots(spots: Iterable[Spot]) -> list[Json]:
    return [{"number": spot.entry.order, "ply": spot.error and spot.error.ply} for spot in spots]


def _habit(habit: Habit, report: Report) -> Json:
    card = advice.habit_card(habit, report)
    return {
        "subject": card.title,
        "text": words.sentences(card.cost, card.advice, card.caption),
        "proven": report.proof_of(habit) is not None,
        "cause": habit.cause,
        "theme": main_theme(habit.spots),
        "games_lost": round(games_lost(habit.spots), 1),
        "spots": _spots(habit.spots),
    }


def _observations(entries: Sequence[ReportGame]) -> Json:
    usual, blind = pace(entries), blind_spots(entries)
    return {
        "unconverted": [{"number": spot.entry.order, "ply": spot.ply} for spot in unconverted(entries)],
        "pace": usual and usual._asdict(),
        "lost_on_time": [spot.entry.order for spot in lost_on_time(entries)] or None,
        "blind_spots": blind and {"spots": _spots(blind.spots), "common": _spots(blind.common)},
        "tactics": [
            {"theme": each.theme, "found": each.found, "missed": len(each.missed)} for each in tactics(entries)
        ],
        "endings": [
            {"type": each.type, "games": len(each.spots), "points": each.points, "expected": round(each.expected, 1)}
            for each in endings(entries)
        ],
    }


def _weakness(weakness: Weakness, text: str) -> Json:
    return {
        "topic": weakness.topic,
        "subject": words.key_text(weakness.subject),
        "theme": main_theme(weakness.spots),
        "games": len(weakness.entries),
        "cost": round(weakness.cost.value, 1),
        "text": text,
        "spots": _spots(weakness.spots),
    }


def _interval(cost: Estimate) -> Json:
    """Of 95%."""
    return {"low": round(cost.value - cost.margin(0.025), 1), "high": round(cost.value + cost.margin(0.025), 1)}


def _bar(subject: Subject, bar: Bar) -> Json:
    return {"name": words.bar_name(subject, bar), "value": round(bar.value, 2), "sample": bar.sample}


def _trend(trend: Trend) -> Json:
    return {
        "games": trend.games,
        "before": rounded(trend.before),
        "recent": rounded(trend.recent),
        "change": trend.change,
    }


def _drilled(drilled: Drilled) -> Json:
    return {
        "subject": words.key_text(drilled.habit),
        "theme": main_theme(drilled.spots),
        "since": drilled.since.isoformat(),
        "before": drilled.before and round(drilled.before, 2),
        "games_before": drilled.games_before,
        "after": drilled.after and round(drilled.after, 2),
        "games_after": drilled.games_after,
        "change": drilled.change,
    }


def _peers(comparison: Comparison) -> Json:
    def others(found: Profile | None) -> Json | None:
        behind = {"low": comparison.table.low, "high": comparison.table.high}
        return {"rating": found.rating, **behind, **_profile(found)} if found else None

    return {
        "rating": comparison.own.rating,
        "estimated": comparison.estimated,
        "player": _profile(comparison.own),
        "same": others(comparison.same),
        "higher": others(comparison.higher),
    }


def _profile(profile: Profile) -> Json:
    figures = {name: {"value": round(value, 1), "games": games} for name, (value, games) in profile.figures.items()}
    return {
        "accuracy": figures.get("accuracy"),
        "phases": {phase: figures.get(phase) for phase in Phase},
        **{name: figures.get(name) for name in ("conversion", "defence", "serious_errors")},
        "themes": {theme: round(rate, 2) for theme, rate in profile.themes.items()},
    }


def _review(entry: ReportGame) -> Json:
    return {
        "number": entry.order,
        "date": entry.date and entry.date.isoformat(),
        "color": chess.COLOR_NAMES[entry.color],
        "opponent": entry.opponent,
        "points": entry.points,
        "time_control": entry.speed,
        "opening": entry.summary.opening,
        "accuracy": rounded(entry.own.accuracy),
        "phases": {phase: rounded(accuracy) for phase, accuracy in entry.own.phase_accuracy.items()},
        "counts": dict(entry.own.counts),
    }


def report_csv(report: Report) -> str:
    """One row a game. The byte-order mark makes spreadsheets read it as UTF-8."""
    columns = ["number", "date", "color", "opponent", "points", "time_control", "opening", "accuracy"]
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(["player", *columns, *(f"{phase}_accuracy" for phase in Phase), *Label])
    for review in map(_review, report.entries):
        cells = [
            report.player,
            *(review[name] for name in columns),
            *review["phases"].values(),
            *review["counts"].values(),
        ]
        writer.writerow(map(_inert, cells))
    return "\ufeff" + out.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would run text that begins like a formula."""
    formula = isinstance(cell, str) and (cell.lstrip()[:1] in tuple("=+-@＝＋－＠") or cell[:1] in ("\t", "\r", "\n"))
    return f"'{cell}" if formula else cell
