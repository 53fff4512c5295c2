"""Random pairs of Word files: one is drawn, and the other is an edited copy."""

import itertools
from random import Random

from tests.documents import word_making as w

_SENTENCE = "the buyer seller shall not pay deliver goods within 30 days of notice fee 1,500.00 甲 方 应 付 款 , . (a)"
WORDS = _SENTENCE.split()
LINKS = {"a": "https://example.com/a", "b": "https://example.com/b", "one": "first picture", "two": "second picture"}
LAYOUTS = {
    "plain": "",
    "centred": '<w:jc w:val="center"/>',
    "item": '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>',
    "sub-item": '<w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr>',
}
_ANYWHERE = ["words"] * 8 + ["bold", "tab", "field", "formula", "control"]
_IN_BODY = ["link", "picture", "note", "box", "comment"]


class Drafter:
    """Works on a tree of (kind, content) pairs."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def pair(self) -> tuple[bytes, bytes]:
        body, header = self.blocks(8, 0), self.blocks(1, 2)
        files = [_Writer().file(body, header), _Writer().file(self.edited(body, 0), self.edited(header, 2))]
        self.chance.shuffle(files)
        return files[0], files[1]

    def blocks(self, most: int, depth: int) -> list:
        return [self.block(depth) for _ in range(self.chance.randint(1, most))]

    def block(self, depth: int) -> tuple:
        if depth < 2 and self.chance.random() < 0.15:
            width = self.chance.randint(1, 3)
            return "table", [self.row(width, depth) for _ in range(self.chance.randint(1, 3))]
        return self.chance.choice(list(LAYOUTS)), [self.piece(depth) for _ in range(self.chance.randint(0, 4))]

    def row(self, width: int, depth: int) -> list:
        return [self.blocks(2, depth + 1) for _ in range(width)]

    def piece(self, depth: int) -> tuple:
        kind = self.chance.choice(_ANYWHERE + _IN_BODY * (depth < 2))
        return kind, self.blocks(2, 2) if kind in ("note", "box") else self.words(self.chance.randint(1, 9))

    def words(self, count: int) -> list[str]:
        return self.chance.choices(WORDS, k=count)

    def edited(self, blocks: list, depth: int) -> list:
        done = [self._edited_block(*block, depth) for block in blocks]
        done, at = self._spliced(done, lambda: self.block(depth)), self.chance.randrange(len(done))
        how = self.chance.choice(["move", "split", "join", "", "", ""])
        if how == "move" and at < len(done):
            done.insert(self.chance.randrange(len(done)), done.pop(at))
        elif how == "split" and at < len(done) and done[at][0] != "table":
            done[at : at + 1] = [(done[at][0], done[at][1][:1]), (done[at][0], done[at][1][1:])]
        elif how == "join" and at + 1 < len(done) and "table" not in (done[at][0], done[at + 1][0]):
            done[at : at + 2] = [(done[at][0], done[at][1] + done[at + 1][1])]
        return done or [("plain", [])]

    def _edited_block(self, kind: str, content: list, depth: int) -> tuple:
        if self.chance.random() < 0.4:
            return kind, content
        if kind == "table":
            rows = [[self.edited(cell, depth + 1) for cell in row] for row in content]
            return kind, self._spliced(rows, lambda: self.row(self.chance.randint(1, 3), depth)) or content
        pieces = self._spliced([self._edited_piece(*piece) for piece in content], lambda: self.piece(depth))
        return self.chance.choice([kind] * 8 + list(LAYOUTS)), pieces

    def _edited_piece(self, kind: str, content: list) -> tuple:
        if kind in ("note", "box"):
            return kind, self.edited(content, 2)
        kind = self.chance.choice([kind] * 12 + ["words", "bold"])
        return kind, self._spliced(content, lambda: self.words(1)[0]) or content

    def _spliced(self, items: list, make) -> list:
        at, (dropped, added) = self.chance.randint(0, len(items)), self.chance.choices([0, 0, 0, 1, 1, 2], k=2)
        return [*items[:at], *(make() for _ in range(added)), *items[at + dropped :]]


class _Writer:
    def __init__(self) -> None:
        self._notes, self._comments, self._ids = "", "", itertools.count(1)

    def file(self, body: list, header: list) -> bytes:
        blocks, margin = self._blocks(body), self._blocks(header)
        parts = {"footnotes": self._notes, "comments": self._comments, "header": margin, "numbering": w.CLAUSES}
        return w.word(blocks, links=LINKS, **{kind: xml for kind, xml in parts.items() if xml})

    def _blocks(self, blocks: list) -> str:
        """Word wants a paragraph after each table."""
        xml = ""
        for (kind, content), following in zip(blocks, [*blocks[1:], ("table",)], strict=True):
            if kind == "table":
                xml += w.table(*([self._blocks(cell) for cell in row] for row in content))
                xml += w.p() * (following[0] == "table")
            else:
                xml += w.p(*(self._piece(*piece) for piece in content), layout=LAYOUTS[kind])
        return xml

    def _piece(self, kind: str, content: list) -> str:
        name, is_even = next(self._ids), len(content) % 2 == 0
        if kind == "note":
            self._notes += f'<w:footnote w:id="{name}">{self._blocks(content)}</w:footnote>'
            return w.cite(name)
        if kind == "box":
            return w.box(self._blocks(content))
        text = " ".join(content) + " "
        self._comments += w.comment(name, text) * (kind == "comment")
        return {
            "words": w.run(text),
            "bold": w.run(text, "<w:b/>"),
            "tab": w.run("<w:tab/>"),
            "field": w.field(f"REF {'even' if is_even else 'odd'}", text),
            "formula": w.formula(text),
            "control": w.control(w.run(text)),
            "link": w.link("a" if is_even else "b", text),
            "picture": w.picture("one" if is_even else "two"),
            "comment": w.commented(name, text),
        }[kind]
