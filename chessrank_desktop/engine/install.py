"""The official Stockfish for this system: whether it would be much faster than the engine in use, and installing it."""

import platform
import re
import sys
import tarfile
import zipfile
from enum import Enum, auto
from pathlib import Path, PurePosixPath

from PySide6.QtCore import QEventLoop, QProcess

from chessrank_desktop.base.moves import MoveList
from chessrank_desktop.base.progress import Progress
from chessrank_desktop.engine.locate import EngineCommand, EngineError, download_folder
from chessrank_desktop.engine.process import EngineProcess, EngineSetup, Timeouts
from chessrank_desktop.engine.uci import Search, stockfish_version
from chessrank_desktop.system import web
from chessrank_desktop.system.language import _
from chessrank_desktop.system.web import RemoteFile, Service

_TAG = "sf_19"
_OLDEST_RECENT = (17,)
_NAME = re.compile(r"^id name (.+)", re.MULTILINE)
_SETTINGS = re.compile(r"^Compilation settings.*?:(.*)", re.MULTILINE)

_RELEASE = """
linux-x86-64-universal.tar.gz  81388977 9defc0d4e55d49c65a6d042f3e571a39fcea499ade6dbe741b53b8c65e03611f
linux-arm64-universal.tar.gz   80181250 fe26cfd1d9db4c8af3d21e24d9ff34cacb31c1f940085a7583da11796f2bac01
linux-riscv64-universal.tar.gz 80241608 d4b4d118c003bc669a939d9fb208e3ef6b367730fd79a70dbc278b18475df3d1
macos-universal.tar.gz         82323876 a1f0e3bcc5a6927a11fe6fc8e54a779754645f3c2bae2cf13420fd1957adaa77
windows-x86-64-universal.zip   81431614 3c8bf1f9ea66a09350a40df4f632288285ac206d99f33ab5842c408fc30b48a7
windows-arm64-universal.zip    80190536 8372ad3f0d7276deb2c70f801f541ec7db463219fc6d9c7592864e542aa4f401
"""
_PROCESSORS = {"x86_64": "x86-64", "amd64": "x86-64", "aarch64": "arm64", "arm64": "arm64", "riscv64": "riscv64"}


def asset_for(system: str, machine: str) -> RemoteFile | None:
    """By `sys.platform` and `platform.machine()`."""
    processor = _PROCESSORS.get(machine.lower())
    prefix = {"darwin": "macos-", "win32": f"windows-{processor}-", "linux": f"linux-{processor}-"}.get(system)
    for name, size, sha256 in map(str.split, _RELEASE.strip().splitlines()):
        if prefix and name.startswith(prefix):
            return RemoteFile(f"{Service.STOCKFISH.url}/{_TAG}/stockfish-{name}", int(size), sha256)
    return None


def this_asset() -> RemoteFile:
    if asset := asset_for(sys.platform, platform.machine()):
        return asset
    text = _("There is no official Stockfish for {system} on {processor}. Choose a file instead.")
    raise EngineError(text.format(system=sys.platform, processor=platform.machine()))


class Drawback(Enum):
    """Why the official Stockfish would be much better than the one in use."""

    GENERIC = auto()
    """It leaves this processor's vector instructions unused."""
    OLD = auto()


def inspect(command: EngineCommand) -> Drawback | None:
    """Runs the engine for a moment, and blocks. It needs no event loop. Raises `EngineError`."""
    process = QProcess()
    process.start(command.program, list(command.arguments))
    process.write(b"uci\ncompiler\nquit\n")
    process.closeWriteChannel()
    if not process.waitForFinished(Timeouts().start):
        process.kill()
        process.waitForFinished()
    answer = bytes(process.readAllStandardOutput().data()).decode(errors="replace")
    if "uciok" not in answer.split():
        raise EngineError(_("The engine {engine} does not answer as a UCI chess engine.").format(engine=command))
    has_official = asset_for(sys.platform, platform.machine())
    return drawback_in(answer, _vector_instructions()) if has_official else None


def drawback_in(answer: str, instructions: str | None) -> Drawback | None:
    """`answer` is to `uci` and `compiler`. `instructions` is Stockfish's word for those that the processor has."""
    name, settings = _NAME.search(answer), _SETTINGS.search(answer)
    if settings and instructions and instructions not in settings[1]:
        return Drawback.GENERIC
    version = name and stockfish_version(name[1].strip())
    return Drawback.OLD if version and version < _OLDEST_RECENT else None


def _vector_instructions() -> str | None:
    import numpy as np

    extensions = np.show_config(mode="dicts")["SIMD Extensions"]
    found = {*extensions.get("baseline", ()), *extensions.get("found", ())}
    return "AVX2" if found & {"AVX2", "X86_V3"} else "NEON" if "NEON" in found else None


def program_name(archive: str) -> str:
    return archive.removesuffix(".tar.gz").replace(".zip", ".exe")


def install_stockfish(asset: RemoteFile, progress: Progress) -> Path:
    """The program is put where `locate_engine` looks first, and only once it has passed a test search."""
    folder, program = download_folder(), program_name(asset.name)
    archive, trial = folder / asset.name, folder / f"trial-{program}"
    target = folder / f"stockfish{trial.suffix}"
    web.download_missing([asset], folder, progress)
    try:
        trial.write_bytes(_program_in(archive, program))
        trial.chmod(0o755)
        _test_search(EngineCommand(str(trial)))
        trial.replace(target)
    except (OSError, tarfile.TarError, zipfile.BadZipFile) as error:
        raise EngineError(_("Cannot unpack {file}: {cause}.").format(file=asset.name, cause=error)) from error
    finally:
        trial.unlink(missing_ok=True)
        archive.unlink(missing_ok=True)
    return target


def _program_in(archive: Path, program: str) -> bytes:
    """Only this one file's bytes are taken, so no path or link in the archive can write anywhere."""
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive) as zipped:
            for name in zipped.namelist():
                if PurePosixPath(name).name == program:
                    return zipped.read(name)
    else:
        with tarfile.open(archive) as tarred:
            for member in tarred:
                wanted = member.isfile() and PurePosixPath(member.name).name == program
                if wanted and (packed := tarred.extractfile(member)):
                    return packed.read()
    raise EngineError(_("{file} does not hold {program}.").format(file=archive.name, program=program))


def _test_search(command: EngineCommand) -> None:
    """It runs an event loop of its own, in the caller's worker thread."""
    loop = QEventLoop()
    engine = EngineProcess(EngineSetup(command))
    faults: list[str] = []
    engine.started.connect(lambda _name: engine.search(Search(MoveList(), 0, 6), fresh=True))
    engine.found.connect(loop.quit)
    engine.failed.connect(faults.append)
    engine.failed.connect(loop.quit)
    engine.start()
    if not faults:
        loop.exec()
    engine.close()
    if faults:
        raise EngineError(" ".join([_("The downloaded Stockfish does not work on this computer."), faults[0]]))
