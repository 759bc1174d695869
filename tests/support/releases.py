"""Downloads, as the loopback server offers them."""

import hashlib
import io
import json
import shutil
import tarfile
import zipfile
from pathlib import Path

from xopen import xopen

from chessrank_desktop.engine.install import program_name
from chessrank_desktop.system.web import RemoteFile
from tests.support.chess_data import WINDOWS, stockfish

TAR, ZIP = "stockfish-linux-x86-64-universal.tar.gz", "stockfish-windows-x86-64-universal.zip"


def _program(working):
    """One that is not working exits at once."""
    if WINDOWS:
        return Path(stockfish() if working else shutil.which("hostname.exe")).read_bytes()
    return (f'#!/bin/sh\nexec "{stockfish()}"\n' if working else "#!/bin/sh\nexit 1\n").encode()


def serve_stockfish(server, name=ZIP if WINDOWS else TAR, *, working=True):
    """The archive also holds a file that tries to land outside the folder."""
    files = {"../../escaped": b"x", f"stockfish/{program_name(name)}": _program(working)}
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") if name.endswith(".zip") else tarfile.open(fileobj=out, mode="w:gz") as archive:
        for path, data in files.items():
            if name.endswith(".zip"):
                archive.writestr(path, data)
            else:
                member = tarfile.TarInfo(path)
                member.size = len(data)
                archive.addfile(member, io.BytesIO(data))
    server.serve(f"/sf_19/{name}", out.getvalue())
    return RemoteFile(f"{server.url}/sf_19/{name}", len(out.getvalue()), hashlib.sha256(out.getvalue()).hexdigest())


def serve_tables(server, folder):
    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    server.serve("/sha256", "".join(f"{hashlib.sha256(d).hexdigest()}  {name}\n" for name, d in files.items()).encode())
    server.serve("/bytes.tsv", "".join(f"{len(data)}\t{name}\n" for name, data in files.items()).encode())
    for name, data in files.items():
        server.serve(f"/3-4-5-{'wdl' if name.endswith('w') else 'dtz'}/{name}", data)


def zstd_compressed(data):
    packed = io.BytesIO()
    with xopen(packed, "wb", format="zst", threads=0) as file:
        file.write(data)
    return packed.getvalue()


def dump_line(epd, *searches):
    """Each search is a depth and its lines, as (cp, moves)."""
    evals = [{"knodes": 9, "depth": d, "pvs": [{"cp": cp, "line": line} for cp, line in pvs]} for d, *pvs in searches]
    return json.dumps({"fen": epd, "evals": evals}, separators=(",", ":")).encode() + b"\n"


def dump(*lines):
    filler = b"".join(dump_line(f"8/8/8/8/8/8/{n}/K6k w - -", (50, (n * 7919 % 999, "a1a2"))) for n in range(6000))
    return zstd_compressed(b"".join(lines) + filler)
