"""The two PP-OCR networks in RapidOCR's wheel: one finds lines of print, and one reads a line.

They are run directly. RapidOCR's own classes give no confidence per character, and can download.
"""

import importlib.resources
import math
import os
import unicodedata
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

import cv2
import numpy as np
import onnxruntime
from numpy.typing import NDArray

Pixels = NDArray[Any]  # rows of pixels: grey, or red, green and blue
FINDER, READER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
MOST_THREADS = 4
STRIP_PIXELS = 2_500_000  # what the finder takes at once, which bounds its memory
STRIP_OVERLAP = 64
MOST_LINES = 3000
LINE_HEIGHT = 48  # the reader's input
STRETCH = 1.25  # gives the reader room to tell a doubled character from a single one
LONGEST_LINE = 4800
FAINTEST = 16  # of 255 shades
FAINT_SPACE = 0.002
RIVAL = 0.3  # a character that is this likely where none was read may have been left out


class Found(NamedTuple):
    """A line of print, with a margin around it. Its angle is in radians, clockwise from level."""

    x: float
    y: float
    length: float
    height: float
    angle: float
    sag: float = 0  # on curled paper: how far its ends lie below its middle

    @property
    def corners(self) -> Pixels:
        """Clockwise from the top left."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        signs = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (self.length / 2, self.height / 2)
        return np.asarray(signs @ np.array([(cos, sin), (-sin, cos)]) + (self.x, self.y))

    def place(self, along: Pixels, down: Pixels) -> Pixels:
        """The x and y of points that are measured from its middle, following its curve."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        down = down + self.sag * ((2 * along / self.length) ** 2 - 1 / 3)
        return np.array([self.x + along * cos - down * sin, self.y + along * sin + down * cos], np.float32)


class Letter(NamedTuple):
    text: str
    x: float  # roughly its middle, in the pixels of the line
    confidence: float


def find_lines(image: Pixels, scale: float) -> list[Found]:
    """Looks at the image at this scale, and answers in the image's own pixels."""
    small = resized(image, scale)
    heat = _heat(small)
    outlines, _ = cv2.findContours((heat > 0.3).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    lines = [line for outline in outlines if (line := _line(outline, heat)) and _has_ink(small, line)]
    lines = sorted(lines, key=lambda line: -line.length)[:MOST_LINES]
    return [
        Found(x / scale, y / scale, length / scale, height / scale, angle, sag / scale)
        for x, y, length, height, angle, sag in lines
    ]


def read_line(image: Pixels) -> list[Letter]:
    width = min(max(round(STRETCH * image.shape[1] * LINE_HEIGHT / image.shape[0]), 8), LONGEST_LINE)
    line = cv2.resize(image, (width, LINE_HEIGHT), interpolation=_filter(LINE_HEIGHT / image.shape[0]))
    padded = max(width + 8 - width % 8, 2 * LINE_HEIGHT)
    steps = _run(READER, np.pad(line / np.float32(127.5) - 1, ((0, 0), (0, padded - width), (0, 0))))
    return _decoded(steps, padded / len(steps) * image.shape[1] / width)


def cut_out(image: Pixels, line: Found) -> Pixels:
    """The line, set straight and level."""
    width, height = max(round(line.length), 1), max(round(line.height), 1)
    along, down = np.meshgrid(np.arange(width) - (width - 1) / 2, np.arange(height) - (height - 1) / 2)
    x, y = line.place(along, down) - 0.5
    return cv2.remap(image, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def resized(image: Pixels, scale: float) -> Pixels:
    size = max(round(image.shape[1] * scale), 1), max(round(image.shape[0] * scale), 1)
    return cv2.resize(image, size, interpolation=_filter(scale))


@cache
def alphabet() -> list[str]:
    """By the reader's numbers. The first stands for no character."""
    return ["", *_session(READER).get_modelmeta().custom_metadata_map["character"].splitlines(), " "]


def _filter(scale: float) -> int:
    return cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC


@cache
def _session(name: str) -> Any:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(os.cpu_count() or 1, MOST_THREADS)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # the language model needs the cores too
    options.enable_cpu_mem_arena = name == READER  # the finder's would keep hundreds of megabytes
    model = importlib.resources.files("rapidocr") / "models" / name
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])


