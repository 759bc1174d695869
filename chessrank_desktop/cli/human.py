"""What `review` and `score` share for `--human`."""

import argparse
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import chess

from chessrank_desktop.app.players import own_names, side_of
from chessrank_desktop.cli.console import warn
from chessrank_desktop.human.files import required_weights
from chessrank_desktop.human.level import Level, Levels, given_levels
from chessrank_desktop.human.view import HumanView, view
from chessrank_desktop.human.words import NO_CHESS960, nearest_note
from chessrank_desktop.scoring.review import Review
from chessrank_desktop.system.settings import Settings


class HumanModel(NamedTuple):
    folder: Path
    rating: int | None
    settings: Settings

    def levels(self, tags: Mapping[str, str], ratings: Mapping[chess.Color, int]) -> Levels:
        """The flag, else the ratings in the input, else the setting, else the tags."""
        player = side_of(tags, own_names(self.settings))
        named = dict.fromkeys(chess.COLORS, self.rating) if self.rating else ratings
        return given_levels(tags, self.settings.level, player) | {color: Level(named[color]) for color in named}

    def view(self, review: Review, tags: Mapping[str, str], ratings: Mapping[chess.Color, int]) -> HumanView:
        if review.game.chess960:
            warn(NO_CHESS960)
        return view(review, self.levels(tags, ratings), self.folder)


def open_human(options: argparse.Namespace, settings: Settings) -> HumanModel | None:
    """None unless the flags ask for it. Missing weights are reported before any work is done."""
    if not (options.human or options.rating):
        return None
    model = HumanModel(required_weights(settings.maia_folder), options.rating, settings)
    if options.rating and (note := nearest_note(Level(options.rating))):
        warn(note)
    return model
