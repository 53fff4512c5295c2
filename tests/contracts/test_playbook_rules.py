"""Every built-in rule, from each side that it has: a clause that complies, one that departs, and none."""

import dataclasses
from pathlib import Path
from typing import Any

import pytest
import yaml

from pipelines.contracts.playbooks.format import ANY_SIDE, CLAUSE, PARTY, WORDS, Rule
from pipelines.contracts.playbooks.mistakes import mistakes_in
from pipelines.contracts.review.result import TASK, Verdict
from rules.pack import load_pack
from tests.contracts.playbook_support import applied, built_in, verdicts_on

NAMES = ("commercial", "nda", "chinese")
CASES: dict[str, Any] = {
    name: yaml.load((Path(__file__).parent / "playbook_cases" / f"{name}.yaml").read_bytes(), yaml.CBaseLoader)
    for name in NAMES
}
each_rule_and_side = pytest.mark.parametrize(
    ("name", "rule", "side"),
    [
        pytest.param(name, rule, side, id=f"{rule.id}-{side}")
        for name in NAMES
        for rule in built_in(name).file.rules
        for side in (built_in(name).sides if ANY_SIDE in rule.side else rule.side)
    ],
)


def contract_with(name: str, side: str, clause: str) -> str:
    data = CASES[name]
    us, them = data["parties"][side]
    receiver = "the receiving party" if side == "mutual" else "the Recipient"
    clause = clause.replace("RECEIVER", receiver).replace("THEM", them).replace("US", us)
    middle = f"2. {clause[0].upper()}{clause[1:]}" if clause else ""
    return f"{data.get(f'{side}_opening', data['opening'])}\n{middle}\n\n{data['closing']}"


def verdict_on(text: str, name: str, rule: Rule, side: str) -> Verdict:
    """The side is not given, so it must follow from the party."""
    whole = built_in(name)
    alone = dataclasses.replace(whole, file=whole.file.model_copy(update={"rules": [rule]}))
    return verdicts_on(text, alone, CASES[name]["parties"][side][0])[rule.id]


def assert_cleared(text: str, verdict: Verdict, name: str, rule: Rule, side: str) -> None:
    assert verdict.proposal
    sent = verdict.proposal.wording + verdict.proposal.comment
    assert "{" not in sent and rule.reason not in sent
    changed = applied(text, verdict.proposal)
    after = verdict_on(changed, name, rule, side)
    assert after.status == "passed", (verdict.proposal.wording, after.answer, after.message, after.working)


@each_rule_and_side
def test_a_complying_clause_passes(name: str, rule: Rule, side: str) -> None:
    verdict = verdict_on(contract_with(name, side, CASES[name]["cases"][rule.id][0]), name, rule, side)
    assert (verdict.answer, verdict.status) == ("complies", "passed"), (verdict.message, verdict.working)
    assert verdict.evidence and not verdict.proposal


@each_rule_and_side
def test_a_departure_fails_until_its_proposal_is_applied(name: str, rule: Rule, side: str) -> None:
    text = contract_with(name, side, CASES[name]["cases"][rule.id][1])
    verdict = verdict_on(text, name, rule, side)
    assert (verdict.answer, verdict.status) == ("departs", "failed"), (verdict.message, verdict.working)
    assert verdict.evidence[0].clause == "2"
    assert_cleared(text, verdict, name, rule, side)


@each_rule_and_side
def test_an_absent_clause_passes_only_if_it_is_not_wanted(name: str, rule: Rule, side: str) -> None:
    text = contract_with(name, side, "")
    verdict = verdict_on(text, name, rule, side)
    assert verdict.answer == "not found", (verdict.message, verdict.working)
    assert (verdict.status == "passed") != rule.required
    if rule.required:
        assert_cleared(text, verdict, name, rule, side)


@pytest.mark.parametrize(("name", "side"), [(name, side) for name in NAMES for side in built_in(name).sides])
def test_the_approved_wordings_of_a_side_do_not_undo_each_other(name: str, side: str) -> None:
    text, party = contract_with(name, side, ""), CASES[name]["parties"][side][0]
    proposals = [item.proposal for item in verdicts_on(text, built_in(name), party).values() if item.proposal]
    together = proposals[0].model_copy(update={"wording": "\n".join(item.wording for item in proposals)})
    after = verdicts_on(applied(text, together), built_in(name), party)
    assert [(rule, item.answer) for rule, item in after.items() if item.proposal or item.answer == "to check"] == []


@pytest.mark.parametrize(("name", "fewest"), [("commercial", 30), ("nda", 15), ("chinese", 15)])
def test_a_built_in_playbook_is_sound_and_mostly_compares_values(name: str, fewest: int) -> None:
    file = built_in(name).file
    assert list(mistakes_in(file, load_pack(TASK).read("clauses.yaml", dict[str, object]))) == []
    assert len(file.rules) >= fewest and all(len(rule.positions) == 3 for rule in file.rules)
    valued = [rule for rule in file.rules if rule.preferred.when[0].keys() - {CLAUSE, WORDS, PARTY}]
    assert 2 * len(valued) >= len(file.rules)
