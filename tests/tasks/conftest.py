import contextlib

import pytest

from pipelines.documents.reader import Source
from pipelines.service.service import Service
from rules.pack import Pack


@pytest.fixture
def service(tmp_path):
    with contextlib.closing(Service(tmp_path / "workspace", "none")) as opened:
        yield opened


@pytest.fixture
def run(service):
    """Runs a built-in pack, or a task.yaml given as text, on these texts."""

    def run(pack, *texts):
        pack = Pack.of_own("mine", {"task.yaml": pack}) if ":" in pack else pack
        return service.run_pack(pack, [Source.pasted(text) for text in texts])

    return run
