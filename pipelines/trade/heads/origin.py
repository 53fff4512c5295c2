"""Where a paper comes from, and what that says about its dates and its currency."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from pipelines.trade.heads.face import Face
from pipelines.trade.heads.words import HeadWords
from pipelines.trade.sheet import Sheet
from pipelines.trade.vocabulary import pattern
from pipelines.values.currencies import Currency, find_currencies
from pipelines.values.dates import DateOrder
from pipelines.values.text import plain

ENDS = 4000  # characters at each end of a paper: its addresses stand there
_STATES = (
    "AL AK AZ AR CA CO CT DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR "
    "PA RI SC SD TN TX UT VT VA WA WV WI WY"
)
_POSTCODES = {
    "US": re.compile(rf"[A-Za-z],? ?\b(?:{'|'.join(_STATES.split())}),? ?\d{{5}}(?:-\d{{4}})?\b"),
    "GB": re.compile(r"\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b"),
    "CA": re.compile(r"\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b"),
}
_PESOS = ("ARS", "CLP", "COP")  # also written $
_BESIDE_FIGURE = re.compile(r"\d[,.-]* ?$")
_BEFORE_FIGURE = re.compile(r"[.: ]{0,2}[-(]?\d")


@dataclass(frozen=True)
class Origin:
    language: str | None
    countries: list[str]
    further: list[str]  # the other languages of a bilingual paper


def find_origin(sheet: Sheet, words: HeadWords) -> Origin:
    text = _ends(sheet)
    folded = plain(text)
    counts = {name: len(set(pattern(common).findall(folded))) for name, common in words.languages.items()}
    language = max(counts, key=lambda name: counts[name]) if any(counts.values()) else None
    countries = [
        code
        for code, country in words.countries.items()
        if any(plain(word)[:3] in folded for word in country.words) and pattern(country.words).search(folded)
    ]
    countries += [code for code, form in _POSTCODES.items() if code in words.countries and form.search(text)]
    return Origin(language, list(dict.fromkeys(countries)), [name for name in counts if counts[name] > 2])


def usual_date_order(sheet: Sheet, words: HeadWords) -> DateOrder | None:
    """None where the signs disagree, as between a seller in Ohio and a buyer in Kent."""
    origin = find_origin(sheet, words)
    if origin.language not in ("en", "zh", "ja", None):
        return "day_first"
    if "CA" in origin.countries:
        return None  # both are in use
    signs = {words.countries[code].month_first for code in origin.countries}
    codes = {found.codes[0] for found in find_currencies(_ends(sheet))}
    # Dollars are billed all over the world, so they only ever speak against the day coming first.
    if codes and "USD" not in codes:
        signs.add(False)
    return None if len(signs) != 1 else "month_first" if signs.pop() else "day_first"


def read_currency(face: Face) -> None:
    """From a label, or from the sign beside the total, or from the commonest sign beside a figure."""
    mentions = list(_mentions(face))
    if not mentions:
        return
    face.paper.fields.pop("currency", None)  # a column of the table, which is among the mentions
    counts = Counter(found.codes for _, found, _ in mentions)
    weight, found, place = max(mentions, key=lambda item: (item[0], counts[item[1].codes]))
    codes, doubt = found.codes, None
    if codes[1:]:
        named = [item for item in mentions if not item[1].codes[1:] and item[1].codes[0] in codes]
        if named:
            _, found, place = max(named, key=lambda item: (item[0], counts[item[1].codes]))
        codes, doubt = (found.codes, None) if named else _by_country(face, codes)
    rivals = [other for level, other, _ in mentions if level == weight and not set(other.codes) & set(codes)]
    priced = [other for level, other, _ in mentions if level in (2, 3)]
    if weight == 4 and priced[1:] and not any(set(other.codes) & set(codes) for other in priced):
        rivals = priced  # the label names one currency, and every figure another
    if rivals and (weight >= 3 or counts[rivals[0].codes] * 2 > counts[found.codes]):
        codes, doubt = (codes[0], rivals[0].codes[0]), f"Amounts are given in {codes[0]} and in {rivals[0].codes[0]}."
    value = face.value(codes[0], face.spots[place], found.span, doubt)
    face.sheet.set_field("currency", value.model_copy(update={"options": list(codes) if doubt else []}))


def _mentions(face: Face) -> Iterator[tuple[int, Currency, int]]:
    """Each with its weight, and the place of its line."""
    stated = dict(
        place
        for spot, label in face.labelled()
        if label.has("currency") and not label.has("tax_id", "other", "account", "bank_account")
        if spot.lead is label or len(spot.text) - label.end < 20
        for place in face.places(spot, label)[:1]
        if label.has_colon or spot.lead is label or place[0] is spot
    )
    total = face.paper.fields.get("total") or face.paper.fields.get("net_total")
    at = total.evidence.start if total and total.evidence else -1
    total_row = next((spot.row for spot in face.spots if spot.span[0] <= at < spot.span[1]), None)
    for place, spot in enumerate(face.spots):
        for found in find_currencies(spot.text):
            start, end = found.span
            span = (spot.start + start, spot.start + end)
            is_priced = _BESIDE_FIGURE.search(spot.text, max(0, start - 6), start) or _BEFORE_FIGURE.match(
                spot.text, end
            )
            is_word = face.text(span).isalpha() and face.text(span).isascii() and not face.text(span).isupper()
            if spot in stated and stated[spot][0] <= span[0] < stated[spot][0] + 12:
                yield 4, Currency(span, found.codes), place
            elif spot.row == total_row:
                yield 3, Currency(span, found.codes), place
            elif is_priced or end - start == len(spot.text):
                yield 2, Currency(span, found.codes), place
            elif not is_word or found.codes == ("EUR",):  # "Sterling" and "Yen" are names too
                yield 1, Currency(span, found.codes), place


def _by_country(face: Face, codes: tuple[str, ...]) -> tuple[tuple[str, ...], str | None]:
    """A sign that several currencies share means the one of the country that both parties are in."""
    origin, countries = find_origin(face.sheet, face.words), face.words.countries
    named = [countries[code].currency for code in origin.countries]
    spoken = [country.currency for country in countries.values() if country.language == origin.language]
    spoken = spoken or [country.currency for country in countries.values() if country.language in origin.further]
    is_dollar = "USD" in codes
    local = [code for code in dict.fromkeys(spoken) if code in codes]
    local = local or [code for code in dict.fromkeys(named) if code in codes or (is_dollar and code in _PESOS)]
    if not local and is_dollar:
        return codes[:1], None
    if len(local) == 1 and (not is_dollar or local == ["USD"] or set(named) == set(local)):
        return (local[0],), None
    options = tuple(dict.fromkeys(["USD", *local] if is_dollar else local or codes))
    return options, f"The sign could stand for {' or '.join(options)}."


def _ends(sheet: Sheet) -> str:
    text = sheet.own_text
    return text if len(text) <= 2 * ENDS else f"{text[:ENDS]}\n{text[-ENDS:]}"
