"""Downloading Syzygy tables."""

from pathlib import Path

import chess.syzygy

from chessrank_desktop.base.progress import Progress
from chessrank_desktop.system import web
from chessrank_desktop.system.language import _
from chessrank_desktop.system.web import Service


def download_tables(pieces: int, folder: Path, progress: Progress) -> int:
    """Fetch what `folder` lacks, smallest endings first, and return how many files that was. `progress` is in bytes."""
    base = Service.SYZYGY_FILES.url
    checksums, sizes = (_listing(f"{base}/{name}", progress) for name in ("sha256", "bytes.tsv"))
    endings = sorted(chess.syzygy.tablenames(piece_count=pieces), key=len)
    files = {f"{name}.{suffix}": kind for name in endings for suffix, kind in (("rtbw", "wdl"), ("rtbz", "dtz"))}
    if unlisted := [name for name in files if name not in checksums or not sizes.get(name, "").isdecimal()]:
        text = _("The site gives no way to check that {file} arrives undamaged, so nothing was downloaded.")
        raise web.WebError(text.format(file=unlisted[0]))
    remote = [web.RemoteFile(f"{base}/3-4-5-{files[name]}/{name}", int(sizes[name]), checksums[name]) for name in files]
    return web.download_missing(remote, folder, progress)


def _listing(url: str, progress: Progress) -> dict[str, str]:
    """Rows of a value and a file's name."""
    rows = map(str.split, web.fetch(url, lambda *_bytes: progress(0, None)).decode(errors="replace").splitlines())
    return {row[1].rpartition("/")[2]: row[0] for row in rows if len(row) == 2}
