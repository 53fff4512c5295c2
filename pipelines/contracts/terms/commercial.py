"""Reads the commercial terms by patterns: payment, liability, indemnity, termination, assignment, exclusivity."""

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.commerce.assignment import read_may_assign_freely
from pipelines.contracts.terms.commerce.cap_size import read_cap_size
from pipelines.contracts.terms.commerce.carve_outs import read_carve_outs
from pipelines.contracts.terms.commerce.cure import read_cure_days
from pipelines.contracts.terms.commerce.exclusivity import read_exclusivity_binds
from pipelines.contracts.terms.commerce.indemnity import read_indemnifies
from pipelines.contracts.terms.commerce.indirect_loss import read_indirect_loss
from pipelines.contracts.terms.commerce.interest import read_late_interest
from pipelines.contracts.terms.commerce.liability import read_caps
from pipelines.contracts.terms.commerce.payment import read_payment_days
from pipelines.contracts.terms.commerce.statements import Wording
from pipelines.contracts.terms.commerce.tally import unread
from pipelines.contracts.terms.commerce.termination import read_termination
from pipelines.contracts.terms.model import CATALOGUE, Term, Terms

# Where the patterns read nothing, a passage of the term's type is offered as unread if it holds one of these.
_CUES_IN_PASSAGES = {
    "payment_days": "days|日内|天内",
    "liability_capped_for": "exceed|maximum|ceiling|cap |capped|more than|up to|the most|unlimited|上限|为限|超过",
    "indemnifies": "indemnif|harmless|third part|third-part|第三",
    "may_terminate_freely": "any time|convenience|reason|cause|notice|随时|通知",
    "may_assign_freely": "assign|transfer|转让",
    "exclusivity_binds": "exclusiv|独家|排他",
}
_SHORTEST_SENTENCE = 40  # anything shorter is a heading


def read_commercial(contract: Contract) -> Terms:
    wording = Wording(contract)
    capped_for, caps = read_caps(wording)
    terms: Terms = {
        "payment_days": read_payment_days(wording),
        "late_interest": read_late_interest(wording),
        "liability_capped_for": capped_for,
        **read_cap_size(wording, caps),
        "cap_carve_outs": read_carve_outs(wording, caps),
        "indirect_loss_excluded_for": read_indirect_loss(wording),
        "indemnifies": read_indemnifies(wording),
        **read_termination(wording),
        "cure_days": read_cure_days(wording),
        "may_assign_freely": read_may_assign_freely(wording),
        "exclusivity_binds": read_exclusivity_binds(wording),
    }
    return terms | {name: _located(wording, name) for name in _CUES_IN_PASSAGES if terms[name] is None}


def _located(wording: Wording, name: str) -> Term | None:
    contract, cued = wording.contract, set(wording.sentences_with(_CUES_IN_PASSAGES[name]))
    sentences = contract.sentences_about(CATALOGUE[name].clause)
    is_chinese = not contract.document.text[:2000].isascii() and "的" in contract.document.text
    return unread(
        wording,
        [item for item in sentences if item in cued and (is_chinese or item.end - item.start >= _SHORTEST_SENTENCE)],
    )
