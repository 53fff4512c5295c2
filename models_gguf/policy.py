"""The switch that turns model downloads off. It is a file, and nothing in Tickclause removes it."""

import os
import sys
from pathlib import Path

import platformdirs

from models_gguf.errors import ModelError

FILE_NAME = "no-downloads"


def machine_folder() -> Path:
    """On Linux and macOS, a place that no variable of the user's can move."""
    fixed = {"linux": "/etc/tickclause", "darwin": "/Library/Application Support/tickclause"}
    return Path(fixed.get(sys.platform) or platformdirs.site_config_path("tickclause", appauthor=False))


def forbidding_file(models: Path) -> Path | None:
    files = (machine_folder() / FILE_NAME, models / FILE_NAME)
    return next((file for file in files if os.path.lexists(file)), None)


def forbid_downloads(folder: Path) -> Path:
    file = folder / FILE_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file.write_text("While this file exists, Tickclause downloads nothing.\n", encoding="utf-8")
    except OSError as error:
        raise ModelError(f"{file} cannot be written ({error.strerror}). Do this as an administrator.") from error
    return file


def require_downloads(models: Path) -> None:
    if file := forbidding_file(models):
        raise ModelError(f"Model downloads are turned off, by {file}. Import a model from a disk instead.")
