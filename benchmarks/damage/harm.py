"""The ways in which a file is damaged."""

import io
import random
import re
import zipfile
import zlib

WAYS = ("truncated", "flipped bytes", "dropped block", "repeated block")
_STREAM = re.compile(rb"stream\r?\n(x.*?)[\r\n]*endstream", re.DOTALL)
_LENGTH = re.compile(rb"/Length \d+(?: 0 R)?(?=[^<]*>>\s*stream\r?\n\Z)")


def damaged(data: bytes, chance: random.Random) -> tuple[str, bytes]:
    """How, and the file. Half of the ZIPs and PDFs are damaged inside, and then packed with true checksums."""
    way, is_inside = chance.choice(WAYS), chance.random() < 0.5
    if is_inside and data.startswith(b"PK"):
        files = parts(data)
        name = chance.choices(list(files), [len(part) ** 0.5 for part in files.values()])[0]
        return f"{way} inside {name}", zipped(files | {name: harmed(files[name], way, chance)})
    if is_inside and data.startswith(b"%PDF"):
        stream = chance.choice(streams(data))
        return f"{way} inside a stream", with_stream(data, stream, harmed(content(stream), way, chance))
    return way, harmed(data, way, chance)


def harmed(data: bytes, way: str, chance: random.Random) -> bytes:
    """Never the same bytes."""
    at, size = chance.randrange(len(data)), chance.choice((1, 4, 16, 64, 512))
    if way == "truncated":
        return data[:at]
    if way == "dropped block":
        return data[:at] + data[at + size :]
    if way == "repeated block":
        return data[: at + size] + data[at:]
    changed = bytearray(data)
    for place in chance.sample(range(len(data)), min(chance.choice((1, 1, 2, 8)), len(data))):
        changed[place] ^= chance.choice((1 << chance.randrange(8), chance.randrange(1, 256)))
    return bytes(changed)


def parts(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def streams(data: bytes) -> list[re.Match[bytes]]:
    return [stream for stream in _STREAM.finditer(data) if content(stream)]


def content(stream: re.Match[bytes]) -> bytes:
    return zlib.decompressobj().decompress(stream[1])


def with_stream(data: bytes, stream: re.Match[bytes], new: bytes) -> bytes:
    """With its length and the table of objects set right, so that only the content shows the damage."""
    packed = zlib.compress(new)
    body = _LENGTH.sub(b"/Length %d" % len(packed), data[: stream.start(1)]) + packed + data[stream.end(1) :]

    def moved(found: re.Match[bytes]) -> bytes:
        at = int(found[0])
        return b"%0*d" % (len(found[0]), at + (len(body) - len(data)) * (at > stream.start()))

    return re.sub(rb"\d{10}(?= 00000 n)|(?<=startxref\n)\d+|(?<=startxref\r\n)\d+", moved, body)
