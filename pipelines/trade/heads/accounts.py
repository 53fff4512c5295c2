"""Every bank account that a paper asks to be paid into, wherever it stands."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from pipelines.trade.heads.face import Face, Spot
from pipelines.trade.heads.labels import Label
from pipelines.trade.heads.parties import writer
from pipelines.trade.vocabulary import pattern, says
from pipelines.values.ibans import LENGTHS, compact, find_ibans, is_iban
from pipelines.values.text import Span, plain

LEAST_DIGITS = 6
MOST_ACCOUNTS = 500  # a footer counts on every page
WHOSE = "The account {} stands beside words about a direct debit. Check whether it is yours or the supplier's."
_RANKS = {"new": 0, "ours": 1, None: 2, "old": 3}
_NUMBER = re.compile(r"(?:[A-Z]{2,4} ?)?\d(?:[ ./-]?[\dA-Z](?![a-z]))*")
_IN_LABELS = {"bank_account", "account", "number", "ours", "yours", "seller", "buyer", "payee", "payment", "address"}
_MASKED = re.compile(r"[*•]{2}|[xX]{3}")


@dataclass(frozen=True)
class Account:
    text: str
    spot: Spot
    spans: tuple[Span, ...]  # two, if it runs on in the next line
    is_iban: bool


def read_accounts(face: Face) -> None:
    """The one to pay is the value. With several, `options` lists them all."""
    found = list(itertools.islice(_ibans(face), MOST_ACCOUNTS + 1))
    # Small print under a table may have been taken for part of it.
    in_table = [spot for spot in face.spots if spot.in_table and says(face.words.banks, spot.text)]
    for spot in face.head + in_table:
        labelled = [account for label in spot.labels for account in _labelled(face, spot, label)]
        found += [new for new in labelled if not any(_is_part(new, old) for old in found)]
        if len(found) > MOST_ACCOUNTS:
            face.sheet.doubt(f"It gives a bank account in more than {MOST_ACCOUNTS} places. Check them yourself.")
            break
    sides = {account: _side(face, account) for account in found}
    has_sellers = any(face.owners.get(account.spot) == "seller" for account in found)
    payable = []
    for account, side in sides.items():
        if _is_buyers(face, account, side, has_sellers):
            face.sheet.say(f"The account {account.text} is the buyer's own")
        elif side == "open":
            face.sheet.doubt(WHOSE.format(account.text), account.spans)
        else:
            payable.append(account)
    payable.sort(key=lambda account: (_RANKS[sides[account]], not account.is_iban))
    accounts: dict[str, Account] = {}
    for account in payable:
        accounts.setdefault(compact(account.text), account)
    if accounts and "bank_account" not in face.paper.fields:
        _take(face, list(accounts.values()))


def _is_buyers(face: Face, account: Account, side: str | None, has_sellers: bool) -> bool:
    owner = face.owners.get(account.spot)
    if face.paper.kind != "invoice" and writer(face) == "buyer":
        return owner != "seller"  # it stands in the buyer's own footer
    return side == "theirs" or (has_sellers and owner in ("buyer", "bill_to") and not side)


def _take(face: Face, accounts: list[Account]) -> None:
    first = accounts[0]
    value = face.value(first.text, first.spot, first.spans[0])
    value.continued = [face.sheet.quote(span) for account in accounts for span in account.spans][1:]
    value.options = [account.text for account in accounts] if accounts[1:] else []
    if wrong := next((account for account in accounts if account.is_iban and not is_iban(account.text)), None):
        value.doubt = f"“{wrong.text}” fails the test of an IBAN's check digits. Ask the supplier for the right one."
        if re.match(r"\S?[A-Za-z0-9]", face.sheet.text[(end := wrong.spans[-1][1]) : end + 2]):
            face.sheet.doubt(f"The account “{wrong.text}” runs on in characters that could not be read as part of it.")
    face.sheet.set_field("bank_account", value)


def _ibans(face: Face) -> Iterator[Account]:
    for spot in face.spots:
        if not re.search(r"[A-Za-z]{2} ?-?\d\d", spot.text):
            continue
        # An account may be broken at the end of a line, or between two cells.
        sequels = [other for other in (face.below(spot), face.right(spot)) if other]
        found = {span[0]: (span, None) for span in find_ibans(spot.text)}
        wrapped: dict[int, tuple[Span, Spot | None]] = dict(found)
        for sequel in sequels:
            for start, end in find_ibans(f"{spot.text} {sequel.text}"):
                is_whole = start in found and is_iban(spot.text[slice(*found[start][0])])
                if start < len(spot.text) < end and not is_whole and is_iban(f"{spot.text} {sequel.text}"[start:end]):
                    wrapped[start] = (start, end), sequel
        for (start, end), rest in wrapped.values():
            spans = [(spot.start + start, spot.start + min(end, len(spot.text)))]
            spans += [(rest.start, rest.start + end - len(spot.text) - 1)] if rest else []
            text = " ".join(map(face.text, spans))
            is_sound = is_iban(text) and text[:2].upper() in LENGTHS  # one code in 97 passes the test by chance
            if is_sound or (not _MASKED.search(text) and _is_about_banks(face, spot)):
                yield Account(text, spot, tuple(spans), True)


def _labelled(face: Face, spot: Spot, label: Label) -> Iterator[Account]:
    """ "Account no." alone is as often the customer's number, so a word about banks must stand near it."""
    is_other = label.roles - _IN_LABELS and not says(face.words.banks, spot.text[label.start : label.end])
    if not label.has("bank_account", "account") or is_other or label.has("buyer"):
        return
    if not label.has("bank_account") and not _is_about_banks(face, spot) and not _cue(face, spot.text[: label.end]):
        return
    for place, span in face.places(spot, label):
        text = face.text(span)
        found = next((m for m in _NUMBER.finditer(text[:70]) if sum(map(str.isdigit, m[0])) >= LEAST_DIGITS), None)
        is_near = found and (found.start() < 12 or (label.has("bank_account") and len(place.labels) < 2))
        if found and is_near and not _MASKED.search(text) and not re.match(r",\d", text[found.end() :]):
            is_named_iban = "iban" in spot.text[label.start : label.end].lower()
            yield Account(found[0], place, ((span[0] + found.start(), span[0] + found.end()),), is_named_iban)
            return


