"""The steps of a day's plan, and what came of them."""

from collections import Counter
from collections.abc import Sequence

from chessrank_desktop.coach.cause import Cause
from chessrank_desktop.coach.words.causes import cause_advice, cause_name
from chessrank_desktop.system.language import _, ngettext
from chessrank_desktop.training.endings import ENDINGS
from chessrank_desktop.training.plan import DayPlan, PlanItem, Step, StepKind
from chessrank_desktop.training.schedule import Grade
from chessrank_desktop.training.words.endings import ending_name, ending_rule

DONE = _("Done for today")


def minutes_text(minutes: int) -> str:
    return ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes)


def step_title(step: Step) -> str:
    count, item = len(step.items), step.items[0]
    match step.kind:
        case StepKind.REVIEW:
            return _("Go through your loss to {opponent}").format(opponent=_opponent(item))
        case StepKind.PUZZLES:
            text = ngettext("Solve {count} position from your games", "Solve {count} positions from your games", count)
        case StepKind.REPERTOIRE:
            text = ngettext("Practise {count} line of your openings", "Practise {count} lines of your openings", count)
        case _:
            return position_title(item)
    return text.format(count=count)


def position_title(item: PlanItem) -> str:
    if item.key in ENDINGS:
        return _("Basic ending: {name}").format(name=ending_name(item.key))
    if item.kind is StepKind.CONVERT:
        return _("Win your game against {opponent}").format(opponent=_opponent(item))
    return _("Hold your ending against {opponent}").format(opponent=_opponent(item))


def step_reason(step: Step, weakness: Cause | None) -> str:
    """Why it is in the plan."""
    match step.kind:
        case StepKind.REVIEW:
            return _("See where it went wrong, and why.")
        case StepKind.PUZZLES:
            return _puzzles_reason(step.items, weakness)
        case StepKind.REPERTOIRE:
            return _("Play your moves from memory.")
    return position_reason(step.items[0]) if step.items[0].new else _("It is time to try this one again.")


def position_reason(item: PlanItem) -> str:
    if item.key not in ENDINGS:
        won = item.kind is StepKind.CONVERT
        return _("You were winning, and did not win.") if won else _("You could have drawn it.")
    if item.game:
        return _("An ending like it went wrong against {opponent}.").format(opponent=_opponent(item))
    return _("Every club player needs this one.")


def learnt(plan: DayPlan) -> list[str]:
    """What came of the day's tries."""
    missed, tried = _tries(plan)
    said = []
    solved = [item not in missed for item in tried if item.kind is StepKind.PUZZLES]
    for results, text in (
        (solved, _("Positions solved at the first try: {right} of {count}.")),
        (plan.recalled, _("Opening moves that you knew: {right} of {count}.")),
    ):
        if results:
            said.append(text.format(right=sum(results), count=len(results)))
    for item in tried:
        if item.kind in (StepKind.CONVERT, StepKind.ENDGAME):
            text = _("{task}. It slipped, so it will come back.") if item in missed else _("{task}. You did it.")
            said.append(text.format(task=position_title(item)))
    return said


def lesson(plan: DayPlan) -> str:
    """The one thing to remember: from what was missed most, or else from what was practised most."""
    for items in _tries(plan):
        causes = Counter(item.about for item in items if item.kind is StepKind.PUZZLES and item.about in tuple(Cause))
        advice = [cause_advice(Cause(cause)) for cause, _count in causes.most_common(1)]
        if advice := advice or [ending_rule(item.key) for item in items if item.key in ENDINGS]:
            return _("Remember: {advice}").format(advice=advice[0])
    return ""


def _tries(plan: DayPlan) -> tuple[list[PlanItem], list[PlanItem]]:
    """The items that were missed, and all that were tried."""
    tried = [item for item in plan.items if item.key in plan.grades]
    return [item for item in tried if plan.grades[item.key] == Grade.MISSED], tried


def _puzzles_reason(items: Sequence[PlanItem], weakness: Cause | None) -> str:
    again = sum(not item.new for item in items)
    said = [ngettext("{count} comes back.", "{count} come back.", again).format(count=again)] if again else []
    if weakness and any(item.new and item.about == weakness for item in items):
        said.append(_("Today's topic: “{cause}”.").format(cause=cause_name(weakness)))
    elif again < len(items):
        said.append(_("The others are new.") if again else _("They are all new."))
    return " ".join(said)


def _opponent(item: PlanItem) -> str:
    return item.about.strip("? ") or _("an unnamed player")
