"""Tells two contracts from two orders."""

from collections.abc import Sequence

from pipelines.contracts.redline.pack import ContractPack
from pipelines.contracts.redline.phrases import words_in
from pipelines.documents.model import Document

_TITLE_BLOCKS, _TITLE_LENGTH = 8, 80
_SAMPLE = 8000  # characters
_FIGURE_SHARE = 0.06  # of the words: an order in a language that the pack lacks still has more
_FEWEST_WORDS = 3


def are_contracts(documents: Sequence[Document], pack: ContractPack) -> bool:
    """Both must be, so that a contract picked in place of an order's confirmation is refused and not redlined."""
    return all(_is_contract(document, pack) for document in documents)


def _is_contract(document: Document, pack: ContractPack) -> bool:
    """An order's title decides, since it may carry pages of terms. Failing that, the kind of words does."""
    is_titled = False
    for block in [block for block in document.blocks if block.part == "body"][:_TITLE_BLOCKS]:
        line = document.text[block.start : block.end].partition("\n")[0]
        title = words_in(line, 0, _TITLE_LENGTH) if len(line) <= _TITLE_LENGTH and line[-1:] not in ".。" else []
        is_titled = is_titled or (":" not in line and pack.phrases["contract_titles"].occur(title))
        if not is_titled and not block.label and pack.phrases["order_titles"].occur(title):
            return False
    words = words_in(document.text, 0, _SAMPLE)
    legal, trade = (len(list(pack.phrases[name].found(words))) for name in ("contract_words", "order_words"))
    figures = [word.start for word in words if word.text[0].isdecimal()]
    is_prose = sum(not _is_clause_number(document, at) for at in figures) < _FIGURE_SHARE * len(words)
    return legal >= trade and (is_prose or legal >= (_FEWEST_WORDS if is_titled else 3 * _FEWEST_WORDS))


def _is_clause_number(document: Document, at: int) -> bool:
    block = document.blocks[document.block_at(at)]
    return at < block.start + block.label and not block.cell
