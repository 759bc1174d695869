"""The Report's first screen, in words: the habits that cost most, and whether the player is getting better."""

from collections.abc import Iterator, Sequence

import chess

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.fact import Stance
from chessrank_desktop.coach.words.causes import cause_advice
from chessrank_desktop.coach.words.themes import advice, theme_name
from chessrank_desktop.report.charts import Bar, Subject
from chessrank_desktop.report.entry import Spot, costliest_first, drillable
from chessrank_desktop.report.habits import Habit, games_lost
from chessrank_desktop.report.page import (
    Actions,
    ChartMark,
    Diagram,
    Drill,
    Figure,
    HabitCard,
    LineChart,
    ListSpots,
    ProgressCard,
)
from chessrank_desktop.report.progress import Change, Trend
from chessrank_desktop.report.report import Report
from chessrank_desktop.report.stats import LEAST_GAMES
from chessrank_desktop.report.summary import PlayerError
from chessrank_desktop.report.words import figures as words
from chessrank_desktop.review import terms
from chessrank_desktop.review.words import rating_range
from chessrank_desktop.scoring.exchange import played
from chessrank_desktop.system.language import _, ngettext

# Translators: these answer "Are you getting better?"
_VERDICTS = {
    Change.UP: _("Yes, clearly"),
    Change.DOWN: _("No, your play has dipped"),
    Change.UNCLEAR: _("No clear change yet"),
}


def habit_card(habit: Habit, report: Report) -> HabitCard:
    title, (entry, error, _ply) = words.key_text(habit.theme or habit.cause), habit.example
    assert error is not None
    stance = Stance.MISSES if error.missed else Stance.ALLOWS
    proof = _("It costs you clearly more than it costs your opponents.") if report.proof_of(habit) else ""
    listing, puzzles = ListSpots(_("See all"), title, habit.spots), tuple(drillable(habit.spots))
    drill = Drill(_("Train this"), title, puzzles, None if habit.theme else habit.cause)
    caption = _caption(error).format(opponent=entry.opponent, move=error.move, reply=error.reply, best=error.best)
    motif = error.theme and habit.cause in (Cause.ALLOWED_TACTIC, Cause.MISSED_TACTIC) and theme_name(error.theme)
    return HabitCard(
        title,
        words.sentences(_cost(habit), proof),
        _diagram(error, entry.color),
        f"{motif} · {caption}" if motif else caption,
        advice(habit.theme, stance) if habit.theme else cause_advice(habit.cause),
        (drill, listing) if puzzles else (listing,),
    )


def _cost(habit: Habit) -> str:
    errors, games = len(habit.spots), games_lost(habit.spots)
    often = ngettext("You did this once.", "You did this {count:,} times.", errors).format(count=errors)
    if games < 1:
        worst = _("At worst it took {loss:.0f}% off your chances of winning.")
        return words.sentences(often, worst.format(loss=habit.spots[0].loss))
    cost = ngettext(
        "That adds up to about {count:,} game given away.",
        "That adds up to about {count:,} games given away.",
        round(games),
    )
    return words.sentences(often, cost.format(count=round(games)))


def _caption(error: PlayerError) -> str:
    if error.cause is Cause.IGNORED_THREAT and error.reply:
        return _("Against {opponent}, you played {move} and did not stop {reply}.")
    if error.reply:
        return _("Against {opponent}, your {move} allowed {reply}.")
    if error.best and error.missed:
        return _("Against {opponent}, you played {move} and missed {best}.")
    if error.best:
        return _("Against {opponent}, you played {move}, where {best} was best.")
    return _("Against {opponent}, you played {move}.")


def _diagram(error: PlayerError, color: chess.Color) -> Diagram:
    """What the move allowed is shown once it has been played, and what it missed before."""
    move, best, reply = (
        (chess.Move.from_uci(uci),) if uci else () for uci in (error.uci, error.best_uci, error.reply_uci)
    )
    aims = tuple(chess.Move(*arrow) for arrow in error.arrows)
    if not (move and reply):
        return Diagram(error.epd, color, None, (), tuple(dict.fromkeys(best + aims)) if error.missed else best)
    after = played(chess.Board.from_epd(error.epd)[0], move[0])
    return Diagram(after.epd(), color, move[0], tuple(dict.fromkeys(reply + aims)))


