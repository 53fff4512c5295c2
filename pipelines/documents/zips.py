"""The parts of a Word file or a workbook, unpacked without trusting the sizes that the file states."""

import io
import sys
import zipfile

from pipelines.errors import InputError

MOST_UNPACKED_BYTES = 200 * 2**20
MOST_PARTS = 20_000
TOO_MUCH = f"it unpacks to more than {MOST_UNPACKED_BYTES >> 20} MB. Split it into smaller files."
_ENTRY, _END = b"PK\x01\x02", b"PK\x05\x06"  # how the records of a ZIP's directory begin
_STEP = 2**20


def open_zip(data: bytes) -> zipfile.ZipFile:
    """`zipfile` itself stops in silence where a directory is damaged, and the files after that place would vanish."""
    if data.count(_ENTRY) > MOST_PARTS:
        raise InputError(f"it holds more than {MOST_PARTS:,} parts. Split it into smaller files.")
    archive, end = zipfile.ZipFile(io.BytesIO(data)), data.rfind(_END)
    if int.from_bytes(data[end + 10 : end + 12], "little") not in (len(archive.infolist()), 0xFFFF):
        raise zipfile.BadZipFile("The directory lacks some of its entries")
    return archive


def parts_of(data: bytes) -> dict[str, bytes]:
    """Every part is held against its checksum and its stated size."""
    parts, room = {}, MOST_UNPACKED_BYTES
    with open_zip(data) as archive:
        for entry in archive.infolist():
            # Other ways of packing cannot be stopped part way, and no office program uses them.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("An unusual way of packing")
            stated, entry.file_size, content = entry.file_size, sys.maxsize, bytearray()
            with archive.open(entry) as file:
                while step := file.read(_STEP):
                    content += step
                    if len(content) > room:
                        raise InputError(TOO_MUCH)
            if len(content) != stated:
                raise zipfile.BadZipFile("A part has another size than stated")
            room -= stated
            if not entry.is_dir():
                parts[entry.filename] = bytes(content)
    return parts
