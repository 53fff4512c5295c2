"""Markdown as it is rendered, so that it can be compared with a Word or PDF file."""

import hashlib
import html
import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from pipelines.documents.flow.paragraphs import BULLET, Paragraph, assemble
from pipelines.documents.model import OBJECT, Block, Document, Stretch, visible
from pipelines.documents.plain_text import decode
from pipelines.errors import InputError

_TAG = re.compile(r"<!--.*?(?:-->|$)|</?[A-Za-z][^<>]*>", re.DOTALL)
_TAG_NAME = re.compile(r"<(/?)([A-Za-z][\w-]*)")
_SOURCE = re.compile(r"""\bsrc=["']?([^"'\s>]+)""")
_STYLES = {"strong": "bold", "b": "bold", "em": "italic", "i": "italic", "s": "struck through", "del": "struck through"}
_BREAKING = "p div li tr td th h1 h2 h3 h4 h5 h6 table ul ol dl dt dd blockquote center details summary hr pre section"
_INLINE = "a span u ins sub sup code small big font mark abbr cite q kbd tbody thead tfoot strike label wbr br img"
_KNOWN_TAGS = {*_STYLES, *_BREAKING.split(), *_INLINE.split()}
_SPACES = re.compile(r"\s+")
MOST_NESTING = 100


def read_markdown_flow(data: bytes) -> Document:
    parser = MarkdownIt("commonmark", {"maxNesting": MOST_NESTING}).enable(["table", "strikethrough"])
    page = _Page()
    for token in parser.parse(visible(decode(data))):
        if token.level >= MOST_NESTING - 1:  # the parser leaves out what lies deeper
            raise InputError(f"its lists or quotations lie more than {MOST_NESTING} levels deep. Flatten them.")
        page.add(token)
    return assemble(page.paragraphs, page.unread)


class _Page:
    """Follows the lists and tables that are open, and sets each paragraph in them."""

    def __init__(self) -> None:
        self.paragraphs: list[Paragraph] = []
        self.unread: list[str] = []
        self._lists: list[int | None] = []  # the next number of each, or None for bullets
        self._label = ""
        self._is_heading = False
        self._tables = 0
        self._cell: tuple[int, int, int] | None = None

    def add(self, token: Token) -> None:
        if token.type == "inline":
            self._write(token.children or [])
        elif token.type == "html_block":
            self._write(_html_tokens(token.content))
        elif token.type in ("fence", "code_block"):
            for line in token.content.splitlines():
                self._write([Token("text", "", 0, content=line)])
        elif token.type.startswith("heading"):
            self._is_heading = token.nesting > 0
        elif token.tag in ("ol", "ul", "li"):
            self._follow_list(token)
        else:
            self._follow_table(token)

    def _follow_list(self, token: Token) -> None:
        if self._label:  # an item without words of its own
            self._keep(_Words())
        if token.type == "list_item_open":
            number = self._lists[-1]
            self._label = BULLET if number is None else f"{number}{token.markup}"
            self._lists[-1] = None if number is None else number + 1
        elif token.nesting > 0:
            self._lists.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
        elif token.tag != "li":
            self._lists.pop()

    def _follow_table(self, token: Token) -> None:
        if token.type == "table_open":
            self._cell, self._tables = (self._tables, -1, -1), self._tables + 1
        elif token.type == "table_close":
            self._cell = None
        elif self._cell and token.type == "tr_open":
            self._cell = (self._cell[0], self._cell[1] + 1, -1)
        elif self._cell and token.type in ("th_open", "td_open"):
            self._cell = (*self._cell[:2], self._cell[2] + 1)

    def _write(self, tokens: Sequence[Token]) -> None:
        words, styles = _Words(), list[str]()
        for token in tokens:
            name, opens = _tag_of(token)
            if name in _STYLES:
                if opens:
                    styles.append(_STYLES[name])
                elif _STYLES[name] in styles:
                    styles.remove(_STYLES[name])
            elif name == "img":
                self._picture(token, words)
            elif name == "br":
                words.add(" ", styles)
            elif name in _BREAKING.split() and words.text:
                self._keep(words)
                words = _Words()
            elif name not in _KNOWN_TAGS or token.type == "code_inline":  # "<Customer name>" is wording
                words.add("" if token.content.startswith("<!--") and token.type != "text" else token.content, styles)
        if words.text:
            self._keep(words)

    def _picture(self, token: Token, words: "_Words") -> None:
        found = _SOURCE.search(token.content)
        source = str(token.attrs.get("src", found[1] if found else ""))
        name = token.content if token.type == "image" and token.content else source.rpartition("/")[2][:60]
        self.unread.append(f"The picture “{name}” was not compared. Look at it yourself.")
        digest = hashlib.sha256(source.encode(errors="replace")).hexdigest()[:16]
        words.objects.append(Stretch(len(words.text), len(words.text) + 1, f"picture:{digest}"))
        words.add(OBJECT, [])

    def _keep(self, words: "_Words") -> None:
        label, self._label = self._label, ""
        text = f"{label} {words.text}".strip()
        shift = len(label) + bool(label)
        block = Block(label=len(label), level=len(self._lists), is_heading=self._is_heading, cell=self._cell)
        styles, objects = (_moved(stretches, shift, len(text)) for stretches in (words.styles, words.objects))
        self.paragraphs.append(Paragraph(text, block._replace(styles=styles, objects=objects)))


class _Words:
    def __init__(self) -> None:
        self.text = ""
        self.styles: list[Stretch] = []
        self.objects: list[Stretch] = []

    def add(self, text: str, styles: Sequence[str]) -> None:
        text = _SPACES.sub(" ", visible(text))
        start = len(self.text)
        self.text += text.lstrip() if self.text[-1:] in ("", " ") else text
        if styles and len(self.text) > start:
            style = "; ".join(sorted(set(styles)))
            if self.styles and self.styles[-1][1:] == (start, style):
                start = self.styles.pop().start
            self.styles.append(Stretch(start, len(self.text), style))


def _moved(stretches: Sequence[Stretch], shift: int, length: int) -> tuple[Stretch, ...]:
    kept = (stretch for stretch in stretches if stretch.start + shift < length)
    return tuple(Stretch(start + shift, min(end + shift, length), value) for start, end, value in kept)


def _tag_of(token: Token) -> tuple[str, bool]:
    """Its name in HTML, and whether it opens."""
    if token.type != "html_inline":
        return token.tag, token.nesting > 0
    found = _TAG_NAME.match(token.content)
    return (found[2].lower(), not found[1]) if found else ("", False)


def _html_tokens(source: str) -> list[Token]:
    tokens, done = [], 0
    for tag in _TAG.finditer(source):
        tokens.append(Token("text", "", 0, content=html.unescape(source[done : tag.start()])))
        tokens.append(Token("html_inline", "", 0, content=tag[0]))
        done = tag.end()
    return [*tokens, Token("text", "", 0, content=html.unescape(source[done:]))]
