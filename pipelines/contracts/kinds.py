"""Tells two contracts from two orders."""

from collections.abc import Sequence

from pipelines.contracts.redline.pack import ContractPack
from pipelines.contracts.redline.phrases import words_in
from pipelines.documents.model import Document

_TITLE_BLOCKS, _TITLE_LENGTH = 8, 80
_SAMPLE = 20_000  # characters
_FEWEST_WORDS = 3


def are_contracts(documents: Sequence[Document], pack: ContractPack) -> bool:
    """Both must be, so that a contract picked in place of an order's confirmation is refused and not redlined."""
    return all(_is_contract(document, pack) for document in documents)


def _is_contract(document: Document, pack: ContractPack) -> bool:
    """The title decides, since an order may carry pages of terms. Failing that, the kind of words does."""
    for block in [block for block in document.blocks if block.part == "body"][:_TITLE_BLOCKS]:
        line = document.text[block.start : block.end].partition("\n")[0]
        if len(line) <= _TITLE_LENGTH and not line.endswith((".", "。")) and not block.label:
            title = words_in(line.partition(":")[0], 0, len(line))
            if pack.phrases["contract_titles"].occur(title):
                return True
            if pack.phrases["order_titles"].occur(title):
                return False
    words = words_in(document.text, 0, _SAMPLE)
    legal, trade = (len(list(pack.phrases[name].found(words))) for name in ("contract_words", "order_words"))
    return legal > trade and (legal >= _FEWEST_WORDS or not trade)
