"""One game's text to a `Game`."""

import re

import chess
import chess.pgn

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.pgn import limits
from chessrank_desktop.pgn.fen import PositionError, read_fen
from chessrank_desktop.pgn.file_language import read_note
from chessrank_desktop.pgn.game import Game, GameError
from chessrank_desktop.pgn.movetext import MoveReader, ParsedMoves
from chessrank_desktop.pgn.notation import ENGLISH, LANGUAGES, Language, is_move, piece_letters, players_language
from chessrank_desktop.pgn.split import RawGame
from chessrank_desktop.pgn.tags import Tags
from chessrank_desktop.pgn.tokens import NESTING, Kind, Token, is_double_forfeit, standard_result, tokenize
from chessrank_desktop.system.language import _, ngettext

_MOST_WARNINGS = 20
_STANDARD = {"", "standard", "chess", "normal", "classical", "classic", "orthodox", "fromposition", "setup", "odds"}
_STANDARD |= {"oddschess", "standardchess", "setupposition", "thematic", "rapid", "blitz", "bullet"}
_STANDARD |= {"untimed", "lightning", "custom", "customposition", "none", "regular"}
_CHESS960 = re.compile(r"960|fis?c?h?er+andom|freestyle|^d?frc$|^fischer$|^shuffle|^wildfr$|9lx")


def parse_game(raw: RawGame) -> Game:
    """Raises `GameError`, which names the game, if nothing of it can be reviewed."""
    return parse_with_tree(raw, limited=True)[0]


