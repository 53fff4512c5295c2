"""Output without layout, in letters that the terminal can show. A script's run needs no more, and starts sooner."""

import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Mapping

from app.options import FAILED

# Controls steer a terminal, and the direction marks would turn the words around them backwards.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_PLAINER = {
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("−–—·", "-"),
    **{"→": "->", "×": "x", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "€": "EUR", "\ufffd": "?"},
}


def printable(words: str, stderr: bool = False) -> str:
    encoding = getattr(sys.stderr if stderr else sys.stdout, "encoding", None) or "utf-8"
    safe = _UNSAFE.sub("\ufffd", words.replace("\r\n", "\n"))
    if _fits(safe, encoding):
        return safe
    return "".join(letter if _fits(letter, encoding) else _plainer(letter) for letter in safe)


def print_json(*objects: Mapping[str, object]) -> None:
    """In ASCII, which every console and pipe passes unchanged."""
    for item in objects:
        print_pieces([json.dumps(item)])


def print_pieces(pieces: Iterable[str]) -> None:
    """One line, which is never held whole."""
    try:
        for piece in pieces:
            print(piece, end="")
        print(flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it ends
        raise SystemExit(FAILED) from None


def remark(words: str) -> None:
    """On standard error, which leaves standard output to the result."""
    print(printable(words, stderr=True), file=sys.stderr, flush=True)


def _fits(words: str, encoding: str) -> bool:
    try:
        words.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def _plainer(letter: str) -> str:
    bare = "".join(part for part in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(part))
    return _PLAINER.get(letter) or (bare if bare.isascii() else ascii(letter)[1:-1])
