"""Compares two contracts as the service does, without a history."""

import functools

from pipelines.contracts.redline.align import align
from pipelines.contracts.redline.changes import Change, quoted
from pipelines.contracts.redline.pack import ContractPack
from pipelines.contracts.redline.ranking import Judge
from pipelines.documents.model import Document
from pipelines.documents.reader import Reader
from rules.pack import load_pack


@functools.cache
def pack() -> ContractPack:
    return ContractPack(load_pack("compare-contracts"))


def read(content: str | bytes) -> Document:
    """Text, or a Word file."""
    name, data = ("a.txt", content.encode()) if isinstance(content, str) else ("a.docx", content)
    return Reader().read_contract(name, data)


def changes(old: str | bytes, new: str | bytes) -> list[Change]:
    documents = read(old), read(new)
    aligned = align(*documents)
    judge = Judge(documents, aligned.renumbered, pack())
    return [judge.change(number, edit, None) for number, edit in enumerate(aligned.edits, 1)]


def listed(old: str | bytes, new: str | bytes) -> list[tuple[str, str, str]]:
    """Each change's type, with its words before and after."""
    before, after = read(old).text, read(new).text
    return [(change.type, quoted(change.old, before), quoted(change.new, after)) for change in changes(old, new)]
