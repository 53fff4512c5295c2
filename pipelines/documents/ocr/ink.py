"""The ink on a level page: its ruled lines, and the marks that no line of print accounts for. Sizes are in pixels."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike

from pipelines.documents.ocr.engine import Pixels
from pipelines.documents.pdf_layout import Rectangle

FAINT, DARK = 0.8, 0.62  # brightness, as a share of that of the paper around it


class Ink(NamedTuple):
    grey: Pixels
    marks: Pixels  # dark strokes, without the rules
    across: Pixels
    upright: Pixels
    solid: Pixels  # dark areas, wider than any stroke
    size: float  # of the usual type


def dark_on_light(image: Pixels, size: float) -> Pixels:
    """With light print on a dark band, as in many a table's heading, turned into dark print on paper."""
    grey, image = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), image.copy()
    paper = np.percentile(grey[::8, ::8], 75)
    for box in _bands((grey < 0.75 * paper).astype(np.uint8), size):
        inner = grey[within(box, -0.1 * size)]
        ground = np.median(inner)
        light, darker = (inner > (ground + paper) / 2).mean(), (inner < ground - 0.2 * paper).mean()
        if ground < 0.7 * paper and max(darker, 0.003) < light < 0.35:
            lightness = ((inner - ground) / (paper - ground)).clip(0, 1)
            image[within(box, 0.15 * size)] = paper
            image[within(box, -0.1 * size)] = (paper * (1 - lightness))[..., None]
    return image


def _bands(dark: Pixels, size: float) -> Iterator[Rectangle]:
    """Dark oblongs. Heavy type closes up into one too, but has no unbroken edge above and below."""
    filled = cv2.morphologyEx(dark, cv2.MORPH_CLOSE, _block(0.4 * size, 0.4 * size))
    for patch in _patches(_opened(filled, 2 * size, 0.9 * size)):
        for start, end in runs(filled[within(patch)].mean(axis=1) > 0.85):
            box = patch._replace(top=patch.top + start, bottom=patch.top + end)
            rows = dark[within(box)].mean(axis=1)
            if box.height > 0.9 * size and all(half.max() > 0.95 for half in np.array_split(rows, 2)):
                yield box


def ink_of(image: Pixels, size: float) -> Ink:
    grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    paper = cv2.morphologyEx(cv2.blur(grey, (3, 3)), cv2.MORPH_CLOSE, _block(0.8 * size, 0.8 * size))
    brightness = cv2.divide(grey, paper, scale=255)
    faint = (brightness < 255 * FAINT).astype(np.uint8)
    across = _thin(_opened(faint, 4 * size, 1), 1, 0.3 * size)
    upright = _thin(_opened(faint, 1, 1.3 * size), 0.3 * size, 1)
    ruled = cv2.dilate(np.maximum(across, _opened(upright, 1, 2 * size)), _block(0.15 * size, 0.15 * size))
    solid = (paper < 0.45 * np.percentile(paper[::8, ::8], 75)).astype(np.uint8)
    marks = ((brightness < 255 * DARK) & (ruled == 0) & (solid == 0)).astype(np.uint8)
    return Ink(grey, marks, across, upright, solid, size)


def rules_of(mask: Pixels, shortest: float) -> list[Rectangle]:
    return [box for box in _patches(mask) if max(box.right - box.left, box.height) > shortest]


def leftovers(ink: Ink, read: Iterable[Rectangle]) -> list[Rectangle]:
    """The patches of ink outside these boxes. Specks, dotted lines and the scanner's edges are none."""
    marks, size = ink.marks.copy(), ink.size
    _, numbers = cv2.connectedComponents(ink.solid)
    grounds = {0}  # a dark band with words on it is a ground
    for box in read:
        area = within(box, 0.12 * size)
        marks[area] = 0
        grounds.update(np.unique(numbers[area][::4, ::4]).tolist() if ink.solid[area].mean() > 0.6 else ())
    marks = np.maximum(_without_specks(marks, size), ~np.isin(numbers, list(grounds)))
    height, width = marks.shape
    return [
        box
        for box in _patches(cv2.morphologyEx(marks, cv2.MORPH_CLOSE, _block(0.7 * size, 0.15 * size)))
        if box.height > 0.45 * size
        and marks[within(box)].sum() > 0.03 * size**2
        and min(box.left, box.top, width - box.right, height - box.bottom) > 0.7 * size
        and not _is_scrap(box, ink)
    ]


def _is_scrap(box: Rectangle, ink: Ink) -> bool:
    """A stub of a table's border is as thin as a 1, but runs into a rule."""
    is_thin = box.right - box.left < max(0.4 * ink.size, 0.15 * box.height)
    ends = within(box._replace(top=box.top - 0.15 * ink.size, bottom=box.bottom + 0.15 * ink.size))
    return is_thin and bool(ink.across[ends].any() or box.height > 1.6 * ink.size)


def within(box: Rectangle, margin: float = 0) -> tuple[slice, slice]:
    left, top = (max(round(edge - margin), 0) for edge in box[:2])
    right, bottom = (max(round(edge + margin), 0) for edge in box[2:])
    return slice(top, max(bottom, top + 1)), slice(left, max(right, left + 1))


def runs(flags: ArrayLike) -> list[tuple[int, int]]:
    """Where each stretch of true values starts and ends."""
    edges = np.flatnonzero(np.diff(np.asarray(flags, np.int8), prepend=0, append=0)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def _block(width: float, height: float) -> Pixels:
    return np.ones((round(height) | 1, round(width) | 1), np.uint8)


def _opened(mask: Pixels, width: float, height: float) -> Pixels:
    return cv2.morphologyEx(mask, cv2.MORPH_OPEN, _block(width, height))


def _thin(mask: Pixels, width: float, height: float) -> Pixels:
    """Blurred print also runs together, but into a thick stroke."""
    return np.asarray(mask & ~_opened(mask, width, height))


def _without_specks(marks: Pixels, size: float) -> Pixels:
    _, numbers, stats, _ = cv2.connectedComponentsWithStats(marks)
    is_kept = stats[:, cv2.CC_STAT_HEIGHT] > 0.3 * size
    is_kept[0] = False
    return np.asarray(is_kept.astype(np.uint8)[np.asarray(numbers, int)])


def _patches(mask: Pixels) -> list[Rectangle]:
    stats = cv2.connectedComponentsWithStats(mask)[2][1:, :4].tolist()
    return [Rectangle(left, top, left + width, top + height) for left, top, width, height in stats]
