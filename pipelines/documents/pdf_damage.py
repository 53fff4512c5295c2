"""Finds the damage that PDFium passes over: it reads what it can of a broken file, and says nothing of the rest."""

import re
import zlib

from pipelines.documents.zips import MOST_UNPACKED_BYTES, TOO_MUCH
from pipelines.errors import InputError

DAMAGED_PDF = "Part of the file is damaged, so words may be missing or wrong. Ask for a new copy."
_STREAM = re.compile(rb">>\s{0,20}stream(?:\r\n|\n|\r)")
_DEFLATED = re.compile(rb"/Filter\s*\[?\s*/Fl(?:ateDecode)?\b")
_PICTURE = re.compile(rb"/Subtype\s*/Image\b")
_LENGTH = re.compile(rb"/Length\s+(\d{1,10})\s*[/>]")
_OBJECT = re.compile(rb"\d\s+obj\b")
_CLOSED = re.compile(rb"\s{0,20}endstream")
_DATA_NAME = re.compile(rb"/U?F\s*\((?:factur-x|zugferd-invoice|xrechnung|order-x)\.xml\)", re.IGNORECASE)
_FLUSHED = b"\0\0\xff\xff"
_LONGEST_HEAD, _STEP = 4000, 2**14


def is_cut_short(data: bytes) -> bool:
    """An object after the last end mark belongs to an update that was not saved whole."""
    return b"%%EOF" not in data or bool(_OBJECT.search(data, data.rfind(b"%%EOF")))


def names_data(data: bytes) -> bool:
    """Whether it was made with an e-invoice or e-order inside."""
    return bool(_DATA_NAME.search(data))


def has_broken_stream(data: bytes) -> bool:
    """By the checksum that ends each packed stream. Of an encrypted file, it would say so of all."""
    at = 0
    while found := _STREAM.search(data, at):
        head, start = data[max(at, found.start() - _LONGEST_HEAD) : found.end()].rpartition(b" obj")[2], found.end()
        stated = _LENGTH.search(head)
        is_as_stated = stated and _CLOSED.match(data, start + int(stated[1]))
        at = start + int(stated[1]) if stated and is_as_stated else data.find(b"endstream", start)
        if at < 0 or (_DEFLATED.search(head) and not _unpacks(data[start:at], bool(_PICTURE.search(head)))):
            return True
    return False


def _unpacks(packed: bytes, is_picture: bool) -> bool:
    """Some programs leave the checksum out, or never close the stream. That loses nothing."""
    unpacker, size, checksum = zlib.decompressobj(-zlib.MAX_WBITS), 0, zlib.adler32(b"")
    for start in range(2, len(packed), _STEP):
        try:
            step = unpacker.decompress(packed[start : start + _STEP])
        except zlib.error:
            return False
        size, checksum = size + len(step), zlib.adler32(step, checksum)
        if size > MOST_UNPACKED_BYTES and not is_picture:
            raise InputError(TOO_MUCH)
        if size > MOST_UNPACKED_BYTES:
            return True
        if unpacker.eof:
            rest = unpacker.unused_data + packed[start + _STEP :]
            return _is_head(packed) and (not rest.strip() or rest.startswith(checksum.to_bytes(4)))
    return not packed.strip() or (_is_head(packed) and packed.rstrip().endswith(_FLUSHED))


def _is_head(packed: bytes) -> bool:
    return packed[0] & 0x0F == zlib.DEFLATED and int.from_bytes(packed[:2]) % 31 == 0
