"""Tokens to a tree of moves, in one language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import chess
import chess.pgn

from chessrank_desktop.pgn import limits
from chessrank_desktop.pgn.notation import Language, candidates, is_move
from chessrank_desktop.pgn.tokens import COMMENTS, NESTING, Kind, Token
from chessrank_desktop.system.language import _, ngettext

_DESCRIPTIVE = re.compile(r"[KQ]?(?:[PRNBKQ]|Kt)-[KQ](?:[RNB]|Kt)?[1-8]")
_LOOK_AHEAD = 300
_TRIALS = 5_000
"""How many moves ahead, and how many in all, are tried to settle what a lower-case "b" means."""


@dataclass
class ParsedMoves:
    tree: chess.pgn.Game = field(default_factory=chess.pgn.Game)
    """Without the game's tags or start position."""
    line: list[chess.pgn.ChildNode] = field(default_factory=list)
    """The main line."""
    warnings: list[tuple[int | None, str]] = field(default_factory=list)
    """Each with the number of the move that it is about."""
    stopped: bool = False
    """The main line ends at a move that could not be read."""
    moves_read: int = 0


@dataclass
class _Variation:
    """The main line or a variation, as far as it has been read."""

    board: chess.Board
    origin: chess.pgn.GameNode
    outer: "_Variation | None" = None
    nodes: list[chess.pgn.ChildNode] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    """Comments in front of the first move."""
    signs: set[int] = field(default_factory=set)
    """Those in front of the first move of a variation, as in ChessBase's "better is". They belong to that move."""
    leading: list[str] = field(default_factory=list)
    """Comments behind a variation, which lead up to whatever comes next."""

    @property
    def comments(self) -> list[str]:
        return self.nodes[-1].comments if self.nodes else self.before

    @property
    def behind_variation(self) -> bool:
        return bool(self.nodes) and self.nodes[-1].parent.variations[-1] is not self.nodes[-1]

    def take_leading(self) -> list[str]:
        taken, self.leading = self.leading, []
        return taken

    def add(self, move: chess.Move) -> None:
        node = (self.nodes[-1] if self.nodes else self.origin).add_variation(move)
        node.starting_comments = self.before if self.outer and not self.nodes else self.take_leading()
        node.nags, self.signs = self.signs, set()
        self.nodes.append(node)
        self.board.push(move)


