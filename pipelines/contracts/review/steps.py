"""The four steps that follow the reading of a contract. No model takes part in them."""

from dataclasses import dataclass
from datetime import date

from pydantic import BaseModel

from pipelines.chain.phrases import NO_PARTY, WE_ACT_FOR
from pipelines.chain.record import Finding
from pipelines.chain.runner import Chain, Conclusion, Trace
from pipelines.chain.tables import fill_report
from pipelines.contracts.contract import Contract
from pipelines.contracts.playbooks.figures import read_own_terms
from pipelines.contracts.playbooks.judging import judge
from pipelines.contracts.playbooks.loading import Playbook
from pipelines.contracts.playbooks.stance import stance_of
from pipelines.contracts.review.findings import finding_of, unread_findings, urgency
from pipelines.contracts.review.pack import ReviewPack
from pipelines.contracts.review.reading import Extracted
from pipelines.contracts.review.result import Label, Review, Stance, Verdict
from pipelines.contracts.review.summary import conclude
from pipelines.contracts.review.tables import table_rows
from pipelines.contracts.terms.deadline import derived_terms
from pipelines.contracts.terms.model import CATALOGUE, Terms
from pipelines.contracts.terms.wording import shown
from pipelines.errors import InputError
from pipelines.values.text import counted


@dataclass(frozen=True)
class Brief:
    """What the lawyer asked for."""

    party: str | None = None
    playbook: str | None = None
    side: str | None = None
    is_lenient: bool = False  # a contract without that party is reviewed without a side


@dataclass(frozen=True)
class Matter:
    contract: Contract
    slips: list[Finding]  # in the drafting
    pack: ReviewPack
    playbook: Playbook
    brief: Brief
    today: date


class Aligned(BaseModel):
    playbook: str
    source: str  # the playbook's name, or its file
    stance: Stance
    terms: Terms


class Judged(BaseModel):
    findings: list[Finding]
    passed: list[Finding]
    verdicts: list[Verdict]


def review_contract(chain: Chain, matter: Matter, extracted: Extracted) -> Conclusion:
    aligned = chain.step("align", lambda trace: align(matter, extracted, trace))
    judged = chain.step("validate", lambda trace: _validate(matter, aligned, trace))
    review = Review(
        parties=extracted.parties,
        terms=aligned.terms,
        clauses=extracted.clauses,
        playbook=aligned.playbook,
        sides=matter.playbook.sides,
        stance=aligned.stance,
        verdicts=judged.verdicts,
        labels=labels_of(matter.playbook),
        clause_labels={name: item.label for name, item in matter.pack.types.items()},
    )
    layout, waiting = matter.pack.report, {verdict.rule for verdict in judged.verdicts if verdict.awaits_side}
    listed = [finding for finding in judged.findings if finding.id not in waiting]  # one finding speaks for those
    chain.step("transform", lambda trace: fill_report(layout, table_rows(review, listed, matter.contract), trace))
    chain.record.findings, chain.record.result = judged.findings, review.model_dump(mode="json")
    return chain.step("synthesize", lambda trace: conclude(review, listed, layout, trace))


def labels_of(playbook: Playbook) -> dict[str, Label]:
    return {name: Label(text=about.label, kind=about.kind) for name, about in CATALOGUE.items()} | playbook.labels


def align(matter: Matter, extracted: Extracted, trace: Trace) -> Aligned:
    contract, playbook, corrected = matter.contract, matter.playbook, extracted.amendments.terms
    terms = {**dict.fromkeys(playbook.labels), **read_own_terms(contract, playbook), **extracted.terms, **corrected}
    derived = {name: term for name, term in derived_terms(terms, matter.today).items() if name not in corrected}
    for name, term in derived.items():
        if term and term.read_by == "derived":
            trace.say(f"{CATALOGUE[name].label}, worked out on {matter.today}: {shown(term, CATALOGUE[name].kind)}")
    terms |= derived
    stance = _stance(matter, terms, trace)
    acting = f"{WE_ACT_FOR} {stance.us}" if stance.us else NO_PARTY
    trace.say(f"{acting}{f', as the {stance.side}' if stance.side else ''}, under the playbook “{playbook.name}”")
    trace.note("1 party" if len(contract.parties) == 1 else f"{len(contract.parties)} parties")
    return Aligned(playbook=playbook.name, source=matter.brief.playbook or playbook.name, stance=stance, terms=terms)


def _stance(matter: Matter, terms: Terms, trace: Trace) -> Stance:
    brief = matter.brief
    try:
        return stance_of(matter.contract, terms, matter.playbook, brief.party, brief.side)
    except InputError as error:
        if not brief.is_lenient:
            raise
        trace.say(str(error))
        return stance_of(matter.contract, terms, matter.playbook, None, None)


def _validate(matter: Matter, aligned: Aligned, trace: Trace) -> Judged:
    verdicts = judge(matter.contract, aligned.terms, matter.playbook, aligned.stance)
    others = [*matter.slips, *unread_findings(matter.contract, aligned.terms, verdicts, labels_of(matter.playbook))]
    every = [*map(finding_of, verdicts), *others]
    for finding in every:
        trace.say(finding.working)
    by_rule = {verdict.rule: verdict for verdict in verdicts}
    findings = sorted(
        (item for item in every if item.status != "passed"), key=lambda item: urgency(item, by_rule.get(item.id))
    )
    trace.note(counted(len(verdicts), "rule"))
    return Judged(findings=findings, passed=[item for item in every if item.status == "passed"], verdicts=verdicts)
