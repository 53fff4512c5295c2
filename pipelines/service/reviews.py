"""The part of the service that reviews contracts. What does the work is slow to import, and loads on first need."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pipelines.chain.phrases import OTHER_BRIEF
from pipelines.chain.record import Decision, Finding, RunRecord
from pipelines.chain.runner import Chain, Conclusion, Control, Trace
from pipelines.contracts.contract import Contract, Party
from pipelines.contracts.redline.changes import TASK as REDLINE
from pipelines.contracts.redline.changes import Turn
from pipelines.contracts.review.carrying import carried
from pipelines.contracts.review.result import TASK, Review
from pipelines.documents.model import Document
from pipelines.documents.reader import Source
from pipelines.errors import InputError
from pipelines.reports.saving import check_name, draft_of
from pipelines.service.contract_run import tracked_changes
from pipelines.service.history import new_record, now, user
from pipelines.service.identity import author_now
from pipelines.service.run import Run
from pipelines.service.workspace import Workspace
from pipelines.values.text import shorten, trim
from rules.pack import PackError

if TYPE_CHECKING:
    from pipelines.contracts.redline.compare import Turning
    from pipelines.contracts.review.reading import Amendments
    from pipelines.contracts.review.steps import Brief
    from pipelines.service.review_run import Preview, ReviewRun

MOST_FILES, LONGEST_PASSAGE = 2000, 2000
# Those that cannot be read are among them, so that a folder's table names them and says why.
_CONTRACT_ENDINGS = (".docx", ".pdf", ".txt", ".md", ".doc", ".rtf", ".odt", ".wps")


class Reviews(Workspace):
    def review(
        self,
        source: Source,
        party: str | None = None,
        playbook: str | None = None,
        control: Control | None = None,
        side: str | None = None,
        preview: Preview | None = None,
        lenient: bool = False,
    ) -> RunRecord:
        """`preview` gets the findings before the model reads, and after each of its readings.

        If `lenient`, a contract that does not have the party is reviewed without a side. Corrections that were made
        to this file before still hold.
        """
        from pipelines.contracts.review.reading import Amendments
        from pipelines.contracts.review.steps import Brief
        from pipelines.service.review_run import ReviewRun

        run = ReviewRun(new_record(TASK), self._packs(), brief=Brief(party, playbook, side, lenient), preview=preview)
        run.take([source])
        if last := self.last_review(run.record.documents[0].sha256):
            run.amendments = Amendments.of(last)
        elif not run.missing:  # a file that was reviewed before has its replies stored
            self.models.warm_up()
        return self._review(run, self._earlier_reviews(run.record.documents[0].sha256), control)

    def playbooks(self) -> dict[str, str]:
        """Each one's name and title."""
        from pipelines.contracts.playbooks.loading import playbook_names

        return playbook_names(self._packs())

    def sides(self, playbook: str) -> list[str]:
        from pipelines.contracts.playbooks.loading import load_playbook

        return load_playbook(playbook, self._packs()).sides

    def parties(self, document: Document) -> list[Party]:
        from pipelines.contracts.clauses.sentences import sentences_of
        from pipelines.contracts.terms.parties import find_parties

        return find_parties(Contract(document, sentences_of(document)))

    def last_review(self, document: str) -> RunRecord | None:
        """Of the file with this hash."""
        return next((self._history.record(run) for run, _ in self._history.runs_with(document, TASK)), None)

    def rejudge(
        self, run: str, party: str | None, playbook: str | None, side: str | None = None, control: Control | None = None
    ) -> RunRecord:
        """A new run for another party or playbook, with the corrections of this one."""
        from pipelines.contracts.review.steps import Brief

        return self._amended(run, lambda review, amendments: OTHER_BRIEF, control, Brief(party, playbook, side))

    def correct_term(self, run: str, name: str, text: str, control: Control | None = None) -> RunRecord:
        """A new run with one term as a person typed it. Empty text removes it."""
        from pipelines.contracts.review.corrections import corrected_term

        def change(review: Review, amendments: Amendments) -> str:
            amendments.terms[name] = corrected_term(review, name, text)
            return f"set “{review.labels[name].text}” to “{text.strip()}”"

        return self._amended(run, change, control)

    def mark_passage(
        self, run: str, clause_type: str, start: int, end: int, control: Control | None = None
    ) -> RunRecord:
        """A new run in which these characters are a clause of this type."""
        text = self._finished(run, TASK).documents[0].text
        start, end = trim(text, max(start, 0), min(end, len(text)))

        def change(review: Review, amendments: Amendments) -> str:
            if clause_type not in review.clause_labels:
                raise InputError(
                    f"There is no type of clause “{clause_type}”. Choose among {', '.join(review.clause_labels)}."
                )
            if not 0 < end - start <= LONGEST_PASSAGE:
                raise InputError(f"Mark a sentence or a paragraph, of at most {LONGEST_PASSAGE:,} characters.")
            amendments.passages.append((clause_type, start, end))
            return f"marked “{shorten(text[start:end], 60)}” as {review.clause_labels[clause_type]}"

        return self._amended(run, change, control)

    def mark_words(self, run: str, clause_type: str, words: str, control: Control | None = None) -> RunRecord:
        """As `mark_passage`, for words that stand just once in the contract."""
        from pipelines.contracts.review.corrections import place_of

        text = self._finished(run, TASK).documents[0].text
        return self.mark_passage(run, clause_type, *place_of(words, text), control)

    def propose(
        self, run: str, finding: str, wording: str | None = None, comment: str | None = None, note: str = ""
    ) -> Decision:
        """Chooses wording to send back. What is left out is the playbook's. The note stays with us."""
        record = self._finished(run, TASK)
        offered = next((item.proposal for item in Review.of(record).verdicts if item.rule == finding), None)
        if offered is None:
            raise InputError(f"The playbook has no wording for “{finding}” in this contract.")
        words, remark = (
            own if given is None else given.strip()
            for given, own in ((wording, offered.wording), (comment, offered.comment))
        )
        if not words and offered.start == offered.end:
            raise InputError("Give the wording of the clause that is to be added.")
        made = Decision(
            finding=finding,
            decision="proposed",
            reason=note.strip(),
            user=user(),
            at=now(),
            wording=words,
            comment=remark,
        )
        return self._keep(record, made)

    def contract_files(self, paths: Sequence[Path]) -> list[Path]:
        """With each folder's contracts in its place, from its subfolders too."""
        files: list[Path] = []
        for path in paths:
            found = _contracts_in(path) if path.is_dir() else [path]
            if not found:
                raise InputError(f"The folder {path} holds no Word, PDF, text or Markdown file.")
            files += found
        if len(files) > MOST_FILES:
            raise InputError(f"Those are more than {MOST_FILES:,} files. Review a smaller folder.")
        return list(dict.fromkeys(files))

    def export_terms(self, runs: Sequence[str], path: Path) -> None:
        """The terms of these reviews, as one Excel table."""
        from pipelines.contracts.review.portfolio import terms_table
        from pipelines.contracts.review.workbook import terms_workbook

        check_name(path, (".xlsx",), "table of terms")
        records = [self.run(run) for run in runs]
        with draft_of(path, "table", [record.documents[0].sha256 for record in records]) as draft:
            table = terms_table(records)
            stamp = self.exports.log(path, "table of terms", [record.id for record in records])
            draft.write_bytes(terms_workbook(table, stamp))

    def _export_wording(self, record: RunRecord, path: Path) -> list[str]:
        from pipelines.contracts.review.sendback import marked_up, proposals_to_send
        from pipelines.contracts.tracked.marks import Author

        check_name(path, (".docx",), "Word file")
        proposals = proposals_to_send(Review.of(record).verdicts, self._history.decisions(record.id))
        (document,) = self._history.documents(record)
        data, remarks = marked_up(document, self._input(record.id, 0), proposals, Author(*author_now()))
        with draft_of(path, "redline", [document.sha256]) as draft:
            draft.write_bytes(data)
        self.exports.log(path, "proposed wording", [record.id])
        if document.revisions:
            remarks.append(f"{tracked_changes(document)} In this copy they are accepted, and only yours are marked.")
        return remarks if proposals else [*remarks, "There is no wording to propose, so this copy has no changes."]

    def _turning(self, run: Run, party: str | None, playbook: str | None, side: str | None) -> Turning | None:
        self.people.allow_playbook(playbook)
        earlier = None if party or playbook else self.last_review(run.record.documents[0].sha256)
        if not (party or playbook or earlier):
            return None
        from pipelines.contracts.review.steps import Brief
        from pipelines.service.review_run import turned_verdicts

        if earlier is None:
            return lambda documents, trace: turned_verdicts(run, documents, Brief(party, playbook, side), trace)

        def unasked(documents: Sequence[Document], trace: Trace) -> list[tuple[Turn, Finding]]:
            try:
                return turned_verdicts(run, documents, self._brief_of(earlier, True), trace)
            except PackError as error:
                run.record.notices.append(f"The earlier review's playbook was not applied. {error}")
                return []

        return unasked

    def _brief_of(self, record: RunRecord, is_lenient: bool) -> Brief:
        from pipelines.contracts.review.steps import Brief

        review = Review.of(record)
        return Brief(review.stance.us, record.step("align").output["source"], review.stance.side, is_lenient)

    def _earlier_reviews(self, document: str) -> list[str]:
        """The last review of this file, or else of each version that it was redlined against."""
        versions = [inputs[0] for _, inputs in self._history.runs_with(document, REDLINE) if inputs[-1] == document]
        reviews = (self._history.runs_with(version, TASK) for version in dict.fromkeys([document, *versions]))
        return [runs[0][0] for runs in reviews if runs]

    def _amended(
        self,
        parent_id: str,
        change: Callable[[Review, Amendments], str],
        control: Control | None,
        brief: Brief | None = None,
    ) -> RunRecord:
        from pipelines.contracts.review.reading import Amendments
        from pipelines.service.review_run import ReviewRun

        parent = self._finished(parent_id, TASK)
        amendments = Amendments.of(parent)
        run = ReviewRun(
            new_record(TASK).model_copy(update={"parent": parent.id}),
            self._packs(),
            brief=brief or self._brief_of(parent, False),
            amended=change(Review.of(parent), amendments),
            amendments=amendments,
        )
        run.take(self.sources(parent.id))
        return self._review(run, [parent.id], control)

    def _run(self, run: Run, task: Callable[[Chain], Conclusion], control: Control | None) -> RunRecord:
        if brief := getattr(run, "brief", None):  # a review, whether new, amended or read again
            self.people.allow_playbook(brief.playbook)
        return super()._run(run, task, control)

    def _review(self, run: ReviewRun, earlier: Sequence[str], control: Control | None) -> RunRecord:
        record = self._run(run, partial(run.review, self._reader, self._model_for), control)
        decided = ((name, decisions) for name in earlier if (decisions := self._history.decisions(name)))
        if record.outcome != "failed" and (source := next(decided, None)):
            before = self._history.record(source[0])
            for decision in carried(
                source[1], (before, self._history.documents(before)[0]), (record, run.documents[0])
            ):
                self._history.decide(record, decision)
        return record


def _contracts_in(folder: Path) -> list[Path]:
    """Without hidden files, and those that Word keeps beside an open document."""
    files = (path for path in folder.rglob("*") if path.suffix.lower() in _CONTRACT_ENDINGS and path.is_file())
    shown = (path for path in files if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts))
    return sorted(itertools.islice(shown, MOST_FILES + 1))
