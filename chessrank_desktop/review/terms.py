"""Names for labels, pieces, scores and moves."""

from collections.abc import Sequence

import chess
from chess.engine import PovScore

from chessrank_desktop.base.evaluation import TABLEBASE_WIN
from chessrank_desktop.pgn.game import Game
from chessrank_desktop.scoring.division import Phase
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.scoring.rating import Scale
from chessrank_desktop.scoring.standing import Standing, standing
from chessrank_desktop.scoring.win import mates
from chessrank_desktop.system.language import _, ngettext, pgettext

# Our name, and the familiar one.
_LABELS = {
    Label.BRILLIANT: (pgettext("label", "Masterstroke"), pgettext("label", "Brilliant")),
    Label.GREAT: (pgettext("label", "Key move"), pgettext("label", "Great")),
    Label.BEST: (pgettext("label", "Top move"), pgettext("label", "Best")),
    Label.EXCELLENT: (pgettext("label", "Strong"), pgettext("label", "Excellent")),
    Label.GOOD: (pgettext("label", "Solid"), pgettext("label", "Good")),
    Label.BOOK: (pgettext("label", "Theory"), pgettext("label", "Book")),
    Label.FORCED: (pgettext("label", "Forced"), pgettext("label", "Forced")),
    Label.INACCURACY: (pgettext("label", "Slip"), pgettext("label", "Inaccuracy")),
    Label.MISTAKE: (pgettext("label", "Error"), pgettext("label", "Mistake")),
    Label.MISS: (pgettext("label", "Missed win"), pgettext("label", "Miss")),
    Label.BLUNDER: (pgettext("label", "Howler"), pgettext("label", "Blunder")),
}
_MEANINGS = {
    Label.BRILLIANT: _("A sacrifice that works."),
    Label.GREAT: _("The best move, where the next best is much worse."),
    Label.BEST: _("The engine's first choice."),
    Label.EXCELLENT: _("Almost as good as the engine's first choice."),
    Label.GOOD: _("Not the best, but it gives little away."),
    Label.BOOK: _("A move from a named opening."),
    Label.FORCED: _("The only legal move."),
    Label.INACCURACY: _("It gives away some of the winning chances."),
    Label.MISTAKE: _("It gives away a good part of the winning chances."),
    Label.MISS: _("A winning position or a forced mate let go, without losing."),
    Label.BLUNDER: _("It throws away a large part of the winning chances."),
}
_PIECES = {
    chess.PAWN: _("pawn"),
    chess.KNIGHT: _("knight"),
    chess.BISHOP: _("bishop"),
    chess.ROOK: _("rook"),
    chess.QUEEN: _("queen"),
    chess.KING: _("king"),
}
# A sentence about Black and one about White.
_STANDINGS = {
    Standing.WINNING: (_("Black is winning."), _("White is winning.")),
    Standing.BETTER: (_("Black is clearly better."), _("White is clearly better.")),
    Standing.SLIGHTLY_BETTER: (_("Black is slightly better."), _("White is slightly better.")),
    Standing.EQUAL: (_("The position is level."), _("The position is level.")),
}
PHASES = {Phase.OPENING: _("Opening"), Phase.MIDDLEGAME: _("Middlegame"), Phase.ENDGAME: _("Endgame")}
SCALES = {Scale.LICHESS: "Lichess", Scale.CHESSCOM: "chess.com"}


def label_name(label: Label, familiar: bool = False) -> str:
    return _LABELS[label][familiar]


def label_meaning(label: Label) -> str:
    return _MEANINGS[label]


def side(color: chess.Color) -> str:
    return _("White") if color else _("Black")


def side_in_sentence(color: chess.Color) -> str:
    # Translators: fills {side}, {opponent}, {winner} and {loser}. Choose a form that never declines, and put any
    # article into the sentences, as in "las {side} amenazan".
    return pgettext("side in a sentence", "White") if color else pgettext("side in a sentence", "Black")


