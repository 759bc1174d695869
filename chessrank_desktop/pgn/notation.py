"""One written move to a move on the board, in any spelling and language."""

import functools
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import chess

from chessrank_desktop.system.language import _, wanted_codes

_ORDER = (chess.KING, chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT, chess.PAWN)
_FIGURINES = dict(zip("♔♕♖♗♘♙", _ORDER, strict=True)) | dict(zip("♚♛♜♝♞♟", _ORDER, strict=True))
_CASTLING = re.compile(r"[Oo0Оо](?:-{0,2}[Oo0Оо])(-{0,2}[Oo0Оо])?")
_MOVE = re.compile(
    r"(?P<piece>[^\W\d_]{1,2}?|[♔-♟])??(?P<file>[a-h])?(?P<rank>[1-8])?(?P<link>[-xX:×х*]?)(?P<to>[a-h][1-8])"
    r":?(?:[=/-]?\(?(?P<promotion>[^\W\d_]|[♔-♟])\)?)?:?"
)
_SHORT_CAPTURE = re.compile(r"([a-h])[x:]?([a-h])(?:=?([^\W\d_]))?")
# Typed on a Russian keyboard, these files look the same as the Latin ones.
_CYRILLIC_FILES = str.maketrans("асе", "ace")


@dataclass(frozen=True, eq=False)
class Language:
    name: str
    """In English. Stored games hold it."""
    title: str
    pieces: Mapping[str, chess.PieceType]
    codes: tuple[str, ...]


def _language(codes: str, name: str, title: str, letters: str) -> Language:
    """`letters` are those of king, queen, rook, bishop, knight and pawn. A slash separates other spellings."""
    words = zip(letters.split(), _ORDER, strict=False)
    pieces = {spelling: piece for word, piece in words for spelling in word.split("/")} | _FIGURINES
    return Language(name, title, pieces, tuple(codes.split()))


ENGLISH = _language("en", "English", _("English"), "K Q R B N/Kt P")
LANGUAGES = (
    ENGLISH,
    _language("de", "German", _("German"), "K D T L S"),
    _language("fr", "French", _("French"), "R D T F C"),
    _language("es it", "Spanish or Italian", _("Spanish or Italian"), "R D T A C"),
    _language("nl", "Dutch", _("Dutch"), "K D T L P"),
    _language("pt", "Portuguese", _("Portuguese"), "R D T B C"),
    _language("ru", "Russian", _("Russian"), "Кр/Kp/Кp/Kр Ф Л С/C К/K"),
    _language("uk", "Ukrainian", _("Ukrainian"), "Кр Ф Т С К"),
    _language("pl", "Polish", _("Polish"), "K H W G S"),
    _language("cs sk", "Czech or Slovak", _("Czech or Slovak"), "K D V S J"),
    _language("hu", "Hungarian", _("Hungarian"), "K V B F H"),
    _language("ro", "Romanian", _("Romanian"), "R D T N C"),
    _language("fi", "Finnish", _("Finnish"), "K D T L R"),
    _language("hr sr", "Croatian or Serbian", _("Croatian or Serbian"), "K D T L S"),
    _language("tr", "Turkish", _("Turkish"), "Ş/S V K F A"),
    _language("is", "Icelandic", _("Icelandic"), "K D H B R"),
    _language("et", "Estonian", _("Estonian"), "K L V O R"),
    _language("el", "Greek", _("Greek"), "Ρ Β Π Α Ι"),
    _language("bg", "Bulgarian", _("Bulgarian"), "Ц Д Т О К"),
)


@functools.cache
def players_language() -> Language:
    """That of the program's text or of the system, whether or not the program is translated into it."""
    wanted = (each for code in wanted_codes() for each in LANGUAGES[1:] if code in each.codes)
    return next(wanted, ENGLISH)


@dataclass(frozen=True, slots=True)
class _Spelling:
    letter: str | None
    origins: chess.Bitboard
    targets: chess.Bitboard
    promotion: str | None
    capture: bool


def candidates(board: chess.Board, text: str, language: Language, *, lower_case: bool = False) -> list[chess.Move]:
    """The legal moves that `text` can mean. With `lower_case`, a leading "b" may be a bishop as well as a pawn."""
    if text in ("--", "0000"):
        return [] if board.is_check() else [chess.Move.null()]
    if castling := _CASTLING.fullmatch(text):
        return [
            move for move in board.generate_castling_moves() if board.is_queenside_castling(move) == bool(castling[1])
        ]
    found: list[chess.Move] = []
    for spelling in _spellings(text):
        if not found or lower_case:
            found += [move for move in _matches(board, spelling, language) if move not in found]
    return found


