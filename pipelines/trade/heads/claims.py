"""Several places may give a field. The best labelled wins, and an equal that disagrees is a doubt."""

from dataclasses import dataclass, field

from pipelines.chain.evidence import Value
from pipelines.trade.heads.face import Face, Spot
from pipelines.trade.paper import PAPER_FIELDS
from pipelines.values.text import Span, key, shorten

SURE = 1  # below this weight a claim is a guess


@dataclass(frozen=True)
class Claim:
    name: str  # of the field
    weight: float
    text: str
    spot: Spot
    span: Span
    doubt: str | None = None
    options: list[str] = field(default_factory=list)


def best_claims(claims: list[Claim], name: str) -> list[Claim]:
    """Those of the highest weight, each value once."""
    own = [claim for claim in claims if claim.name == name]
    weight = max((claim.weight for claim in own), default=0)
    found: dict[str, Claim] = {}
    for claim in own:
        if claim.weight == weight:
            found.setdefault(key(claim.text), claim)
    return list(found.values())


def settle(face: Face, claims: list[Claim], name: str, may_be_several: bool = False) -> Value | None:
    """Several values are all given as `options`, the first of them as the value."""
    found = best_claims(claims, name)
    if not found or name in face.paper.fields:
        return None
    first, *others = found
    value = face.value(first.text, first.spot, first.span, first.doubt)
    value.options = first.options
    if first.weight < SURE:
        words = shorten(face.text(first.span), 40)
        value.doubt = value.doubt or f"No label says that “{words}” is the {PAPER_FIELDS[name]}. Check it."
    if others:
        value.options = [claim.text for claim in found]
        value.continued = [face.sheet.quote(claim.span) for claim in others]
        if not may_be_several:
            value.doubt = value.doubt or f"The {PAPER_FIELDS[name]} is also given as “{others[0].text}”."
    face.sheet.set_field(name, value)
    return value
