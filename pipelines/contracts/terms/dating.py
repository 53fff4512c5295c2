"""The day on which a contract was made, and the day on which it takes effect."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.cues import Said, in_small, labelled, located, pattern, sentences_with
from pipelines.contracts.terms.model import Term
from pipelines.contracts.terms.spelling import chinese_number

# `values.dates` reads the dates of orders. Contracts spell theirs out, and can't wait for its start-up.
_MONTH_NAMES = (
    "january jan januar jänner janvier,february feb februar février,march mar märz mars,april apr avril,may mai,"
    "june jun juni juin,july jul juli juillet,august aug août,september sept sep septembre,october oct oktober octobre,"
    "november nov novembre,december dec dezember décembre"
)
_MONTHS = {name: number for number, names in enumerate(_MONTH_NAMES.split(","), 1) for name in names.split()}
_ORDINAL_NAMES = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth "
    "sixteenth seventeenth eighteenth nineteenth twentieth"
)
_ORDINALS = {name: number for number, name in enumerate(_ORDINAL_NAMES.split(), 1)} | {"thirtieth": 30}
_TH = r"\s?(?:s\s?t|n\s?d|r\s?d|t\s?h|er)?"
_YEAR = r"[\s,._-]{1,6}(?:of )?(?P<year>(?:19|20)\d\d)(?!\d)"
_IN_WORDS = (
    rf"(?<![\w.])_*(?:(?P<day>\d\d?){_TH}|(?P<nth>(?:t[a-z]+ty[\s-])?[a-z]+(?:st|nd|rd|th))(?: \(\w+\))?)"
    rf"[\s._-]{{0,6}}(?:day )?(?:of[\s_-]+)?(?P<month>[a-zäéû]{{3,9}}){_YEAR}",
    rf"(?<![a-z])(?P<month>[a-zäéû]{{3,9}})[\s._]{{1,4}}(?:the )?(?P<day>\d\d?){_TH}{_YEAR}",
)
_IN_FIGURES = r"(?<![\d./-])(\d{4}|\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d?)(?![./-]?\d)"
_IN_CHINESE = r"(\d{4}|[〇○零一二三四五六七八九]{4})[\s_]*年[\s_]*(\d\d?|[一二三四五六七八九十]{1,2})[\s_]*月[\s_]*(\d\d?|[一二三四五六七八九十]{1,3})[\s_]*[日号]"
_LEFT_BLANK = r"\W{0,3}(?:the |this )?(?:[a-z]+ )?(?:_{2,}|\[|\{|day of)"
_MADE = r"\b(?:made|entered|dated|executed|signed|concluded|agreed)\b|签订|签署|订立|geschlossen|\bfait\b|conclu\b"
_TAKES_EFFECT = r"effective|effect\b|into force|commenc"
_IS_EFFECTIVE_DATE = r"[^()\d]{0,12}\([^()]{0,50}(?:effective|commencement|start) date"
_DATE_LABELS = (
    "date",
    "dated",
    "agreement date",
    "date of agreement",
    "contract date",
    "datum",
    "签订日期",
    "签订时间",
    "签约日期",
    "签署日期",
    "签约时间",
    "日期",
)
_START_LABELS = ("effective date", "commencement date", "start date", "生效日期", "vertragsbeginn")
_OWN_NAME = r"\bthis (?:[\w&/,-]+ ){0,9}?(?:agreement|contract|amendment|addendum|licen[cs]e|lease|deed|nda|letter)\b|本(?:合同|协议)"
_ANOTHER_DOCUMENT = (
    r"\b(?:that|a|an|the|certain|their|original)\b(?! [\"“])(?:(?!\bthis\b)[^.;()\"“]){0,90}"
    r"\b(?:agreement|contract|letter|plan|order|indenture|lease|note|prospectus)s?\b(?:\s*\([^()]*\))?,? "
    r"(?:between [^()]{1,120})?(?:dated|made|effective|entered into|executed)(?: (?:as|of|on|effective|the))*\s*$"
)
_TWO_READINGS = "The day and the month could be either way round."
_OPENING_AFTER_PARTIES = 1500


class Day(NamedTuple):
    start: int
    end: int
    readings: tuple[date, ...]  # the day first, then the month first


def find_days(text: str, start: int, end: int) -> list[Day]:
    small, found = in_small(text), list[Day]()
    for year in pattern(r"(?:19|20)\d\d|\d[./-]\d\d?[./-]\d\d|年").finditer(small, start, end):
        if not found or year.start() >= found[-1].end:
            floor = max(found[-1].end if found else start, year.start() - 50)
            near = _days_near(small, floor, min(end, year.end() + 20), year[0] == "年")
            found += [day for day in near if day.start <= year.start() < day.end and day.readings][:1]
    return found


def days_in(said: Said) -> list[Day]:
    return find_days(said.contract.document.text, said.start, said.end)


def day_term(said: Said, day: Day) -> Term:
    """Of two readings, the document's other dates decide. Its language only suggests one."""
    chosen, doubt = day.readings[0], None
    if len(day.readings) > 1:
        small = in_small(said.contract.document.text)
        figures = (_in_figures(match) for match in pattern(_IN_FIGURES).finditer(small))
        orders = Counter(
            found.readings[0].day == int(small[found.start : found.start + 2].rstrip("./-"))
            for found in figures
            if len(found.readings) == 1
            and found.readings[0].day > 12
            and not small[found.start : found.start + 4].isdigit()
        )
        is_american = bool(pattern(r"\b(?:state of|delaware|inc\.|llc)").search(small)) and "england" not in small
        is_day_first = next(iter(orders)) if len(orders) == 1 else not is_american
        chosen, doubt = day.readings[not is_day_first], None if len(orders) == 1 else _TWO_READINGS
    return said.term(chosen.isoformat(), day.start, day.end, doubt)


