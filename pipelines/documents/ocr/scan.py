"""What recognition makes of a page. Places are in points from the top left of the level page."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pipelines.documents.pdf_layout import Glyph, Rectangle

MOST_PAGES = 100
TOO_MANY_PAGES = f"it has more than {MOST_PAGES} scanned pages. Split it into smaller files."
NO_TEXT_FOUND = (
    "it is a scan or a picture in which no text could be recognised. Scan it again, sharp and well lit, or ask for "
    "the original file."
)
MARK_UNREAD = "Page {} has a stamp, handwriting or another mark that could not be read, {}. Look at it yourself."
# A PDF gives its words this much room above and below the baseline, as shares of the type's size.
ASCENT, DESCENT = 0.92, 0.22


def any_time(pages: int) -> None:
    """A reader says how many pages it is about to recognise, so that its caller can see to the time limit."""


class ScanWord(NamedTuple):
    text: str
    left: float
    right: float
    base: float
    size: float
    unsure: frozenset[int] = frozenset()  # places in its text

    @property
    def box(self) -> Rectangle:
        return Rectangle(self.left, self.base - ASCENT * self.size, self.right, self.base + DESCENT * self.size)

    def glyphs(self, is_turned: bool = False) -> Iterator[Glyph]:
        """Evenly spaced, and with a space after them."""
        box, step = self.box, (self.right - self.left) / len(self.text)
        for at, letter in enumerate(self.text + " "):
            yield Glyph(letter, box._replace(left=self.left + at * step, right=self.left + (at + 1) * step), is_turned)


@dataclass
class Scan:
    width: float
    height: float
    words: list[ScanWord] = field(default_factory=list)
    stamps: list[ScanWord] = field(default_factory=list)  # phrases that are slanted or sideways
    rules: list[Rectangle] = field(default_factory=list)  # drawn across
    walls: list[Rectangle] = field(default_factory=list)  # drawn upright
    marks: list[Rectangle] = field(default_factory=list)  # ink that could not be read
    is_blank: bool = False

    def unread(self, page: int) -> list[str]:
        thirds = sorted({min(int(3 * mark.middle / self.height), 2) for mark in self.marks})
        places = [("near the top", "in the middle", "near the bottom")[third] for third in thirds]
        return [MARK_UNREAD.format(page, " and ".join(places))] if places else []