def parse_with_tree(raw: RawGame, *, limited: bool) -> tuple[Game, chess.pgn.Game]:
    """The tree has the moves and comments, and no tags."""
    if limited and len(raw.text) > limits.GAME_BYTES:
        text = _("Game {game} is over the limit of {limit} MB for one game.")
        raise GameError(text.format(game=raw.number, limit=limits.GAME_BYTES // 1024**2))
    tags, moves_start = raw.head()
    tokens = list(tokenize(raw.text, moves_start))
    if is_double_forfeit(tags.get("Result", "")):
        _drop_double_forfeit(tokens)
    try:
        start = start_position(tags)
        if limited:
            _check_limits(tokens)
    except (GameError, PositionError) as error:
        raise GameError(_about(raw.number, None, str(error))) from error
    noted = read_note(raw.text)[0]
    reading = (noted and _reading_like_the_file(tokens, start, noted)) or _best_reading(tokens, start)
    warnings = [_about(raw.number, move, fault) for move, fault in reading.warnings]
    if reading.stopped and not reading.line:
        raise GameError(warnings[-1])
    if (count := len(warnings) - _MOST_WARNINGS) > 0:
        more = ngettext("Game {game} has {count} more fault.", "Game {game} has {count} more faults.", count)
        warnings[_MOST_WARNINGS - 1 : -1] = [more.format(game=raw.number, count=count)]
    tagged = standard_result(tags.get("Result", "")) or "*"
    closing = next((token.text for token in reversed(tokens[-3:]) if token.kind is Kind.RESULT), "*")
    if "*" not in (tagged, closing) and tagged != closing:
        text = _("Game {game} has two different results: {tag} at the top, and {result} after the moves.")
        warnings.append(text.format(game=raw.number, tag=tagged, result=closing))
    moves = MoveList(tuple(node.move for node in reading.line), start.fen(), start.chess960)
    game = Game(
        raw.number,
        tags,
        moves,
        result=closing if tagged == "*" else tagged,
        warnings=tuple(warnings),
        text=raw.text,
        comments=tuple(" ".join(node.comments) for node in reading.line),
        source=raw.source,
        cut_short=reading.stopped,
    )
    return game, reading.tree


def start_position(tags: Tags) -> chess.Board:
    """Raises `GameError` for another game than chess or Chess960, and `PositionError` for an impossible position."""
    name = tags.get("Variant", "")
    variant = re.sub(r"[\W_]", "", name.casefold())
    chess960 = bool(_CHESS960.search(variant)) and not re.search("crazy|atomic|anti|check|hill", variant)
    if not chess960 and variant not in _STANDARD:
        raise GameError(_("This game is {name}. ChessRank knows only normal chess and Chess960.").format(name=name))
    fen = tags.get("FEN", "").strip()
    return read_fen(fen, chess960=chess960 or None) if fen.strip("?-") else chess.Board(chess960=chess960)


def _about(game: int, move: int | None, fault: str) -> str:
    text = _("Game {game}: {fault}") if move is None else _("Game {game}, move {move}: {fault}")
    return text.format(game=game, move=move, fault=fault)


def _drop_double_forfeit(tokens: list[Token]) -> None:
    """A closing "0-0" repeats the Result tag, unless it has a move number."""
    end = len(tokens)
    while end and tokens[end - 1].kind is Kind.COMMENT:
        end -= 1
    if end and is_double_forfeit(tokens[end - 1].written) and (end == 1 or tokens[end - 2].kind is not Kind.NUMBER):
        del tokens[end - 1]


def _check_limits(tokens: list[Token]) -> None:
    depth = deepest = plies = moves = 0
    for token in tokens:
        if token.kind in NESTING:
            depth = max(0, depth + NESTING[token.kind])
            deepest = max(deepest, depth)
        elif token.kind is Kind.MOVE and is_move(token.text):
            plies, moves = plies + (not depth), moves + 1
    longest = max((len(token.text) for token in tokens), default=0)
    for found, limit, text in (
        (plies, limits.PLIES, _("The game is too long. The limit is {limit:,} moves, counting both sides.")),
        (
            deepest,
            limits.VARIATION_DEPTH,
            _("There are too many variations inside one another. The limit is {limit:,}."),
        ),
        (moves, limits.MOVES_WITH_VARIATIONS, _("The game's variations are over the limit of {limit:,} moves.")),
        (longest, limits.COMMENT_CHARACTERS, _("A comment is over the limit of {limit:,} characters.")),
    ):
        if found > limit:
            raise GameError(text.format(limit=limit))


def _reading_like_the_file(tokens: list[Token], start: chess.Board, language: Language) -> ParsedMoves | None:
    """The game in the language of those before it, unless its own moves speak against that."""
    lower_case = _case_is_doubtful([token.text for token in tokens if token.kind is Kind.MOVE])
    reading = MoveReader(tokens, language, lower_case=lower_case).read(start)
    english = MoveReader(tokens, ENGLISH, lower_case=lower_case).read(start)
    if reading.stopped or reading.moves_read < english.moves_read:
        return None
    if english.stopped:
        _note_not_english(language, reading)
    _note_rival(start, language, reading, [(ENGLISH, english)])
    return reading


def _best_reading(tokens: list[Token], start: chess.Board) -> ParsedMoves:
    """The language in which most of the game is legal. Among equals, the first; and if they differ, a warning."""
    texts = [token.text for token in tokens if token.kind is Kind.MOVE]
    letters, lower_case = piece_letters(texts), _case_is_doubtful(texts)
    used = {letter.capitalize() for letter in letters}
    # Whoever names pawns names them all, so beside a bare "e4" a P is more likely a Dutch knight.
    dutch = "P" in used and any(len(text) == 2 and text[0] in chess.FILE_NAMES for text in texts)
    english = used <= set(ENGLISH.pieces) and not dutch
    readings: list[tuple[Language, ParsedMoves]] = []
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
                _note_players_language(tokens, start, used, reading)
                return reading  # The standard's own language comes first.
            readings.append((language, reading))
    language, best = max(readings, key=lambda pair: (len(pair[1].line), pair[1].moves_read))
    if readings[0][0] is ENGLISH and best.stopped and english:
        return readings[0][1]  # A slip in an English game is no reason to read its R as a king.
    if language is not ENGLISH and used and english:
        _note_not_english(language, best)
    _note_rival(start, language, best, readings)
    return best


def _note_players_language(tokens: list[Token], start: chess.Board, used: set[str], english: ParsedMoves) -> None:
    """Warn where the whole game is legal in the player's own letters too, and is another game in them."""
    own = players_language()
    if own is not ENGLISH and used <= own.pieces.keys():
        reading = MoveReader(tokens, own, lower_case=False).read(start)
        if reading.moves_read == english.moves_read:
            _note_rival(start, ENGLISH, english, [(own, reading)])


def _case_is_doubtful(texts: list[str]) -> bool:
    """Whether case fails to tell a bishop from the b-file: pieces are in lower case, or everything is in capitals."""
    letters = piece_letters(texts)
    if not any(re.match("[kqrn]|b[x:]?[bd-h]", text) for text in texts):
        letters -= set("qrbn")  # They stand only at the end of moves, as in e7e8q.
    return any(letter.islower() for letter in letters) or "".join(texts).isupper()


def _note_not_english(language: Language, reading: ParsedMoves) -> None:
    text = _("Its moves make no sense in English, so they were read as {language}.")
    reading.warnings.append((None, text.format(language=language.title)))


def _note_rival(
    start: chess.Board, language: Language, best: ParsedMoves, others: list[tuple[Language, ParsedMoves]]
) -> None:
    for rival, reading in others:
        if reading is not best and len(reading.line) == len(best.line):
            board = start.copy()
            for ours, theirs in zip(best.line, reading.line, strict=True):
                if ours.move != theirs.move:
                    text = _(
                        "the moves fit two languages. They were read as {language}, which gives {move}. "
                        "In {other_language} it would be {other_move}."
                    )
                    names = {"language": language.title, "other_language": rival.title}
                    text = text.format(move=board.san(ours.move), other_move=board.san(theirs.move), **names)
                    best.warnings.append((board.fullmove_number, text))
                    return
                board.push(ours.move)
