"""chessrank openings"""

import argparse
from pathlib import Path
from typing import Any

from chessrank_desktop.cli.console import byte_progress, say, say_json, warn
from chessrank_desktop.cli.flags import UsageError, add_json
from chessrank_desktop.openings.dump import import_dump
from chessrank_desktop.openings.names import named_lines
from chessrank_desktop.openings.stored import imported_path, load_stored
from chessrank_desktop.openings.words import import_text, named_text, store_text
from chessrank_desktop.system.language import _, numeral
from chessrank_desktop.system.web import Service


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=("import",))
    parser.add_argument(
        "source", nargs="?", metavar="FILE|URL", help=_("Lichess's evaluation dump; its site without it")
    )
    parser.add_argument("--into", type=Path, metavar="FILE", help=_("deepen this file, not your own copy"))
    add_json(parser)


def run(options: argparse.Namespace) -> None:
    if options.source and not options.action:
        raise UsageError(_("a source goes with import"))
    if options.action == "import":
        source = options.source or Service.EVALUATIONS.url
        warn(import_text(import_dump(source, options.into or imported_path(), byte_progress(_("Reading")))))
    stored, warnings = load_stored()
    warn(*warnings)
    named = sum(1 for _line in named_lines())
    counts: dict[str, dict[Any, int]] = {
        "by_depth": dict(sorted(stored.by_depth().items())),
        "by_lines": dict(sorted(stored.by_lines().items(), reverse=True)),
        "by_engine": dict(stored.by_engine().most_common()),
    }
    if options.json:
        say_json({"named": named, "positions": len(stored), **counts})
        return
    say(f"{named_text(named)} {store_text(stored)}")
    headings = (_("By depth: {counts}"), _("By lines: {counts}"), _("By engine: {counts}"))
    for heading, table in zip(headings, counts.values(), strict=True):
        say(heading.format(counts=", ".join(f"{key} ({numeral(count)})" for key, count in table.items())))
