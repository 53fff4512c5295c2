"""Says where a block stands, as people would."""

from pipelines.documents.model import Block

UNSHOWN = "Unused"  # begins the name of a header or footer that no page shows


def place_name(block: Block) -> str:
    if block.name:
        return block.name
    if block.clause:
        return f"Clause {block.clause}" if block.clause[0] in "0123456789(" or len(block.clause) < 3 else block.clause
    if block.cell:
        return f"Table {block.cell[0] + 1}, row {block.cell[1] + 1}"
    return f"Page {block.page}" if block.page else "Main text"
