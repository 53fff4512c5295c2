"""Connections to a database file, encrypted or not.

One library opens both kinds, and Python's own `open` is never used on a history: on POSIX, closing a file by any
other way drops the locks that this process holds on it.
"""

import contextlib
import functools
import hashlib
import hmac
import secrets
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sqlcipher3 import dbapi2 as driver

from storage.errors import PassphraseError, explained

__all__ = ["driver"]

Handle = Any  # the driver's connection, which comes without types
WAIT_SECONDS = 30
PAGE = 4096  # bytes, in an encrypted file
_MARK = b"TkC1"  # a file starts with its salt, and ours with this: that tells an encrypted file from a ruined one
_ROUNDS = 256_000  # SQLCipher 4's own, so that its tools open the file with the passphrase


@dataclass(frozen=True)
class Key:
    passphrase: str = field(repr=False)
    salt: bytes

    @property
    def raw(self) -> str:
        return f"x'{_derived(self).hex()}{self.salt.hex()}'"


@functools.lru_cache(8)
def _derived(key: Key) -> bytes:
    """Slow on purpose, so it is done once and not for each connection."""
    words = unicodedata.normalize("NFC", key.passphrase).encode(errors="surrogatepass")
    return hashlib.pbkdf2_hmac("sha512", words, key.salt, _ROUNDS, 32)


def new_key(passphrase: str) -> Key:
    if not passphrase.strip():
        raise PassphraseError("The passphrase is empty. Choose several words that you will not forget.")
    return Key(passphrase, _MARK + secrets.token_bytes(16 - len(_MARK)))


def salt_of(path: Path) -> bytes | None:
    """None unless there is a file that we encrypted."""
    with contextlib.suppress(driver.Error), contextlib.closing(driver.connect(uri_of(path, "ro"), uri=True)) as handle:
        handle.execute(f"PRAGMA key = \"x'{'0' * 64}'\"")
        salt = bytes.fromhex(handle.execute("PRAGMA cipher_salt").fetchone()[0])
        return salt if salt.startswith(_MARK) else None
    return None


def uri_of(path: Path, mode: str = "rw") -> str:
    """Only "rwc" makes a missing file, and "rw" reads one that cannot be written."""
    return f"file:%{bytes(path).hex('%')}?mode={mode}"  # every byte escaped, so that any name will do


def connect(uri: str, key: Key | None, wait: float = WAIT_SECONDS) -> Handle:
    """We say BEGIN ourselves, which also covers changes to the schema."""
    _silence()
    handle = driver.connect(uri, timeout=wait, isolation_level=None, check_same_thread=False, uri=True)
    if key:
        handle.execute(f'PRAGMA key = "{key.raw}"')
    # No text is left in freed pages, and none spills into temporary files.
    handle.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY")
    return handle


@contextlib.contextmanager
def opened(path: Path, key: Key | None) -> Iterator[Handle]:
    try:
        with contextlib.closing(connect(uri_of(path), key)) as handle:
            yield handle
    except driver.Error as error:
        raise explained(error, path) from error


def opens(path: Path, key: Key) -> bool:
    with opened(path, key) as handle:
        try:
            handle.execute("PRAGMA user_version")
        except driver.DatabaseError as error:
            if error.sqlite_errorname != "SQLITE_NOTADB":
                raise
            return False
    return True


def fits_second_page(path: Path, key: Key) -> bool:
    """SQLCipher says the same of a wrong key and of a damaged first page. The seal on the next tells them apart.

    Only for a file that would not open, on which we therefore hold no lock.
    """
    with path.open("rb") as stream:
        page = stream.read(2 * PAGE)[PAGE:]
    sealing = hashlib.pbkdf2_hmac("sha512", _derived(key), bytes(byte ^ 0x3A for byte in key.salt), 2, 32)
    return hmac.digest(sealing, page[:-64] + (2).to_bytes(4, "little"), "sha512") == page[-64:]


def copy(source: Path, key: Key | None, target: Path, target_key: Key | None) -> None:
    """As it is at one moment, whoever is writing. `target` is an empty file, and of no use if this fails."""
    try:
        with contextlib.closing(connect(uri_of(target), target_key)) as handle:
            handle.executescript("PRAGMA journal_mode = OFF; PRAGMA foreign_keys = OFF")
            handle.execute("ATTACH ? AS source KEY ?", (uri_of(source), key.raw if key else ""))
            handle.executescript("BEGIN; SELECT sqlcipher_export('main', 'source'); COMMIT")
    except driver.Error as error:
        is_written = getattr(error, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_IOERR_WRITE")
        raise explained(error, target if is_written else source) from error


@functools.cache
def _silence() -> None:
    """Or SQLCipher prints lines of its own about a wrong passphrase."""
    with contextlib.closing(driver.connect(":memory:")) as handle:
        handle.execute("PRAGMA cipher_log_level = NONE")
