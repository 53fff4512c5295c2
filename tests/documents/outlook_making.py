"""Writes a small Outlook message: a compound file (MS-CFB) with the streams of MS-OXMSG."""

import struct

Storage = dict[str, "bytes | Storage"]
END, FREE, TABLE = 0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFD
SECTOR, SMALL_SECTOR, SMALL_BELOW = 512, 64, 4096


def text(number: int, words: str, codec: str = "utf-16-le") -> Storage:
    return {f"__substg1.0_{number:04X}{'001F' if codec == 'utf-16-le' else '001E'}": words.encode(codec)}


def message(subject: str, body: str, *attached: tuple[str, "bytes | Storage"], header: int = 32) -> Storage:
    streams = text(0x37, subject) | text(0x1000, body) | text(0xC1A, "Orla Tools") | text(0x5D01, "ar@orla.example")
    for index, (name, data) in enumerate(attached):
        content: Storage = {f"__substg1.0_3701{'0102' if isinstance(data, bytes) else '000D'}": data}
        streams[f"__attach_version1.0_#{index:08X}"] = (
            {"__properties_version1.0": bytes(8)} | text(0x3707, name) | content
        )
    return streams | {"__properties_version1.0": bytes(header)}


def compound_file(root: Storage) -> bytes:
    body, table, small, small_table = bytearray(), list[int](), bytearray(), list[int]()
    entries: list[list] = [["Root Entry", 5, FREE, FREE, END, 0]]  # name, type, next, child, start, size

    def put(data: bytes, into: bytearray = body, chain: list[int] = table, size: int = SECTOR) -> int:
        count, first = -(-len(data) // size), len(chain)
        into += data.ljust(count * size, b"\0")
        chain += [*range(first + 1, first + count), END] if count else []
        return first if count else END

    def add(storage: Storage, above: list) -> None:
        for name in sorted(storage, key=lambda name: (len(name), name.upper()), reverse=True):
            entry, content = [name, 1, above[3], FREE, 0, 0], storage[name]
            above[3] = len(entries)
            entries.append(entry)
            if isinstance(content, dict):
                add(content, entry)
            else:
                start = put(content, small, small_table, SMALL_SECTOR) if len(content) < SMALL_BELOW else put(content)
                entry[1], entry[4], entry[5] = 2, start, len(content)

    add(root, entries[0])
    entries[0][4:] = put(bytes(small)), len(small)
    small_at = put(_numbers(small_table))
    directory_at = put(b"".join(_entry(*entry) for entry in entries))
    count = len(table) // 127 + 1
    places = list(range(len(table), len(table) + count))
    head = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16) + struct.pack("<5H6x", 0x3E, 3, 0xFFFE, 9, 6)
    head += struct.pack("<9I", 0, count, directory_at, 0, SMALL_BELOW, small_at, -(-len(small_table) // 128), END, 0)
    return head + _numbers(places)[: SECTOR - len(head)] + body + _numbers(table + [TABLE] * count)


def _numbers(numbers: list[int]) -> bytes:
    padded = numbers + [FREE] * (-len(numbers) % 128)
    return struct.pack(f"<{len(padded)}I", *padded)


def _entry(name: str, kind: int, following: int, child: int, start: int, size: int) -> bytes:
    wide = name.encode("utf-16-le")
    return struct.pack("<64sHBB3I36xIQ", wide, len(wide) + 2, kind, 1, FREE, following, child, start, size)
