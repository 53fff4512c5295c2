"""Sets the lines of two orders side by side, and compares each pair."""

from collections import Counter
from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.trade.comparison.alignment import Item, Match, Pair, Standing
from pipelines.trade.comparison.descriptions import compare_descriptions
from pipelines.trade.comparison.items import gather, is_cancelled, joined
from pipelines.trade.comparison.matching import Compare, doubted, match, set_aside
from pipelines.trade.comparison.pairing import BY_NUMBER, BY_PERSON, Pairing, numbers
from pipelines.trade.comparison.sameness import compare_units, is_same_series
from pipelines.trade.order import CANCELLED, UNPLACED, Line, Order, Orders, figure, line_name, price_of_one, text_of
from pipelines.trade.slim import slim
from pipelines.trade.vocabulary import Vocabulary, pattern
from pipelines.values.numbers import cents
from pipelines.values.text import key, plain, shorten, words

_COMPARED = ("sku", "description", "quantity", "unit", "unit_price", "amount", "delivery_date", "tax_rate", "note")


class LineComparer:
    def __init__(self, orders: Orders, vocabulary: Vocabulary) -> None:
        (self._old, self._new), self._vocabulary = orders.orders, vocabulary
        self._before, self._after = gather(self._old.lines, self._new.lines, vocabulary)
        self._pairing = Pairing(self._before, self._after, vocabulary)
        self._pairing.pair(orders.pinned)
        self._shared = [bool(shared_date(order)) for order in orders.orders]

    def pairs(self) -> list[Pair]:
        partners = self._pairing.partners
        paired = {old: self._paired(self._before[old], self._after[new], why) for old, (new, why) in partners.items()}
        missing = self._standing_of_missing(list(paired.values()))
        pairs = [paired.get(index) or self._alone(0, index, *missing) for index in range(len(self._before))]
        extra: tuple[Standing, str] = ("added", "has no partner in the order")
        if self._old.only_changes and self._old.form == "prose":
            extra = ("as_ordered", "is left out of the first document, which gives only changes")
        taken = {new for new, _ in partners.values()}
        return pairs + [self._alone(1, index, *extra) for index in range(len(self._after)) if index not in taken]

    def _standing_of_missing(self, paired: list[Pair]) -> tuple[Standing, str]:
        """Prose that repeats the lines drops one by leaving it out. Prose that only names changes does not."""
        new = self._new
        if new.only_changes:
            return "as_ordered", f"is covered by “{shorten(new.only_changes.quote, 60)}”"
        whole = [pair for pair in paired if pair.new and {"quantity", "unit_price"} <= pair.new.values.keys()]
        is_restated = 2 * len(whole) >= len(self._before) and (whole[1:] or any(pair.change == 0 for pair in whole))
        is_read = not any(passage.sets_terms is None and passage.why == UNPLACED for passage in new.other_text)
        if new.form == "table" or (is_restated and is_read and len(whole) >= len(paired) - len(whole)):
            return "removed", "has no partner in the new version"
        return "unmentioned", "is not mentioned"

    def _alone(self, side: int, index: int, standing: Standing, why: str) -> Pair:
        item = (self._before, self._after)[side][index]
        if (side, index) in self._pairing.set_alone:
            standing, why = "added" if side else "removed", "was set alone by a person"
        amount = item.amount if item.amount is not None else figure(item.values, "amount")
        pair = Pair(name=line_name(item.values), standing=standing, why=why, old_amount=amount, new_amount=amount)
        pair.old, pair.new = (None, item) if side else (item, None)
        if standing in ("added", "removed"):
            pair.old_amount, pair.new_amount = (Decimal(0), amount) if side else (amount, Decimal(0))
            pair.doubt = next((value.doubt for value in item.values.values() if value.doubt), None)
        return pair

    def _paired(self, old: Item, new: Item, why: str) -> Pair:
        shared = [
            text for name in ("sku", "other_sku") if (text := text_of(old.values, name)) and key(text) in numbers(new)
        ]
        name = shared[0] if shared else line_name(old.values)
        amount = old.amount if old.amount is not None else figure(old.values, "amount")
        pair = Pair(name=name, standing="paired", why=why, old=old, new=new, old_amount=amount)
        if self._is_struck(pair, old.values, new):
            return pair
        for field in _COMPARED:
            is_whole_order = (
                field == "delivery_date" and all(self._shared) and self._old.lines[1:] and self._new.lines[1:]
            )
            if (field in old.values or field in new.values) and not is_whole_order:
                pair.matches[field] = slim(self._match(field, name, old, new, why))
        if "unit_price" not in old.values or "unit_price" not in new.values:
            _match_amounts(pair, old, new)
        _set_amounts(pair, old, new)
        return pair

    def _is_struck(self, pair: Pair, old: Line, new: Item) -> bool:
        """Marks a line that only one of the documents cancels."""
        vocabulary = self._vocabulary
        if CANCELLED in new.values:
            pair.doubt = new.values[CANCELLED].doubt
        elif is_cancelled(new.values, vocabulary):
            if is_cancelled(old, vocabulary):
                return False
            if not is_cancelled(new.values, vocabulary, in_so_many_words=True):
                pair.doubt = "Check that the words on this line cancel it."
        elif is_cancelled(old, vocabulary, in_so_many_words=True):
            pair.standing, pair.why = "added", "was cancelled in the order"
            pair.old_amount, pair.new_amount = Decimal(0), new.amount
            return True
        else:
            return False
        pair.standing, pair.why, pair.new_amount = "removed", "is cancelled", Decimal(0)
        return True

    def _match(self, field: str, name: str, old: Item, new: Item, why: str) -> Match:
        vocabulary, is_known = self._vocabulary, why in (BY_NUMBER, BY_PERSON)
        ways: dict[str, Compare] = {
            "description": lambda a, b: compare_descriptions(a, b, vocabulary, is_known),
            "unit": lambda a, b: compare_units(a, b, vocabulary),
            "note": lambda a, b: "spelling",
        }
        found = match(field, name, old.values.get(field), new.values.get(field), ways.get(field))
        if field == "sku" and found.old and found.new:
            return self._by_numbers(found, old, new, why)
        if field == "unit_price" and (prices := comparable_prices(old.values, new.values)):
            return _by_price(found, *prices)
        if field == "delivery_date":
            return self._by_schedule(found, old, new)
        return self._by_note(found, old) if field == "note" else found

    def _by_numbers(self, found: Match, old: Item, new: Item, why: str) -> Match:
        """One number that both give does not cover for a second that changed."""
        before, after = (_own_numbers(*items) for items in ((old, new), (new, old)))
        if changed := next(((a, b) for a in before for b in after if is_same_series(a.shown, b.shown)), None):
            return match("sku", found.line, *changed)
        if found.relation != "different":
            return found
        if why == BY_NUMBER:
            return set_aside(found, "both give the same second item number")
        if not self._pairing.shares_numbering and len(self._pairing.partners) > 1:
            return set_aside(found, "each document has its own item numbers")
        return found

    def _by_schedule(self, found: Match, old: Item, new: Item) -> Match:
        if found.relation in ("same", "spelling"):
            before, after = _schedule(self._old, old), _schedule(self._new, new)
            if before != after and (len(before) > 1 or len(after) > 1) and before.total() == after.total():
                return doubted(found, "The quantities due on each date are not the same.")
        promised = {text_of(order.fields, "delivery_date") for order in (self._old, self._new)} - {None}
        only = found.old or found.new
        other = self._old if found.new else self._new
        is_apart = only and "delivery_date" in other.fields and only.value not in promised
        if only and is_apart and found.relation == "one_sided" and not self._shared[found.new is not None]:
            return doubted(found, f"{only.shown} is not the delivery date of the whole order.")
        return found

    def _by_note(self, found: Match, old: Item) -> Match:
        if found.new is None or found.relation == "same":
            return found
        vocabulary, note = self._vocabulary, found.new.shown
        known = {word for value in old.values.values() for word in words(value.shown)} | vocabulary.connecting
        harmless = pattern(vocabulary.words.unchanged + vocabulary.words.available)
        before, after = (harmless.sub(" ", plain(text)) for text in (found.old.shown if found.old else "", note))
        denials = [pattern(vocabulary.words.negation).findall(text) for text in (before, after)]
        # "From" is a word of courtesy, but "available from June" keeps its June.
        if set(words(after)) <= known and (denials[0] == denials[1] or not words(after)):
            return found
        return doubted(found, f"The new version adds “{shorten(note)}”.")


