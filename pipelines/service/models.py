"""Installing, choosing and checking models, and the one that is running."""

import contextlib
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from models_gguf import policy
from models_gguf.catalogue import CATALOGUE
from models_gguf.errors import ModelError
from models_gguf.failures import Failures
from models_gguf.library import Library, ModelFile, ModelSettings, QuestionCheck
from models_gguf.runtime import Runtime
from pipelines.chain.record import Version
from pipelines.extraction.asker import ModelAtHand
from pipelines.extraction.cache import ReplyCache
from pipelines.extraction.calibration import check_model
from pipelines.extraction.questions import Question

Progress = Callable[[str, int, int], None]  # what is happening, how much is done, how much in all (0 if unknown)
NO_MODEL = "none"


@dataclass(frozen=True)
class ModelEntry:
    name: str
    about: str
    installed: bool
    default: bool
    for_tests_only: bool
    size: int | None  # in bytes, once installed


@dataclass(frozen=True)
class ModelStanding:
    model: str | None  # the chosen one
    is_down: bool = False  # it is missing, or has failed too often in a row
    stand_in: str | None = None  # what runs use meanwhile
    retry_at: str | None = None  # None while every run tries it
    failures: int = 0
    words: str = ""


class Models:
    def __init__(self, library: Library, chosen: str | None, questions: Callable[[], dict[str, Question]]) -> None:
        """`chosen` is a name, a file or `NO_MODEL`, and takes the place of the user's default."""
        self.library, self._chosen, self._questions = library, chosen, questions
        self.runtime: Runtime | None = None
        self._failures = Failures(library.folder)
        self._running: tuple[ModelFile, int, int] | None = None

    def entries(self) -> list[ModelEntry]:
        installed, default = self.library.installed(), self.library.settings().default
        listed = {item.name: item for item in CATALOGUE}
        return [
            ModelEntry(
                name,
                listed[name].about if name in listed else "Imported.",
                name in installed,
                name == default,
                name in listed and listed[name].for_tests_only,
                installed[name].stat().st_size if name in installed else None,
            )
            for name in {**listed, **installed}
        ]

    def current(self) -> str | None:
        """The name or file of the model that the next run will use."""
        name = self._chosen or self.library.settings().default
        return None if name == NO_MODEL else name

    def use(self, name: str) -> None:
        """Make an installed model, or `NO_MODEL`, the default."""
        name = name.lower()
        if name != NO_MODEL and name not in self.library.installed():
            raise ModelError(f"No model named “{name}” is installed. `tickclause model list` shows the choices.")
        self._chosen = None
        self._failures.note(name, None)
        self.library.save_settings(self.settings().model_copy(update={"default": name}))

    def settings(self) -> ModelSettings:
        return self.library.settings()

    def configure(self, threads: int, gpu_layers: int) -> None:
        default = self.settings().default
        self.library.save_settings(ModelSettings(default=default, threads=threads, gpu_layers=gpu_layers))
        self.retry_now()  # the old settings may have been the cause

    def standing(self) -> ModelStanding:
        """Quick: it starts no model."""
        name = None
        try:
            if not (name := self.current()):
                return ModelStanding(None, words="No model is in use.")
            streak = self._failures.of(self._key(name))
            if not streak.is_resting:
                self.library.locate(name)
        except ModelError as error:
            return ModelStanding(name, True, words=str(error))
        shown = Path(name).name
        if streak.retry_at is None:
            words = f"{shown} failed when it was last used. {streak.problem}" if streak.count else f"{shown} is ready."
            return ModelStanding(name, failures=streak.count, words=words)
        failed = f"{shown} failed {streak.count} times in a row. {streak.problem}"
        if not streak.is_resting:
            return ModelStanding(name, True, failures=streak.count, words=f"{failed} The next run tries it again.")
        other = self._second_choice(name)
        words = f"{failed} It will be tried again from {streak.retry_at.astimezone():%H:%M}."
        words += f" Until then, {other} stands in." if other else ""
        return ModelStanding(name, True, other, streak.retry_at.isoformat(timespec="seconds"), streak.count, words)

    def notices(self, used: Version | None) -> list[str]:
        """For a run that used this model."""
        standing = self.standing() if used else ModelStanding(None)
        return [standing.words] if used and used.name.lower() == standing.stand_in else []

    def retry_now(self) -> None:
        """Forget the chosen model's failures, so that the next run tries it."""
        if name := self.current():
            self._failures.note(self._key(name), None)

    def downloads_forbidden_by(self) -> Path | None:
        return policy.forbidding_file(self.library.folder)

    def forbid_downloads(self, for_all_users: bool = False) -> Path:
        """For good. Returns the file that says so."""
        return policy.forbid_downloads(policy.machine_folder() if for_all_users else self.library.folder)

    def install(self, name: str | None, progress: Progress, cancel: threading.Event) -> str:
        """Download the named model, or the best that the hub serves. It is then checked and chosen."""
        from models_gguf.install import install  # the only way to the network

        return self._adopt(install(self.library, name, progress, cancel), progress, cancel)

    def import_from(self, source: Path, progress: Progress, cancel: threading.Event) -> str:
        """Bring in a `.gguf` file or a folder of safetensors. It is then checked and chosen."""
        from models_gguf.install import import_model

        name = import_model(self.library, source, progress, cancel)
        try:
            self._start(name).load(cancel)
        except ModelError:
            self.close()
            self.library.locate(name).unlink()  # our own copy, which would block a second try
            raise
        return self._adopt(name, progress, cancel)

    def check(self, name: str | None, progress: Progress, cancel: threading.Event) -> dict[str, QuestionCheck]:
        """Try a model on the built-in cases, and set how far each kind of answer is trusted.

        If some questions have no threshold yet, as after an update, only those are tried.
        """
        if not (name := name or self.current()):
            raise ModelError("There is no model to check. Install or import one first.")
        runtime, questions = self._start(name), self._questions()
        wanted = self.unchecked(name) or questions
        checks = check_model(runtime, wanted, lambda *done: progress(f"Checking {runtime.model.name}", *done), cancel)
        self.library.save_checks(runtime.model, checks := self.library.checks(runtime.model) | checks)
        return {topic: checks[question.check_name(topic)] for topic, question in questions.items()}

    def try_questions(self, questions: dict[str, Question], cancel: threading.Event) -> dict[str, QuestionCheck]:
        """By topic. A wording that the model has been tried on is not tried again."""
        if not (questions := {topic: item for topic, item in questions.items() if item.checks}):
            return {}
        if not (name := self.current()):
            raise ModelError("This pack's cases test its prompts, so they need a model. Install or choose one first.")
        runtime = self._start(name)
        checks = self.library.checks(runtime.model)
        if fresh := {topic: item for topic, item in questions.items() if item.check_name(topic) not in checks}:
            self.library.save_checks(
                runtime.model, checks := checks | check_model(runtime, fresh, lambda *_: None, cancel)
            )
        return {topic: checks[question.check_name(topic)] for topic, question in questions.items()}

    def unchecked(self, name: str) -> dict[str, Question]:
        """The questions that this model has not been tried on in their present wording."""
        checked = self.library.checks(self.library.find(name))
        return {topic: item for topic, item in self._questions().items() if item.check_name(topic) not in checked}

    def warm_up(self) -> None:
        """For a run that is likely to ask: the model loads while the files are read."""
        if (standing := self.standing()).model and not (standing.is_down or standing.failures):
            with contextlib.suppress(ModelError):
                self.library.find(standing.model)  # unlike `_start`, this counts no failure, which the run will
                self._start(standing.model).warm_up()

    def at_hand(self, cache: ReplyCache, cancel: threading.Event) -> ModelAtHand:
        """For one run. A model that cannot be used is no error: the run falls back and says why."""
        standing = self.standing()
        if not (name := standing.stand_in if standing.retry_at else standing.model):
            return ModelAtHand(problem=standing.words)
        try:
            runtime = self._start(name)
            if not (checks := self.library.checks(runtime.model)):
                runtime.load(cancel)  # a checked file is known to load, so it starts only when it is needed
            return ModelAtHand(runtime, cache, checks)
        except ModelError as error:
            return ModelAtHand(problem=str(error))

    def close(self) -> None:
        if self.runtime:
            self.runtime.close()

    def _start(self, name: str) -> Runtime:
        settings, report = self.settings(), partial(self._failures.note, self._key(name))
        try:
            model = self.library.find(name)
        except ModelError as error:
            if name == settings.default or name.lower() in self.library.installed() or Path(name).is_file():
                report(str(error))  # a mistyped name is no failure of a model
            raise
        wanted = (model, settings.threads, settings.gpu_layers)
        if self.runtime is None or wanted != self._running:
            self.close()
            self.runtime, self._running = Runtime(model, settings, self.library.prefix_folder), wanted
        self.runtime.report = report
        return self.runtime

    def _key(self, name: str) -> str:
        """One spelling for each model: its name if it is installed, else its path."""
        is_file = name.lower() not in self.library.installed() and Path(name).is_file()
        return str(Path(name).absolute()) if is_file else name.lower()

    def _second_choice(self, failed: str) -> str | None:
        """By the catalogue's merit, then imported ones, and last one that is meant for tests."""
        others = (
            entry
            for entry in sorted(self.entries(), key=lambda entry: entry.for_tests_only)
            if entry.installed and entry.name != self._key(failed) and not self._failures.of(entry.name).is_resting
        )
        return next((entry.name for entry in others), None)

    def _adopt(self, name: str, progress: Progress, cancel: threading.Event) -> str:
        is_toy = any(item.name == name and item.for_tests_only for item in CATALOGUE)
        if not (is_toy and self.settings().default):
            self.use(name)
        if self.unchecked(name):
            self.check(name, progress, cancel)
        return name