class MoveReader:
    def __init__(self, tokens: Sequence[Token], language: Language, *, lower_case: bool) -> None:
        self._tokens = tokens
        self._language = language
        self._lower_case = lower_case
        self._at = 0
        self._offset: int | None = None
        self._trials = _TRIALS
        self._reading = ParsedMoves()

    def read(self, start: chess.Board) -> ParsedMoves:
        reading = self._reading
        line = _Variation(start.copy(), reading.tree, None, reading.line, reading.tree.comments)
        while self._at < len(self._tokens):
            self._at += 1
            line = self._take(self._tokens[self._at - 1], line)
        if line.outer:
            self._warn(line.board, _("a “)” is missing, so the rest of the game was read as a variation."))
        line.comments.extend(line.take_leading())
        return reading

    def _take(self, token: Token, line: _Variation) -> _Variation:
        """Returns the line that the next token belongs to."""
        board = line.board
        if token.kind is Kind.NUMBER and not line.outer:
            self._check_number(board, token)
        elif token.kind is Kind.MOVE and (remark := self._remark(board)):
            self._warn(board, _("“{text}” is not a move, and was kept as a comment.").format(text=remark[:40]))
            line.comments.append(remark)
        elif token.kind is Kind.MOVE or (token.kind is Kind.DASH and self._dash_passes(board)):
            if not self._play(token, line):
                self._at -= 1
                self._reading.stopped |= not line.outer
                rest = _("Not read as moves: {text}").format(text=self._rest_of_line(nested=bool(line.outer)))
                (line.outer if line.outer and not line.nodes else line).comments.extend([*line.take_leading(), rest])
                return line.outer or line
        elif token.kind in COMMENTS:
            leads_on = line.behind_variation and "[%" not in token.text  # A clock belongs to the move before.
            self._comment(board, token, line.leading if leads_on else line.comments)
        elif token.kind is Kind.NAG:
            before_any_move = line.signs if line.outer else line.origin.nags
            (line.nodes[-1].nags if line.nodes else before_any_move).add(int(token.text))
        elif token.kind is Kind.OPEN:
            return self._variation(line)
        elif token.kind is Kind.CLOSE and line.outer:
            line.comments.extend(line.take_leading())
            return line.outer
        elif token.kind is Kind.CLOSE:
            self._warn(board, _("there is one “)” too many. It was skipped."))
        return line

    def _check_number(self, board: chess.Board, token: Token) -> None:
        """A game may be numbered from anywhere, but a jump means that moves are missing or repeated."""
        if digits := token.text.rstrip(".…:- \n\t\xa0").strip():
            offset = int(digits) - board.fullmove_number
            if self._offset is not None and offset != self._offset and self._next_is_legal(board):
                text = _("the next move is numbered {number}, so moves may be missing or repeated.")
                self._warn(board, text.format(number=int(digits)))
            self._offset = offset

    def _dash_passes(self, board: chess.Board) -> bool:
        """Whether a dash stands for a null move: the move behind it is then the other side's."""
        first, second = [*self._tokens[self._at : self._at + 2], None, None][:2]
        if first and first.kind is Kind.NUMBER and second and second.kind is Kind.MOVE:
            return board.turn == chess.BLACK and first.text == f"{board.fullmove_number + 1 + (self._offset or 0)}."
        numbered = self._at > 1 and self._tokens[self._at - 2].kind is Kind.NUMBER
        return bool(numbered and first and first.kind is Kind.MOVE and not self._next_is_legal(board))

    def _remark(self, board: chess.Board) -> str | None:
        """Words without braces. They are passed over only if the number behind them shows that no move is lost."""
        start = end = self._at - 1
        if is_move(self._tokens[start].text) or _DESCRIPTIVE.fullmatch(self._tokens[start].text):
            return None
        while end < len(self._tokens):
            token = self._tokens[end]
            if token.kind is Kind.MOVE and re.search(r"[a-h][1-8]|[Oo0]-[Oo0]", token.text):
                return None
            if token.kind is Kind.NUMBER and (number := re.fullmatch(r"(\d+)\s?([.…]+)", token.text)):
                turn = chess.WHITE if number[2] == "." else chess.BLACK
                if int(number[1]) - (self._offset or 0) != board.fullmove_number or turn != board.turn:
                    return None
                self._at = end
                return _as_text(self._tokens[start:end])
            if token.kind in (Kind.OPEN, Kind.CLOSE):
                return None
            end += 1
        return None

    def _comment(self, board: chess.Board, token: Token, comments: list[str]) -> None:
        if token.kind is Kind.OPEN_COMMENT:
            self._warn(board, _("a comment is never closed, so the rest of the game was read as part of it."))
        elif token.kind is Kind.SUSPECT_COMMENT:
            self._warn(board, _("a comment seems to have no end, so some moves may have been read as part of it."))
        elif (
            token.written
            and re.match(rf"{board.fullmove_number}\.+ ?\S*[a-h][1-8]", token.text)
            and not self._following()
        ):
            self._warn(board, _("a “;” begins a comment, so the moves behind it were not read."))
        if token.text:
            comments.append(token.text)

    def _variation(self, line: _Variation) -> _Variation:
        ahead = (self._tokens[at] for at in range(self._at, len(self._tokens)))
        first = next((token for token in ahead if token.kind in (Kind.MOVE, Kind.CLOSE)), None)
        if line.nodes and first and first.kind is Kind.MOVE and is_move(first.text):
            board = line.board.copy(stack=1)
            board.pop()
            return _Variation(board, line.nodes[-1].parent, line, before=line.take_leading())
        if remark := self._rest_of_line(nested=True):  # Words in parentheses are a remark, not moves.
            line.comments.extend([*line.take_leading(), remark])
        if self._tokens[self._at - 1].kind is not Kind.CLOSE:
            self._warn(line.board, _("a “)” is missing, so the rest of the game was read as a comment."))
        return line

    def _play(self, token: Token, line: _Variation) -> bool:
        board, is_first = line.board, not (line.nodes or line.outer)
        if token.text == "--" and is_first and board.turn == chess.BLACK and self._next_is_legal(board):
            self._at += 1  # "1. -- e5" only holds White's place, where Black is to move.
            token = self._tokens[self._at - 1]
        moves = candidates(board, token.text, self._language, lower_case=self._lower_case)
        if not moves and [t.kind for t in self._tokens[self._at : self._at + 2]] == [Kind.DASH, Kind.MOVE]:
            moves = candidates(board, f"{token.text}-{self._tokens[self._at + 1].text}", self._language)
            if len(moves) == 1:
                self._at += 2
        if len(moves) > 1 and len({board.piece_type_at(move.from_square) for move in moves}) > 1:
            moves = [self._likelier(board, token, moves)]
        if len(moves) != 1:
            kept = _("The variation ends there.") if line.outer else _kept(len(line.nodes))
            self._warn(board, f"{self._fault(board, token, moves)} {kept}")
            return False
        self._reading.moves_read += 1
        line.add(moves[0])
        return True

    def _next_is_legal(self, board: chess.Board) -> bool:
        following = self._tokens[self._at : self._at + 1]
        return any(t.kind is Kind.MOVE and len(candidates(board, t.text, self._language)) == 1 for t in following)

    def _likelier(self, board: chess.Board, token: Token, moves: list[chess.Move]) -> chess.Move:
        """For "bxc4" among lower-case pieces: the reading after which more of the game is legal."""
        following = self._following()
        reach = [self._reach(board, move, following) for move in moves]
        best = [move for move, count in zip(moves, reach, strict=True) if count == max(reach)]
        if len(best) > 1:
            self._warn(board, " ".join([ambiguity(board, token.written, best), _("It was read as the first.")]))
        return best[0]

    def _following(self) -> list[str]:
        texts, depth = [], 0
        for token in self._tokens[self._at : self._at + 5 * _LOOK_AHEAD]:
            depth += NESTING.get(token.kind, 0)
            if depth < 0:
                break
            if token.kind is Kind.MOVE and depth == 0:
                texts.append(token.text)
        return texts[:_LOOK_AHEAD]

    def _reach(self, board: chess.Board, move: chess.Move, texts: Sequence[str]) -> int:
        board = board.copy(stack=False)
        board.push(move)
        for count, text in enumerate(texts):
            self._trials -= 1
            moves = candidates(board, text, self._language, lower_case=True) if self._trials > 0 else []
            if len(moves) != 1:
                return count + max((1 + self._reach(board, each, texts[count + 1 :]) for each in moves), default=0)
            board.push(moves[0])
        return len(texts)

    def _fault(self, board: chess.Board, token: Token, moves: list[chess.Move]) -> str:
        if moves:
            return ambiguity(board, token.written, moves)
        if _DESCRIPTIVE.fullmatch(token.text):
            fault = _("{move} is an old way to write moves, which ChessRank cannot read. Write them as in e4 or Nf3.")
        elif len(candidates(board, f"{token.text}=♕", self._language)) == 1:
            fault = _("{move} does not say what the pawn becomes.")
        else:
            fault = _("{move} is not legal here.") if is_move(token.text) else _("{move} is not a move.")
        return fault.format(move=token.written[:40])

    def _rest_of_line(self, *, nested: bool) -> str:
        """Pass over it, and return it as text."""
        start, depth = self._at, 0
        while self._at < len(self._tokens) and (depth >= 0 or not nested):
            depth += NESTING.get(self._tokens[self._at].kind, 0)
            self._at += 1
        rest = self._tokens[start : self._at - 1 if nested and depth < 0 else self._at]
        return _as_text(rest)[: limits.COMMENT_CHARACTERS // 2]

    def _warn(self, board: chess.Board, text: str) -> None:
        self._reading.warnings.append((board.fullmove_number, text))


def _as_text(tokens: Sequence[Token]) -> str:
    return " ".join(token.written or token.text for token in tokens if token.kind not in (Kind.NAG, Kind.RESULT))


def ambiguity(board: chess.Board, written: str, moves: list[chess.Move]) -> str:
    *others, last = map(board.san, moves)
    text = _("{move} could mean {first} or {second}.")
    return text.format(move=written[:40], first=", ".join(others), second=last)


def _kept(plies: int) -> str:
    count = (plies + 1) // 2
    if count == 0:
        return _("No move was kept.")
    return ngettext("The first move was kept.", "The first {count} moves were kept.", count).format(count=count)
