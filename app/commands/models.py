"""`tickclause model`."""

import dataclasses
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.options import CLEAR, Options, Work, command_group, tell

if TYPE_CHECKING:
    from pipelines.service.models import Models, Progress


def group() -> typer.Typer:
    works: dict[str, Work] = {
        "list": list_all,
        "install": install,
        "import": bring,
        "use": use,
        "check": check,
        "settings": settings,
        "retry": retry,
        "forbid-downloads": forbid_downloads,
    }
    about = "Install, choose and check the local model. By itself, this lists the models."
    return command_group(about, works)


def list_all(options: Options) -> int:
    """Show the catalogue, what is installed, and the default."""
    from app.output.lists import print_models
    from app.output.plain import print_json
    from app.output.terminal import print_line
    from app.wiring import models_for

    with models_for(options) as models:
        standing, ban = models.standing(), models.downloads_forbidden_by()
        if options.json:
            entries = [dataclasses.asdict(entry) for entry in models.entries()]
            print_json({"models": entries, "standing": dataclasses.asdict(standing), "downloads": ban is None})
            return CLEAR
        print_models(models.entries(), models.library.folder)
    if standing.is_down or standing.failures:
        print_line(standing.words)
    if ban:
        print_line(f"Downloads are turned off, by {ban}.")
    return CLEAR


def install(
    options: Options,
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="Left out: the best that is served.")] = None,
) -> int:
    """Download a model, make it the default and check it."""
    return _add(options, lambda models, progress, cancel: models.install(name, progress, cancel))


def bring(
    options: Options,
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A .gguf file, or a folder of safetensors.")],
) -> int:
    """Bring in a model from a disk, make it the default and check it."""
    return _add(options, lambda models, progress, cancel: models.import_from(path, progress, cancel))


def use(
    options: Options, name: Annotated[str, typer.Argument(metavar="NAME", help="An installed model, or none.")]
) -> int:
    """Choose the default model."""
    from app.wiring import models_for

    with models_for(options) as models:
        models.use(name)
        default = models.current()
    return tell(options, {"default": default}, f"Runs now use {default or 'no model: they are fallback runs'}.")


def check(
    options: Options,
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="Left out: the model in use.")] = None,
) -> int:
    """Try a model on built-in cases. That sets how far its answers are trusted."""
    from app.output.lists import print_checks
    from app.output.plain import print_json
    from app.output.progress import progress_bar
    from app.wiring import cancel_on_interrupt, models_for

    with models_for(options) as models, cancel_on_interrupt() as cancel, progress_bar() as progress:
        name = name or models.current()
        checks = models.check(name, progress, cancel)
    if options.json:
        print_json({"model": name, "checks": {topic: found.model_dump() for topic, found in checks.items()}})
    else:
        print_checks(checks)
    return CLEAR


def settings(
    options: Options,
    threads: Annotated[
        int | None, typer.Option("--threads", metavar="N", min=0, max=256, help="0 chooses by processor.")
    ] = None,
    gpu_layers: Annotated[
        int | None, typer.Option("--gpu-layers", metavar="N", min=0, max=999, help="0 uses no GPU.")
    ] = None,
) -> int:
    """Show or set the model's threads and GPU layers."""
    from app.wiring import models_for

    with models_for(options) as models:
        now = models.settings()
        if threads is not None or gpu_layers is not None:
            models.configure(
                now.threads if threads is None else threads, now.gpu_layers if gpu_layers is None else gpu_layers
            )
            now = models.settings()
    words = f"Threads: {now.thread_count()}{'' if now.threads else ' (automatic)'}. GPU layers: {now.gpu_layers}."
    return tell(options, {"threads": now.threads, "gpu_layers": now.gpu_layers}, words)


def retry(options: Options) -> int:
    """Let the next run try a model that kept failing, without waiting."""
    from app.wiring import models_for

    with models_for(options) as models:
        models.retry_now()
        name = models.current()
    return tell(options, {"model": name}, f"The next run tries {name}." if name else "No model is in use.")


def forbid_downloads(
    options: Options,
    all_users: Annotated[
        bool, typer.Option("--all-users", help="On the whole machine. This needs an administrator's rights.")
    ] = False,
) -> int:
    """Turn model downloads off for good. Models can still be imported from a disk."""
    from app.wiring import models_for

    with models_for(options) as models:
        file = models.forbid_downloads(all_users)
    words = f"Downloads are turned off for {'every user of this machine' if all_users else 'you'}, by {file}."
    return tell(options, {"downloads": False, "file": str(file)}, words)


def _add(options: Options, fetch: Callable[["Models", "Progress", threading.Event], str]) -> int:
    from app.output.progress import progress_bar
    from app.wiring import cancel_on_interrupt, models_for

    with models_for(options) as models, cancel_on_interrupt() as cancel, progress_bar() as progress:
        name = fetch(models, progress, cancel)
        is_default = models.settings().default == name
    words = f"{name} is installed{', and is the default' if is_default else ''}."
    return tell(options, {"model": name, "default": is_default}, words)
