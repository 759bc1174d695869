"""What is said of a repertoire."""

from collections.abc import Sequence

import chess

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.sentence import MoveLink, Sentence, fill
from chessrank_desktop.library.positions import Tally
from chessrank_desktop.repertoire.chapters import ChapterKind
from chessrank_desktop.repertoire.gaps import Gap
from chessrank_desktop.repertoire.lines import Departure
from chessrank_desktop.repertoire.tree import percent
from chessrank_desktop.repertoire.trouble import Trouble, TroubleKind
from chessrank_desktop.review import terms
from chessrank_desktop.system.language import _, ngettext

CONTENTS = {
    ChapterKind.LINES: "",
    ChapterKind.GAME: _("model game"),
    ChapterKind.EXERCISE: _("exercise"),
    ChapterKind.OTHER_COLOR: _("for the other colour"),
}


def line_text(line: MoveList, plies: int = 1000) -> str:
    """Of a long line, only the end."""
    start = max(0, len(line.moves) - plies)
    return "… " * bool(start) + " ".join(terms.line_words(line.boards[start], line.moves[start:]))


def moves_text(board: chess.Board, moves: Sequence[chess.Move]) -> str:
    return terms.listed([terms.numbered(board, move) for move in moves])


def departure_sentence(game: MoveList, departure: Departure) -> Sentence:
    ply, board = departure.ply, game.boards[departure.ply]

    def link(move: chess.Move) -> MoveLink:
        return MoveLink(terms.numbered(board, move), ply, (move,))

    played = link(game.moves[ply])
    if not departure.expected:
        return fill(_("Your line ends here: {move} is the first move past it."), move=played)
    if departure.by_player:
        text = _("You prepared {prepared}, and played {move}.")
        return fill(text, prepared=link(departure.expected[0]), move=played)
    return fill(_("Your opponent left your preparation with {move}."), move=played)


def trouble_text(spot: Trouble) -> str:
    board, count = spot.line.boards[-1], spot.tally.games
    if spot.kind is TroubleKind.PREPARED_ERROR:
        text = _("Your move is an error.")
    elif spot.kind is TroubleKind.ERROR:
        text = ngettext("An error in {count:,} game.", "An error in {count:,} games.", count)
    elif spot.kind is TroubleKind.DEPARTURE:
        text = ngettext(
            "Played in {count:,} game. You prepared {move}.", "Played in {count:,} games. You prepared {move}.", count
        )
    else:
        text = _("You got only {points} out of {count:,} here.")
    if spot.instead and spot.kind is not TroubleKind.DEPARTURE:
        text += " " + _("{move} is better.")
    return text.format(
        count=count, move=spot.instead and terms.numbered(board, spot.instead), points=points(spot.tally)
    )


def points(tally: Tally) -> str:
    """As in 2½."""
    whole, half = divmod(round(2 * tally.points), 2)
    return f"{whole or ''}½" if half else str(whole)


def gap_text(gap: Gap) -> str:
    met = ngettext("Met in {count:,} game.", "Met in {count:,} games.", gap.games).format(count=gap.games)
    return met if gap.games else _("Not met yet.")


def size_text(count: int) -> str:
    text = ngettext("You have a move in {count:,} position.", "You have a move in {count:,} positions.", count)
    return text.format(count=count)


def tally_text(tally: Tally) -> str:
    if not tally.games:
        return _("No game got here")
    text = ngettext("{count:,} game, score {score}", "{count:,} games, score {score}", tally.games)
    return text.format(count=tally.games, score=percent(tally.score))


def removed_text(count: int) -> str:
    text = ngettext(
        "Removed, with your move in {count:,} position. Ctrl+Z brings it back.",
        "Removed, with your moves in {count:,} positions. Ctrl+Z brings them back.",
        count,
    )
    return text.format(count=count) if count else _("Removed. Ctrl+Z brings it back.")


def added_text(count: int) -> str:
    if not count:
        return _("No position was new to your repertoire.")
    text = ngettext("Added your move in {count:,} position.", "Added your moves in {count:,} positions.", count)
    return text.format(count=count)
