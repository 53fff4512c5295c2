"""The warm process that runs the damaged files."""

import base64
import contextlib
import sys
import tempfile
import traceback
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from benchmarks.damage.samples import Sample, all_samples, pictures
from benchmarks.damage.witness import falsehood
from models_gguf.child import Message, serve
from pipelines.chain.record import RunRecord
from pipelines.documents.reader import Source
from pipelines.service.errors import USER_ERRORS
from pipelines.service.gathering import gather
from pipelines.service.service import Service

MOST_MEMORY = 2**30
_CRASHES = ("a fault of its own", "stopped unexpectedly", "GB of memory")


class Trial:
    """Runs a sample's tasks on one file, and holds each against the same task on the undamaged sample."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.service = folder, Service(folder / "workspace", "none")
        self._before: dict[tuple[str, str], tuple[RunRecord, set[tuple[str, ...]]]] = {}

    def verdicts(self, sample: Sample, how: str, data: bytes) -> Iterator[tuple[str, str]]:
        for task in sample.tasks:
            try:
                if (sample.name, task) not in self._before:
                    self._before[sample.name, task] = self._run(sample, sample.data, task)
                (before, due), (after, paid) = self._before[sample.name, task], self._run(sample, data, task)
            except Exception:
                yield "crash", traceback.format_exc(-3)
                continue
            said = " ".join([after.error or "", *(words for entry in after.documents for words in entry.unread)])
            if any(sign in said for sign in _CRASHES):
                yield "crash", f"{task}: {said}"
            elif task == "match" and paid:
                is_true = all(any(_is_same(payment, true) for true in due) for payment in paid)
                yield ("pay", "") if is_true else ("false pay", f"{paid} for {due}")
            elif task != "match" and after.outcome == "clear":
                why = falsehood(sample, how, data, task, before, after)
                yield ("false clear", f"{task}: {why}") if why else ("clear", "")
            else:
                yield "refused" if after.outcome == "failed" else "flagged", ""

    def _run(self, sample: Sample, data: bytes, task: str) -> tuple[RunRecord, set[tuple[str, ...]]]:
        """With the total and the account of each invoice that is to be paid."""
        old, new = Source(sample.name, sample.data), Source(sample.name, data)
        if task == "match":
            return self._match(sample, data)
        if task in ("extract", "review"):
            return getattr(self.service, task)(new), set()
        record = self.service.compare(old, new, as_order=task == "compare", as_contract=task == "redline")
        if task == "redline" and record.outcome != "failed":
            with contextlib.suppress(*USER_ERRORS):
                self.service.export_redline(record.id, self.folder / "redline.docx")
        return record, set()

    def _match(self, sample: Sample, data: bytes) -> tuple[RunRecord, set[tuple[str, ...]]]:
        """In a workspace of its own, or every copy but the first would be a duplicate."""
        with tempfile.TemporaryDirectory(dir=self.folder) as name:
            (path := Path(name, sample.name)).write_bytes(data)
            with contextlib.closing(Service(Path(name, "workspace"), "none")) as service:
                own, service._reader = service._reader, self.service._reader  # which is warm
                record = service.match([*sample.beside, *gather([path], service.workspace, service._reader)])
                invoices = record.result.get("invoices", [])
                fields = [service.paper(item["id"]).paper.fields for item in invoices if item["decision"] == "pay"]
                service._reader = own
        return record, {tuple(_plain(one, name) for name in ("total", "bank_account")) for one in fields}


def _is_same(paid: tuple[str, ...], due: tuple[str, ...]) -> bool:
    """Each is a total and an account. An invoice need not name an account."""
    return bool(paid[0]) and abs(Decimal(paid[0]) - Decimal(due[0])) <= Decimal("0.05") and paid[1] in (due[1], "")


def _plain(fields: Message, name: str) -> str:
    return str(fields[name].value).replace(" ", "") if name in fields else ""


def _work() -> None:
    samples, trials = {sample.name: sample for sample in (*all_samples(), *pictures())}, list[Trial]()

    def answer(request: Message) -> Message:
        if not trials:
            trials.append(Trial(Path(request["folder"])))
            _cap_memory()
            for warming in (samples["scan.png"], samples["invoice.pdf"]):
                list(trials[0].verdicts(warming, "", warming.data))
            return {}
        verdicts = trials[0].verdicts(samples[request["name"]], request["how"], base64.b64decode(request["data"]))
        return {"verdicts": list(verdicts), "megabytes": _peak_megabytes()}

    serve(answer)


def _cap_memory() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))  # the document worker inherits it


def _peak_megabytes() -> int:
    if sys.platform != "linux":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10


if __name__ == "__main__":
    _work()
