"""One run of the order comparison: its inputs, its pack and its model, put before the chain."""

from collections.abc import Callable
from dataclasses import dataclass

from pipelines.chain.runner import Chain, Conclusion, Trace
from pipelines.documents.reader import Reader
from pipelines.extraction.asker import Asker, ModelAtHand
from pipelines.service.run import Run
from pipelines.trade.compare import compare_orders
from pipelines.trade.order import Doubt, Orders
from pipelines.trade.pack import TASK, OrderPack
from pipelines.trade.reading import read_orders
from pipelines.values.text import counted, one_line


@dataclass
class OrderRun(Run):
    _pack: OrderPack | None = None

    def pack(self) -> OrderPack:
        self._pack = self._pack or OrderPack(self.load_pack(TASK))
        return self._pack

    def task(self, extract: Callable[[Trace], Orders]) -> Callable[[Chain], Conclusion]:
        return lambda chain: compare_orders(chain, chain.step("extract", extract), self.documents, self.pack())

    def extract(self, reader: Reader, model: ModelAtHand, as_order: bool, trace: Trace) -> Orders:
        self.note_model(model)
        self.basis.as_order = as_order
        self.require_inputs()
        pack = self.pack()
        for entry, data in zip(self.record.documents, self.inputs, strict=True):
            document = reader.read(entry.name, data or b"", trace.cancel)
            entry.text, entry.unread = document.text, document.unread
            self.documents.append(document)
            trace.say(f"{entry.name}: {counted(len(document.rows), 'row')} of text")
        self.grant(model, TASK)
        asker = Asker(model, pack.questions, [document.sha256 for document in self.documents], trace)
        orders = read_orders(self.documents, pack.vocabulary, asker, trace, as_order)
        self.note_limits(model, "labels and lines were matched by spelling")
        for words in self.note_dropped(model):
            old, new = (model.dropped[0].about in one_line(document.text) for document in self.documents)
            orders.orders[0 if old and not new else 1].doubts.append(Doubt(message=words))
        return orders
