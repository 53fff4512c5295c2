import contextlib
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pytest

from pipelines.service.service import Service
from storage.audit import Stamp
from storage.store import Content
from tests.service import papers
from tests.trade.orders import SAVED_ORDER, source

DEARER = SAVED_ORDER.replace("12.50,2500.00", "13.60,2720.00")


class Made(NamedTuple):
    folder: Path
    compared: str
    matched: str
    stamp: Stamp


@pytest.fixture(scope="session")
def made(tmp_path_factory: pytest.TempPathFactory) -> Made:
    """Records 1 to 3 are a comparison and a decision, 4 holds two cached replies, and then comes a match."""
    folder = tmp_path_factory.mktemp("made") / "workspace"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TICKCLAUSE_MODELS", str(folder.with_name("models")))
        with contextlib.closing(Service(folder, "none")) as service:
            compared = service.compare(source(SAVED_ORDER), source(DEARER))
            service.decide(compared.id, compared.findings[0].id, "accepted", "Agreed by telephone.")
            service._store.keep_replies({key: Content(key.encode(), ["a file"]) for key in ("yes", "no")})
            matched = service.match([papers.order(), papers.delivery("DN-1", 100), papers.invoice("RE-1", 100, "5.00")])
            found = service.verify()
    return Made(folder, compared.id, matched.id, Stamp(found.events, found.head))


@pytest.fixture
def service(made: Made, tmp_path: Path) -> Iterator[Service]:
    shutil.copytree(made.folder, tmp_path / "workspace")
    with contextlib.closing(Service(tmp_path / "workspace", "none")) as service:
        yield service
