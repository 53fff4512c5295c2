"""The pages of a picture file, as pixels."""

import contextlib
import io
import math
import warnings
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageOps

from pipelines.documents.ocr.engine import Pixels
from pipelines.documents.ocr.scan import MOST_PAGES, TOO_MANY_PAGES
from pipelines.errors import InputError

MOST_PIXELS = 80_000_000
LONGEST_SIDE = 30_000
KEPT_PIXELS = 13_000_000  # more show nothing more of print
TOO_LARGE = (
    f"it is a picture of more than {MOST_PIXELS // 10**6} million pixels, or {LONGEST_SIDE:,} on one side. "
    "Scan it at 300 dpi, or save it smaller."
)
_FORMATS = ("PNG", "JPEG", "TIFF", "BMP", "WEBP")
_SUBFILE_TYPE, _THUMBNAIL = 254, 1


def frames_of(data: bytes) -> list[int]:
    """Which of the file's frames are pages. Only in a TIFF are they more than other views of the first."""
    with _opened(data) as picture:
        frames = []
        for frame in range(getattr(picture, "n_frames", 1) if picture.format == "TIFF" else 1):
            picture.seek(frame)
            if frame and picture.getexif().get(_SUBFILE_TYPE, 0) & _THUMBNAIL:
                continue
            if picture.width * picture.height > MOST_PIXELS or max(picture.size) > LONGEST_SIDE:
                raise InputError(TOO_LARGE)
            frames.append(frame)
            if len(frames) > MOST_PAGES:
                raise InputError(TOO_MANY_PAGES)
        return frames


def pixels_of(data: bytes, frame: int) -> Pixels:
    with _opened(data) as picture:
        picture.seek(frame)
        across, down = (float(side) for side in picture.info.get("dpi", (1, 1)))
        image = _on_white(picture)
        # A fax has half as many rows to the inch as columns.
        stretch = across / down if down and 0.3 < across / down < 3 else 1
        scale = min(math.sqrt(KEPT_PIXELS / (image.width * image.height * stretch)), 1)
        size = max(round(image.width * scale), 1), max(round(image.height * scale * stretch), 1)
        return np.asarray(image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2))


@contextlib.contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        # Pillow warns of odd tags, and of sizes that are refused here anyway.
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as picture:
            yield picture
    except Image.DecompressionBombError as error:
        raise InputError(TOO_LARGE) from error
    except (OSError, SyntaxError, ValueError, EOFError, TypeError) as error:
        raise InputError("it is damaged, or is not a picture. Ask for a new copy.") from error


def _on_white(picture: Image.Image) -> Image.Image:
    image = ImageOps.exif_transpose(picture)
    if image.mode.startswith(("I", "F")):  # converting would cut deep grey off at 255
        values = np.asarray(image, np.float32)
        image = Image.fromarray((values * (255 / max(values.max(), 1e-6))).clip(0, 255).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")
