"""One game's text to a `Game`."""

import re

import chess

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.games.file_language import read_note
from chessrank_desktop.games.game import Game, GameError
from chessrank_desktop.games.movetext import MoveReader, Reading
from chessrank_desktop.games.notation import ENGLISH, LANGUAGES, Language, piece_letters
from chessrank_desktop.games.split import RawGame
from chessrank_desktop.games.tags import start_position
from chessrank_desktop.games.tokens import Kind, Token, standard_result, tokenize

_MOST_WARNINGS = 20
_NOT_ENGLISH = "its piece letters are not legal as English, and were read as {}."


def parse_game(raw: RawGame) -> Game:
    """Raises `GameError`, which names the game, if nothing of it can be reviewed."""
    tags, moves_start = raw.head()
    try:
        start = start_position(tags)
        tokens = list(tokenize(raw.text, moves_start))
        noted, _ = read_note(raw.text)
        reading = (noted and _reading_like_the_file(tokens, start, noted)) or _best_reading(tokens, start)
    except GameError as error:
        raise GameError(f"Game {raw.number}: {error}") from error
    warnings = [f"Game {raw.number}, {warning}" for warning in reading.warnings]
    if reading.stopped and not reading.line:
        raise GameError(warnings[-1])
    if len(warnings) > _MOST_WARNINGS:
        more = f"Game {raw.number} has {len(warnings) - _MOST_WARNINGS} more faults."
        warnings[_MOST_WARNINGS - 1 : -1] = [more]
    tagged = standard_result(tags.get("Result", ""))
    if tagged and reading.result and "*" not in (tagged, reading.result) and tagged != reading.result:
        warnings.append(f"Game {raw.number}: its Result tag says {tagged}, but its moves end in {reading.result}.")
    result = next((found for found in (tagged, reading.result) if found and found != "*"), "*")
    moves = MoveList(tuple(node.move for node in reading.line), start.fen(), start.chess960)
    return Game(raw.number, tags, moves, tuple(reading.line), tuple(reading.intro), result, tuple(warnings), raw.text)


def _reading_like_the_file(tokens: list[Token], start: chess.Board, language: Language) -> Reading | None:
    """The game in the language of those before it, unless its own moves speak against that."""
    lower_case = _case_is_doubtful([token.text for token in tokens if token.kind is Kind.MOVE])
    reading = MoveReader(tokens, language, lower_case=lower_case).read(start)
    english = MoveReader(tokens, ENGLISH, lower_case=lower_case).read(start)
    if reading.stopped or reading.moves_read < english.moves_read:
        return None
    if english.stopped:
        reading.warnings.append(_NOT_ENGLISH.format(language.name))
    _note_rival(f"{language.name}, like the games before it", reading, [(ENGLISH, english)])
    return reading


def _best_reading(tokens: list[Token], start: chess.Board) -> Reading:
    """The language in which most of the game is legal. Among equals, the first; and if they differ, a warning."""
    texts = [token.text for token in tokens if token.kind is Kind.MOVE]
    letters, lower_case = piece_letters(texts), _case_is_doubtful(texts)
    used = {letter.capitalize() for letter in letters}
    # Whoever names pawns names them all, so beside a bare "e4" a P is more likely a Dutch knight.
    dutch = "P" in used and any(len(text) == 2 and text[0] in chess.FILE_NAMES for text in texts)
    english = used <= set(ENGLISH.pieces) and not dutch
    readings: list[tuple[Language, Reading]] = []
    meanings = set()
    doubtful = sorted(used | set("ABCDFGH" if lower_case else ""))  # In lower case, a file's letter may be a piece's.

    def misfit(language: Language) -> tuple[int, bool]:
        unknown_letters = used - set(language.pieces)
        return len(unknown_letters), dutch and language is ENGLISH

    for language in sorted(LANGUAGES, key=misfit):
        meaning = tuple(language.pieces.get(letter) for letter in doubtful)
        if meaning not in meanings:
            meanings.add(meaning)
            reading = MoveReader(tokens, language, lower_case=lower_case).read(start)
            if reading.stopped and not lower_case and not used:
                retried = MoveReader(tokens, language, lower_case=True).read(start)
                reading = reading if retried.stopped else retried
            if language is ENGLISH and not reading.stopped and english:
                return reading  # The standard's own language is never in doubt.
            readings.append((language, reading))
    language, best = max(readings, key=lambda pair: (len(pair[1].line), pair[1].moves_read))
    if readings[0][0] is ENGLISH and best.stopped and english:
        return readings[0][1]  # A slip in an English game is no reason to read its R as a king.
    if language is not ENGLISH and used and english:
        best.warnings.append(_NOT_ENGLISH.format(language.name))
    _note_rival(language.name, best, readings)
    return best


def _case_is_doubtful(texts: list[str]) -> bool:
    """Whether case fails to tell a bishop from the b-file: pieces are in lower case, or everything is in capitals."""
    letters = piece_letters(texts)
    if _only_promotions(texts):
        letters -= set("qrbn")
    return any(letter.islower() for letter in letters) or "".join(texts).isupper()


def _only_promotions(texts: list[str]) -> bool:
    """Whether lower-case letters stand only at the end of moves, as in e7e8q."""
    return not any(re.match("[kqrn]|b[x:]?[bd-h]", text) for text in texts)


def _note_rival(read_as: str, best: Reading, readings: list[tuple[Language, Reading]]) -> None:
    for rival, reading in readings:
        if len(reading.line) == len(best.line):
            for ours, theirs in zip(best.line, reading.line, strict=True):
                if ours.move != theirs.move:
                    best.warnings.append(
                        f"move {ours.number}: the piece letters are ambiguous. They were read as {read_as}, "
                        f"giving {ours.san}; in {rival.name} the move is {theirs.san}."
                    )
                    return
