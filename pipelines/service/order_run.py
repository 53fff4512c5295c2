"""One run of the order comparison: its inputs, its pack and its model, put before the chain."""

from collections.abc import Callable
from dataclasses import dataclass

from pipelines.chain.record import Version
from pipelines.chain.runner import Chain, Conclusion, Trace
from pipelines.documents.reader import Reader
from pipelines.extraction.asker import Asker, ModelAtHand
from pipelines.service.run import Run
from pipelines.trade.compare import compare_orders
from pipelines.trade.order import Orders
from pipelines.trade.pack import TASK, OrderPack
from pipelines.trade.reading import read_orders
from pipelines.values.text import counted


@dataclass
class OrderRun(Run):
    _pack: OrderPack | None = None

    def pack(self) -> OrderPack:
        self._pack = self._pack or OrderPack(self._load_pack(TASK))
        return self._pack

    def task(self, extract: Callable[[Trace], Orders]) -> Callable[[Chain], Conclusion]:
        return lambda chain: compare_orders(chain, chain.step("extract", extract), self.documents, self.pack())

    def extract(self, reader: Reader, model: ModelAtHand, as_order: bool, trace: Trace) -> Orders:
        record = self.record
        if model.runtime:
            record.mode, record.model = (
                "model",
                Version(name=model.runtime.model.name, sha256=model.runtime.model.sha256),
            )
        if self._missing:
            raise self._missing[0]
        pack = self.pack()
        for entry, data in zip(record.documents, self.inputs, strict=True):
            document = reader.read(entry.name, data or b"", trace.cancel)
            entry.text, entry.unread = document.text, document.unread
            self.documents.append(document)
            trace.say(f"{entry.name}: {counted(len(document.rows), 'row')} of text")
        asker = Asker(model, pack.questions, [document.sha256 for document in self.documents], trace)
        orders = read_orders(self.documents, pack.vocabulary, asker, trace, as_order)
        if model.problem:
            record.mode = "fallback"
            record.notices.append(f"{model.problem} This is a fallback run: labels and lines were matched by spelling.")
        if model.skipped:
            record.notices.append(
                f"The model's token budget ran out, with {counted(model.skipped, 'question')} unasked."
            )
        return orders
