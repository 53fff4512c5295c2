"""A term's value in the window's language. What is the contract's own wording stays as it is."""

import re

from pipelines.contracts.terms.model import CARVE_OUTS, Kind, Reading, Stated, Term
from pipelines.contracts.terms.places import is_place
from pipelines.contracts.terms.wording import in_words, shown
from pipelines.language.words import tr
from ui.redline.phrases import captioned

_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")
_OUR_TEXTS = ("courts", "arbitration")  # these, and the names that we give to places, are not the contract's


def term_words(term: Term | Reading | None, kind: Kind) -> str:
    if term is not None and term.value is not None:
        return value_words(term.value, kind, term.unit)
    if isinstance(term, Term) and term.readings:
        readings = dict.fromkeys(term_words(reading, kind) for reading in term.readings)
        return captioned(tr("Unknown"), tr(" or ", "list").join(readings))
    return tr(shown(term, kind))


def value_words(value: Stated, kind: Kind, unit: str | None) -> str:
    if isinstance(value, list) and value:
        if kind == "parties":
            return tr(" and ", "list").join(value)
        return tr(", ", "list").join(map(tr, value))
    words = in_words(value, kind, unit)
    if isinstance(value, list):
        return tr(words, "term")
    return tr(words) if kind != "text" or words in _OUR_TEXTS or is_place(words) else words


def for_service(typed: str, kind: Kind, before: Stated | None = None) -> str:
    """A correction, as the service reads it. That knows Chinese figures, dates and answers, but not our own words."""
    if kind == "text":
        known = (*_OUR_TEXTS, before) if isinstance(before, str) else _OUR_TEXTS
        return {value_words(words, kind, None): words for words in known}.get(typed.strip(), typed)
    if kind == "amount":  # the service takes “50,000” two ways, but this is how the window writes it
        return _THOUSANDS.sub(lambda figure: figure[0].replace(",", ""), typed)
    if kind != "list":
        return typed
    english = {tr(words): words for words in CARVE_OUTS}
    return re.sub(r"[^,;，；、]+", lambda item: english.get(item[0].strip(), item[0]), typed).replace("；", ";")
