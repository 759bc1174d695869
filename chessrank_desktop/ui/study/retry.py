"""Retry: one side's errors in the open game, one after another."""

from chessrank_desktop.coach.puzzle import Puzzle, puzzles
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.ui.services import Services
from chessrank_desktop.ui.study.puzzle_view import PuzzleView


class RetryView(PuzzleView):
    def __init__(self, services: Services) -> None:
        super().__init__(services, "Back to the review")
        self._queue: list[Puzzle] = []
        self._at = 0
        self.study.hide()  # Leaving goes there.
        self.game_wanted.connect(self.leave.click)
        self.next_wanted.connect(self._advance)

    def begin(self, review: Review, position: int, color_at_start: bool) -> bool:
        """The errors of the side whose move is shown, from that move on and round. False if there are none."""
        errors = puzzles(review, review.game.boards[position - 1].turn if position else color_at_start)
        if not (errors or position):
            errors = puzzles(review, not color_at_start)
        self._queue, self._at = sorted(errors, key=lambda puzzle: puzzle.ply < position - 1), 0
        if self._queue:
            self._advance()
        return bool(self._queue)

    def _advance(self) -> None:
        if self._at == len(self._queue):
            self.leave.click()
            return
        self._at += 1
        self.show_puzzle(self._queue[self._at - 1], f"Retry {self._at} of {len(self._queue)}")
