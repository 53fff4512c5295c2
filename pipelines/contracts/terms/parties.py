"""Who the parties are: from the opening words, a cover page, the signatures, or the roles that the clauses use."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from pipelines.contracts.contract import Contract, Party
from pipelines.contracts.terms.cues import labelled, offsets_of, pattern
from pipelines.contracts.terms.parties_chinese import chinese_parties
from pipelines.contracts.terms.parties_names import CAPITAL, Name, is_a_form, is_a_kind, is_a_name, name_at
from pipelines.contracts.terms.parties_opening import Listed, listed, lists_of_parties
from pipelines.contracts.terms.parties_signing import signing_companies, signing_people
from pipelines.values.text import is_chinese, one_line

ROLES = (
    "Customer", "Supplier", "Provider", "Service Provider", "Vendor", "Client", "Buyer", "Purchaser", "Seller",
    "Licensor", "Licensee", "Contractor", "Consultant", "Distributor", "Reseller", "Manufacturer", "Partner",
    "Discloser", "Recipient", "Disclosing Party", "Receiving Party", "Landlord", "Tenant", "Lessor", "Lessee", "Lender",
    "Borrower", "Employer", "Employee", "Franchisor", "Franchisee", "Controller", "Processor", "Subscriber", "Sponsor",
    "Agent", "Company", "Party A", "Party B", "Party C", "Auftraggeber", "Auftragnehmer", "Käufer", "Verkäufer",
    "Lieferant", "Kunde", "Prestataire", "Fournisseur", "Acheteur", "Vendeur",
)  # fmt: skip
_PRONOUNS = ("we", "us", "our", "you", "your")
_ACTS = r"(?:['’]s| (?:shall|will|may|must|agrees|grants|pays|is|has|and|ist|hat|doit))\b"
_PROMISES = r"\s+(?:hereby\s+)?(?:shall|will|agrees?|represents?|grants|undertakes)\b"
_DESCRIPTION = r"(?:,? (?:an?|with|having|whose|located|of) [^()\n]{1,250}|,?\s*)\("
_DEFINING = rf"{_DESCRIPTION}[a-z, ]{{0,40}}"
_FORMAL = r"(?i)by and between"
_ENTRY = r"(?i)(?: \([^()\n]{1,30}\))?(?::?(?: full)?(?: legal| company)? name:|(?: full)? legal name|:)\s+"
_TOP, _FRONT = 600, 6000  # characters
_SHORT_LIST, _MOST_PARTIES = 3, 12


def find_parties(contract: Contract) -> list[Party]:
    text = contract.document.text
    if is_chinese(text[:_FRONT]) and len(parties := chinese_parties(contract)) > 1:
        return parties[:_MOST_PARTIES]
    found = _best_list(text)
    parties = _joined([], _from_list(contract, found))
    if not _is_sure(found):  # "between Alder and the Buyer" takes it that they were introduced elsewhere
        introduced = _bound(text, _joined([], [*_labelled(contract), *_introduced(contract)]))
        is_better = len(introduced) > 1 and any(party.name != party.called for party in introduced)
        parties = introduced if is_better else [_in_full(contract, party) for party in parties]
    for source in (_labelled, _introduced, _signing, _signing_alone):
        if len(parties) < 2:
            parties = _joined(parties, source(contract))
    if len(parties) < 2:
        parties = _joined(parties, _by_role(contract))[:2]
    return _with_short_names(text, _with_legal_names(contract, _sides_first(parties)[:_MOST_PARTIES]))


def _bound(text: str, parties: list[Party]) -> list[Party]:
    """A regulator or an insurer is introduced as a party is, but neither promises nor signs."""
    bound = [party for party in parties if re.search(re.escape(party.called) + _PROMISES, text)]
    signing = {_key(text[name.start : name.end]) for name in signing_companies(text)}
    return [party for party in parties if len(bound) < 2 or party in bound or _key(party.name) in signing]


def _sides_first(parties: list[Party]) -> list[Party]:
    """In a long list, one of each group of companies comes before the rest of any."""
    firsts = [_key(party.name.lower().removeprefix("the ").split()[0]) for party in parties]
    later = [
        any(firsts[at] == firsts[index] or {*party.aliases} & {*parties[at].aliases} for at in range(index))
        for index, party in enumerate(parties)
    ]
    order = sorted(range(len(parties)), key=later.__getitem__)
    return [parties[index] for index in order] if len(parties) > _SHORT_LIST else parties


def _with_legal_names(contract: Contract, parties: list[Party]) -> list[Party]:
    """A party known only by its role may be named where the role is defined."""
    for index, party in enumerate(parties):
        name = _called(contract.document.text, party.called) if party.name == party.called else None
        named = name and _party(contract, name, [party.called, *party.aliases])
        if named and all(_key(named.name) != _key(other.name) for other in parties):
            parties[index] = named
    return parties


def _called(text: str, role: str) -> Name | None:
    """The company in `Acme Ltd, of … (the "Role")`, or after `Role:`."""
    for at in list(offsets_of(text, (f'"{role}', f"“{role}")))[:2]:
        words = pattern(CAPITAL).finditer(text, max(0, at - 300), at)
        names = (name_at(text, word.start(), at) for word in words)
        companies = [
            name for name in names if name and name.is_company and pattern(_DEFINING).fullmatch(text, name.end, at)
        ]
        if companies:
            return next(name for name in companies if name.end == companies[-1].end)
    return _entered(text, role)


def _entered(text: str, role: str) -> Name | None:
    """In a form whose lines have run together: "… Party B (Buyer): Acme Ltd Address: …"."""
    for at in sorted(offsets_of(text, {role, role.upper()})):
        label = pattern(_ENTRY).match(text, at + len(role))
        name = label and name_at(text, label.end(), len(text))
        if not label or not name or name.is_blank:
            continue
        is_asked_for = "name" in label[0].lower() or role.startswith("Party ")
        is_filled = "\n" not in label[0] and " " in text[name.start : name.end] and text[name.end : name.end + 1] != ":"
        if name.is_company or (is_asked_for and is_filled and at < _FRONT and text[name.start : name.end] not in ROLES):
            return name
    return None


def _best_list(text: str) -> list[Listed]:
    """The first, unless a later one has the same parties and also says what they are called."""
    best: list[Listed] = []
    for found in lists_of_parties(text):
        start = found[0].name.start
        is_title = start < _TOP and re.search("(?i)agreement|contra|vertrag", text[:start])
        is_title = is_title or (start < _FRONT and pattern(_FORMAL).search(text, max(0, start - 20), start))
        is_half = start < _FRONT and found[0].own and found[0].name.is_company  # the other signs below
        if not (is_half or (len(found) > 1 and (_is_sure(found) or is_title))):
            continue
        is_same = _beginnings(text, found) & _beginnings(text, best) and _companies(found) >= min(2, _companies(best))
        if not best or (_named(found) > _named(best) and (is_same or not _is_sure(best))):
            best = found
        if _named(best) > 1:
            break
    return best


def _is_sure(found: list[Listed]) -> bool:
    is_early = bool(found) and found[0].name.start < _FRONT
    return bool(_companies(found) or (_named(found) and is_early) or _named(found) > 1)


def _companies(found: list[Listed]) -> int:
    return sum(item.name.is_company for item in found)


def _in_full(contract: Contract, party: Party) -> Party:
    """Alder may be Alder Tools Ltd where it signs."""
    text = contract.document.text
    starts = offsets_of(text, (party.name, party.name.upper())) if party.name not in ROLES else ()
    names = (name_at(text, start, len(text)) for start in starts)
    name = next((name for name in names if name and name.is_company), None)
    return (name and _party(contract, name, [party.called, *party.aliases])) or party


def _named(found: list[Listed]) -> int:
    return sum(bool(item.own) for item in found)


def _beginnings(text: str, found: list[Listed]) -> set[str]:
    return {_key(text[item.name.start : item.name.end])[:8] for item in found}


def _from_list(contract: Contract, found: list[Listed]) -> list[Party]:
    """In "A, B and C (together, the Sellers)", each keeps its name and all share the other."""
    parties: list[Party] = []
    for index, item in enumerate(found):
        is_group = bool(item.shared) and not item.own and index > 0 and not found[index - 1].own and len(found) > 2
        if party := _party(contract, item.name, item.own or ([] if is_group else item.shared[:1])):
            parties.append(party)
        for member in reversed(parties) if is_group else ():
            if member.called != member.name or member.aliases:
                break
            member.aliases.append(item.shared[0])
    return parties


def _party(contract: Contract, name: Name, called: list[str]) -> Party | None:
    words = one_line(contract.document.text[name.start : name.end])
    called = sorted(dict.fromkeys(called), key=lambda item: item.lower() in _PRONOUNS)
    if words.strip("[]") in ROLES and (words != "[Company]" or not called):
        called = [words.strip("[]")]
    elif name.is_blank and not called:
        called = [role for role in ROLES if role != "Company" and role.lower() in words.lower()][:1]
    if not (called if name.is_blank else is_a_name(words)):
        return None
    first, *aliases = called or [words]
    evidence = contract.quote(name.start, name.end)
    return Party(name=first if name.is_blank else words, called=first, aliases=aliases, evidence=evidence)


def _labelled(contract: Contract) -> Iterator[Party]:
    """As on a cover page: "Customer: Acme Ltd"."""
    text, found = contract.document.text, list[tuple[int, Party]]()
    for role in (role for role in ROLES if role in text or role.upper() in text):
        for entry in labelled(contract, [role.lower(), f"the {role.lower()}", f"{role.lower()} name"]):
            name = name_at(text, entry.start, entry.end)
            if not name or text.startswith(":", name.end) or (role == "Company" and not name.is_company):
                continue
            is_whole = name.is_company or name.is_blank or text[name.end : entry.end][:1] in ("", ",")
            if is_whole and (party := _party(contract, name, [role, *listed(text, name, entry.end).own])):
                found.append((name.start, party))
                break
        else:
            name = _entered(text, role) if role.startswith("Party ") else None
            if name and (party := _party(contract, name, [role])):
                found.append((name.start, party))
    return (party for _, party in sorted(found, key=lambda item: item[0]))


def _introduced(contract: Contract) -> Iterator[Party]:
    """A letter names them in passing: "Acme Ltd, a company of … (the "Company"), agrees with"."""
    text, names = contract.document.text, list[Name]()
    for word in pattern(CAPITAL).finditer(text, 0, _FRONT):
        name = name_at(text, word.start(), len(text)) if not names or word.start() >= names[-1].end else None
        if not name or is_a_kind(text[name.start : name.end]):
            continue
        if name.is_company or pattern(r",? an individual|,?\s*\((?:the |here|[\"“])").match(text, name.end):
            names.append(name)
    for name, end in zip(names, [*(name.start for name in names[1:]), _FRONT], strict=False):
        described = pattern(_DESCRIPTION).match(text, name.end, end)
        own = listed(text, name, min(end, described.end() + 120)).own if described else []
        if own and (name.is_company or own[0].title() in ROLES) and (party := _party(contract, name, own)):
            yield party


def _signing(contract: Contract) -> Iterator[Party]:
    text = contract.document.text
    for name in signing_companies(text):
        before = pattern(r"(\w+) $").search(text, max(0, name.start - 20), name.start)
        role = [before[1]] if before and before[1] in ROLES and before[1] != "Company" and "\n" not in before[0] else []
        if party := _party(contract, name, role):
            yield party


def _signing_alone(contract: Contract) -> Iterator[Party]:
    return (party for name in signing_people(contract.document.text) if (party := _party(contract, name, [])))


def _by_role(contract: Contract) -> Iterator[Party]:
    """Standard terms name nobody, but their duties have subjects."""
    text = contract.document.text
    counts = Counter(pattern(rf"\b({'|'.join(ROLES)}){_ACTS}").findall(text))
    objects = pattern(rf"\b(?:by|to|the|and|pay) ({'|'.join(ROLES)})\b(?! [A-Z])").findall(text) if counts else []
    for role in dict.fromkeys([*(role for role, _ in counts.most_common(2)), *objects]):
        at = text.find(role)
        yield Party(name=role, called=role, evidence=contract.quote(at, at + len(role)))


def _joined(parties: list[Party], more: Iterable[Party]) -> list[Party]:
    """Each party once, and no two called the same."""
    joined = list(parties)
    for party in more:
        bare = next((known for known in joined if _is_title_of(known, party)), None)
        if bare:
            joined[joined.index(bare)] = party
            continue
        if any(_key(party.name) in map(_key, (known.name, known.called, *known.aliases)) for known in joined):
            continue
        if party.name == party.called and any(_is_misread_copy(party.name, known.name) for known in joined):
            continue
        if any(party.called == known.called for known in joined):
            party = party.model_copy(update={"called": party.name, "aliases": [party.called, *party.aliases]})
        joined.append(party)
    return joined


def _is_title_of(known: Party, party: Party) -> bool:
    """A title's "ALDER" comes again just below, as "Alder, Inc. ("Seller")"."""
    rest = _key(party.name).removeprefix(_key(known.name))
    is_same = not rest or (rest != _key(party.name) and is_a_form(rest))
    return is_same and known.name == known.called and not known.aliases and party.name != party.called


def _is_misread_copy(name: str, known: str) -> bool:
    """A signature block runs a signatory's name into the company's, or breaks it over two lines."""
    short, long = sorted((_key(name), _key(known)), key=len)
    return " " in name and " " in known and long.endswith(short)


def _with_short_names(text: str, parties: list[Party]) -> list[Party]:
    """Acme Widgets Ltd is often just Acme, though no bracket says so."""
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
                rf"({re.escape(first)}|{re.escape(first.title())})(?:['’]s| shall| will| may| agrees)\b", text
            )
            if used and used[1] not in party.aliases and used[1] not in ROLES:
                party.aliases.append(used[1])
    return parties


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
