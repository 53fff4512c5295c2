"""The parties of a Chinese contract: "甲方（买方）：某某公司", or "某某公司（以下简称甲方）"."""

import re
from collections.abc import Iterator

from pipelines.contracts.contract import Contract, Party
from pipelines.contracts.terms.cues import pattern

_ROLE = (
    r"[甲乙丙丁买卖供需買賣]\s{0,3}方|(?:出卖|买受|委托|受托|出租|承租|发包|承包|定作|承揽|许可|被许可|披露|接收|提供"
    r"|采购|供货|供应|服务|转让|受让|借款|贷款|托运|承运)[方人商]"
)
_LABEL = rf"(?<![^\s，；。、])({_ROLE})(?:\s?[（(]([^（）()\n]{{1,30}})[）)])?\s?[：:][^\S\n]*"
_CALLED = r"[（(](?:以下|下文|下)[简簡]?[称稱]为?[：:]?\s?[“\"「]?([^”\"」（）()，\n]{1,12})[^（）()\n]{0,20}[）)]"
_NAME = r"(?:[^\s，。；：:（）()、]|[（(][^\s（）()称章]{1,8}[）)](?=[^\s，。；（(]))+"
_FRONT = 6000
_LONGEST_NAME = 120


def chinese_parties(contract: Contract) -> list[Party]:
    parties = _labelled(contract)
    for party in _introduced(contract) if len(parties) < 2 else ():
        parties.setdefault(party.called, party)
    for pair in (("甲方", "乙方"), ("买方", "卖方"), ("供方", "需方")):
        offsets = {role: contract.document.text.find(role) for role in pair}
        for role, at in offsets.items() if len(parties) < 2 and min(offsets.values()) >= 0 else ():
            parties.setdefault(role, Party(name=role, called=role, evidence=contract.quote(at, at + len(role))))
    return list(parties.values())


def _labelled(contract: Contract) -> dict[str, Party]:
    """A cover may leave a name blank that the first page or the signatures give."""
    parties: dict[str, Party] = {}
    for label in pattern(_LABEL).finditer(contract.document.text):
        party = _party(contract, label)
        known = parties.get(party.called)
        is_alias = any(party.called in other.aliases for other in parties.values())
        if known and known.name == known.called != party.name:
            parties[party.called] = party.model_copy(update={"aliases": known.aliases or party.aliases})
        elif not known and not is_alias and (len(parties) < 2 or label.start() < _FRONT):
            parties[party.called] = party
    return parties


def _party(contract: Contract, label: re.Match[str]) -> Party:
    text = contract.document.text
    form = rf"\n?(?!{_ROLE})({_NAME}(?:[^\S\n][A-Za-z][\w.,&]*)*)"
    entry = pattern(form).match(text, label.end(), label.end() + _LONGEST_NAME)
    given = pattern(rf"\s*{_CALLED}").match(text, (entry or label).end())
    aside = re.sub(r"^(?:以下|下)[简簡]?称|[“”\"]|.*[章字名称]$", "", label[2] or "")
    names = filter(None, dict.fromkeys(("".join(label[1].split()), aside, given[1] if given else "")))
    called, *aliases = sorted(names, key=lambda name: not re.fullmatch("[甲乙丙丁]方", name))
    is_blank = (
        not entry
        or re.search(r"[_＿{【\[□]|^[X×]{2}|^第.{1,3}条", entry[1])
        or text.startswith(("：", ":"), entry.end())
    )
    if not entry or is_blank:
        return Party(name=called, called=called, aliases=aliases, evidence=contract.quote(*label.span(1)))
    return Party(name=entry[1], called=called, aliases=aliases, evidence=contract.quote(*entry.span(1)))


def _introduced(contract: Contract) -> Iterator[Party]:
    text = contract.document.text
    for given in pattern(_CALLED).finditer(text, 0, _FRONT):
        name = pattern(rf"(?:[^\n，。）]*?由|[与和及])?({_NAME})$").search(
            text, max(0, given.start() - 40), given.start()
        )
        if name and (pattern(_ROLE).fullmatch(given[1]) or name[1].endswith("公司")):
            yield Party(name=name[1], called=given[1], evidence=contract.quote(*name.span(1)))
