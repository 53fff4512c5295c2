"""Reads one line of a level page as words, each where its ink stands. Sizes are in pixels."""

import math
import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

import cv2
import numpy as np

from pipelines.documents.model import visible
from pipelines.documents.ocr.engine import Found, Letter, Pixels, cut_out, read_line
from pipelines.documents.ocr.ink import Ink, runs
from pipelines.documents.ocr.scan import ScanWord
from pipelines.values.text import is_chinese

SURE = 0.85
LEGIBLE = 0.6  # a phrase that is less sure on average is left as a mark
# Gaps, as shares of the height of the line's ink.
COLUMN_GAP = 1.4
CERTAIN_SPACE = 0.75
_TALL = re.compile(r"[^acegmnopqrsuvwxyz\W_]|[$€£%&#/()\[\]?!]")
_REPEATED = re.compile(r"(\d)\1")
_NARROW = "1.,:;!|'ijIl()"
_FIGURE = re.compile(r"(?<![^\W_])(?=[OoIl|.,']*\d)[\dOoIl|]+(?:[.,'/-][\dOoIl|]+|(?<=\d)[SB]\d+)*(?![^\W_])")


def read_words(image: Pixels, ink: Ink, line: Found) -> Iterator[list[ScanWord]]:
    """The words of each phrase in this line. The finder's lines run across narrow gutters and ruled lines."""
    if min(line.length, line.height) < 4:
        return
    pixels, across, upright = (cut_out(layer, line) for layer in (image, ink.across, ink.upright))
    walls = cv2.dilate(upright, np.ones((1, 3), np.uint8)).mean(axis=0) > 0.93
    strokes = _strokes(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), across, walls)
    if not strokes.any():
        return
    height = float(np.ptp(np.flatnonzero(strokes.any(axis=1))) + 1)
    for start, end, low, high in _phrases(strokes, walls, max(height, 0.5 * ink.size)):
        crop = pixels[:, low:high]
        # The reader was taught on lines with some air at their ends.
        air = [max(round(0.2 * height) - room, 0) for room in (start - low, high - end)]
        paper = np.median(crop, axis=(0, 1)).tolist()
        letters = read_line(cv2.copyMakeBorder(crop, 0, 0, air[0], air[1], cv2.BORDER_CONSTANT, value=paper))
        letters = [letter._replace(x=letter.x - air[0] + low - start) for letter in letters]
        if is_legible(letters):
            words = list(_words(letters, strokes[:, start:end], ink.size))
            # On curled paper a phrase still slopes. It is given one baseline, so that it stays in one row.
            (x, y), cos, sin = line.corners[0], math.cos(line.angle), math.sin(line.angle)
            for word in words[:1] if not _is_emblem(words, ink.size) else ():
                left, base = x + start * cos - word.base * sin, y + (start + end) / 2 * sin + word.base * cos
                yield [
                    one._replace(left=left + one.left * cos, right=left + one.right * cos, base=base) for one in words
                ]


def _is_emblem(words: list[ScanWord], usual: float) -> bool:
    """A logo or a signature often looks like some large character."""
    return len(words) == 1 and len(words[0].text) < 3 and bool(words[0].unsure) and words[0].size > 1.7 * usual


def is_legible(letters: list[Letter]) -> bool:
    confidences = [letter.confidence for letter in letters if letter.text.strip()]
    return bool(confidences) and sum(confidences) > LEGIBLE * len(confidences)


def spelt(letters: list[Letter], is_latin: bool = True) -> tuple[str, frozenset[int]]:
    """The text, and where it is doubtful. A letter among digits is, however sure the reader was."""
    text, unsure = "", set[int]()
    for letter in letters:
        is_wide = is_latin and "\uff01" <= letter.text <= "\uff5e"
        shown = unicodedata.normalize("NFKC", letter.text) if is_wide else visible(letter.text)
        if letter.confidence < SURE and shown.strip():
            unsure.update(range(len(text), len(text) + len(shown)))
        text += shown
    for figure in _FIGURE.finditer(text):
        unsure.update(at for at in range(*figure.span()) if text[at] in "OoIl|SB")
    return text, frozenset(unsure)


def _strokes(grey: Pixels, across: Pixels, walls: Pixels) -> Pixels:
    """The line's own ink, dark or light, without rules and without what reaches in from the next lines."""
    dark = cv2.threshold(grey, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1]
    rim = np.concatenate([dark[:2].ravel(), dark[-2:].ravel()])
    height = len(dark)
    if rim.mean() + dark.mean() > 1.1:
        dark = 1 - dark
        dark[dark.mean(axis=1) > 0.97] = 0  # the paper beside a dark band
    else:
        rules = across.mean(axis=1) > 0.6
        rules[round(0.3 * height) : round(0.7 * height)] = False
        dark[np.convolve(rules, np.ones(3), "same") > 0] = 0
    dark[:, walls] = 0
    for side in (dark, dark[::-1]):  # in tight print the next line touches this one, and is cut off at the neck
        if side[0].any():
            side[: side[: max(round(0.28 * height), 1)].sum(axis=1).argmin() + 1] = 0
    _, numbers, stats, middles = cv2.connectedComponentsWithStats(dark)
    top, rows, pixels = stats[:, cv2.CC_STAT_TOP], stats[:, cv2.CC_STAT_HEIGHT], stats[:, cv2.CC_STAT_AREA]
    is_cut = (top == 0) | (top + rows == height)
    is_own = (np.abs(middles[:, 1] / height - 0.5) < np.where(is_cut, 0.25, 0.4)) & (pixels > (height / 22) ** 2)
    is_own[0] = False
    return np.asarray(is_own[np.asarray(numbers, int)])


