"""A Word file in which accepting all changes gives the new version, and rejecting all gives the earlier one."""

from collections.abc import Sequence

from pipelines.contracts.tracked.margins import pair_margins
from pipelines.contracts.tracked.marks import Author
from pipelines.contracts.tracked.merging import Merger
from pipelines.contracts.tracked.parts import saved
from pipelines.documents.docx.markup import W, remove, tags
from pipelines.documents.docx.package import Package
from pipelines.documents.docx.revisions import settle
from pipelines.documents.model import Document

_EMBEDDED = "Word cannot track an embedded file. The redline has the new version's, unmarked."


def tracked_file(documents: Sequence[Document], inputs: Sequence[bytes], author: Author) -> tuple[bytes, list[str]]:
    """The file, and what the user must be told about it."""
    if all(document.format == "word" for document in documents):
        return merged_word_files(inputs, author)
    (old, new), remarks = _word_files(documents, inputs)
    merge_files(old, new, author)
    return saved(new), remarks


def merged_word_files(inputs: Sequence[bytes], author: Author) -> tuple[bytes, list[str]]:
    old, new = map(_settled, inputs)
    is_embedding = any(next(package.body.iter(W + "altChunk"), None) is not None for package in (old, new))
    merge_files(old, new, author)
    return saved(new), [_EMBEDDED] if is_embedding else []


def merge_files(old: Package, new: Package, author: Author) -> None:
    """Writes into `new`."""
    merger, margins = Merger(old, new, author), pair_margins(old, new)
    merger.borrower.parts |= {before: after for before, after, _ in margins if before}
    merger.merge((old.main, new.main), old.body, new.body, new.body)
    for before, after, was_there in margins:
        root = new.xml(after)
        merger.merge((before or "", after), old.xml(before) if before else None, root if was_there else None, root)
    merger.finish()
    _unbind(new)


def _word_files(documents: Sequence[Document], inputs: Sequence[bytes]) -> tuple[list[Package], list[str]]:
    from pipelines.contracts.tracked.plain import plain_file
    from pipelines.contracts.tracked.twin import retype

    in_word = [data for document, data in zip(documents, inputs, strict=True) if document.format == "word"]
    if not in_word:
        return [plain_file(document) for document in documents], []
    packages = [_settled(in_word[0]) for _ in documents]
    other = next(index for index, document in enumerate(documents) if document.format != "word")
    if retype(packages[other], documents[other]):
        return packages, []
    remark = (
        f"The Word file's layout cannot hold {documents[other].name} exactly, so the redline is in plain paragraphs."
    )
    return [plain_file(document) for document in documents], [remark]


def _settled(data: bytes) -> Package:
    package = Package(data)
    settle(package)
    return package


def _unbind(package: Package) -> None:
    """Word refills a control from the data that it is bound to, which would wipe the changes in it."""
    for name in package.stories():
        for control in package.xml(name).iter(W + "sdt"):
            if next(control.iter(*tags("ins del moveFrom moveTo")), None) is not None:
                for binding in control.findall(f"{W}sdtPr/{{*}}dataBinding"):
                    remove(binding)
