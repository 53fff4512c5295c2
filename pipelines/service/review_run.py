"""One review: a contract, its packs and its model, put before the chain."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date

from pipelines.chain.phrases import amendment_line
from pipelines.chain.record import Briefing, Finding, RunRecord, Step
from pipelines.chain.runner import Chain, Conclusion, Control, Trace
from pipelines.contracts.contract import Contract
from pipelines.contracts.drafting.checks import check_drafting
from pipelines.contracts.playbooks.format import Playbook, PlaybookFile
from pipelines.contracts.playbooks.judging import judge
from pipelines.contracts.playbooks.loading import choose_playbook, load_playbook
from pipelines.contracts.redline.changes import Turn
from pipelines.contracts.review.pack import ReviewPack
from pipelines.contracts.review.reading import (
    Amendments,
    Extracted,
    describe,
    extracted_from,
    language_doubt,
    read_contract,
)
from pipelines.contracts.review.result import TASK, Verdict
from pipelines.contracts.review.steps import Brief, Matter, align, review_contract
from pipelines.contracts.review.turning import turns
from pipelines.documents.model import Document
from pipelines.documents.reader import Reader
from pipelines.extraction.asker import Asker, ModelAtHand
from pipelines.service.contract_run import tracked_changes
from pipelines.service.pack_book import PLAYBOOK
from pipelines.service.run import Run
from pipelines.values.text import counted

Preview = Callable[[RunRecord, Document], None]


@dataclass
class ReviewRun(Run):
    brief: Brief = field(default_factory=Brief)
    amendments: Amendments = field(default_factory=Amendments)
    preview: Preview | None = None
    amended: str = ""  # what a person changed since the parent run
    settle: Callable[[Extracted], Extracted] = lambda extracted: extracted  # a replay may put back what was read then

    def review(self, reader: Reader, model: Callable[[Trace], ModelAtHand], chain: Chain) -> Conclusion:
        matters: list[Matter] = []

        def extract(trace: Trace) -> Extracted:
            matter = matter_of(self, self._read(reader, trace), self.brief, self.amendments)
            matters.append(matter)
            extracted = extracted_from(matter.contract, self.amendments)
            describe(matter.contract, extracted.terms, matter.pack.types, trace)
            if count := len(self.amendments.terms) + len(self.amendments.passages):
                trace.say(f"Applied {counted(count, 'correction')} that people made to this file")
            if self.amended:
                trace.say(amendment_line(self.record.user, self.amended, self.record.parent))
            self._read_with_model(matter, extracted, model, trace)
            trace.note(counted(len({clause.type for clause in extracted.clauses}), "type") + " of clause")
            return self.settle(extracted)

        extracted = chain.step("extract", extract)
        return review_contract(chain, matters[0], extracted)

    def _read(self, reader: Reader, trace: Trace) -> Document:
        self.require_inputs()
        entry = self.record.documents[0]
        document = reader.read_contract(entry.name, self.inputs[0] or b"", trace.cancel)
        document.unread += language_doubt(document)
        entry.text, entry.unread = document.text, document.unread
        self.documents.append(document)
        if document.revisions:
            self.record.notices.append(f"{tracked_changes(document)} It was read with all of them accepted.")
        return document

    def _read_with_model(
        self, matter: Matter, extracted: Extracted, at_hand: Callable[[Trace], ModelAtHand], trace: Trace
    ) -> None:
        self._show(matter, extracted)
        self.note_model(model := at_hand(trace))
        if model.runtime:
            from pipelines.contracts.terms.second_reading import second_reading

            self.grant(model, TASK)
            asker = Asker(model, matter.pack.questions, [matter.contract.document.sha256], trace)
            for changed in second_reading(matter.contract, extracted.terms | self.amendments.terms, asker):
                extracted.terms |= {name: term for name, term in changed.items() if name not in self.amendments.terms}
                self._show(matter, extracted)
        self.note_limits(model, "terms were read by patterns alone")
        document = matter.contract.document
        self.record.documents[0].unread = document.unread = [*document.unread, *self.note_dropped(model)]

    def _show(self, matter: Matter, extracted: Extracted) -> None:
        """The review as it would end now. It is not stored."""
        if self.preview:
            steps = [Step(name=step.name) for step in self.record.steps]
            record = Chain(self.record.model_copy(update={"steps": steps}), Control()).run(
                lambda chain: review_contract(chain, matter, chain.step("extract", lambda trace: extracted))
            )
            if record.outcome != "failed":
                self.preview(record, matter.contract.document)


def matter_of(run: Run, document: Document, brief: Brief, amendments: Amendments) -> Matter:
    pack = ReviewPack(run.load_pack(TASK))
    contract = read_contract(document, pack.types, amendments.passages)
    playbook, basis = _playbook(run, brief, contract), run.basis
    run.note_pack(playbook.pack)
    basis.brief, basis.playbook = basis.brief or Briefing(**asdict(brief)), playbook.name
    basis.today = basis.today or date.today()
    return Matter(contract, check_drafting(contract), pack, playbook, brief, basis.today)


def _playbook(run: Run, brief: Brief, contract: Contract) -> Playbook:
    if run.pinned is None:
        return load_playbook(brief.playbook or choose_playbook(contract), run.user_packs)
    pack = next(pack for name, pack in run.pinned.items() if name.startswith(PLAYBOOK))
    return Playbook(run.basis.playbook or pack.name, pack, pack.read("playbook.yaml", PlaybookFile))


def turned_verdicts(run: Run, documents: Sequence[Document], brief: Brief, trace: Trace) -> list[tuple[Turn, Finding]]:
    """By patterns alone: no model takes part in a redline."""
    verdicts: list[list[Verdict]] = []
    for document in documents:
        matter = matter_of(run, document, brief, Amendments())
        aligned = align(matter, extracted_from(matter.contract, Amendments()), trace)
        verdicts.append(judge(matter.contract, aligned.terms, matter.playbook, aligned.stance))
        brief = Brief(aligned.stance.us, brief.playbook or matter.playbook.name, aligned.stance.side, is_lenient=True)
    return list(turns(*verdicts))