def is_move(text: str) -> bool:
    """Whether the text has the shape of a move, legal or not."""
    return text in ("--", "0000") or bool(_CASTLING.fullmatch(text) or _spellings(text))


def piece_letters(texts: Iterable[str]) -> set[str]:
    """The letters that can only stand for pieces. Among capitals, the c of "cf3" is a slip, not a Spanish knight."""
    letters, files = set[str](), set[str]()
    for text in texts:
        for reading in _spellings(text)[:1]:
            if reading.letter and text[0] in chess.FILE_NAMES:
                files.add(text[0])
            else:
                letters.update(letter for letter in (reading.letter, reading.promotion) if letter)
    return letters if any(map(str.isupper, letters)) else letters | files


@functools.lru_cache(maxsize=1 << 14)
def _spellings(text: str) -> tuple[_Spelling, ...]:
    """The usual reading first."""
    if len(text) > 12:
        return ()
    if not text.isascii():
        text = text[0].translate(_CYRILLIC_FILES) + text[1:].translate(_CYRILLIC_FILES)
    forms = [text]
    if text[0] in chess.FILE_NAMES and len(text) > 2:
        forms.append(text[0].upper() + text[1:])
    elif text.isupper():  # Typed in capitals: NF3, EXD5, E2E4.
        forms = [text[0] + text[1:].lower(), text.lower()]
    spellings = [_spelling(found) for form in forms if (found := _MOVE.fullmatch(form)) and _possible(found)]
    if short := _SHORT_CAPTURE.fullmatch(text):
        origins, targets = (chess.BB_FILES[chess.FILE_NAMES.index(file)] for file in short.group(1, 2))
        if origins != targets:
            spellings.append(_Spelling(None, origins, targets, short[3], True))
    return tuple(spellings)


def _possible(found: re.Match[str]) -> bool:
    """A pawn that is named by its file alone captures on the next one."""
    if found["piece"] or found["rank"] or not found["file"]:
        return True
    return abs(ord(found["file"]) - ord(found["to"][0])) == 1


def _spelling(found: re.Match[str]) -> _Spelling:
    origins = chess.BB_ALL
    if found["file"]:
        origins &= chess.BB_FILES[chess.FILE_NAMES.index(found["file"])]
    if found["rank"]:
        origins &= chess.BB_RANKS[int(found["rank"]) - 1]
    target = chess.BB_SQUARES[chess.parse_square(found["to"])]
    return _Spelling(found["piece"], origins, target, found["promotion"], found["link"] not in ("", "-"))


def _matches(board: chess.Board, spelling: _Spelling, language: Language) -> list[chess.Move]:
    promotion = language.pieces.get(spelling.promotion.upper()) if spelling.promotion else None
    origins, coordinates = spelling.origins, spelling.origins.bit_count() == 1
    if spelling.letter:
        piece = language.pieces.get(spelling.letter.capitalize())
        origins &= board.pieces_mask(piece, board.turn) if piece else 0
    elif not coordinates:
        # A bare square is a pawn's step, never its capture.
        file = chess.BB_FILES[chess.square_file(chess.lsb(spelling.targets))]
        if spelling.capture:
            origins &= ~file
        elif origins == chess.BB_ALL:
            origins = file
        origins &= board.pawns
    if spelling.promotion and not promotion:
        # Coordinates carry the English letter in any language.
        promotion = ENGLISH.pieces.get(spelling.promotion.upper()) if coordinates else None
        origins = origins if promotion else 0
    moves = [move for move in board.generate_legal_moves(origins, spelling.targets) if move.promotion == promotion]
    if not origins & board.kings:
        return moves
    steps = [move for move in moves if not board.is_castling(move)]
    # Only coordinates can mean castling. A bare "Kg1" is more likely a slip of the pen.
    return _castling(board, spelling) if coordinates and not steps else steps


def _castling(board: chess.Board, spelling: _Spelling) -> list[chess.Move]:
    """As the king's move, e1g1 or e1h1."""
    found = []
    for move in board.generate_castling_moves(spelling.origins):
        rank = chess.square_rank(move.from_square)
        king, rook = (6, 7) if board.is_kingside_castling(move) else (2, 0)
        squares = [move.to_square, chess.square(king, rank), *([] if board.chess960 else [chess.square(rook, rank)])]
        if chess.lsb(spelling.targets) in squares:
            found.append(move)
    return found
