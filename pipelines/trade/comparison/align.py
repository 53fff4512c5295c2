"""The align step: pairs the lines, the details and the wording of two orders."""

from collections import Counter
from collections.abc import Sequence

from rapidfuzz import fuzz

from pipelines.chain.runner import Trace
from pipelines.documents.model import Document
from pipelines.trade.comparison.alignment import Alignment, Pair
from pipelines.trade.comparison.details import compare_charges, compare_details
from pipelines.trade.comparison.lines import LineComparer
from pipelines.trade.comparison.wording import compare_wording
from pipelines.trade.order import Orders
from pipelines.trade.sheet import own_text
from pipelines.trade.vocabulary import Vocabulary
from pipelines.values.text import counted, key, shorten

MOST_COMPARED = 100_000  # letters


def align(orders: Orders, documents: Sequence[Document], vocabulary: Vocabulary, trace: Trace) -> Alignment:
    old, new = orders.orders
    texts = [key(own_text(document)) for document in documents]
    alignment = Alignment(
        pairs=LineComparer(orders, vocabulary).pairs(),
        details=compare_details(old, new, texts, vocabulary),
        charges=compare_charges(old, new),
        wording=compare_wording(old, new, texts),
    )
    if not alignment.pairs:
        alignment.similarity = int(fuzz.ratio(texts[0][:MOST_COMPARED], texts[1][:MOST_COMPARED]))
        trace.say(f"No lines were read, so the texts were compared by spelling: {alignment.similarity}% alike")
    for pair in alignment.pairs:
        trace.say(_told(pair))
    for found in alignment.matches:
        if found.relation == "spelling" and found.old and found.new:
            before, after = (
                shorten(" ".join(q.quote for q in v.quotes) or v.shown, 50) for v in (found.old, found.new)
            )
            trace.say(f"{found.about}: “{before}” and “{after}” set aside, {found.why}")
    standings = Counter(pair.standing for pair in alignment.pairs)
    others = [f"{count} {name.replace('_', ' ')}" for name, count in standings.items() if name != "paired"]
    trace.note(", ".join([counted(standings["paired"], "pair"), *others]))
    return alignment


def _told(pair: Pair) -> str:
    if not (pair.old and pair.new and pair.standing == "paired"):
        return f"{pair.name} {pair.why}"
    before, after = (" + ".join(str(index + 1) for index in item.lines) for item in (pair.old, pair.new))
    return f"{pair.name}: line {before} pairs with line {after}, {pair.why}"