def agreement_date(contract: Contract) -> Term | None:
    opening = _opening(contract)
    dated = [(_standing(opening, day), day) for day in days_in(opening)]
    standing, day = max(dated, key=lambda item: item[0], default=(0, None))
    if day and standing > 1:
        return day_term(opening, day)
    if signed := _signing_date(contract):
        return signed
    if day and standing:
        return day_term(opening, day)
    for made in opening.matches(rf"(?:{_MADE})(?: (?:and|into|as|of|on|effective))*"):
        if blank := opening.after(made.end()).opens_with(rf"[:\s]{_LEFT_BLANK}"):
            return Said(contract, made.start(), blank.end()).unread("The date was left blank.")
    return None


def effective_date(contract: Contract, made: Term | None) -> Term | None:
    for entry in labelled(contract, _START_LABELS):
        days = days_in(entry)
        return day_term(entry, days[0]) if len(days) == 1 else entry.unread("No single date is given.")
    unread = None
    for said in [
        *sentences_with(contract, ("effective date", "commencement date", "start date")),
        *sentences_with(
            contract,
            (
                "effective",
                "effect ",
                "commenc",
                "begin",
                "start",
                "into force",
                "生效",
                "有效期",
                "期限",
                "in kraft",
                "beginnt",
                "vigueur",
            ),
        ),
    ]:
        if term := _start_in(said, made):
            if term.value:
                return term
            unread = unread or term
    closest = located(contract, "effective_date")
    return unread or (closest[0].unread("No date could be read from these words.") if closest else None)


def _start_in(said: Said, made: Term | None) -> Term | None:
    defined = said.search(
        r"(?:effective|commencement|start) date[\"”']? (?:of this agreement )?(?:shall )?(?:means?|is|be|will be)\b:?"
    )
    begins = said.search(
        r"(?:\b(?:this (?:[\w-]+ ){0,5}?(?:agreement|contract|nda)|(?:the|initial) term)\b[^.;]{0,70}?"
        r"\b(?:effective|takes? effect|into (?:force|effect)|commenc\w+|begin\w*|start\w*)\b(?! date)|(?:本合同|本协议|有效期|合同期限)[^。；，]{0,8}[，：:]?[自于从]"
        r"|vertrag (?:tritt|beginnt)|contrat (?:prend effet|entre en vigueur))"
    )
    cue = defined or begins
    for day in days_in(said):
        if said.after(day.end).opens_with(_IS_EFFECTIVE_DATE) or (
            cue and 0 <= day.start - cue.end() < 24 and not said.before(day.start, 12).search("until|through|至")
        ):
            return day_term(said, day)
    rest = said.after(cue.end(), 70) if cue else None
    same = rest and rest.search(
        r"date (?:hereof|of this \w+|(?:first )?(?:set (?:forth|out)|written|stated) above|first above written)|签[订署字].{0,8}[日后]"
    )
    if same and made and made.value and made.evidence:
        return said.term(made.value, *same.span(), made.doubt).model_copy(update={"continued": [made.evidence]})
    if defined or said.search(r"[\"“](?:effective|commencement) date"):
        return said.unread("It starts on an event, or on a date that is not given.")
    return None


def _opening(contract: Contract) -> Said:
    """Up to the recitals, which tell of other documents' dates."""
    named = [party.evidence.start for party in contract.parties[:1] if party.evidence and party.name != party.called]
    start = named[0] if named and named[0] < 30_000 else 0
    whole = Said(contract, 0, min(len(contract.document.text), start + _OPENING_AFTER_PARTIES + 1000 * (not start)))
    recitals = whole.after(start, 3000).search(r"\bwhereas\b|\brecitals\b|\bwitnesseth|鉴于|第一条")
    return whole._replace(end=recitals.start()) if recitals else whole


