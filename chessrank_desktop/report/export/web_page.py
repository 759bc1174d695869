"""The Report as one HTML page, with no script and nothing fetched."""

import chess
import chess.pgn
import chess.svg
from markupsafe import Markup

from chessrank_desktop.report.page import Diagram
from chessrank_desktop.report.report import Report
from chessrank_desktop.report.words.figures import method_text, sentences, spot_text
from chessrank_desktop.report.words.page import games_section, report_page, skipped_section
from chessrank_desktop.system.language import _, ngettext
from chessrank_desktop.system.templates import templates

_MOST_LINKS = 60
_BOARD_COLORS = {
    "square light": "#e9e4d4",
    "square dark": "#a3ad98",
    "square light lastmove": "#eed97f",
    "square dark lastmove": "#cbbe73",
    "arrow red": "#c62828c0",
    "arrow green": "#1b7a2fc0",
}


def report_html(report: Report, familiar: bool = False) -> str:
    environment = templates()
    environment.filters.update(kind=lambda value: type(value).__name__, board=_board, spot_text=spot_text)
    environment.globals.update(most_links=_MOST_LINKS, more_text=_more_text)
    return environment.get_template("report.html").render(
        page=report_page(report),
        games=games_section(report, familiar),
        skipped=skipped_section(report),
        footer=sentences(_("Made with ChessRank Desktop."), method_text(report)),
    )


def _more_text(count: int) -> str:
    return ngettext("There is {count:,} more.", "There are {count:,} more.", count).format(count=count)


def _board(diagram: Diagram) -> Markup:
    """python-chess writes it from pieces and squares alone, so it holds none of the user's text."""
    inks = ((diagram.bad, "red"), (diagram.good, "green"))
    arrows = [chess.pgn.Arrow(move.from_square, move.to_square, color=color) for moves, color in inks for move in moves]
    board = chess.BaseBoard(diagram.epd.split()[0])
    return Markup(
        chess.svg.board(
            board,
            orientation=diagram.bottom,
            lastmove=diagram.last_move,
            arrows=arrows,
            coordinates=False,
            colors=_BOARD_COLORS,
        )
    )
