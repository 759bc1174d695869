"""Tokens to a tree of moves, in one language."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import chess

from chessrank_desktop.games import limits
from chessrank_desktop.games.game import GameError, Node
from chessrank_desktop.games.notation import Language, candidates, is_move
from chessrank_desktop.games.tokens import Kind, Token

_DESCRIPTIVE = re.compile(r"[KQ]?(?:[PRNBKQ]|Kt)-[KQ](?:[RNB]|Kt)?[1-8]")
_LOOK_AHEAD = 300
_TRIALS = 5_000
"""How many moves ahead, and how many in all, are tried to settle what a lower-case "b" means."""


@dataclass
class Reading:
    line: list[Node] = field(default_factory=list)
    intro: list[str] = field(default_factory=list)
    result: str | None = None
    warnings: list[str] = field(default_factory=list)
    """Each goes on from "Game 3, "."""
    stopped: bool = False
    """The main line ends at a move that could not be read."""
    moves_read: int = 0


class MoveReader:
    def __init__(self, tokens: Sequence[Token], language: Language, *, lower_case: bool) -> None:
        self._tokens = tokens
        self._language = language
        self._lower_case = lower_case
        self._at = 0
        self._offset: int | None = None
        self._unplaced: list[str] = []
        self._trials = _TRIALS
        self._reading = Reading()

    def read(self, start: chess.Board) -> Reading:
        """Raises `GameError` past a limit."""
        self._reading.line = self._line(start.copy(), 0)
        last_tokens = reversed(self._tokens[-3:])
        self._reading.result = next((token.text for token in last_tokens if token.kind is Kind.RESULT), None)
        return self._reading

    def _line(self, board: chess.Board, depth: int) -> list[Node]:
        line: list[Node] = []
        before = [] if depth else self._reading.intro
        while self._at < len(self._tokens):
            token = self._tokens[self._at]
            self._at += 1
            if token.kind is Kind.NUMBER and not depth:
                self._check_number(board, token)
            elif token.kind is Kind.MOVE and (remark := self._remark(board)):
                self._warn(board, f"“{remark[:40]}” is not a move, and was kept as a comment.")
                (line[-1].comments if line else before).append(remark)
            elif token.kind is Kind.MOVE or (token.kind is Kind.DASH and self._dash_passes(board)):
                if not self._play(board, token, line, depth):
                    self._at -= 1
                    rest = self._give_up_line(depth)
                    (line[-1].comments if line else self._unplaced).append(f"Not read as moves: {rest}")
                    break
                if depth:  # In the main line, those comments are the game's intro.
                    line[-1].before = before
                before = []
            elif token.kind in (Kind.COMMENT, Kind.OPEN_COMMENT):
                self._comment(board, token, line[-1].comments if line else before)
            elif token.kind is Kind.NAG and line:
                line[-1].nags.append(int(token.text))
            elif token.kind is Kind.OPEN:
                self._variation(board, line, line[-1].comments if line else before, depth + 1)
            elif token.kind is Kind.CLOSE and depth:
                break
            elif token.kind is Kind.CLOSE:
                self._warn(board, "a “)” closes nothing, and was passed over.")
        else:
            if depth:
                self._warn(board, "a variation is never closed, so the rest of the game was read as part of it.")
        return line

    def _check_number(self, board: chess.Board, token: Token) -> None:
        """A game may be numbered from anywhere, but a jump means that moves are missing or repeated."""
        if digits := token.text.rstrip(".…:- \n\t\xa0").strip():
            offset = int(digits) - board.fullmove_number
            if self._offset is not None and offset != self._offset and self._next_is_legal(board):
                self._warn(board, f"the next move is numbered {int(digits)}, so moves may be missing or repeated.")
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
        if len(token.text) > limits.COMMENT_CHARACTERS:
            raise GameError(f"A comment is over the limit of {limits.COMMENT_CHARACTERS:,} characters.")
        if token.kind is Kind.OPEN_COMMENT:
            self._warn(board, "a comment is never closed, so the rest of the game was read as part of it.")
        elif re.search(r"\d\.+ ?\S+ .*\{", token.text[:2000]) and token.text.count("{") > token.text.count("}"):
            self._warn(board, "a comment holds moves and another “{”, so its closing brace may be missing.")
        elif (
            token.written
            and re.match(rf"{board.fullmove_number}\.+ ?\S*[a-h][1-8]", token.text)
            and not self._following()
        ):
            self._warn(board, "a “;” begins a comment, so the moves behind it were not read.")
        if token.text:
            comments.append(token.text)

    def _variation(self, board: chess.Board, line: list[Node], comments: list[str], depth: int) -> None:
        if depth > limits.VARIATION_DEPTH:
            raise GameError(f"Variations are nested deeper than the limit of {limits.VARIATION_DEPTH}.")
        first = next((token for token in self._tokens[self._at : self._at + 40] if token.kind in _SUBSTANCE), None)
        if not line or first is None or first.kind is Kind.CLOSE or not is_move(first.text):
            # Words in parentheses are a remark, not moves.
            if remark := self._give_up_line(depth):
                comments.append(remark)
            if self._tokens[self._at - 1].kind is not Kind.CLOSE:
                self._warn(board, "a “(” is never closed, so the rest of the game was read as a comment.")
            return
        parent = board.copy(stack=1)
        parent.pop()
        if variation := self._line(parent, depth):
            line[-1].variations.append(variation)
        comments += self._unplaced
        self._unplaced.clear()

    def _play(self, board: chess.Board, token: Token, line: list[Node], depth: int) -> bool:
        if token.text == "--" and not line and board.turn == chess.BLACK and not depth and self._next_is_legal(board):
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
            kept = "The variation ends there." if depth else _kept(len(line))
            self._warn(board, f"{token.written[:40]} {self._fault(board, token, moves)}. {kept}")
            return False
        self._reading.moves_read += 1
        if len(line) >= limits.PLIES:
            raise GameError(f"The game is longer than the limit of {limits.PLIES:,} plies.")
        if self._reading.moves_read > limits.MOVES_WITH_VARIATIONS:
            raise GameError(f"The game's variations are over the limit of {limits.MOVES_WITH_VARIATIONS:,} moves.")
        number, color = board.fullmove_number, board.turn
        line.append(Node(moves[0], board.san_and_push(moves[0]), number, color))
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
            readings = " or ".join(board.san(move) for move in best)
            self._warn(board, f"{token.written} is ambiguous: it can be {readings}. It was read as the first.")
        return best[0]

    def _following(self) -> list[str]:
        texts, depth = [], 0
        for token in self._tokens[self._at : self._at + 5 * _LOOK_AHEAD]:
            depth += _NESTING.get(token.kind, 0)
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
            return f"is ambiguous: it can be {' or '.join(board.san(move) for move in moves)}"
        if _DESCRIPTIVE.fullmatch(token.text):
            return "is descriptive notation, which is not supported"
        if len(candidates(board, f"{token.text}=♕", self._language)) == 1:
            return "does not say what the pawn becomes"
        return "is not legal here" if is_move(token.text) else "is not a move"

    def _give_up_line(self, depth: int) -> str:
        """Pass over the rest of the line, and return it as text."""
        if not depth:
            self._reading.stopped = True
        start, nested = self._at, 0
        while self._at < len(self._tokens) and (nested >= 0 or not depth):
            nested += _NESTING.get(self._tokens[self._at].kind, 0)
            self._at += 1
        closed = depth > 0 and nested < 0
        rest = self._tokens[start : self._at - 1 if closed else self._at]
        return _as_text(rest)[: limits.COMMENT_CHARACTERS // 2]

    def _warn(self, board: chess.Board, text: str) -> None:
        self._reading.warnings.append(f"move {board.fullmove_number}: {text}")


_SUBSTANCE = (Kind.MOVE, Kind.CLOSE)
_NESTING = {Kind.OPEN: 1, Kind.CLOSE: -1}


def _as_text(tokens: Sequence[Token]) -> str:
    return " ".join(token.written or token.text for token in tokens if token.kind not in (Kind.NAG, Kind.RESULT))


def _kept(plies: int) -> str:
    moves = (plies + 1) // 2
    if moves == 0:
        return "No move was kept."
    return "The first move was kept." if moves == 1 else f"The first {moves} moves were kept."