def shared_date(order: Order) -> Line | None:
    """The first line, if all the lines have one delivery date and the order as a whole has none."""
    dates = {text_of(line, "delivery_date") for line in order.lines}
    return order.lines[0] if len(dates) == 1 and None not in dates and "delivery_date" not in order.fields else None


def comparable_prices(old: Line, new: Line) -> tuple[Decimal, Decimal] | None:
    """Each for one unit. A price that names no basis takes the other's, if that brings the two closer."""
    before, after = price_of_one(old), price_of_one(new)
    if before is None or after is None:
        return None
    options = [(before, after)]
    if "price_per" not in new and "amount" not in new:
        options.append((before, after / (figure(old, "price_per") or 1)))
    if "price_per" not in old and "amount" not in old:
        options.append((before / (figure(new, "price_per") or 1), after))
    return min(options, key=lambda pair: abs(pair[0] - pair[1]) / (abs(pair[0]) + abs(pair[1]) or 1))


def _by_price(found: Match, before: Decimal, after: Decimal) -> Match:
    if before != after:
        doubt = (found.new and found.new.doubt) or (found.old and found.old.doubt) or None
        return found.model_copy(update={"relation": "different", "why": "", "doubt": doubt})
    return set_aside(found, "the same price for another number of units") if found.relation == "different" else found


