"""Lays out a model with its thresholds, so that the people who get it never wait for a check."""

import contextlib
import shutil
import threading
from pathlib import Path

from models_gguf.catalogue import CATALOGUE
from models_gguf.errors import ModelError
from models_gguf.library import Library, ModelSettings
from pipelines.service.workspace import open_models

CATALOGUE_LICENCE = Path(__file__).parent / "texts" / "Apache-2.0.txt"


def prepare(name_or_file: str, licence: Path | None, work: Path, folder: Path) -> None:
    builders, kept, shipped = Library(), Library(work / "checked"), Library(folder)
    model = kept.find(str(builders.locate(name_or_file)))
    name = model.name.lower()
    if not licence and name not in (listing.name for listing in CATALOGUE):
        raise ModelError(f"Give the licence of {model.path.name} with --model-licence.")
    kept.save_checks(model, builders.checks(model) | kept.checks(model))
    # No workspace, so that the questions are the built-in ones and none of the builder's own.
    with contextlib.closing(open_models(work / "no-workspace")) as models:
        models.library = kept
        if models.unchecked(str(model.path)):
            print(f"Checking {name}. This happens once.", flush=True)
            models.check(str(model.path), lambda *progress: None, threading.Event())
    shipped.save_checks(model, kept.checks(model))
    shipped.save_settings(ModelSettings(default=name))
    shutil.copyfile(model.path, folder / f"{name}.gguf")
    shutil.copyfile(licence or CATALOGUE_LICENCE, folder / f"{name}.licence.txt")