def _run(name: str, image: Pixels) -> Pixels:
    """The networks take blue, green and red, from -1 to 1."""
    planes = np.ascontiguousarray(image.transpose(2, 0, 1)[None, ::-1], np.float32)
    return np.asarray(_session(name).run(None, {"x": planes})[0][0])


def _heat(image: Pixels) -> Pixels:
    """For each pixel, how likely it is to lie in the core of a line."""
    height, width = image.shape[:2]
    image = np.pad(image, ((0, -height % 32), (0, -width % 32), (0, 0)), mode="edge")
    step, strips = max(STRIP_PIXELS // image.shape[1] // 32, 1) * 32, []
    for top in range(0, height, step):
        start = max(top - STRIP_OVERLAP, 0)
        heat = _run(FINDER, image[start : top + step + STRIP_OVERLAP] / np.float32(127.5) - 1)[0]
        strips.append(heat[top - start : top - start + step])
    return np.vstack(strips)[:height, :width]


def _line(outline: Pixels, heat: Pixels) -> Found | None:
    left, top, width, height = cv2.boundingRect(outline)
    core = np.zeros((height, width), np.uint8)
    cv2.drawContours(core, [outline], 0, (1,), cv2.FILLED, offset=(-left, -top))
    weights = heat[top : top + height, left : left + width] * core
    if max(width, height) < 4 or weights.sum() < 0.5 * core.sum():
        return None
    # The axis of the whole core is far steadier than the edges of a rectangle around it.
    moments = cv2.moments(weights)
    angle = math.atan2(2 * moments["mu11"], moments["mu20"] - moments["mu02"]) / 2
    axes = np.array([(math.cos(angle), math.sin(angle)), (-math.sin(angle), math.cos(angle))])
    along, down = axes @ (np.argwhere(core)[:, ::-1] + (left, top)).T
    length, middle = np.ptp(along) + 2, (along.min() + along.max()) / 2
    bow = (2 * (along - middle) / length) ** 2 - 1 / 3
    sag = np.polyfit(bow, down, 1)[0] if length > 8 * (np.ptp(down) + 2) else 0
    sag *= abs(sag) > 0.35 * np.ptp(down)  # less comes from the shapes of the letters
    down = down - sag * bow
    thickness, (x, y) = np.ptp(down) + 2, (middle, (down.min() + down.max()) / 2) @ axes + 0.5
    margin = 1.6 * length * thickness / (length + thickness)  # the network was taught shrunken lines
    return Found(float(x), float(y), float(length + margin), float(thickness + margin), angle, float(sag))


def _has_ink(image: Pixels, line: Found) -> bool:
    """The finder sometimes sees a line in a plain area of colour."""
    core = cut_out(image, line._replace(length=line.length - 0.6 * line.height, height=0.5 * line.height))
    return bool(np.ptp(core, axis=(0, 1)).max() > FAINTEST)


def _decoded(steps: Pixels, step_width: float) -> list[Letter]:
    """Each step gives every character's likelihood. A character lasts for one step or several."""
    best, letters, at = steps.argmax(axis=1), list[Letter](), 0
    for code, run in groupby(best):
        count = len(list(run))
        own = steps[at : at + count]
        if code:
            confidence = 1 if alphabet()[code] == " " else _confidence(own, code)
            letters.append(Letter(alphabet()[code], (at + count / 2) * step_width, confidence))
        elif letters and letters[-1].text != " ":
            rivals = own.max(axis=0)
            space = float(rivals[-1])
            rivals[[0, -1, best[at - 1], best[min(at + count, len(best) - 1)]]] = 0
            if (rival := float(rivals.max())) > RIVAL:
                letters[-1] = letters[-1]._replace(confidence=min(letters[-1].confidence, 1 - rival))
            if space > FAINT_SPACE:  # the ink will decide
                letters.append(Letter(" ", (at + count / 2) * step_width, space))
        at += count
    return letters


def _confidence(steps: Pixels, code: int) -> float:
    """Doubt between two forms of one character, such as s and S, is no doubt about the wording."""
    step, form = steps[steps[:, code].argmax()], _form(alphabet()[code])
    return float(sum(step[other] for other in np.flatnonzero(step > 0.005) if _form(alphabet()[other]) == form))


def _form(letter: str) -> str:
    return unicodedata.normalize("NFKC", letter).casefold().translate(str.maketrans("“”‘’–—−×", "\"\"''---x"))
