"""A contract's key terms: what each is, and what was read of it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pydantic import BaseModel

from pipelines.chain.evidence import Evidence, ReadBy

# Dates are ISO and decimals are strings. Parties are listed by their `called` name; [] is "nobody".
Stated = bool | int | str | list[str]
Kind = Literal["date", "days", "hours", "months", "percent", "amount", "yes or no", "text", "parties", "list"]
BUSINESS_DAYS, CALENDAR_DAYS = "business days", "calendar days"
FIGURES_DISAGREE = "Its words and its figure disagree."


class Reading(BaseModel):
    value: Stated
    read_by: ReadBy
    evidence: Evidence | None = None  # as few words as show the value: "thirty (30) days"
    continued: list[Evidence] = []  # further words that it rests on
    unit: str | None = None  # BUSINESS_DAYS, CALENDAR_DAYS or a currency's code


class Term(BaseModel):
    """A term of which the contract says nothing is None, and no Term.

    `value` is None where it says something that could not be read, or where the `readings` disagree. `doubt` then says
    why. Beside a value, `doubt` makes it a value to check, on which no rule may pass.
    """

    value: Stated | None
    read_by: ReadBy
    evidence: Evidence | None = None
    continued: list[Evidence] = []
    unit: str | None = None
    doubt: str | None = None
    readings: list[Reading] = []
    original: "Term | None" = None  # what was read before a person corrected it

    @property
    def quotes(self) -> list[Evidence]:
        return [item for item in (self.evidence, *self.continued) if item]


Terms = dict[str, Term | None]


class About(NamedTuple):
    label: str
    kind: Kind
    clause: str = ""  # the type of clause that states it


CATALOGUE = {
    "agreement_date": About("Date", "date"),
    "effective_date": About("Starts", "date", "effective_date"),
    "term_months": About("Term", "months", "expiration_date"),
    "expiry_date": About("Ends", "date", "expiration_date"),
    "auto_renews": About("Renews automatically", "yes or no", "renewal_term"),
    "renewal_months": About("Renews for", "months", "renewal_term"),
    "renewal_notice_days": About("Notice to stop renewal", "days", "notice_period_to_terminate_renewal"),
    "notice_deadline": About("Last day to give notice", "date", "notice_period_to_terminate_renewal"),
    "payment_days": About("Payment", "days", "payment"),
    "late_interest": About("Late interest a year", "percent", "payment"),
    "liability_capped_for": About("Liability capped for", "parties", "cap_on_liability"),
    "liability_cap": About("Cap", "text", "cap_on_liability"),
    "liability_cap_months": About("Cap in months of fees", "months", "cap_on_liability"),
    "liability_cap_amount": About("Cap as a sum", "amount", "cap_on_liability"),
    "cap_carve_outs": About("Outside the cap", "list", "uncapped_liability"),
    "indirect_loss_excluded_for": About("Indirect loss excluded for", "parties", "cap_on_liability"),
    "indemnifies": About("Gives an indemnity", "parties", "indemnity"),
    "may_terminate_freely": About("May terminate without cause", "parties", "termination_for_convenience"),
    "termination_notice_days": About("Notice to terminate", "days", "termination_for_convenience"),
    "cure_days": About("Time to cure a breach", "days", "termination_for_cause"),
    "may_assign_freely": About("May assign without consent", "parties", "anti_assignment"),
    "exclusivity_binds": About("Bound to exclusivity", "parties", "exclusivity"),
    "governing_law": About("Governing law", "text", "governing_law"),
    "dispute_method": About("Disputes go to", "text", "disputes"),  # "courts" or "arbitration"
    "forum": About("Forum", "text", "disputes"),
}
CARVE_OUTS = (
    "death or injury", "fraud", "wilful misconduct", "gross negligence", "confidentiality", "data protection",
    "indemnities", "intellectual property", "fees",
)  # fmt: skip


def kind_of_days(unit: str) -> str:
    """The `unit` of a term that is counted in days, from that of the period which states it."""
    return BUSINESS_DAYS if unit == BUSINESS_DAYS else CALENDAR_DAYS


def agreed(readings: Sequence[Reading], doubt: str | None = None) -> Term | None:
    """One term from all its readings. Where they disagree, all are shown and the term is unknown."""
    if not readings:
        return None
    first, *others = readings
    if any(_meaning(other) != _meaning(first) for other in others):
        why = (
            "The contract seems to say different things."
            if {item.read_by for item in others} == {first.read_by}
            else "The readings disagree."
        )
        return Term(value=None, read_by=first.read_by, evidence=first.evidence, doubt=why, readings=list(readings))
    return Term(**dict(first), doubt=doubt)


def _meaning(reading: Reading) -> tuple[object, str | None]:
    return sorted(reading.value) if isinstance(reading.value, list) else reading.value, reading.unit
