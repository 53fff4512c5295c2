"""Whether a version of a pack can be used, whichever task it belongs to."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from pipelines.assistant.pack import PACK as ASSISTANT
from pipelines.assistant.pack import AssistantPack
from pipelines.contracts.playbooks.format import PlaybookFile
from pipelines.contracts.playbooks.mistakes import mistakes_in
from pipelines.contracts.redline.changes import TASK as REDLINE
from pipelines.contracts.redline.pack import ContractPack
from pipelines.contracts.review.pack import ReviewPack
from pipelines.contracts.review.result import TASK as REVIEW
from pipelines.extraction.budget import budget_of
from pipelines.extraction.questions import Question
from pipelines.service.pack_book import PLAYBOOK, pack_with
from pipelines.service.pack_wording import wording_problems
from pipelines.tasks.checked import SHARED
from pipelines.tasks.pack import load_task
from pipelines.tasks.schema import Report
from pipelines.tasks.words import Words
from pipelines.trade.matching.pack import MatchPack
from pipelines.trade.matching.result import TASK as MATCH
from pipelines.trade.pack import TASK as COMPARE
from pipelines.trade.pack import OrderPack
from pipelines.trade.papers.pack import TASK as EXTRACT
from pipelines.trade.papers.pack import PaperPack, load_paper_pack
from rules.engine import Rule
from rules.pack import BUILT_IN, Pack, PackError, Problem, load_pack, pack_files

_PLAYBOOK_FILE = "playbook.yaml"


def problems_of(name: str, own: Mapping[str, str], user_packs: Path) -> list[Problem]:
    """Empty if it can be used. No files at all means the built-in pack, or none."""
    if not own:
        return []
    pack = pack_with(name, own)
    try:
        _load(pack, user_packs)
    except PackError as error:
        return error.problems or [Problem(next(iter(own)), 1, str(error))]
    return wording_problems(name, pack.files) if "rules.yaml" in own else []


def _load(pack: Pack, user_packs: Path) -> None:
    loaders: dict[str, Callable[[Pack], object]] = {
        COMPARE: OrderPack,
        EXTRACT: lambda pack: PaperPack(pack, OrderPack(load_pack(COMPARE))),
        MATCH: lambda pack: MatchPack(pack, load_paper_pack(load_pack)),
        REDLINE: ContractPack,
        REVIEW: ReviewPack,
        ASSISTANT: AssistantPack,
        SHARED: _load_shared,
    }
    if pack.name in loaders or pack.name.startswith(PLAYBOOK):
        known = pack_files(BUILT_IN / pack.name) or {_PLAYBOOK_FILE: "", "pack.yaml": ""}
        if unknown := sorted(pack.files.keys() - known.keys()):
            raise pack.error([Problem(unknown[0], 1, f"This pack has no such file. Use {', '.join(known)}.")])
    _ = pack.version, budget_of(pack)
    if pack.name.startswith(PLAYBOOK):
        _load_playbook(pack, user_packs)
    else:
        loaders.get(pack.name, load_task)(pack)


def _load_shared(pack: Pack) -> None:
    shapes: dict[str, type[object]] = {
        "words": Words,
        "questions": dict[str, Question],
        "rules": list[Rule],
        "report": Report,
    }
    for name, shape in shapes.items():
        pack.read(f"{name}.yaml", shape)


def _load_playbook(pack: Pack, user_packs: Path) -> None:
    if _PLAYBOOK_FILE not in pack.files:
        raise pack.error([Problem(_PLAYBOOK_FILE, 1, "This file is missing. Every playbook needs it.")])
    file = pack.read(_PLAYBOOK_FILE, PlaybookFile)
    try:
        types = list(load_pack(REVIEW, user_packs).read("clauses.yaml", dict[str, object]))
    except PackError:  # that pack's own fault, which its own check names
        types = None
    problems = []
    for mistake in mistakes_in(file, types):
        named = (n for n, rule in enumerate(file.rules) if re.search(rf"\b{re.escape(rule.id)}\b", mistake))
        term = next((name for name in file.terms if f"“{name}”" in mistake), "")
        index = max(named, default=None)
        problems.append(pack.problem(_PLAYBOOK_FILE, ("terms", term) if index is None else ("rules", index), mistake))
    if problems:
        raise pack.error(problems)
