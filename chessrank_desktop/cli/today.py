"""chessrank today"""

import argparse
import contextlib
from contextlib import closing
from pathlib import Path

from chessrank_desktop.app.home.model import SyncModel
from chessrank_desktop.app.players import likely_names
from chessrank_desktop.app.training import schedule, today
from chessrank_desktop.app.training.drill import exercises_of, puzzles_pgn
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.base.players import split_names
from chessrank_desktop.cli.console import say, say_json, warn
from chessrank_desktop.cli.flags import add_engine, add_force, add_json, add_player, whole
from chessrank_desktop.cli.services import CommandServices, show_status
from chessrank_desktop.engine.locate import EngineError
from chessrank_desktop.library.listing import Filter, count_games
from chessrank_desktop.pgn.output import GAMES, Output
from chessrank_desktop.system.language import _
from chessrank_desktop.training.plan import LEAST_MINUTES, MOST_MINUTES, DayPlan, Step, StepKind, minutes_of
from chessrank_desktop.training.words import plan as words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_player(parser, _("repeat it for each spelling or account"))
    about = _("the time for each day, from now on (15)")
    parser.add_argument("--minutes", type=whole(LEAST_MINUTES, MOST_MINUTES), metavar="N", help=about)
    parser.add_argument("--pgn", type=Path, metavar="OUT", help=_("export the day's puzzles"))
    add_force(parser)
    add_json(parser)
    add_engine(parser)


def run(options: argparse.Namespace) -> None:
    with closing(CommandServices(options)) as services:
        database, day = services.database, schedule.now().date()
        show_status(sync := SyncModel(services))
        with contextlib.suppress(EngineError):  # After an upgrade. Without an engine, the earlier rows will do.
            sync.run("update")
        names = split_names(options.player) or likely_names(database, services.settings)
        if not names:
            warn(_("ChessRank does not know your name yet."))
        elif not count_games(database, Filter(names, reviewed=True)):
            warn(_("The library has no reviewed game of {name}.").format(name=" / ".join(names)))
        if options.minutes:
            today.set_daily_minutes(database, options.minutes)
        plan = today.day_plan(database, names, day)
        if options.pgn:
            exercises = exercises_of(item for item in plan.items if item.kind is StepKind.PUZZLES)
            title = _("Puzzles of {day}").format(day=day)
            games = puzzles_pgn(services, title, exercises, Task())
            Output(options.pgn, GAMES, force=options.force).write(games)
        if options.json:
            steps = [{"kind": step.kind, "count": len(step.items), "text": _text(step, plan)} for step in plan.steps]
            say_json({"minutes": minutes_of(plan.left), "done": not steps, "steps": steps})
        elif plan.left:
            say(_("Today's plan: about {minutes}").format(minutes=words.minutes_text(minutes_of(plan.left))))
            say("\n".join(f"{number}. {_text(step, plan)}" for number, step in enumerate(plan.steps, 1)))
        else:
            tomorrow = [f"- {words.step_title(step)}" for step in today.next_day(database, names, day).steps]
            lines = (words.DONE, *words.learnt(plan), words.lesson(plan), _("Tomorrow") if tomorrow else "", *tomorrow)
            say("\n".join(filter(None, lines)))


def _text(step: Step, plan: DayPlan) -> str:
    # Translators: {task} has no full stop of its own, and {reason} is whole sentences.
    return _("{task}. {reason}").format(task=words.step_title(step), reason=words.step_reason(step, plan.weakness))
