"""Compares the words that stand outside the fields and the table."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from pipelines.trade.comparison.alignment import Wording
from pipelines.trade.order import UNPLACED, Order, Passage
from pipelines.values.text import key, words

REWORDED = 75
SENTENCE_WORDS = 5
SHORTEST_FOUND_ANYWHERE = 12  # fewer letters than this may stand in the other document by chance


def compare_wording(old: Order, new: Order, texts: Sequence[str]) -> list[Wording]:
    """`texts` are the keys of both documents' own words."""
    dropped = dict(enumerate(_only_in(old, new, *texts)))
    keys = {index: _key(passage) for index, passage in dropped.items()}
    found = []
    for passage in [*_only_in(new, old, texts[1], texts[0]), *_cut_short(new, old, keys)]:
        replaced = _replaced(passage, dropped, keys)
        before = None if replaced is None else dropped.pop(replaced)
        keys.pop(-1 if replaced is None else replaced, None)
        if passage.sets_terms or (before and before.sets_terms):
            found.append(Wording(old=before, new=passage, effect="sets_terms"))
        else:
            found.append(Wording(old=before, new=passage, effect="none" if passage.sets_terms is False else "unclear"))
    # A reply need not repeat the order's small print, but a copy of the order that lacks a sentence has changed.
    sentences = [passage for passage in old.other_text if _could_bind(passage)]
    lost = [passage for passage in dropped.values() if _could_bind(passage)]
    is_otherwise_same = not found and len(lost) == len(dropped) < len(old.other_text) and old.form == new.form
    is_copy = 2 * len(lost) < len(sentences) or is_otherwise_same
    return found + [
        Wording(old=passage, effect="dropped" if is_copy and _could_bind(passage) else "none")
        for passage in dropped.values()
    ]


def _key(passage: Passage) -> str:
    return key(passage.text)


def _could_bind(passage: Passage) -> bool:
    return passage.sets_terms is not False and len(words(passage.evidence.quote)) >= SENTENCE_WORDS


def _only_in(order: Order, other: Order, own_text: str, other_text: str) -> list[Passage]:
    theirs = {_key(passage) for passage in other.other_text}
    under = {key(passage.topic): _key(passage) for passage in other.other_text if passage.topic}
    own: dict[str, Passage] = {}
    for passage in order.other_text:
        text = _key(passage)
        is_findable = len(text) >= SHORTEST_FOUND_ANYWHERE or not passage.sets_terms
        # Stray figures that repeat a line's are not that line.
        needed = own_text.count(text) if passage.why == UNPLACED and text not in theirs else 1
        is_shared = text in theirs or (is_findable and text in other_text and other_text.count(text) >= needed)
        if not is_shared or (
            passage.sets_terms and under.get(key(passage.topic or ""), text) != text and text not in theirs
        ):
            own.setdefault(text, passage)  # a footer comes on every page
    return list(own.values())


def _cut_short(new: Order, old: Order, dropped: dict[int, str]) -> list[Passage]:
    """ "Partial deliveries accepted" stands in the order too, but after a "No" that the new version has nowhere."""
    lost, whole = "\n".join(dropped.values()), {_key(passage) for passage in old.other_text}
    own = {_key(passage): passage for passage in new.other_text if passage.sets_terms is not False}
    return [own[text] for text in own if len(text) >= SHORTEST_FOUND_ANYWHERE and text not in whole and text in lost]


def _replaced(passage: Passage, dropped: dict[int, Passage], keys: dict[int, str]) -> int | None:
    if passage.topic:
        labelled = (
            index for index, other in dropped.items() if other.topic and key(other.topic) == key(passage.topic or "")
        )
        return next(labelled, None)
    near = process.extractOne(_key(passage), keys, scorer=fuzz.ratio, score_cutoff=REWORDED)
    return near[2] if near else next((index for index, text in keys.items() if _key(passage) in text), None)