def piece_name(piece: chess.PieceType) -> str:
    return _PIECES[piece]


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return _("{others} and {last}").format(others=", ".join(items[:-1]), last=items[-1])


def score_text(score: PovScore) -> str:
    """From White's view: +0.31, −M4, or the result of a checkmate."""
    white = score.white()
    moves, centipawns = white.mate(), white.score(mate_score=0)
    if moves == 0:
        return "1–0" if mates(white) else "0–1"
    if moves is not None:
        return f"{'' if moves > 0 else '−'}M{abs(moves)}"
    if abs(centipawns) >= TABLEBASE_WIN:
        return _("+TB") if centipawns > 0 else _("−TB")
    return f"{centipawns / 100:+.2f}".replace("-", "−") if centipawns else "0.00"


def standing_sentence(score: PovScore) -> str:
    """As in "White is winning." It is about the side that is ahead."""
    ahead = standing(score.white()) >= Standing.EQUAL
    return _STANDINGS[standing(score.pov(ahead))][ahead]


def ending(board: chess.Board) -> str:
    """For a position that the rules decide."""
    if board.is_checkmate():
        return _("Checkmate")
    if board.is_stalemate():
        return _("Stalemate")
    if board.is_insufficient_material():
        return _("Too little material to mate")
    return _("Draw by the fifty-move rule") if board.halfmove_clock >= 100 else _("Draw by repetition")


def san(board: chess.Board, move: chess.Move) -> str:
    return board.copy(stack=False).san(move)


def move_number(number: int, color: chess.Color) -> str:
    return f"{number}." if color else f"{number}..."


def numbered(board: chess.Board, move: chess.Move) -> str:
    """As in 18...Nxe4."""
    return move_number(board.fullmove_number, board.turn) + san(board, move)


def line_words(board: chess.Board, moves: Sequence[chess.Move]) -> list[str]:
    """One word for each move, numbered where a reader expects it."""
    board = board.copy(stack=False)
    words: list[str] = []
    for move in moves:
        number = move_number(board.fullmove_number, board.turn) if board.turn or not words else ""
        words.append(number + board.san_and_push(move))
    return words


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def duration(seconds: float) -> str:
    if seconds < 1:
        return _("under a second")
    if seconds < 90:
        count = round(seconds)
        return ngettext("{count} second", "{count} seconds", count).format(count=count)
    if seconds < 5400:
        count = round(seconds / 60)
        return ngettext("{count} minute", "{count} minutes", count).format(count=count)
    count = round(seconds / 3600)
    return ngettext("{count} hour", "{count} hours", count).format(count=count)


def rounded(value: float | None) -> float | None:
    """To one decimal, where 100 stays reserved for play without any loss."""
    return None if value is None else min(round(value, 1), 99.9) if value < 100 else 100.0


def figure(value: float | None) -> str:
    return "–" if value is None else f"{rounded(value):.1f}"


def chance_text(chance: float) -> str:
    return f"{chance:.0%}" if chance >= 0.01 else "<1%"


def short_score(score: PovScore) -> str:
    """Without its sign, in three characters or so."""
    centipawns = score.white().score()
    if centipawns is None or abs(centipawns) >= TABLEBASE_WIN:
        return score_text(score).lstrip("+−")
    return f"{abs(centipawns) / 100:.{1 if abs(centipawns) < 995 else 0}f}"


def player_name(game: Game, color: chess.Color) -> str:
    return side(color) if game.player(color) == "?" else game.player(color)


def reviewing_text(done: int, total: int, seconds_left: float | None) -> str:
    if seconds_left:
        text = _("Reviewed {done:,} of {total:,}. Time left: about {time}.")
        return text.format(done=done, total=total, time=duration(max(1, seconds_left)))
    return _("Reviewed {done:,} of {total:,}.").format(done=done, total=total)
