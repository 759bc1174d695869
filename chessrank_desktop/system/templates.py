"""The HTML templates. Whatever they are given stays text."""

import jinja2

from chessrank_desktop.system.language import _, current
from chessrank_desktop.system.paths import resource


def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(resource("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(_=_, language=current())
    return environment
