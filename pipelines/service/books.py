"""What a person can do to the ledger. Each act is a run that judges again whatever it bears on.

An act that approves or sets a rule takes a role. Any other is a correction, which a reviewer may make, and which
flags the invoices that it frees. A paper is named by its id, number or file name, and a supplier by its name.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Control
from pipelines.documents.reader import Source
from pipelines.service import people as duties
from pipelines.service.matching import Change, Matching

if TYPE_CHECKING:  # slow to import
    from pipelines.service.acts import Acts
    from pipelines.trade.ledger.entries import Link, Mark, Remembered
    from pipelines.trade.ledger.ledger import Ledger
    from pipelines.trade.ledger.terms import Terms


class Books(Matching):
    def release(self, invoice: str, reason: str, control: Control | None = None) -> RunRecord:
        """Approve a held invoice. One with a part that was not read needs `confirm_reading` first."""
        self.people.require(*duties.RELEASING)
        return self._match(lambda ledger: self._acts(ledger).release(invoice, reason), control)

    def countersign(self, invoice: str, reason: str = "", control: Control | None = None) -> RunRecord:
        """Confirm, as the second person, the corrections that turned an invoice's hold into pay."""
        self.people.require(*duties.COUNTERSIGNING)
        return self._guarded(lambda acts: acts.countersign(invoice, reason), control)

    def needs_second_person(self) -> bool:
        from pipelines.trade.ledger.entries import SecondPerson

        return bool(self._book.without_papers().remembered(SecondPerson))

    def set_second_person(self, is_needed: bool, control: Control | None = None) -> RunRecord:
        """Whether a flagged invoice waits to be countersigned. It holds for those that are flagged already, too."""
        from pipelines.trade.ledger.entries import SecondPerson, Undo

        self.people.require(*duties.SETTING_SECOND)
        words = f"said that a correction from hold to pay needs {'a' if is_needed else 'no'} second person"
        entry = SecondPerson() if is_needed else Undo(entry=SecondPerson().id)
        return self._match(lambda ledger: Change(words, [entry], is_everything=True), control)

    def void(
        self, papers: Sequence[str], reason: str, replaced_by: str | None = None, control: Control | None = None
    ) -> RunRecord:
        """They count for nothing any more. `replaced_by` is another paper of the ledger."""
        return self._match(lambda ledger: self._acts(ledger).void(papers, reason, replaced_by), control)

    def mark_paid(self, invoices: Sequence[str], reason: str = "", control: Control | None = None) -> RunRecord:
        """One that is not approved takes a reason, and an approver."""
        return self._guarded(lambda acts: acts.mark_paid(invoices, reason), control)

    def confirm_reading(self, paper: str, control: Control | None = None) -> RunRecord:
        """A person has held the paper against its page, and its values are right."""
        return self._match(lambda ledger: self._acts(ledger).confirm_reading(paper), control)

    def correct_filed(
        self, paper: str, field: str, line: int | None, text: str, control: Control | None = None
    ) -> RunRecord:
        """See `papers.corrections.correct_paper`."""
        return self._match(lambda ledger: self._acts(ledger).correct(paper, field, line, text), control)

    def link(self, paper: str, order: str, control: Control | None = None) -> RunRecord:
        return self._match(lambda ledger: self._acts(ledger).link(paper, order), control)

    def pair_item(
        self, paper: str, theirs: str, ours: str, remember: bool = False, control: Control | None = None
    ) -> RunRecord:
        return self._match(lambda ledger: self._acts(ledger).pair_item(paper, theirs, ours, remember), control)

    def convert(
        self, supplier: str, item: str, unit: str, factor: str, base: str, control: Control | None = None
    ) -> RunRecord:
        """One `unit` of the item is `factor` of `base`. It is always remembered."""
        return self._match(lambda ledger: self._acts(ledger).convert(supplier, item, unit, factor, base), control)

    def vouch_for(self, supplier: str, account: str, reason: str, control: Control | None = None) -> RunRecord:
        """`reason` says how the bank account was verified."""
        self.people.require(*duties.VOUCHING)
        return self._match(lambda ledger: self._acts(ledger).vouch_for(supplier, account, reason), control)

    def set_terms(self, supplier: str, changes: Mapping[str, str], control: Control | None = None) -> RunRecord:
        """`changes` holds some of `terms.TERM_NAMES`, as they were typed."""
        self.people.require(*duties.SETTING_TERMS)
        return self._match(lambda ledger: self._acts(ledger).set_terms(supplier, changes), control)

    def remember_column(self, supplier: str, heading: str, meaning: str, control: Control | None = None) -> RunRecord:
        """`meaning` is a line field or "ignored". The supplier's untouched papers with that column are read again."""
        return self._match(lambda ledger: self._acts(ledger).remember_column(supplier, heading, meaning), control)

    def remember_date_order(self, supplier: str, order: str, control: Control | None = None) -> RunRecord:
        """Either "day_first" or "month_first"."""
        return self._match(lambda ledger: self._acts(ledger).remember_date_order(supplier, order), control)

    def import_balances(self, source: Source, control: Control | None = None) -> RunRecord:
        """From a CSV or Excel list. A row for the same order line replaces the earlier one."""
        self.people.require(*duties.BALANCING)
        document = self._reader.read(source.name, source.load())
        return self._match(lambda ledger: self._acts(ledger).import_balances(document), control)

    def import_accounts(self, source: Source, control: Control | None = None) -> RunRecord:
        self.people.require(*duties.VOUCHING)
        document = self._reader.read(source.name, source.load())
        return self._match(lambda ledger: self._acts(ledger).import_accounts(document), control)

    def undo(self, entry: str, control: Control | None = None) -> RunRecord:
        """Take back one of `remembered()`, or a mark or link of `ledger().about(paper)`, by its id."""
        return self._guarded(lambda acts: acts.undo(entry), control)

    def accept_version(self, comparison: str, reason: str = "", control: Control | None = None) -> RunRecord:
        """Make the new version in a comparison of orders the current one. Accepting each finding does that too."""
        from pipelines.service.correctors import with_deciders
        from pipelines.service.earlier_work import acceptance

        record, history = self.run(comparison), self._history
        return self._match(
            lambda ledger: with_deciders(acceptance(record, history, ledger, reason), history, True), control
        )

    def remembered(self) -> list[Remembered]:
        """`ledger.wording.describe` puts each into words."""
        from pipelines.trade.ledger.entries import Link, Mark

        return [entry for entry in self.ledger().standing.values() if not isinstance(entry, Mark | Link)]

    def marks(self) -> list[Mark | Link]:
        from pipelines.trade.ledger.entries import Link, Mark

        return [entry for entry in self.ledger().standing.values() if isinstance(entry, Mark | Link)]

    def suppliers(self) -> list[str]:
        """Each firm once, in alphabetical order."""
        return self._acts(self.ledger()).suppliers()

    def terms_of(self, supplier: str) -> Terms:
        return self._acts(self.ledger()).terms_of(supplier)

    def all_terms(self) -> dict[str, Terms]:
        acts = self._acts(self.ledger())
        return {supplier: acts.terms_of(supplier) for supplier in acts.suppliers()}

    def _guarded(self, act: Callable[[Acts], Change], control: Control | None) -> RunRecord:
        """For an act whose role depends on the ledger, which must not change in between."""
        from pipelines.service.approvals import check_entries

        def make(ledger: Ledger) -> Change:
            check_entries((change := act(self._acts(ledger))).entries, ledger, self.people)
            return change

        return self._match(make, control)

    def _acts(self, ledger: Ledger) -> Acts:
        from pipelines.service.acts import Acts

        return Acts(ledger, self._match_pack, self._input)
