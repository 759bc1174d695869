import chess
import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QPainter, QRegion

from chessrank_desktop.app.board.scene import Arrow, Ink, Scene
from chessrank_desktop.scoring.label import Label
from chessrank_desktop.ui.board.playable import PlayableBoard
from tests.support.chess_data import OPERA, game_of


class WatchedBoard(PlayableBoard):
    painted = QRegion()

    def paintEvent(self, event):
        self.painted = self.painted.united(event.region())
        super().paintEvent(event)


@pytest.mark.parametrize("bottom", chess.COLORS)
def test_painting_only_what_has_changed_gives_the_whole_picture(qtbot, bottom):
    game, board = game_of(OPERA.read_bytes()).moves, WatchedBoard()
    qtbot.addWidget(board)
    board.set_orientation(bottom)
    board.resize(411, 405)
    with qtbot.waitExposed(board):
        board.show()
    screen = board.grab().toImage()
    for ply in [*range(len(game.moves)), 9, 22, 0]:
        arrows = (Arrow.of(game.moves[ply - 3], Ink.BETTER), Arrow(ply, ply, Ink.RED))[: ply % 3]
        label, marked = Label.BLUNDER if ply % 2 else None, ((63 - ply, Ink.THREAT),)
        board.painted = QRegion()
        board.show_scene(Scene(game.boards[ply + 1], game.moves[ply], label, arrows, marked), slide=False)
        QCoreApplication.processEvents()
        painted, whole = board.painted, board.grab().toImage()
        with QPainter(screen) as painter:
            painter.setClipRegion(painted)
            painter.drawImage(0, 0, whole)
        assert screen == whole and painted != QRegion(board.rect())
