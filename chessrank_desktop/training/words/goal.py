"""What is said while a win is converted or an ending is held."""

import chess

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _, ngettext
from chessrank_desktop.training.goal import MOVES_TO_HOLD, Goal, Outlook, moves_made, takes_opposition

OTHER_OPPONENTS = _("The menu with three dots has other opponents.")


def goal_headline(goal: Goal) -> str:
    return _("Your goal: win") if goal is Goal.WIN else _("Your goal: hold the draw")


def play_goal(start: Outlook) -> str:
    """For a game that is played out freely."""
    if start.meets(Goal.WIN):
        return _("You start with the better position. Your goal: win it.")
    if start.meets(Goal.DRAW):
        return _("This game can go either way. Your goal: win, or at least do not lose.")
    return _("You start with the worse position. Your goal: fight for a draw.")


def goal_text(goal: Goal, line: MoveList) -> str:
    """What is still to do."""
    start = line.boards[0]
    if goal is Goal.DRAW:
        left = MOVES_TO_HOLD - moves_made(line)
        return ngettext("Hold on for {count} move.", "Hold on for {count} moves.", left).format(count=left)
    if start.occupied_co[not start.turn].bit_count() > 1:
        return _("Give mate, or win so many pieces that your opponent resigns.")
    return _("Make a queen, and keep it.") if start.pawns else _("Give mate.")


def slip_headline(goal: Goal, line: MoveList) -> str:
    """`line` ends with the move that slipped."""
    text = _("{move} lets the win slip") if goal is Goal.WIN else _("{move} lets the draw slip")
    return text.format(move=terms.numbered(line.boards[-2], line.moves[-1]))


def slip_text(goal: Goal, board: chess.Board, reply: chess.Move, *, lost: bool) -> str:
    """For a slip that loses no material. `reply` is the opponent's best on `board`."""
    if takes_opposition(board, reply):
        how = _("{reply} takes the opposition: the kings face each other, and you have to give way.")
    else:
        how = _("Your opponent answers {reply}.")
    result = _("Now you are losing.") if lost or goal is Goal.DRAW else _("Now you can no longer force a win.")
    return f"{how.format(reply=terms.san(board, reply))} {result}"


def success_headline(goal: Goal, line: MoveList) -> str:
    if line.boards[-1].is_checkmate():
        return _("Checkmate. You did it")
    return _("Your opponent resigns. You did it") if goal is Goal.WIN else _("It is a draw. You held it")


def faded_headline(goal: Goal) -> str:
    """No single move was to blame."""
    return _("The win has slipped away") if goal is Goal.WIN else _("The draw has slipped away")
