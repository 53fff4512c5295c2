"""Whom we act for, and on which of the playbook's sides they stand."""

from collections import Counter

from pipelines.contracts.contract import Contract, Party
from pipelines.contracts.playbooks.format import Playbook, Side
from pipelines.contracts.playbooks.phrasing import cues, folded
from pipelines.contracts.playbooks.places import Places, places_in
from pipelines.contracts.review.result import Stance
from pipelines.contracts.terms.model import Terms
from pipelines.errors import InputError
from pipelines.values.text import key, words

_TITLE_SENTENCES = 2
_MOST_DEEDS = 40  # sentences that are enough to tell who pays


def stance_of(contract: Contract, terms: Terms, playbook: Playbook, party: str | None, side: str | None) -> Stance:
    side = _known_side(side, playbook) if side else None
    if not party and not side:
        return Stance()
    sides = _sides(places_in(contract), playbook.file.sides)
    if party:
        us = _named(party, contract.parties) or _by_side(party, sides, playbook) or _refuse(party, contract.parties)
    else:
        us = _by_side(side or "", sides, playbook) or ""
    them = [item.called for item in contract.parties if item.called != us] if us else []
    return Stance(us=us or None, them=list(dict.fromkeys(them)), side=side or sides.get(us))


def _known_side(side: str, playbook: Playbook) -> str:
    for name in playbook.sides:
        if name.casefold() == side.strip().casefold():
            return name
    choice = f"Use one of: {', '.join(playbook.sides)}." if playbook.sides else "It has no sides."
    raise InputError(f"The playbook {playbook.name} has no side “{side}”. {choice}")


def _named(wanted: str, parties: list[Party]) -> str | None:
    """By a whole name first, then by the opening words of one: "Alder"."""
    opening = _bare(wanted)
    names = [(party.called, _bare(name)) for party in parties for name in (party.called, party.name, *party.aliases)]
    exact = {called for called, name in names if "".join(name) == "".join(opening)}
    found = exact or {called for called, name in names if name[: len(opening)] == opening}
    if exact and (called := next((item for item in sorted(exact) if key(item) == key(wanted)), None)):
        return called
    return found.pop() if len(found) == 1 and opening else None


def _bare(name: str) -> list[str]:
    found = words(name)
    return found[1:] if found[:1] == ["the"] else found


def _by_side(side: str, sides: dict[str, str], playbook: Playbook) -> str | None:
    """The party on this side, if there is just one."""
    side = next((name for name in playbook.sides if name.casefold() == side.casefold()), "")
    found = [called for called, name in sides.items() if name == side]
    return found[0] if len(found) == 1 else None


def _refuse(wanted: str, parties: list[Party]) -> str:
    if not parties:
        raise InputError(f"No parties were found in the contract, so “{wanted}” is none of them. Name a side instead.")
    listed = "; ".join(item.name if item.name == item.called else f"{item.called} ({item.name})" for item in parties)
    raise InputError(f"“{wanted}” does not name one party to this contract. Choose one of: {listed}.")


def _sides(places: Places, sides: dict[str, Side]) -> dict[str, str]:
    """Each party's side, where its name or what it undertakes shows one."""
    parties = places.contract.parties
    found = {party.called: role for party in parties if (role := _role(party, sides))}
    # Parties that are known only as "Discloser" and "Recipient" may each be both.
    is_anonymous = all(party.name == party.called for party in parties if party.called in found)
    for name, side in sides.items():
        is_titled = any(map(cues(side.shared_if).occur, places.folded[:_TITLE_SENTENCES]))
        if is_titled or (is_anonymous and places.saying(side.shared_if)):
            return {party.called: name for party in parties}
    found = found or _by_deeds(places, sides)
    opposed = [name for name, side in sides.items() if not side.shared_if]
    if len(found) == 1 and len(parties) == len(opposed) == 2:
        other = next(name for name in opposed if name not in found.values())
        return {party.called: other for party in parties} | found
    return found


def _role(party: Party, sides: dict[str, Side]) -> str | None:
    names = [folded(name) for name in (party.called, *party.aliases) if name != party.name or name == party.called]
    roles = [name for name, side in sides.items() if any(_is_role(called, side) for called in names)]
    return roles[0] if len(roles) == 1 else None


def _is_role(name: str, side: Side) -> bool:
    """The role ends the name: "Service Provider" is one, and "Client Systems Ltd" is not."""
    return any(match.end >= len(name.rstrip()) for match in cues(side.called).matches(name))


def _by_deeds(places: Places, sides: dict[str, Side]) -> dict[str, str]:
    """A side goes to the party that does what it does at least twice as often as any other."""
    claimed: dict[str, list[str]] = {}
    for name, side in sides.items():
        deeds: Counter[str] = Counter()
        for index in places.saying(side.does)[:_MOST_DEEDS]:
            actors = places.actors(index, side.does) or ()
            deeds.update(actors if len(actors) == 1 and cues(side.does).affirmed(places.folded[index]) else ())
        (first, most), (_, second), *_ = [*deeds.most_common(2), ("", 0), ("", 0)]
        if first and most > 2 * second:
            claimed.setdefault(first, []).append(name)
    return {called: names[0] for called, names in claimed.items() if len(names) == 1}
