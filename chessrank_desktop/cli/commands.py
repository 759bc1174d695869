"""The list of commands. Each is a module of this package with `add_arguments` and `run`.

Only the chosen one is imported, so that each starts quickly. Released commands and flags never change.
"""

import argparse
import importlib
import os
from collections.abc import Sequence

from chessrank_desktop import __version__
from chessrank_desktop.system.language import _, shipped

COMMANDS = {
    "review": _("review every game in a file"),
    "games": _("list the games in a file"),
    "fetch": _("download a player's games, or a Lichess game, study or broadcast"),
    "score": _("score moves with evaluations made elsewhere"),
    "report": _("report on one player's games"),
    "library": _("add games to the library, list it or export it"),
    "tree": _("show one position of a player's opening tree"),
    "repertoire": _("add lines to your repertoire, show one position of it, or export it"),
    "sync": _("Fetch and review the new games of your accounts and folders."),
    "today": _("show the day's training plan"),
    "deeper": _("look deeply at one position, with the endgame tables too"),
    "openings": _("say what the stored opening evaluations hold, or import deeper ones"),
    "install": _("download Stockfish, the endgame tables, or Maia, which plays like a person"),
}

# Python ships no translations of argparse's own words.
_ARGPARSE = {
    "usage: ": _("usage: "),
    "options": _("options"),
    "positional arguments": _("positional arguments"),
    "show this help message and exit": _("show this help message and exit"),
    "%(prog)s: error: %(message)s\n": _("%(prog)s: error: %(message)s\n"),
    "argument %(argument_name)s: %(message)s": _("argument %(argument_name)s: %(message)s"),
    "the following arguments are required: %s": _("the following arguments are required: %s"),
    "unrecognized arguments: %s": _("unrecognized arguments: %s"),
    "expected one argument": _("expected one argument"),
    "expected at least one argument": _("expected at least one argument"),
    "not allowed with argument %s": _("not allowed with argument %s"),
    "invalid %(type)s value: %(value)r": _("invalid %(type)s value: %(value)r"),
    "invalid choice: %(value)r (choose from %(choices)s)": _("invalid choice: %(value)r (choose from %(choices)s)"),
}


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    """The flags, with the command's `run` and its `parser`."""
    vars(argparse)["_"] = lambda message: _ARGPARSE.get(message, message)
    parser = argparse.ArgumentParser(
        prog="chessrank",
        usage="chessrank [FILE]\n       chessrank COMMAND ...",
        description=_("Reviews chess games. Without a command it opens the window, and reviews FILE at once."),
    )
    parser.add_argument(
        "--version", action="version", version=f"ChessRank Desktop {__version__}", help=_("show the version")
    )
    _add_common(parser)
    commands = parser.add_subparsers(title=_("commands"), metavar="COMMAND", prog="chessrank")
    for name, about in COMMANDS.items():
        commands.add_parser(name, help=about, description=about)

    common = argparse.ArgumentParser(prog=parser.prog, usage=parser.usage, add_help=False, allow_abbrev=False)
    _add_common(common)
    first = next(iter(common.parse_known_args(argv)[1]), "")  # The common flags may come before the command.
    if first in COMMANDS:
        _load(first, commands.choices[first])
    elif first not in ("-h", "--help", "--version"):
        if first.isalpha() and not os.path.lexists(first):
            message = _("{word} is neither a file nor one of the commands: {commands}")
            parser.error(message.format(word=first, commands=", ".join(COMMANDS)))
        parser = argparse.ArgumentParser(prog=parser.prog, usage=parser.usage)
        _load("window", parser)
    return parser.parse_args(argv)


def _load(name: str, parser: argparse.ArgumentParser) -> None:
    command = importlib.import_module(f"chessrank_desktop.cli.{name}")
    command.add_arguments(parser)
    _add_common(parser)
    parser.set_defaults(run=command.run, parser=parser)


def _add_common(parser: argparse.ArgumentParser) -> None:
    """The flags of every command. `main` acts on them."""
    about = _("the language of all text: {codes}").format(codes=", ".join(shipped()))
    parser.add_argument("--language", choices=shipped(), metavar="CODE", help=about)
    about = _("use this person's accounts, games and practice; a new name makes a profile")
    # With a default, a command's own parser would overwrite the flag that came before the command.
    parser.add_argument("--profile", dest="profile_name", default=argparse.SUPPRESS, metavar="NAME", help=about)
