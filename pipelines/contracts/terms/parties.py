"""Who the parties are: from the opening words, a cover page, the signatures, or the roles that the clauses use."""

import re
from collections import Counter
from collections.abc import Iterator

from pipelines.contracts.contract import Contract, Party
from pipelines.contracts.terms.cues import labelled, pattern
from pipelines.contracts.terms.parties_names import Name, name_at
from pipelines.contracts.terms.parties_opening import Listed, listed, lists_of_parties
from pipelines.values.text import is_chinese

_ROLES = (
    "Customer,Supplier,Provider,Service Provider,Vendor,Client,Buyer,Purchaser,Seller,Licensor,Licensee,Contractor,"
    "Consultant,Distributor,Reseller,Manufacturer,Partner,Discloser,Recipient,Disclosing Party,Receiving Party,Landlord,"
    "Tenant,Lessor,Lessee,Lender,Borrower,Employer,Employee,Franchisor,Franchisee,Controller,Processor,Subscriber,"
    "Sponsor,Agent,Company,Party A,Party B,Party C,Auftraggeber,Auftragnehmer,Käufer,Verkäufer,Lieferant,Kunde,"
    "Prestataire,Fournisseur,Acheteur,Vendeur"
)
ROLES = tuple(_ROLES.split(","))
_CHINESE_ROLE = (
    r"[甲乙丙丁买卖供需買賣]\s{0,3}方|(?:出卖|买受|委托|受托|出租|承租|发包|承包|定作|承揽|许可|被许可|披露|接收|提供|采购|供货|供应|服务"
    r"|转让|受让|借款|贷款|托运|承运)[方人商]"
)
_ASIDE = r"(?:\s*[（(]([^（）()\n]{1,30})[）)])?"
_CHINESE_LABEL = rf"(?<![^\s，；。、])({_CHINESE_ROLE}){_ASIDE}\s*[：:][^\S\n]*"
_CHINESE_CALLED = (
    r"[（(](?:以下|下文|下)[简簡]?[称稱]为?[：:]?\s*[“\"「]?([^”\"」（）()，\n]{1,12})[^（）()\n]{0,20}[）)]"
)
_CHINESE_NAME = r"(?:[^\s，。；：:（）()、]|[（(][^\s（）()称章]{1,8}[）)](?=[^\s，。；（(]))+"
_FRONT = 6000
_MOST_PARTIES = 12


def find_parties(contract: Contract) -> list[Party]:
    text = contract.document.text
    if is_chinese(text[:_FRONT]) and len(parties := _in_chinese(contract)) > 1:
        return parties
    parties = _from_list(contract, _best_list(text))
    for source in (_labelled, _introduced, _signing):
        if len(parties) < 2:
            parties = _joined(parties, list(source(contract)))
    if len(parties) < 2:
        parties = _joined(parties, list(_by_role(contract)))[:2]
    return _with_short_names(text, _joined([], parties)[:_MOST_PARTIES])


def _best_list(text: str) -> list[Listed]:
    """The first, unless a later one has the same parties and also says what they are called."""
    best: list[Listed] = []
    for found in lists_of_parties(text):
        named = sum(bool(item.own) for item in found)
        if len(found) < 2 or not (
            named or any(item.name.is_company or item.name.is_blank for item in found) or found[0].name.start < 600
        ):
            continue
        known = {_key(text[item.name.start : item.name.end])[:8] for item in best}
        is_same = any(_key(text[item.name.start : item.name.end])[:8] in known for item in found)
        is_weak = not any(item.own or item.name.is_company for item in best)
        if not best or ((is_same or is_weak) and named > sum(bool(item.own) for item in best)):
            best = found
        if all(item.own for item in best) or named > 1:
            break
    return best


