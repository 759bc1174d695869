"""What all parts of one profile's window, or of a command, share: settings, library, engines, long work and notices."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from chessrank_desktop.app.model import Announcement
from chessrank_desktop.app.unsaved import UnsavedWork
from chessrank_desktop.app.work.engines import Engines
from chessrank_desktop.app.work.runner import Deliver, Handle, Runner
from chessrank_desktop.base.errors import Cancelled, ChessRankError
from chessrank_desktop.engine.locate import EngineError
from chessrank_desktop.library.database import Database, library_path
from chessrank_desktop.pgn.letters import use_notation
from chessrank_desktop.pgn.reader import NotUnicode
from chessrank_desktop.review.reviewer import ReviewOptions
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import FIRST_PROFILE, PERSONAL, load_settings, save_settings

_INDEXED_UNSEEN = 200
"""So few games take no time worth telling of."""


@dataclass(frozen=True)
class Notice:
    """It stays until it is dismissed, or replaced by the next on its topic. One without messages clears the topic."""

    topic: str
    messages: Sequence[str] = ()
    actions: Mapping[str, Callable[[], object]] = field(default_factory=dict)


class Services:
    settings_changed = Announcement()
    method_changed = Announcement()
    """The engine, the depth or the stored openings are different now, so what is shown must be reviewed again."""
    tables_changed = Announcement()
    human_changed = Announcement()
    """The human model's weights, or the player's level."""
    library_changed = Announcement()
    """Games were added, reviewed, edited or deleted."""
    repertoire_changed = Announcement()
    encoding_wanted = Announcement()
    """With the file's path."""
    rescue_wanted = Announcement()
    """The player wants the unsaved games in a file."""
    noticed = Announcement()
    warned = Announcement()
    mentioned = Announcement()
    """A passing answer to what the user has just done."""
    failed = Announcement()
    """With an `EngineError`, which the window answers with the ways to mend it."""

    _runner_type = Runner

    def __init__(
        self,
        deliver: Deliver,
        flags: Mapping[str, Any] | None = None,
        profile: int = FIRST_PROFILE,
        stored: bool = True,
    ) -> None:
        """`flags` from the command line replace settings for this run, until the user changes those.

        Without `stored`, the library is an empty one in memory, and no search is read or saved.
        """
        self.profile = profile
        self.settings, self.startup_warnings = load_settings(profile)
        use_notation(self.settings.notation)
        self.flags = dict(flags or {})
        self.inputs: set[Path] = set()
        """The files that a list of games or a Report rests on. No export replaces one."""
        self.exports: dict[Path, Handle] = {}
        self.save_folder = ""
        """Where the last export went."""
        self._deliver = deliver
        self.runner = self._runner_type(deliver, self._on_failure)
        self._closing = False
        self.database = Database(library_path() if stored else None, self.warn, profile, self._show_indexing)
        self.unsaved = UnsavedWork(self.runner, deliver, self._show_unsaved)
        self.engines = Engines(self.options, self.database if stored else None, self.warn)

    @property
    def options(self) -> ReviewOptions:
        settings = self.settings
        options = ReviewOptions(settings.engine_command, settings.depth, settings.workers, low_priority=True)
        return replace(options, **self.flags)

    @property
    def familiar(self) -> bool:
        return self.settings.familiar_names

    @property
    def games_folder(self) -> str:
        """Where games were opened last."""
        return str(Path(self.settings.recent_files[0]).parent) if self.settings.recent_files else ""

    def warn(self, text: str) -> None:
        """May be called from any thread."""
        self._deliver(lambda: self.warned.emit(text))

    def notice(self, topic: str, messages: Sequence[str] = (), actions: Mapping[str, Any] | None = None) -> None:
        """A warning about a file's encoding comes with the way to choose another."""
        if path := next((each.path for each in messages if isinstance(each, NotUnicode) and each.path), None):
            actions = {_("Choose the encoding…"): partial(self.encoding_wanted.emit, path), **(actions or {})}
        self.noticed.emit(Notice(topic, messages, actions or {}))

    def change(self, **values: Any) -> None:
        """Change settings, and tell all that depends on them."""
        options = self.options
        self._announce(self.remember(**values), options)

    def follow(self, other: "Services") -> None:
        """Take over the settings that all profiles share, which the other has changed and saved."""
        options, before = self.options, vars(self.settings)
        self.settings = replace(other.settings, **{name: before[name] for name in PERSONAL})
        self._announce({name for name, value in vars(self.settings).items() if value != before[name]}, options)

    def _announce(self, changed: set[str], options: ReviewOptions) -> None:
        """`options` are those from before the change."""
        self.flags = {name: value for name, value in self.flags.items() if name not in changed}
        use_notation(self.settings.notation)
        self.settings_changed.emit()
        if self.options != options:
            self.restart_engines()
        if changed & {"syzygy", "online_tablebase"}:
            self.tables_changed.emit()
        if changed & {"maia", "level"}:
            self.human_changed.emit()

    def remember(self, **values: Any) -> set[str]:
        """Keep settings that nothing on show depends on. Returns the names of those that were different."""
        changed = {name: value for name, value in values.items() if getattr(self.settings, name) != value}
        if changed:
            self.settings = replace(self.settings, **changed)
            self.runner.save(partial(save_settings, self.profile, **changed))
        return set(changed)

    def remember_profile(self) -> None:
        """As the one that the window opens on."""
        self.runner.save(partial(save_settings, last_profile=self.profile))

    def restart_engines(self) -> None:
        self.engines.reconfigure(self.options)
        self.method_changed.emit()

    def _on_failure(self, error: ChessRankError) -> None:
        if isinstance(error, EngineError):
            self.failed.emit(error)
        else:
            self.warned.emit(str(error))

    def _show_indexing(self, done: int, total: int | None) -> None:
        """From any thread."""
        if self._closing:
            raise Cancelled
        if total and total > _INDEXED_UNSEEN:
            text = _("Getting your library ready: {done:,} of {total:,} games. This is needed only once.")
            said = [text.format(done=done, total=total)] if done < total else []
            self._deliver(partial(self.notice, "indexing", said))

    def _show_unsaved(self) -> None:
        text = _("Your latest changes are NOT saved yet, perhaps because the disk is full. Trying again…")
        ways = {_("Save them elsewhere…"): self.rescue_wanted.emit} if self.unsaved.games else {}
        self.notice("unsaved", [text] if self.unsaved.waiting else [], ways)
        if not self.unsaved.waiting:
            self.notice("warning")
            self.mentioned.emit(_("Your changes are saved now."))
            self.library_changed.emit()
            self.repertoire_changed.emit()

    def settle(self) -> bool:
        """Before quitting: whether all is saved somewhere. It does not wait out another program's lock."""
        with self.database.hurried():
            return self.unsaved.settle()

    def close(self) -> None:
        self._closing = True
        with self.database.hurried():
            self.unsaved.close()
            self.runner.close()
            self.engines.close()
            self.database.close()
