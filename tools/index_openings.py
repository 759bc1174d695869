"""Rebuild resources/openings/index.tsv after the five lists of named openings have changed.

python -m tools.index_openings
"""

from chessrank_desktop.base.atomic import write_atomically
from chessrank_desktop.openings.names import INDEX, index_text

if __name__ == "__main__":
    write_atomically(INDEX, index_text())