def error_actions(title: str, spots: Sequence[Spot]) -> Actions:
    """To list the spots, and to drill those that are errors."""
    errors = costliest_first(spot for spot in spots if spot.error)
    if not errors:
        return (ListSpots(_("Show the games"), title, tuple(spots)),) if spots else ()
    listing, puzzles = ListSpots(_("Show the moves"), title, errors), tuple(drillable(errors))
    return (listing, Drill(_("Train these"), title, puzzles)) if puzzles else (listing,)


def chart_mark(subject: Subject, bar: Bar, share: float) -> ChartMark:
    name = words.bar_name(subject, bar)
    value = f"{bar.value:.0f}×" if subject is Subject.REPEATED else f"{bar.value:.1f}"
    moves = ngettext("{count:,} move", "{count:,} moves", bar.sample).format(count=bar.sample)
    sample = moves if subject is Subject.CLOCK else words.games_text(bar.sample)
    return ChartMark(name, value, sample, share, error_actions(name, bar.spots))


def progress_card(report: Report) -> ProgressCard:
    trend, figures = report.trend, tuple(_figures(report))
    if not trend or trend.change is Change.TOO_FEW:
        return ProgressCard(
            _("How well you play"),
            figures,
            text=_("With {count} reviewed games, you will see here whether you are getting better.").format(
                count=2 * LEAST_GAMES
            ),
        )
    text = ngettext(
        "Your accuracy was {recent:.0f} in your last game, and {before:.0f} in the one before.",
        "Your accuracy was {recent:.0f} in your last {count} games, and {before:.0f} in the {count} before them.",
        trend.games,
    ).format(count=trend.games, recent=trend.recent, before=trend.before)
    if trend.change is Change.UNCLEAR and round(trend.recent) != round(trend.before):
        text = words.sentences(text, _("That could just be luck."))
    return ProgressCard(_("Are you getting better?"), figures, _VERDICTS[trend.change], text, _line(trend))


def _line(trend: Trend) -> LineChart:
    """A first run of a game or two would look as telling as the others, so it is left out."""
    bars = [bar for bar in trend.points if 2 * bar.sample >= trend.points[-1].sample]
    low = max(0, int(min(bar.value for bar in bars) - 1) // 10 * 10)
    marks = (chart_mark(Subject.OVER_TIME, bar, (bar.value - low) / (100 - low)) for bar in bars)
    return LineChart(tuple(marks), tuple(str(value) for value in (low, (low + 100) // 2, 100)))


def _figures(report: Report) -> Iterator[Figure]:
    everything = (ListSpots(_("Show the games"), _("All games"), tuple(map(Spot, report.entries))),)
    yield Figure(terms.figure(report.accuracy), _("Accuracy"), _("Your average accuracy in these games."), everything)
    if played := report.performance:
        # Translators: under a rating, such as 1150, that says how strongly the player played.
        caption = _("Played like (you were rated {rating})").format(rating=played.rating)
        meaning = _(
            "Your own rating, moved up or down by how your accuracy compares with the {usual:.0f} that is usual at "
            "that rating. It counts the games of the site and speed that you play most."
        ).format(usual=played.usual_accuracy)
        yield Figure(str(played.estimate), caption, meaning, everything)
    elif rating := (report.refined_ratings or report.ratings).get(report.scale):
        site = terms.SCALES[report.scale]
        caption = _("Rating estimate on {site}, {range}").format(site=site, range=rating_range(rating))
        pooled = _("A guess from the moves of all these games. The real rating is in the range four times out of five.")
        refined = _("Maia has helped with it.") if report.refined_ratings else ""
        yield Figure(str(rating.estimate), caption, words.sentences(pooled, refined), everything)
