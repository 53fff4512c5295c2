"""Reads the papers in one file."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipelines.chain.runner import Trace
from pipelines.documents.covering import may_be_paper, named_accounts
from pipelines.documents.model import Document, Row
from pipelines.errors import InputError
from pipelines.extraction.asker import Asker
from pipelines.trade.heads.reader import read_head, read_kind
from pipelines.trade.order import TOTALS, figure, lines_total
from pipelines.trade.paper import Habits, Paper
from pipelines.trade.papers.asides import doubt_asides
from pipelines.trade.papers.body import read_body
from pipelines.trade.papers.list_columns import find_listings
from pipelines.trade.papers.lists import read_lists
from pipelines.trade.papers.pack import PaperPack
from pipelines.trade.papers.recognised import doubt_unsure
from pipelines.trade.papers.splitting import split
from pipelines.trade.sheet import MOST_ROWS, Sheet
from pipelines.trade.structured.hybrid import Hybrid, aside, has_lines, page_of
from pipelines.trade.structured.reader import read_structured
from pipelines.trade.vocabulary import says
from pipelines.values.text import counted, key, shorten

MOST_LIST_ROWS = 60_000


def read_papers(
    document: Document, index: int, pack: PaperPack, asker: Asker, trace: Trace, habits: Habits | None = None
) -> Sequence[Paper]:
    """At least one. Their evidence names the document by `index`."""
    file = _File(document, index, pack, asker, trace, habits or Habits())
    if document.nodes:
        return file.structured()
    listings = find_listings(document, pack, file.habits) if len(document.rows) <= MOST_LIST_ROWS else []
    if len(document.rows) > MOST_ROWS and not listings:
        most = MOST_ROWS if len(document.rows) <= MOST_LIST_ROWS else MOST_LIST_ROWS
        raise InputError(f"{document.name} has more than {most:,} rows. Split it into smaller files.")
    return (read_lists(file.sheet(document), listings, pack) if listings else []) or file.laid_out()


def read_page(sheet: Sheet, pack: PaperPack) -> Paper:
    """One paper, from its layout."""
    read_kind(sheet, pack.heads)
    read_body(sheet)
    read_head(sheet, pack.heads)
    _doubt_rivals(sheet)
    doubt_asides(sheet, pack.heads)
    doubt_unsure(sheet.order, sheet.document)
    if sheet.order.variant == "change":
        _note_only_changes(sheet)
    return sheet.order


def _doubt_rivals(sheet: Sheet) -> None:
    """The next line may give another value under the very same label."""
    for name in ("number", "date", "currency", "seller", "buyer"):
        value = sheet.order.fields.get(name)
        if value and (quote := value.evidence):
            start = sheet.text.rfind("\n", 0, quote.start) + 1
            label, (own, _, rest) = sheet.text[start : quote.start], sheet.text[start : start + 400].partition("\n")
            following = rest.partition("\n")[0]
            if label.rstrip().endswith(":") and following.startswith(label.rstrip()) and key(following) != key(own):
                sheet.doubt(f"It says “{shorten(own, 60)}”, and in the next line “{shorten(following, 60)}”.")


def _note_only_changes(sheet: Sheet) -> None:
    """As in "All other items remain as ordered"."""
    words = sheet.vocabulary.words
    for index, row in enumerate(sheet.rows):
        text = sheet.row_text(row)
        if index not in sheet.table_rows and says(words.rest, text) and says(words.unchanged, text):
            sheet.order.only_changes = sheet.quote((row.cells[0].start, row.cells[-1].end))


@dataclass
class _File:
    document: Document
    index: int
    pack: PaperPack
    asker: Asker
    trace: Trace
    habits: Habits

    def sheet(self, document: Document, is_glance: bool = False) -> Sheet:
        asker, trace = aside(self.trace) if is_glance else (self.asker, self.trace)
        return Sheet(document, self.index, self.pack.vocabulary, asker, trace, self.habits)

    def structured(self) -> list[Paper]:
        document, vocabulary = self.document, self.pack.vocabulary
        papers = read_structured(document, self.index, vocabulary)
        for paper in papers:
            self._say(f"{paper.name} with {counted(len(paper.lines), 'line')}, from its XML")
        if not (page := page_of(document)):
            return papers
        # Other papers may follow in the same PDF, and the XML says nothing of them.
        own, *others = self._split(page)
        for paper in papers:
            seen = self._read(page, own, is_glance=has_lines(paper))
            Hybrid(paper, seen, document, self.index, vocabulary).join()
            paper.pages = _pages(own) if others else []
        self._say("the page was checked against the XML")
        names = {paper.name for paper in papers}
        return papers + [paper for paper in self._read_parts(page, others) if paper.name not in names]

    def laid_out(self) -> list[Paper]:
        document = self.document
        parts = self._split(document)
        papers = self._read_parts(document, parts) if parts[1:] else [self._read(document, parts[0])]
        if document.format in ("mail", "outlook") and not (may_be_paper(document) or _adds_up(papers[0])):
            _refuse_notice(document)
        return papers

    def _split(self, document: Document) -> list[list[Row]]:
        parts = split(document, self.pack, lambda rows: self._read(document, rows, is_glance=True))
        if sum(map(len, parts)) < len(document.rows):
            self._say("a copy that repeats every figure was set aside")
        if parts[1:]:
            self._say(f"it holds {counted(len(parts), 'document')}")
        return parts

    def _read_parts(self, document: Document, parts: list[list[Row]]) -> list[Paper]:
        return [self._read(document, rows).model_copy(update={"pages": _pages(rows)}) for rows in parts]

    def _read(self, document: Document, rows: list[Row], is_glance: bool = False) -> Paper:
        return read_page(self.sheet(document.model_copy(update={"rows": rows}), is_glance), self.pack)

    def _say(self, line: str) -> None:
        self.trace.say(f"{self.document.name}: {line}")


def _pages(rows: list[Row]) -> list[int]:
    return sorted({row.page for row in rows if row.page})


def _adds_up(paper: Paper) -> bool:
    total = lines_total(paper.lines)
    return total is not None and total in (figure(paper.fields, name) for name in TOTALS)


def _refuse_notice(mail: Document) -> None:
    """A covering mail must not pass for a second invoice. But a new account is how most payment fraud begins."""
    if accounts := list(dict.fromkeys(mail.text[start:end] for start, end in named_accounts(mail))):
        raise InputError(
            f"{mail.name} is no order, delivery note or invoice, but it names the bank account "
            f"{' and '.join(accounts[:3])}. If that account is new, ring the supplier on a number you already have."
        )
