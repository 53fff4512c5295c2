"""Sets a page upright and its lines level, from the lines themselves: a photograph may not show the paper's edges."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from pipelines.documents.ocr.engine import Found, Pixels, cut_out, find_lines, read_line, resized
from pipelines.documents.paged import LONGEST_SHOWN

GLANCE_PIXELS = 900_000
NARROWEST_GLANCE = 400  # so that a long till receipt stays legible
LONG = 3  # a line this many times as long as it is high shows its direction
TRIED_LINES = 5
PORTRAIT_POINTS, LANDSCAPE_POINTS = 595, 842  # the width of a picture's page


class Level(NamedTuple):
    """How an image lies on its page. Sizes are in points."""

    matrix: Pixels  # from the image's pixels to the page
    width: float
    height: float
    line_height: float  # of the smaller print, with the margin around it; 0 if there is no print

    def drawn(self, image: Pixels, scale: float) -> Pixels:
        matrix = np.diag([scale, scale, 1]) @ self.matrix
        middle = np.array([(0, 0), (1, 0)]) + np.array(image.shape[1::-1]) / 2
        if (zoom := math.dist(*_moved(middle, matrix))) < 0.8:  # warping alone would skip pixels
            image, matrix = resized(image, zoom), matrix @ np.diag([1 / zoom, 1 / zoom, 1])
        size = max(round(self.width * scale), 1), max(round(self.height * scale), 1)
        matrix = _shift(-0.5, -0.5) @ matrix @ _shift(0.5, 0.5)  # OpenCV counts from a pixel's middle
        paper = np.median(image[::16, ::16], axis=(0, 1)).tolist()
        return cv2.warpPerspective(image, matrix, size, flags=cv2.INTER_CUBIC, borderValue=paper)

    def shown(self, image: Pixels, scale: float) -> tuple[int, int, int, bytes]:
        """Width, height, bytes per row, and the pixels."""
        page = self.drawn(image, min(scale, LONGEST_SHOWN / max(self.width, self.height)))
        return page.shape[1], page.shape[0], page.strides[0], page.tobytes()


def glance(image: Pixels) -> list[Found]:
    """The lines that a quick look finds."""
    height, width = image.shape[:2]
    scale = math.sqrt(GLANCE_PIXELS / (width * height))
    return find_lines(image, min(max(scale, min(NARROWEST_GLANCE / min(width, height), 2.5 * scale)), 2))


def unmoved(image: Pixels, lines: list[Found], points: float) -> Level:
    """The image as it lies, at so many points to a pixel."""
    height, width = image.shape[:2]
    return Level(np.diag([points, points, 1]), width * points, height * points, _line_height(lines) * points)


def level_of(image: Pixels, points: float | None = None) -> Level:
    """Depends on the image alone, so the window can have the same page again."""
    lines, size = glance(image), np.array(image.shape[1::-1], float)
    long = [line for line in lines if line.length > LONG * line.height]
    angle = _direction(image, long) if long else 0.0
    cos, sin, unit = math.cos(angle), math.sin(angle), size.max()
    matrix = np.array([(cos, sin, 0), (-sin, cos, 0), (0, 0, unit)]) @ _shift(*(-size / 2))
    along = [line for line in long if abs(math.sin(line.angle - angle)) < 0.2]
    if along:
        ends, rules = np.array([_ends(line) for line in along]), _rules(image, lines)
        slope, fan = _fan(np.vstack([_across(ends, matrix), _across(rules, matrix)]))
        matrix = np.array([(1, slope, 0), (-slope, 1, 0), (fan, 0, 1)]) @ matrix
        walls = _across(rules, matrix[[1, 0, 2]])
        has_grid = len(walls) > 2 and np.ptp(walls[:, 0, 1]) > 0.2
        lean, taper = _fan(walls) if has_grid else _lean(_across(ends, matrix)[:80, 0])
        matrix = np.array([(1, -lean, 0), (0, 1, 0), (0, taper, 1)]) @ matrix
    frame = (size[::-1] if abs(sin) > abs(cos) else size) / unit
    usual = LANDSCAPE_POINTS if frame[0] > frame[1] else PORTRAIT_POINTS
    scale = points * unit if points and points * unit * frame[0] < 1.1 * usual else usual / frame[0]
    low, high = -frame / 2, frame / 2
    if lines and (np.abs(_moved(np.vstack([line.corners for line in lines]), matrix)) > high).any():
        corners = _moved(np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size, matrix)
        low, high = np.maximum(corners.min(axis=0), -1), np.minimum(corners.max(axis=0), 1)
    width, height = (round(float(side), 1) for side in (high - low) * scale)
    return Level(
        np.diag([scale, scale, 1]) @ _shift(*-low) @ matrix, width, height, _line_height(lines) * float(scale / unit)
    )


def _line_height(lines: list[Found]) -> float:
    return float(np.percentile([line.height for line in lines], 30)) if lines else 0


def _shift(x: float, y: float) -> Pixels:
    return np.array([(1, 0, x), (0, 1, y), (0, 0, 1)])


def _moved(points: Pixels, matrix: Pixels) -> Pixels:
    return np.asarray(cv2.perspectiveTransform(points[None].astype(float), matrix)[0])


def _direction(image: Pixels, lines: list[Found]) -> float:
    """The way that most of the print runs. Of its two ends, the start is the one from which it can be read."""
    angles, lengths = np.array([(line.angle, line.length) for line in lines]).T
    angle = float(angles[(np.exp(-((np.sin(angles[:, None] - angles) / 0.05) ** 2)) @ lengths).argmax()])
    forwards = backwards = 0.0
    for line in [line for line in lines if abs(math.sin(line.angle - angle)) < 0.2][:TRIED_LINES]:
        turn = math.pi * (math.cos(line.angle - angle) < 0)
        sample = cut_out(image, line._replace(angle=line.angle + turn, sag=0, length=min(line.length, 8 * line.height)))
        forwards += _legibility(sample)
        backwards += _legibility(np.ascontiguousarray(sample[::-1, ::-1]))
    return angle + math.pi * (backwards > forwards)


def _legibility(line: Pixels) -> float:
    return sum(letter.confidence**8 for letter in read_line(line) if letter.text.isalnum())


def _ends(line: Found) -> Pixels:
    """Without the margin."""
    return line._replace(length=line.length - 0.5 * line.height, height=0).corners[:2]


def _rules(image: Pixels, lines: list[Found]) -> Pixels:
    """The two ends of each straight edge among the print. What lies around it may be the desk."""
    scale = min(math.sqrt(2 * GLANCE_PIXELS / (image.shape[0] * image.shape[1])), 1)
    found = cv2.createLineSegmentDetector().detect(cv2.cvtColor(resized(image, scale), cv2.COLOR_RGB2GRAY))[0]
    edges = np.zeros((0, 2, 2)) if found is None else found.reshape(-1, 2, 2) / scale
    edges = edges[np.linalg.norm(edges[:, 1] - edges[:, 0], axis=1) > 2.5 * _line_height(lines)]
    hull = cv2.convexHull(np.vstack([line.corners for line in lines]).astype(np.float32))
    inside = [cv2.pointPolygonTest(hull, edge.mean(axis=0).tolist(), True) > -2 * _line_height(lines) for edge in edges]
    return np.asarray(edges[inside])


def _across(ends: Pixels, matrix: Pixels) -> Pixels:
    """Those lines that the matrix sets roughly level, each from left to right."""
    pairs = _moved(ends.reshape(-1, 2), matrix).reshape(-1, 2, 2) if len(ends) else ends
    run, rise = (pairs[:, 1] - pairs[:, 0]).T
    return np.asarray(np.where((run < 0)[:, None, None], pairs[:, ::-1], pairs)[np.abs(rise) < 0.25 * np.abs(run)])


def _fan(ends: Pixels) -> tuple[float, float]:
    """In perspective, parallel lines fan out. Their slope in the middle of the page, and how it changes."""
    (run, rise), (x, y) = (ends[:, 1] - ends[:, 0]).T, ends.mean(axis=1).T
    slopes, terms = rise / run, np.column_stack([np.ones(len(ends)), y - x * rise / run])
    # A slope's error falls with the line's length. Lines that do not fit count for less in each round.
    errors, weights, fit = 0.0006 / run + 0.001, np.ones(len(ends)), np.zeros(2)
    for _ in range(8):
        weighted = terms.T * weights / errors**2
        spread = np.linalg.inv(weighted @ terms + np.diag([1, 25]))
        fit = spread @ weighted @ slopes
        weights = 1 / (1 + ((slopes - terms @ fit) / errors) ** 2)
    slope, fan = fit
    if abs(fan) < max(0.008, 3 * math.sqrt(spread[1, 1])):  # a few short lines must not make a fan
        return float(np.average(slopes, weights=weights / errors**2)), 0
    return slope, float(np.clip(fan, -0.5, 0.5))


def _lean(starts: Pixels) -> tuple[float, float]:
    """The lean and taper under which the most lines start above one another, if that is clearly better than none."""
    x, y = starts.T
    apart = np.minimum(np.abs(y[:, None] - y), 0.25)

    def alignment(lean: float, taper: float) -> float:
        lefts = (x - lean * y) / (1 + taper * y)
        gaps = (lefts[:, None] - lefts) * (1 + taper * y)
        return float((apart * np.exp(-((gaps / 0.003) ** 2))).sum())

    tries = [(lean / 200, taper / 50) for lean in range(-24, 25) for taper in range(-18, 19)]
    lean, taper = max(tries, key=lambda pair: alignment(*pair) * (1 - abs(pair[0]) - abs(pair[1]) / 3))
    return (lean, taper) if alignment(lean, taper) > 1.5 * alignment(0, 0) + 3 else (0, 0)
