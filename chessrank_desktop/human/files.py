"""The nine files of weights: where they are, and how they are fetched."""

import hashlib
import os
from pathlib import Path

from chessrank_desktop.base.errors import ChessRankError, cause_text
from chessrank_desktop.base.progress import Progress
from chessrank_desktop.system.language import _
from chessrank_desktop.system.paths import data_dir
from chessrank_desktop.system.web import RemoteFile, Service, download_missing

FILES = {
    1100: (1313193, "e1cf1cd0c96b8a4fa6a275f4b9fd54ed1ffebf9fe44641b9fceded310e9619c4"),
    1200: (1249692, "ead4ba953f233ae732999ebc1e2b675378148527ebcfad2f0acbc5e4c224d98e"),
    1300: (1244431, "36195f87bf4761834baa0bf87472b18509a7261a9d7d6f1a8443261369a733f2"),
    1400: (1328977, "d5353ea6766356dad2d28920c6692f37a5f30963767f1a3105d33b4d0af011e8"),
    1500: (1258199, "35ab6f20421d59e1df3b17c5a5016947af4c6761368ef84044a9a9c7619a9a00"),
    1600: (1313870, "d2c9e5948581acf4b9fc0b1e720c5dc0fe64ce80cfc4a239d3f8a42e1176c876"),
    1700: (1313415, "d277eacd792d340a30abb464dc65127254e65cac57abca17facc469889b96478"),
    1800: (1289431, "0031ad7c4256b1fd09fbebd28418d644d68b26cd2a45df4967ccf5c7ec9c4965"),
    1900: (1262607, "e2f565f42d7cd9f122557e6dc4eb84e5bbaedceda1d404dc485d3611c7c97a12"),
}
"""By network, the size and the SHA-256 of its file."""
NETWORKS = tuple(FILES)
DOWNLOAD_BYTES = sum(size for size, _sha256 in FILES.values())


class WeightsError(ChessRankError):
    """A file of weights is missing or damaged."""


def file_name(network: int) -> str:
    return f"maia-{network}.pb.gz"


def weights_folder(named: str = "") -> Path:
    """`named` is `Settings.maia_folder`. Where it is empty, the folder of downloads applies."""
    return Path(os.path.expanduser(named)) if named else data_dir() / "maia"  # noqa: PTH111 (never raises)


def find_weights(named: str = "") -> Path | None:
    """Their folder, if all nine files exist. Damage shows only when one is loaded."""
    folder = weights_folder(named)
    return folder if all(os.path.isfile(folder / file_name(n)) for n in NETWORKS) else None  # noqa: PTH113


def required_weights(named: str = "") -> Path:
    """Like `find_weights`, for a caller that cannot do without them."""
    if not (folder := find_weights(named)):
        message = _(
            "Maia's nine files are not all in {folder}. Download Maia in Settings, or run “chessrank install maia”."
        )
        raise WeightsError(message.format(folder=weights_folder(named)))
    return folder


def read_verified(folder: Path, network: int) -> bytes:
    path, (size, sha256) = folder / file_name(network), FILES[network]
    try:
        with path.open("rb") as file:
            packed = file.read(size + 1)
    except OSError as error:
        message = _("Cannot read {file}: {cause}. Download Maia again (“chessrank install maia”).")
        raise WeightsError(message.format(file=path, cause=cause_text(error))) from error
    if hashlib.sha256(packed).hexdigest() != sha256:
        message = _("{file} is damaged. Download Maia again (“chessrank install maia”).")
        raise WeightsError(message.format(file=path))
    return packed


def download_weights(folder: Path, progress: Progress) -> int:
    """Fetch the files that are missing or damaged, and return how many that was. `progress` is in bytes."""
    files = [RemoteFile(f"{Service.MAIA.url}/{file_name(network)}", *pinned) for network, pinned in FILES.items()]
    return download_missing(files, folder, progress)