def _phrases(strokes: Pixels, walls: Pixels, height: float) -> Iterator[tuple[int, int, int, int]]:
    """Where each phrase's ink starts and ends, and the same with the free paper beside it."""
    phrases: list[tuple[int, int]] = []
    for start, end in runs(strokes.any(axis=0)):
        if phrases and start - phrases[-1][1] < COLUMN_GAP * height and not walls[phrases[-1][1] : start].any():
            start = phrases.pop()[0]
        phrases.append((start, end))
    ruled, room = np.flatnonzero(walls), round(0.6 * height)
    margin = 0.35 * len(strokes) if phrases[1:] else 0
    for start, end in phrases:
        if end < margin or start > len(walls) - margin:
            continue  # the end of the next cell's words
        low = int(max([start - room, 0, *ruled[ruled < start] + 1]))
        yield start, end, low, int(min([end + room, len(walls), *ruled[ruled >= end]]))


def _words(letters: list[Letter], strokes: Pixels, usual: float) -> Iterator[ScanWord]:
    text = "".join(letter.text for letter in letters)
    base, size = _type(text, strokes, usual)
    groups, edges = _parted(letters, runs(~strokes.any(axis=0)), size)
    edges = [0, *edges, strokes.shape[1]]
    pitch = strokes.shape[1] / sum(map(len, groups), len(groups) - 1)
    if is_typed := len(text) > 6 and pitch > 0.57 * size and not (text.isupper() or is_chinese(text)):
        size = min(max(size, pitch / 0.6), 1.25 * size)  # a typewriter's capitals are low, and its spaces wide
    for at, group in enumerate(groups):
        word, unsure = spelt(group, not is_chinese(text))
        # Type is wider than its ink, but two words must not touch.
        before = (edges[2 * at] - edges[2 * at - 1]) / 2 - 0.08 * size if at else size
        after = (edges[2 * at + 2] - edges[2 * at + 1]) / 2 - 0.08 * size if at + 1 < len(groups) else size
        if _has_more_shapes(word, strokes[:, round(edges[2 * at]) : round(edges[2 * at + 1])], size):
            unsure = frozenset(range(len(word)))
        if word:
            left = edges[2 * at] - min(_bearing(word[0], is_typed) * size, before)
            right = edges[2 * at + 1] + min(_bearing(word[-1], is_typed) * size, after)
            yield ScanWord(word, left, max(right, left + 0.1 * size), base, size, unsure)


def _bearing(letter: str, is_typed: bool) -> float:
    """In a typewriter's face a narrow character is as wide as the others."""
    return (0.22 if is_typed else 0.11) if letter in _NARROW else 0.05


def _has_more_shapes(word: str, strokes: Pixels, size: float) -> bool:
    """In a run such as 99999 the reader can lose count, and be sure of itself."""
    if not _REPEATED.search(word) or not word.isascii():
        return False
    shapes = [run for run in runs(strokes.any(axis=0)) if strokes[:, slice(*run)].any(axis=1).sum() > 0.6 * size]
    return len(shapes) > sum(letter not in ".,:;'" for letter in word)


def _type(text: str, strokes: Pixels, usual: float) -> tuple[float, float]:
    """The baseline and the size."""
    columns = strokes[:, strokes.any(axis=0)]
    top = float(np.percentile(columns.argmax(axis=0), 3))
    bottoms = len(columns) - columns[::-1].argmax(axis=0)
    if not any(map(str.isalnum, text)):
        return len(columns) / 2 + 0.3 * usual, usual
    if is_chinese(text):
        size = (float(np.percentile(bottoms, 95)) - top) / 0.92
        return top + 0.82 * size, max(size, 0.4 * usual)
    base = float(np.percentile(bottoms, 65))
    return base, max((base - top) / (0.72 if _TALL.search(text) else 0.53), 0.4 * usual)


def _least_space(pair: str, likelihood: float, usual_gap: float) -> float:
    """The reader leaves out spaces. Within a figure, or in Chinese, a false one would do more harm."""
    if is_chinese(pair) or not pair.strip("0123456789.,:'/-"):
        return CERTAIN_SPACE
    narrow = sum(letter in _NARROW for letter in pair)
    return min(usual_gap + (0.12 if likelihood else 0.3) + 0.04 * narrow, CERTAIN_SPACE)


def _parted(letters: list[Letter], gaps: list[tuple[int, int]], size: float) -> tuple[list[list[Letter]], list[float]]:
    """The letters of each word, and the two edges of each gap between words."""
    inked = [(at, letter) for at, letter in enumerate(letters) if letter.text.strip()]
    usual = float(np.median([end - start for start, end in gaps])) / size if gaps[3:] else 0.1
    groups, edges = [[inked[0][1]]], list[float]()
    for (before, last), (at, letter) in pairwise(inked):
        low, middle = max(last.x - 0.1 * size, edges[-1] if edges else 0), (last.x + letter.x) / 2
        between = [gap for gap in gaps if low < sum(gap) / 2 < letter.x + 0.1 * size]
        start, end = max(between, key=lambda gap: gap[1] - gap[0], default=(middle, middle))
        space = max((one.confidence for one in letters[before + 1 : at]), default=0)
        if space > 0.5 or end - start > _least_space(last.text + letter.text, space, usual) * size:
            groups.append([])
            edges += [start, end]
        groups[-1].append(letter)
    return groups, edges
