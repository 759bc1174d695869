"""The eleven labels."""

from enum import StrEnum


class Label(StrEnum):
    BRILLIANT = "brilliant"
    GREAT = "great"
    BEST = "best"
    EXCELLENT = "excellent"
    GOOD = "good"
    BOOK = "book"
    FORCED = "forced"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    MISS = "miss"
    BLUNDER = "blunder"


ERRORS = (Label.INACCURACY, Label.MISTAKE, Label.MISS, Label.BLUNDER)
SERIOUS_ERRORS = (Label.MISTAKE, Label.MISS, Label.BLUNDER)
PRAISED = (Label.BRILLIANT, Label.GREAT)
