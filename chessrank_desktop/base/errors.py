"""The errors that a user is meant to read."""


class ChessRankError(Exception):
    """A failure whose message names the cause and, where there is one, the remedy."""


class WouldLose(ChessRankError):
    """Replacing a file would lose what it holds. The user may still want that, if asked."""


class Cancelled(Exception):
    """The user stopped a long piece of work. A progress callback raises it to unwind that work."""


def cause_text(error: Exception) -> str:
    """For a message's {cause}: the system's words, without the number and the path that an `OSError` adds."""
    return getattr(error, "strerror", None) or str(error)