def _schedule(order: Order, item: Item) -> Counter[str | None]:
    due = Counter[str | None]()
    for line in (order.lines[index] for index in item.lines):
        due[text_of(line, "delivery_date")] += int((figure(line, "quantity") or 0) * 1000)
    return due


def _own_numbers(item: Item, other: Item) -> list[Value]:
    given = [item.values[name] for name in ("sku", "other_sku") if text_of(item.values, name)]
    return [value for value in given if key(value.shown).lstrip("0") not in numbers(other)]


def _match_amounts(pair: Pair, old: Item, new: Item) -> None:
    """One document may give only a price and the other only an amount."""
    if ("amount" in old.values) != ("amount" in new.values):
        before, after = (item.values.get("amount") or _worked_out(item) for item in (old, new))
        if before and after and before.value != after.value:
            pair.matches["amount"] = match("amount", pair.name, before, after)


def _worked_out(item: Item) -> Value | None:
    if item.amount is None:
        return None
    return joined([item.values["quantity"], item.values["unit_price"]], str(cents(item.amount)))


def _set_amounts(pair: Pair, old: Item, new: Item) -> None:
    changed = {name for name, found in pair.matches.items() if found.relation == "different"}
    prices = comparable_prices(old.values, new.values)
    if prices and old.amount is not None:
        pair.old_amount = _on_basis(old, prices[0])
    if "amount" in changed and not prices and (stated := pair.matches["amount"].new):
        pair.new_amount = Decimal(stated.shown)
    elif len(new.lines) > 1 and new.amount is not None:
        pair.new_amount = _on_basis(new, prices[1]) if prices else new.amount
    elif not changed & {"quantity", "unit_price"}:
        pair.new_amount = pair.old_amount
    elif not prices and text_of(new.values, "amount"):
        pair.new_amount = figure(new.values, "amount")
    else:
        price = prices[1] if prices else price_of_one(new.values) or price_of_one(old.values)
        quantity = figure(new.values if text_of(new.values, "quantity") else old.values, "quantity")
        pair.new_amount = None if price is None or quantity is None else price * quantity


def _on_basis(item: Item, price: Decimal) -> Decimal | None:
    """The item's amount, where its price turns out to be for the other document's number of units."""
    own = price_of_one(item.values)
    return item.amount * price / own if item.amount and own and own != price else item.amount
