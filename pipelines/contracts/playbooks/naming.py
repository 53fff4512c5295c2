"""Puts approved wording into the contract's own terms: its names for the parties, for itself, and its "shall"."""

import functools
import re

from pipelines.contracts.playbooks.format import PLACEHOLDER, THEM, US, Playbook
from pipelines.contracts.playbooks.phrasing import cues, folded
from pipelines.contracts.playbooks.places import Places
from pipelines.contracts.review.result import Stance
from pipelines.values.text import is_chinese, one_line

_SELF = (
    "this Agreement", "this agreement", "this Contract", "this contract", "this Deed", "this NDA", "this MNDA",
    "this letter", "these Terms",
)  # fmt: skip
_CHINESE_SELF = ("本合同", "本协议")
_SECRETS = ("Confidential Information", "Proprietary Information", "Evaluation Material", "confidential information")
_UNNAMED = {US: ("each party", "各方"), THEM: ("the other party", "对方")}
_PRONOUNS = {"we's": "our", "us's": "our", "you's": "your", "We's": "Our", "Us's": "Our", "You's": "Your"}
_SAMPLE = 60_000  # characters that are enough to show a contract's habits


class Naming:
    def __init__(self, places: Places, playbook: Playbook, stance: Stance) -> None:
        self._text = one_line(places.contract.document.text[:_SAMPLE])
        self._sides, self._stance = playbook.file.sides, stance
        self._name = functools.cache(self._find_name)

    def fill(self, template: str) -> str:
        chinese = is_chinese(template)
        template = one_line(template)
        if chinese:
            template = re.sub("(?<=[^ -~]) | (?=[^ -~])", "", template)  # YAML folds a line with a space
        elif self._says_will:
            template = re.sub(r"\bshall\b", "will", template)
        text = PLACEHOLDER.sub(lambda match: self._placed(match, chinese), template)
        text = re.sub(r"\b(?:[Ww]e|[Uu]s|[Yy]ou)'s\b", lambda match: _PRONOUNS[match[0]], text)
        return text.replace("'", "’") if self._curls else text

    def _placed(self, match: re.Match[str], chinese: bool) -> str:
        name = self._name(match[1], chinese)
        opens = not match.start() or match.string.endswith(". ", 0, match.start())
        return name[0].upper() + name[1:] if opens and name.split()[0].islower() else name

    @functools.cached_property
    def _says_will(self) -> bool:
        return self._text.count(" will ") > 2 * self._text.count(" shall ")

    @functools.cached_property
    def _curls(self) -> bool:
        return self._text.count("’") > self._text.count("'")

    def _find_name(self, name: str, chinese: bool) -> str:
        if name == "agreement":
            return max(_CHINESE_SELF if chinese else _SELF, key=self._text.count)
        if name == "confidential_information":
            return "保密信息" if chinese else max(_SECRETS, key=self._text.count)
        ours = self._sides.get(self._stance.side or "")
        is_opposed = ours is not None and not ours.shared_if
        if self._stance.us and (name == US or (is_opposed and name == self._stance.side)):
            return self._with_article(self._stance.us)
        if self._stance.them and (name == THEM or (is_opposed and name != US)):
            called = cues(self._sides[name].called if name in self._sides else "")
            return self._with_article(max(self._stance.them, key=lambda party: called.occur(folded(party))))
        if name == US and is_opposed:
            name = self._stance.side or name
        return self._role(name, chinese) if name in self._sides else _UNNAMED[name][chinese]

    def _role(self, side: str, chinese: bool) -> str:
        """What this contract calls that side, else the playbook's first name for it."""
        roles = [role.strip() for role in self._sides[side].called.split(",") if is_chinese(role) == chinese]
        role = max([role.title() for role in roles if role] or [side], key=self._text.count)
        return self._with_article(role) if role in self._text or chinese else f"the {role.lower()}"

    def _with_article(self, called: str) -> str:
        if called.lower() in ("we", "us", "you"):
            return called.lower()
        with_article = self._text.count(f"the {called}") + self._text.count(f"The {called}")
        return f"the {called}" if 2 * with_article >= self._text.count(called) - 1 and with_article else called
