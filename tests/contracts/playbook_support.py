"""Reviews a few lines of text, through the real finder and readers."""

import functools

from pipelines.contracts.contract import Contract
from pipelines.contracts.playbooks.figures import read_own_terms
from pipelines.contracts.playbooks.judging import judge
from pipelines.contracts.playbooks.loading import Playbook, load_playbook
from pipelines.contracts.playbooks.stance import stance_of
from pipelines.contracts.review.pack import ReviewPack
from pipelines.contracts.review.reading import read_contract, read_terms
from pipelines.contracts.review.result import TASK, Proposal, Verdict
from pipelines.contracts.terms.model import Terms
from pipelines.documents.reader import Reader
from rules.pack import load_pack

built_in = functools.cache(load_playbook)


@functools.cache
def _pack() -> ReviewPack:
    return ReviewPack(load_pack(TASK))


@functools.cache
def read(text: str) -> tuple[Contract, Terms]:
    contract = read_contract(Reader().read_contract("contract.txt", text.encode()), _pack().types)
    return contract, read_terms(contract)


def verdicts_on(text: str, playbook: Playbook, party: str | None, side: str | None = None) -> dict[str, Verdict]:
    contract, terms = read(text)
    terms = terms | read_own_terms(contract, playbook)
    stance = stance_of(contract, terms, playbook, party, side)
    return {verdict.rule: verdict for verdict in judge(contract, terms, playbook, stance)}


def applied(text: str, proposal: Proposal | None) -> str:
    assert proposal
    text = read(text)[0].document.text
    opening = "\n\n" if proposal.start == proposal.end else ""
    return (text[: proposal.start] + opening + proposal.wording + text[proposal.end :]).replace("\n", "\n\n")
