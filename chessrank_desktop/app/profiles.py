"""The list of profiles, as one profile's window shows and changes it."""

import time
from collections.abc import Callable
from functools import partial

from chessrank_desktop.app.model import Announcement, Model
from chessrank_desktop.app.services import Services
from chessrank_desktop.app.work.runner import Failed, Task
from chessrank_desktop.library import profiles
from chessrank_desktop.library.games import KEPT_DAYS
from chessrank_desktop.library.profiles import PlayerProfile as PlayerProfile
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import FIRST_PROFILE


class ProfilesModel(Model):
    wanted = Announcement()
    """With the id of the profile to switch to."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.profiles: list[PlayerProfile] = []
        services.library_changed.connect(self.refresh)  # A backup that is restored brings its own profiles.

    @property
    def present(self) -> list[PlayerProfile]:
        return [each for each in self.profiles if not each.deleted]

    @property
    def current(self) -> PlayerProfile | None:
        return next((each for each in self.present if each.id == self.services.profile), None)

    @property
    def deleting_text(self) -> str:
        text = _(
            "Its games, notes, repertoire and practice go with it. "
            "For {days} days you can bring it back from the same menu."
        )
        return text.format(days=KEPT_DAYS)

    def refresh(self) -> None:
        def read(_task: Task) -> list[PlayerProfile]:
            profiles.purge_profiles(self.database, time.time())
            return profiles.all_profiles(self.database)

        self.start("list", read, self._show_list)

    def switch(self, profile: int) -> None:
        """Once the settings are saved, since the next profile reads those that all share."""
        self.runner.save(lambda: profile, self.wanted.emit)

    def add(self, name: str, done: Callable[[], object], failed: Failed) -> None:
        def added(profile: PlayerProfile) -> None:
            done()
            self.switch(profile.id)

        self.start("change", lambda _task: profiles.add_profile(self.database, name), added, failed)

    def rename(self, name: str, done: Callable[[], object], failed: Failed) -> None:
        def renamed(_profile: PlayerProfile) -> None:
            done()
            self.refresh()

        database = self.database
        self.start("change", lambda _task: profiles.rename_profile(database, database.profile, name), renamed, failed)

    def delete(self) -> None:
        self.runner.save(partial(profiles.delete_profile, self.database, self.services.profile))
        self.refresh()

    def bring_back(self, profile: PlayerProfile) -> None:
        work = partial(profiles.bring_back, self.database, profile)
        self.start("change", lambda _task: work(), lambda back: self.switch(back.id))

    def _show_list(self, found: list[PlayerProfile]) -> None:
        self.profiles = found or self.profiles
        if found and not self.current:
            self.switch(FIRST_PROFILE)
