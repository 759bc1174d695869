"""Opening names, as `openings` reads them and `scoring` uses them."""

from collections.abc import Mapping
from typing import NamedTuple


class Opening(NamedTuple):
    eco: str
    name: str

    @property
    def family(self) -> str:
        """The name without its variation: "Sicilian Defense" for all Sicilians."""
        return self.name.partition(":")[0]


Book = Mapping[str, Opening | None]
"""By EPD, every position along the named openings. None where a position is only passed through."""