def _from_list(contract: Contract, found: list[Listed]) -> list[Party]:
    parties: list[Party] = []
    for index, item in enumerate(found):
        is_group = bool(item.shared) and not item.own and index > 1 and not found[index - 1].own
        names = item.own or ([] if is_group else item.shared[:1])
        if party := _party(contract, item.name, names):
            parties.append(party)
        for member, _ in zip(reversed(parties), range(index if is_group else 0), strict=False):
            if member.called == member.name:
                member.aliases.append(item.shared[0])
    return parties


def _party(contract: Contract, name: Name, called: list[str]) -> Party | None:
    words = " ".join(contract.document.text[name.start : name.end].split())
    called = sorted(dict.fromkeys(called), key=lambda item: item.lower() in ("we", "us", "our", "you", "your"))
    if name.is_blank and not called:
        called = [role for role in ROLES if role != "Company" and role.lower() in words.lower()][:1]
        if not called:
            return None
    first, *aliases = called or [words]
    return Party(
        name=first if name.is_blank else words, called=first, aliases=aliases, evidence=contract.quote(*name[:2])
    )


def _in_chinese(contract: Contract) -> list[Party]:
    text, parties = contract.document.text, dict[str, Party]()
    for label in pattern(_CHINESE_LABEL).finditer(text):
        if len(parties) > 1 and label.start() > _FRONT:
            break
        entry = pattern(rf"\n?(?!{_CHINESE_ROLE})({_CHINESE_NAME}(?: [A-Za-z][\w.,&]*)*)").match(
            text, label.end(), label.end() + 120
        )
        is_filled = (
            entry and not re.search(r"[_＿{【\[□]|^[X×]{2}", entry[1]) and text[entry.end() :][:1] not in ("：", ":")
        )
        given = pattern(rf"\s*{_CHINESE_CALLED}").match(text, entry.end() if entry else label.end())
        aside = re.sub(r"^(?:以下|下)[简簡]?称|[“”\"]|.*[章字名称]$", "", label[2] or "")
        names = [name for name in dict.fromkeys(("".join(label[1].split()), aside, given[1] if given else "")) if name]
        called, *aliases = sorted(names, key=lambda name: not re.fullmatch("[甲乙丙丁]方", name))
        known = parties.get(called) or next((item for item in parties.values() if called in item.aliases), None)
        if entry and is_filled and (not known or known.name == called):
            parties[called] = Party(
                name=entry[1],
                called=called,
                aliases=aliases or (known.aliases if known else []),
                evidence=contract.quote(*entry.span(1)),
            )
        elif not known:
            parties[called] = Party(
                name=called, called=called, aliases=aliases, evidence=contract.quote(*label.span(1))
            )
    return _joined(list(parties.values()), list(_introduced_in_chinese(contract)) if len(parties) < 2 else [])


def _introduced_in_chinese(contract: Contract) -> Iterator[Party]:
    text = contract.document.text
    for given in pattern(_CHINESE_CALLED).finditer(text, 0, _FRONT):
        name = pattern(rf"(?:[^\n]*?由|[与和及])?({_CHINESE_NAME})$").search(
            text, max(0, given.start() - 40), given.start()
        )
        if name and (pattern(_CHINESE_ROLE).fullmatch(given[1]) or name[1].endswith("公司")):
            yield Party(name=name[1], called=given[1], evidence=contract.quote(*name.span(1)))
    for role in ("甲方", "乙方", "买方", "卖方", "供方", "需方"):
        if (at := text.find(role)) >= 0 and (role in "甲方乙方" or "甲方" not in text):
            yield Party(name=role, called=role, evidence=contract.quote(at, at + len(role)))


def _labelled(contract: Contract) -> Iterator[Party]:
    """As on a cover page: "Customer: Acme Ltd"."""
    text = contract.document.text
    for role in ROLES:
        if role not in text and role.upper() not in text:
            continue
        for entry in labelled(contract, [role.lower(), f"the {role.lower()}", f"{role.lower()} name"]):
            name = name_at(text, entry.start, entry.end)
            if not name or text.startswith(":", name.end) or (role == "Company" and not name.is_company):
                continue
            is_whole = name.is_company or name.is_blank or text[name.end : entry.end][:1] in ("", ",")
            if is_whole and (party := _party(contract, name, [role, *listed(text, name, entry.end).own])):
                yield party
                break


