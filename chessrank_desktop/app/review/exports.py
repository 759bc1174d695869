"""The open game as a file. Each function takes the game as it is now, and gives work that writes it."""

from collections.abc import Callable
from functools import partial

from chessrank_desktop.app.review.reviewed_game import ReviewedGame
from chessrank_desktop.app.review.session import GameSession
from chessrank_desktop.app.work.processes import compute
from chessrank_desktop.app.work.runner import Task
from chessrank_desktop.coach.export.annotated import annotated_pgn
from chessrank_desktop.coach.words.reasons import reason
from chessrank_desktop.library.export import export_mark
from chessrank_desktop.pgn.marks import with_mark
from chessrank_desktop.pgn.tree import read_game, write_tree


def pgn_export(session: GameSession) -> Callable[[Task], str]:
    """The player's own work always goes out. The review goes with it once its reasons are known."""
    copy, reviewed, settings = session.game.copy_later(), session.review.latest, session.services.settings
    autosave, database = session.current.autosave, session.services.database

    def export(task: Task) -> str:
        text = write_tree(copy())
        return with_mark(with_review(task, text), export_mark(database, autosave.game_id, text))

    def with_review(task: Task, text: str) -> str:
        if not (reviewed and reviewed.facts):
            return text
        review, familiar = reviewed.review, settings.familiar_names
        reasons = {ply: str(reason(review, ply, facts, familiar)) for ply, facts in reviewed.facts.items()}
        annotate = partial(annotated_pgn, every_move=settings.comment_every_move, reasons=reasons)
        return compute(task, partial(annotate, read_game(text), review, reviewed.analysis.engine, familiar))

    return export


def html_export(session: GameSession, reviewed: ReviewedGame) -> Callable[[Task], str]:
    copy, side, familiar = session.game.copy_later(), session.current.side, session.services.familiar

    def write(task: Task) -> str:
        from chessrank_desktop.coach.export.game_html import game_html  # Jinja is slow to load.

        game, facts = read_game(write_tree(copy())), list(reviewed.facts.values())
        return compute(task, partial(game_html, game, reviewed.review, facts, side, familiar))

    return write
