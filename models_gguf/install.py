"""Brings a model into the library, from the hub or from a disk."""

import contextlib
import re
import shutil
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

from models_gguf.catalogue import CATALOGUE, Listing
from models_gguf.child import Child, ChildError
from models_gguf.download import Progress, download
from models_gguf.errors import CancelledError, ModelError, NotServedError
from models_gguf.library import Library
from models_gguf.policy import require_downloads

CONVERT_SECONDS = 3600


def install(library: Library, name: str | None, progress: Progress, cancel: threading.Event) -> str:
    """Install the named model, or else the best one that the hub serves. Returns its name."""
    wanted = [item for item in CATALOGUE if (item.name == name.lower() if name else not item.for_tests_only)]
    if not wanted:
        raise ModelError(f"There is no model named “{name}”. Choose {', '.join(item.name for item in CATALOGUE)}.")
    for listing in wanted[:-1]:
        with contextlib.suppress(NotServedError):
            return _install(library, listing, progress, cancel)
    return _install(library, wanted[-1], progress, cancel)


def import_model(library: Library, source: Path, progress: Progress, cancel: threading.Event) -> str:
    """Copy a `.gguf` file, or convert a folder of Llama-type safetensors. Returns the model's name."""
    if not source.exists():
        raise ModelError(f"{source} does not exist. Choose a .gguf file or a folder of safetensors.")
    name = re.sub(r"[^\w.-]+", "-", source.resolve().name.lower().removesuffix(".gguf"))
    if name in library.installed():
        raise ModelError(f"A model named “{name}” is installed already. Rename the new one to keep both.")
    with _draft(library, name) as draft:
        if source.is_dir():
            _convert(source, draft, "Q4_K_M", progress, cancel)
        else:
            _copy(library.find(str(source)).path, draft, progress, cancel)
    return name


def _install(library: Library, listing: Listing, progress: Progress, cancel: threading.Event) -> str:
    if listing.name not in library.installed():
        require_downloads(library.folder)
        folder = library.folder / "downloads" / listing.name
        with _draft(library, listing.name) as draft:
            files = [download(listing, file, folder, progress, cancel) for file in listing.files]
            if listing.quantization:
                _convert(folder, draft, listing.quantization, progress, cancel)
            else:
                files[0].replace(draft)
        shutil.rmtree(folder, ignore_errors=True)
    return listing.name


@contextlib.contextmanager
def _draft(library: Library, name: str) -> Iterator[Path]:
    """A file that becomes the model only once it is whole."""
    try:
        library.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=library.folder) as folder:
            draft = Path(folder) / "model.gguf"
            yield draft
            draft.replace(library.folder / f"{name}.gguf")
    except OSError as error:
        raise ModelError(f"The model cannot be saved in {library.folder}: {error.strerror}.") from error


def _copy(source: Path, target: Path, progress: Progress, cancel: threading.Event) -> None:
    size = source.stat().st_size
    with source.open("rb") as reader, target.open("wb") as writer:
        while chunk := reader.read(1 << 22):
            if cancel.is_set():
                raise CancelledError
            writer.write(chunk)
            progress(f"Copying {source.name}", reader.tell(), size)


def _convert(source: Path, target: Path, quantization: str, progress: Progress, cancel: threading.Event) -> None:
    progress("Converting the model, which takes a few minutes", 0, 0)
    request = {"convert": str(source), "target": str(target), "quantization": quantization}
    try:
        with contextlib.closing(Child("models_gguf.worker")) as worker:
            reply = worker.call(request, CONVERT_SECONDS, cancel)
    except ChildError as error:
        raise ModelError(f"The conversion {error}. Check the free memory and disk space, and try again.") from error
    if "error" in reply:
        raise ModelError(reply["error"])
