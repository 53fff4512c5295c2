"""A contract's dates, term, renewal, law and forum, as far as patterns can read them."""

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.dating import agreement_date, effective_date
from pipelines.contracts.terms.forum import disputes
from pipelines.contracts.terms.law import governing_law
from pipelines.contracts.terms.lifetime import read_lifetime
from pipelines.contracts.terms.model import Terms
from pipelines.contracts.terms.renewal import read_renewal


def read_particulars(contract: Contract) -> Terms:
    made = agreement_date(contract)
    starts = effective_date(contract, made)
    lifetime = read_lifetime(contract, starts)
    method, forum = disputes(contract)
    return {
        "agreement_date": made,
        "effective_date": starts,
        **lifetime,
        **read_renewal(contract, lifetime),
        "governing_law": governing_law(contract),
        "dispute_method": method,
        "forum": forum,
    }
