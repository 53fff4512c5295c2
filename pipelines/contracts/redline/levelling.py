"""Takes away the differences that come from two file formats, and not from an author."""

import re
from collections.abc import Sequence

from pipelines.contracts.diff.tokens import UNSEEN
from pipelines.documents.docx.styles import CAPITALS
from pipelines.documents.flow.paragraphs import Paragraph, assemble, paragraphs_of
from pipelines.documents.flow.places import UNSHOWN
from pipelines.documents.model import OBJECT, PAGE_NUMBER, Aside, Block, Document, Stretch

_UNSEEN = re.compile(f"[{UNSEEN}]")
_NOT_WORDING = re.compile(rf"[\W_{OBJECT}]+")
_PAGE_WORDS = re.compile(r"(?i)page|seite|of|von|de|sur|第|页|共")


def levelled(documents: Sequence[Document]) -> list[Document]:
    if len({document.is_paged for document in documents}) == 1:
        return list(documents)
    margins = [
        text for document in documents for text, block in paragraphs_of(document) if block.part in ("header", "footer")
    ]
    return [_like_a_pdf(document, {_outline(text) for text in margins}) for document in documents]


def only_in(document: Document, other: Document) -> list[Aside]:
    """What was set aside from one version, and stands nowhere in the margins of the other."""
    others = "".join(_key(item.text) for item in other.aside)
    worded = (item for item in document.aside if item.kind in ("header", "footer", "watermark"))
    return [item for item in worded if not all(_key(piece) in others for piece in re.split(r"[\t\n]", item.text))]


def as_printed(words: str, block: Block) -> str:
    """These words of the block, as a PDF of it would have them."""
    return _UNSEEN.sub("", words.upper() if any(CAPITALS in style.value for style in block.styles) else words)


def _like_a_pdf(document: Document, margins: set[str]) -> Document:
    """A PDF has its running heads set aside, so the other version's go too. Pictures are stored differently."""
    kept, aside = [], list(document.aside)
    for text, block in paragraphs_of(document):
        if block.part in ("header", "footer"):
            aside += [] if block.name.startswith(UNSHOWN) else [Aside(block.part, text.replace(OBJECT, ""))]
        elif document.is_paged and len(document.pages) <= 2 and _is_margin(document, block.start, text, margins):
            aside.append(Aside("header", text))  # too few pages to tell that it is a running one
        elif (paragraph := _printed(Paragraph(text, block))).text:
            kept.append(paragraph)
    read = assemble(kept or list(paragraphs_of(document)), aside=aside)
    return document.model_copy(update={"text": read.text, "blocks": read.blocks, "aside": read.aside, "unsure": []})


def _is_margin(document: Document, start: int, text: str, margins: set[str]) -> bool:
    index = document.block_at(start)
    pages = [block.page for block in document.blocks[max(index - 1, 0) : index + 2]]
    return bool(_outline(text)) and _outline(text) in margins and (len(pages) < 3 or len(set(pages)) > 1)


def _printed(paragraph: Paragraph) -> Paragraph:
    text, block = paragraph
    for start, end, look in block.styles:
        if CAPITALS in look and len(text[start:end].upper()) == end - start:
            text = text[:start] + text[start:end].upper() + text[end:]
    block = block._replace(
        objects=tuple(item._replace(value=item.value.partition(":")[0] + ":") for item in block.objects)
    )
    if not _UNSEEN.search(text):
        return Paragraph(text, block)
    shown = _UNSEEN.sub("", text).strip()

    def moved(at: int) -> int:
        return min(len(_UNSEEN.sub("", text[:at]).lstrip()), len(shown))

    styles, counters, objects = (
        tuple(Stretch(moved(start), moved(end), words) for start, end, words in some)
        for some in (block.styles, block.counters, block.objects)
    )
    return Paragraph(shown, block._replace(label=moved(block.label), styles=styles, counters=counters, objects=objects))


def _key(text: str) -> str:
    return _NOT_WORDING.sub("", _PAGE_WORDS.sub("", text) if PAGE_NUMBER in text else text).casefold()


def _outline(text: str) -> str:
    return re.sub(r"\d", "", _NOT_WORDING.sub("", text)).casefold()