def _is_part(new: Account, old: Account) -> bool:
    """An IBAN holds the local account number, which is often printed beside it."""
    digits, (start, end) = re.sub(r"\D", "", max(new.text.split("/"), key=len)).lstrip("0"), new.spans[0]
    return digits in compact(old.text) or (start < old.spans[0][1] and old.spans[0][0] < end)


def _is_about_banks(face: Face, spot: Spot) -> bool:
    left = face.left(spot)
    near = [spot, left, face.right(spot), *face.column(spot, 2)]
    for start in (spot, left):
        over = start and face.above(start)
        near += [over, over and face.above(over)]
    return any(other and says(face.words.banks, other.text) for other in near)


def _side(face: Face, account: Account) -> str | None:
    """What the words before an account say of it. Only a sentence that runs on is followed into the line above."""
    spot = account.spot
    before = face.text((spot.start, account.spans[0][0]))
    left = face.left(spot) if len(before) < 3 else None
    text, line = f"{left.text} {before}" if left else before, left or spot
    for _ in range(2):
        over = face.above(line)
        if (
            _cue(face, text) not in (None, "open")
            or over is None
            or over.text.endswith((".", "。"))
            or list(find_ibans(over.text))
        ):
            break
        beside = face.right(over) if over.is_bare_label else None
        text, line = f"{over.text} {beside.text if beside else ''} {text}", over
    after = re.split(r"\. |[;|]", face.text((account.spans[0][1], spot.span[1])))[0]
    return _cue(face, text) or (_cue(face, after) if not list(find_ibans(after)) else None)


def _cue(face: Face, text: str) -> str | None:
    """The last cue counts, so "no more direct debits: pay to…" names the seller's account."""
    words, folded = face.words, plain(text)
    cues = {
        "theirs": words.their_account,
        "ours": words.our_account,
        "new": words.new_account,
        "old": words.old_account,
    }
    found = [(match.end(), side) for side, phrases in cues.items() for match in pattern(phrases).finditer(folded)]
    side = max(found, default=(0, None))[1]
    if side is None and says(words.direct_debit, text):
        return "ours" if says(face.sheet.vocabulary.words.negation, text) else "open"
    return "new" if side == "ours" and any(other == "new" for _, other in found) else side