def _introduced(contract: Contract) -> Iterator[Party]:
    """A letter names them in passing: "Acme Ltd, a company of … (the "Company"), agrees with"."""
    text, names = contract.document.text, list[Name]()
    for word in pattern(r"(?<![\w.&'’\"“-])[A-Z]").finditer(text, 0, _FRONT):
        if not names or word.start() >= names[-1].end:
            name = name_at(text, word.start(), len(text))
            if name and (name.is_company or pattern(r",? an individual|\s*\((?:the )?[\"“]").match(text, name.end)):
                names.append(name)
    for name, end in zip(names, [*(name.start for name in names[1:]), _FRONT], strict=False):
        is_described = pattern(r"(?:,? (?:an?|with|having|whose|located|of) [^()\n]{1,250}|,?\s*)\(").match(
            text, name.end, end
        )
        own = listed(text, name, min(end, is_described.end() + 120)).own if is_described else []
        if own and (name.is_company or own[0] in ROLES) and (party := _party(contract, name, own)):
            yield party


def _signing(contract: Contract) -> Iterator[Party]:
    text = contract.document.text
    for line in pattern(r"\b(?:By|BY|Per)\s?:|/s/|on behalf of(?<=and\son\sbehalf\sof)").finditer(text):
        start, end = (
            (line.end(), line.end() + 90) if line[0].endswith("of") else (max(0, line.start() - 90), line.start())
        )
        for word in pattern(r"(?<![\w.&'’-])[A-Z]").finditer(text, start, end):
            name = name_at(text, word.start(), end)
            if name and name.is_company and (party := _party(contract, name, [])):
                yield party
                break


def _by_role(contract: Contract) -> Iterator[Party]:
    """Standard terms name nobody, but their duties have subjects."""
    text = contract.document.text
    acting = rf"\b({'|'.join(ROLES)})(?:['’]s| (?:shall|will|may|must|agrees|is|has|grants|pays|and|ist|hat|doit))\b"
    found = list(pattern(acting).finditer(text))
    counts = Counter(match[1] for match in found)
    named = (
        [role for role in ROLES if role not in counts and re.search(rf"(?:by|to|the|and) {role}\b(?! [A-Z])", text)]
        if len(counts) == 1
        else []
    )
    for role in [*(role for role, _ in counts.most_common(2)), *named]:
        at = next((match.start() for match in found if match[1] == role), text.find(role))
        yield Party(name=role, called=role, evidence=contract.quote(at, at + len(role)))


def _joined(parties: list[Party], more: list[Party]) -> list[Party]:
    """Each party once, and no two called the same."""
    joined = list(parties)
    for party in more:
        if any(_key(party.name) in (_key(known.name), _key(known.called)) for known in joined):
            continue
        if any(party.called == known.called for known in joined):
            party = party.model_copy(update={"called": party.name, "aliases": [party.called, *party.aliases]})
        joined.append(party)
    return joined


def _with_short_names(text: str, parties: list[Party]) -> list[Party]:
    """ "Acme Widgets Ltd" is often just "Acme", though no bracket says so."""
    firsts = Counter(party.name.split()[0].strip(",").lower() for party in parties)
    for party in parties:
        first, *rest = party.name.replace(",", " ").split()
        if (
            rest
            and len(first) > 2
            and firsts[first.lower()] == 1
            and first.lower() not in ("the", party.called.lower())
        ):
            used = re.search(
                rf"(?:{re.escape(first)}|{re.escape(first.title())})(?=['’]s| (?:shall|will|may|agrees)\b)", text
            )
            if used and used[0] not in party.aliases and used[0] not in ROLES:
                party.aliases.append(used[0])
    return parties


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