def _standing(opening: Said, day: Day) -> int:
    """How surely the words before a date make it the contract's own: from 0, not at all, to 5."""
    text, sentence = opening.contract.document.text, opening.contract.sentences_in(day.start, day.end)
    lead = opening.before(day.start, min(400, day.start - sentence[0].start) if sentence else 0)
    near = opening.before(day.start, 45)
    if lead.before(day.start, 240).search(_ANOTHER_DOCUMENT) and not near.search(r"^[^.]*\bthis\b"):
        return 0
    is_own = bool(lead.search(_OWN_NAME))
    if near.search(rf"(?:{_MADE})(?:(?!effective)[^.\d]){{0,34}}$|\b(?<!effective\s)(?<!start\s)date\s?:\s*$"):
        return 5 if is_own else 4
    if near.search(rf"(?:{_TAKES_EFFECT}|as of|\bthis)[^.\d]{{0,24}}$") or opening.after(day.end).opens_with(
        _IS_EFFECTIVE_DATE
    ):
        return 3 if is_own else 1 + bool(near.search(r"as of|\bthis"))
    if is_own and lead.search(_MADE) and near.search(r"\bon (?:the )?$"):
        return 3
    stands_alone = text[day.start - 1 : day.start] in ("", "\n") and text[day.end : day.end + 1] in ("", "\n")
    return (
        2
        if stands_alone or near.search(r"agreement\s*$")
        else int(not lead.search(r"[a-z] [a-z]+ $") and "/" not in text[day.start : day.end])
    )


def _signing_date(contract: Contract) -> Term | None:
    """A contract is made when the last party signs."""
    text = contract.document.text
    whole, found = Said(contract, 0, len(text)), list[Day]()
    for cue in whole.matches(
        r"(?:dated?|日期|签[订约署]时间|datum)\s?[:：]|dated(?<![a-z,)]\sdated)(?<![a-z]dated)|(?:executed|signed) (?:this|on|as of)|fait à"
    ):
        is_other = whole.before(cue.start(), 14).search(
            r"(?:effective|start|end|due|expiry|expiration|delivery|ion|ment) $|(?:交货|交付|付款|生效|截止|到期)$"
        )
        days = days_in(whole.after(cue.end(), 70))
        if days and not is_other and days[0].start - cue.end() < (4 if cue[0][-1] in ":：" else 26):
            found.append(days[0])
    if not found:
        return None
    terms = [day_term(whole, day) for day in found if day.start - found[0].start < 1200]
    return max(terms, key=lambda term: str(term.value))


def _days_near(small: str, start: int, end: int, is_chinese: bool) -> Iterator[Day]:
    if is_chinese or "年" in small[start:end]:
        for match in pattern(_IN_CHINESE).finditer(small, start, end):
            year = match[1] if match[1].isdigit() else "".join(str(chinese_number(sign) or 0) for sign in match[1])
            month, day = (int(part) if part.isdigit() else chinese_number(part) or 0 for part in match.groups()[1:])
            yield Day(*match.span(), _valid((int(year), month, day)))
    for form in _IN_WORDS:
        for match in pattern(form).finditer(small, start, end):
            day = int(match["day"]) if match["day"] else _ordinal(match["nth"])
            yield Day(*match.span(), _valid((int(match["year"]), _MONTHS.get(match["month"], 0), day)))
    yield from map(_in_figures, pattern(_IN_FIGURES).finditer(small, start, end))


def _in_figures(match: re.Match[str]) -> Day:
    first, second, last = int(match[1]), int(match[3]), int(match[4])
    if len(match[1]) == 4:
        return Day(*match.span(), _valid((first, second, last)))
    if len(match[4]) < (4 if match[2] == "." else 2):  # 3.2.10 is a clause
        return Day(*match.span(), ())
    year = last if last > 99 else last + (1900 if last > 69 else 2000)
    readings = _valid((year, second, first), (year, first, second))
    return Day(*match.span(), readings[:1] if match[2] == "." else readings)


def _ordinal(words: str) -> int:
    tens = 20 if words.startswith("twenty") else 30 if words.startswith("thirty") else 0
    return tens + _ORDINALS.get(words[7:] if tens else words, -tens)


def _valid(*options: tuple[int, int, int]) -> tuple[date, ...]:
    found = []
    for option in options:
        with contextlib.suppress(ValueError):
            found.append(date(*option))
    return tuple(dict.fromkeys(day for day in found if 1900 <= day.year < 2200))
