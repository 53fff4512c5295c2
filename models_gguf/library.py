"""The user's installed models, their settings, and what checking each model showed."""

import contextlib
import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs
from pydantic import BaseModel, Field, ValidationError

from models_gguf.drafts import write_whole
from models_gguf.errors import ModelError

SHIPPED = Path(__file__).parent / "shipped"  # a library inside a bundle, which is only ever read


class ModelSettings(BaseModel):
    default: str | None = None
    threads: int = Field(default=0, ge=0, le=256)  # 0: choose from the processor
    gpu_layers: int = Field(default=0, ge=0, le=999)

    def thread_count(self) -> int:
        # Half of a large machine's processors are hyper-threads, which slow llama.cpp down.
        processors = os.cpu_count() or 1
        return self.threads or min(processors, max(4, processors // 2))


class QuestionCheck(BaseModel):
    right: int
    cases: int
    threshold: float | None  # None: never trust this model on this question


class _State(BaseModel):
    format: int = 1
    settings: ModelSettings = ModelSettings()
    checks: dict[str, dict[str, QuestionCheck]] = {}  # by the model's hash, then by question
    hashes: dict[str, tuple[int, int, str]] = {}  # by path: size, time of change, hash


@dataclass(frozen=True)
class ModelFile:
    name: str
    path: Path
    sha256: str


class Library:
    """A folder of `NAME.gguf` files beside `models.json`. It belongs to the user, not to a workspace."""

    def __init__(self, folder: Path | None = None) -> None:
        chosen = folder or os.environ.get("TICKCLAUSE_MODELS")
        self.folder = Path(chosen or platformdirs.user_data_path("tickclause", appauthor=False) / "models").absolute()
        self.prefix_folder = self.folder / "prefixes"
        self._file = self.folder / "models.json"

    def installed(self) -> dict[str, Path]:
        return {path.stem.lower(): path for folder in (SHIPPED, self.folder) for path in sorted(folder.glob("*.gguf"))}

    def settings(self) -> ModelSettings:
        own = self._state().settings
        return own if own.default else own.model_copy(update={"default": Library(SHIPPED)._state().settings.default})

    def save_settings(self, settings: ModelSettings) -> None:
        self._save(self._state().model_copy(update={"settings": settings}))

    def locate(self, name_or_file: str) -> Path:
        path = self.installed().get(name_or_file.lower(), Path(name_or_file))
        if not path.is_file():
            raise ModelError(f"There is no model named “{name_or_file}”. `tickclause model list` shows the choices.")
        return path.absolute()

    def find(self, name_or_file: str) -> ModelFile:
        path = self.locate(name_or_file)
        try:
            with path.open("rb") as file:
                if file.read(4) != b"GGUF":
                    raise ModelError(f"{path.name} is damaged or is not a GGUF model. Install or import it again.")
            return ModelFile(path.stem, path, self._hash(path))
        except OSError as error:
            raise ModelError(f"{path.name} cannot be read: {error.strerror}.") from error

    def checks(self, model: ModelFile) -> dict[str, QuestionCheck]:
        return Library(SHIPPED)._state().checks.get(model.sha256, {}) | self._state().checks.get(model.sha256, {})

    def save_checks(self, model: ModelFile, checks: dict[str, QuestionCheck]) -> None:
        state = self._state()
        state.checks[model.sha256] = checks
        self._save(state)

    def _hash(self, path: Path) -> str:
        state, status = self._state(), path.stat()
        size, changed, digest = state.hashes.get(str(path), (0, 0, ""))
        if (size, changed) != (status.st_size, status.st_mtime_ns):
            digest = file_sha256(path)
            state.hashes[str(path)] = (status.st_size, status.st_mtime_ns, digest)
            with contextlib.suppress(ModelError):  # a read-only folder only costs hashing again
                self._save(state)
        return digest

    def _state(self) -> _State:
        try:
            return _State.model_validate_json(self._file.read_bytes()) if self._file.exists() else _State()
        except (OSError, ValidationError) as error:
            raise ModelError(f"{self._file} cannot be read. Delete it, and choose a model again.") from error

    def _save(self, state: _State) -> None:
        try:
            write_whole(self._file, state.model_dump_json(indent=1).encode())
        except OSError as error:
            raise ModelError(f"The model settings cannot be saved in {self.folder}: {error.strerror}.") from error


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
