"""What every reader of running text gives, and how that becomes a document."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pipelines.documents.flow.outline import outlined
from pipelines.documents.model import MOST_LINES, TOO_MANY_LINES, Aside, Block, Builder, Document
from pipelines.errors import InputError

_RAISED = str.maketrans("0123456789abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ")
BULLET = "•"


class Paragraph(NamedTuple):
    """`text` has no white space at its ends. The block's offsets and clause are filled in later."""

    text: str
    block: Block = Block()


def assemble(paragraphs: Sequence[Paragraph], unread: Iterable[str] = (), aside: Iterable[Aside] = ()) -> Document:
    if len(paragraphs) > MOST_LINES:
        raise InputError(TOO_MANY_LINES)
    builder, blocks = Builder(), []
    builder.unread += unread
    texts = [paragraph.text for paragraph in paragraphs]
    for text, block in zip(texts, outlined(texts, [paragraph.block for paragraph in paragraphs]), strict=True):
        start = builder.write(text + "\n")
        blocks.append(block._replace(start=start, end=start + len(text)))
    return builder.finish().model_copy(update={"blocks": blocks, "aside": list(dict.fromkeys(aside))})


def paragraphs_of(document: Document) -> Iterator[Paragraph]:
    return (Paragraph(document.text[block.start : block.end], block) for block in document.blocks)


def raised(number: str) -> str:
    """A note's number as it is printed, so that "100" with note 1 never reads as 1001."""
    return number.translate(_RAISED)
