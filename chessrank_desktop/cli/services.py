"""What lets a command run the models of the window's pages."""

import argparse
import operator

from chessrank_desktop.app.model import Model
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import CommandRunner
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.cli.console import status, warn
from chessrank_desktop.cli.flags import engine_flags
from chessrank_desktop.system.language import _


class CommandServices(Services):
    """Work is done at once, a failure ends the command, and what a window would show goes to standard error."""

    _runner_type = CommandRunner

    def __init__(self, options: argparse.Namespace, *, stored: bool = True) -> None:
        super().__init__(operator.call, engine_flags(options) | {"low_priority": False}, options.profile, stored)
        warn(*self.startup_warnings)
        self.warned.connect(warn)
        self.mentioned.connect(warn)
        self.noticed.connect(lambda notice: warn(*notice.messages))

    def _show_indexing(self, done: int, total: int | None) -> None:
        status(_("Games read: {count:,}").format(count=done))

    def _show_unsaved(self) -> None:
        raise ChessRankError(_("Your changes could not be saved."))


def show_status(model: Model) -> None:
    model.changed.connect(lambda: status(model.status.text if model.status.progress else ""))
