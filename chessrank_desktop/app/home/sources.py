"""The accounts and the folders that the player's new games come from."""

from collections.abc import Callable, Iterable
from functools import partial

from chessrank_desktop.app.services import Services
from chessrank_desktop.base.errors import ChessRankError
from chessrank_desktop.sources import links
from chessrank_desktop.sources.links import Site
from chessrank_desktop.system.language import _
from chessrank_desktop.system.settings import Account


def listed_sources(services: Services) -> dict[str, Callable[[], object]]:
    """What each is called, and the way to remove it. Its games stay."""
    settings, text = services.settings, _("{name} on {site}")
    accounts = {
        text.format(name=each.name, site=Site(each.site).label): partial(_remove, services, "accounts", each)
        for each in settings.accounts
    }
    return accounts | {each: partial(_remove, services, "folders", each) for each in settings.folders}


def add_account(services: Services, who: str, site: str) -> None:
    _add(services, accounts=distinct((*services.settings.accounts, typed_account(who, Site(site)))))


def add_folder(services: Services, folder: str) -> None:
    _add(services, folders=tuple(dict.fromkeys((*services.settings.folders, folder))))


def _add(services: Services, **sources: object) -> None:
    """The first switches the daily fetching on. After that the player's choice stands."""
    settings = services.settings
    services.change(**sources, sync_at_launch=settings.sync_at_launch or not (settings.accounts or settings.folders))


def _remove(services: Services, setting: str, source: object) -> None:
    services.change(**{setting: tuple(each for each in getattr(services.settings, setting) if each != source)})


def typed_account(text: str, site: Site) -> Account:
    """From a user name, or from the link to a profile, which names its own site. Raises `ChessRankError`."""
    site, name = links.profile(text) or (site, text.strip().removeprefix("@"))
    if not links.USER_NAME.fullmatch(name):
        raise ChessRankError(_("“{text}” is not a user name or the link to a profile.").format(text=text.strip()[:60]))
    return Account("lichess" if site is Site.LICHESS else "chesscom", name)


def distinct(accounts: Iterable[Account]) -> tuple[Account, ...]:
    """Both sites ignore the case of a name."""
    return tuple({(account.site, account.name.lower()): account for account in accounts}.values())
