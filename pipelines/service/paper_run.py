"""One reading of a file's orders, delivery notes, invoices or credit notes."""

from collections.abc import Callable
from dataclasses import dataclass

from pipelines.chain.phrases import WITH_HABITS
from pipelines.chain.runner import Chain, Conclusion, Trace
from pipelines.documents.model import Document
from pipelines.documents.reader import Reader
from pipelines.extraction.asker import Asker, ModelAtHand
from pipelines.service.run import Run
from pipelines.trade.order import Doubt
from pipelines.trade.paper import Habits, Paper, Papers
from pipelines.trade.papers.pack import PaperPack, load_paper_pack
from pipelines.trade.papers.reading import read_papers
from pipelines.trade.papers.steps import check_papers
from pipelines.values.text import counted

FALLBACK = "headings and labels were matched by spelling"
HabitsOf = Callable[[Paper], Habits]


@dataclass
class PaperRun(Run):
    _pack: PaperPack | None = None

    def pack(self) -> PaperPack:
        self._pack = self._pack or load_paper_pack(self.load_pack)
        return self._pack

    def task(self, extract: Callable[[Trace], Papers]) -> Callable[[Chain], Conclusion]:
        return lambda chain: check_papers(chain, chain.step("extract", extract), self.documents[0], self.pack())

    def extract(self, reader: Reader, model: ModelAtHand, habits: HabitsOf, trace: Trace) -> Papers:
        self.note_model(model)
        self.require_inputs()
        self.documents.append(self.open(0, reader, trace))
        papers = self.read(self.documents[0], 0, model, habits, trace)
        self.note_limits(model, FALLBACK)
        trace.note(f"{counted(sum(len(paper.lines) for paper in papers), 'line')} read")
        return Papers(papers=papers)

    def open(self, index: int, reader: Reader, trace: Trace) -> Document:
        entry = self.record.documents[index]
        document = reader.read(entry.name, self.inputs[index] or b"", trace.cancel)
        entry.text, entry.unread = document.text, document.unread
        trace.say(f"{entry.name}: {counted(len(document.rows), 'row')} of text")
        return document

    def read(self, document: Document, index: int, model: ModelAtHand, habits: HabitsOf, trace: Trace) -> list[Paper]:
        """Each file has a budget of its own. A doubt about dropped readings follows its papers into the ledger."""
        self.grant(model, self.pack().pack.name)
        papers = self._read_with_habits(document, index, model, habits, trace)
        for words in self.note_dropped(model, document.name):
            for paper in papers:
                paper.doubts.append(Doubt(message=words))
        return papers

    def _read_with_habits(
        self, document: Document, index: int, model: ModelAtHand, habits: HabitsOf, trace: Trace
    ) -> list[Paper]:
        """Whose habits apply is known only once the supplier has been read."""
        asker = Asker(model, self.pack().questions, [document.sha256], trace)
        papers = list(read_papers(document, index, self.pack(), asker, trace))
        wanted = [habits(paper) for paper in papers]
        for known in {own.model_dump_json(): own for own in wanted if own != Habits()}.values():
            trace.say(f"{document.name}: {WITH_HABITS}")
            again = list(read_papers(document, index, self.pack(), asker, trace, known))
            if len(again) != len(papers):  # the meaning of a list's column can change how it divides
                return again if all(own == known for own in wanted) else papers
            papers = [new if own == known else old for old, new, own in zip(papers, again, wanted, strict=True)]
        return papers
