"""Streaming Zstandard that notices when its input is cut off, which the library's own reader does not."""

from collections.abc import Iterable, Iterator

_SLICE = 2048
"""Input is fed in small slices, because each may unpack to thousands of times its size."""


class ZstdError(Exception):
    """The data is not Zstandard, is damaged, or ends early."""


def zstd_blocks(blocks: Iterable[bytes]) -> Iterator[bytes]:
    import zstandard  # Only when needed: it is slow to load.

    decompressor = zstandard.ZstdDecompressor(max_window_size=1 << 31)
    frame = None
    for block in blocks:
        for start in range(0, len(block), _SLICE):
            data = block[start : start + _SLICE]
            while data:
                frame = frame or decompressor.decompressobj()
                try:
                    unpacked = frame.decompress(data)
                except zstandard.ZstdError as error:
                    raise ZstdError("it is not sound Zstandard data") from error
                if unpacked:
                    yield unpacked
                data, frame = (frame.unused_data, None) if frame.eof else (b"", frame)
    if frame is not None:
        raise ZstdError("it ends in the middle")
