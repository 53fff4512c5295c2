"""The day on which a contract was made, and the day on which it takes effect."""

from collections.abc import Iterator

from pipelines.contracts.contract import Contract
from pipelines.contracts.terms.cues import Said, labelled, located, sentences_with
from pipelines.contracts.terms.days import Day, day_term, days_in
from pipelines.contracts.terms.model import Term

_LEFT_BLANK = r"[:\s]\W{0,3}(?:the |this )?(?:[a-z]+ )?(?:_{2,}|\[|\{|day of)"
_MADE = r"\b(?:made|entered|dated|executed|signed|concluded|agreed|geschlossen|fait|conclu|vom)\b|签订|签署|签约|订立"
_IS_EFFECTIVE_DATE = r"[^()\d]{0,12}\([^()]{0,50}(?:effective|commencement|start) date"
_START_LABELS = ("effective date", "commencement date", "start date", "生效日期", "vertragsbeginn")
_START_CUES = (
    "effective", "effect ", "commenc", "begin", "start", "into force", "生效", "有效期", "期限", "in kraft", "vigueur",
)  # fmt: skip
_OWN_NAME = (
    r"\bthis (?:[\w&/,-]+ ){0,9}?(?:agreement|contract|amendment|addendum|licen[cs]e|lease|deed|nda|letter)\b"
    r"|本(?:合同|协议)"
)
_ANOTHER_DOCUMENT = (
    r"\b(?:that|a|an|the|certain|their|original)\b(?! [\"“])(?:(?!\bthis\b)[^.;()\"“]){0,90}"
    r"\b(?:agreement|contract|letter|plan|order|indenture|lease|note|prospectus)s?\b(?:\s\((?!this)[^()]*\))?,? "
    r"(?:between [^()]{1,120})?(?:dated|made|effective|entered into|executed)(?: (?:as|of|on|effective|the))*\s*$"
)
_OTHER_LABEL = (
    r"(?:effective|start|end|due|expiry|delivery|ion|ment|order|invoice|birth|launch)\s$|(?:交货|交付|付款"
    r"|生效|截止|到期)$"
)
_DEFINES_START = (
    r"(?:effective|commencement|start) date[\"”']? (?:(?:of|for) this \w+ )?(?:shall |will )?(?:means?|is|be)\b:?"
)
_BEGINS = (
    r"\b(?:this (?:[\w-]+ ){0,5}?(?:agreement|contract|nda)|(?:the|initial) term)\b[^.;]{0,70}?"
    r"\b(?:effective|takes? effect|into (?:force|effect)|commenc\w+|begin\w*|start\w*)\b(?! date)"
    r"|(?:本合同|本协议|有效期|合同期限)[^。；，]{0,8}[，：:]?[自于从]|vertrag (?:tritt|beginnt)"
    r"|contrat (?:prend effet|entre en vigueur)"
)
_ITS_OWN_DATE = (
    r"date (?:hereof|of this \w+|(?:first )?(?:set (?:forth|out)|written|stated) above|first above written)"
    r"|签[订署字].{0,8}[日后]"
)
_SIGNATURES = r"in witness|signature|\bsigned\b|\bby\s?:|/s/|签字|盖章"
_SIGNED_ON = r"(?:signed|executed|seal|fait à)[^.;]{0,40}\b(?:this|on|as of|le) $|/s/[^/]{0,50}$|（(?:盖章|签字)）\s*$"
_OPENING_AFTER_PARTIES = 1500
_SIGNATURES_REACH = 1200


def agreement_date(contract: Contract) -> Term | None:
    opening = _opening(contract)
    dated = [(_standing(opening, day), day) for day in days_in(opening)]
    standing, day = max(dated, key=lambda item: item[0], default=(0, None))
    if day and standing > 1:
        return day_term(opening, day)
    if signed := _signing_date(contract):
        return signed
    if day and standing:
        return _with_doubt(day_term(opening, day), "It stands near the top, but is not called the contract's date.")
    for made in opening.matches(rf"(?:{_MADE})(?: (?:and|into|as|of|on|effective))*"):
        if blank := opening.after(made.end()).opens_with(_LEFT_BLANK):
            return Said(contract, made.start(), blank.end()).unread("The date was left blank.")
    return None


def effective_date(contract: Contract, made: Term | None) -> Term | None:
    for entry in labelled(contract, _START_LABELS):
        if len(days := days_in(entry)) == 1:
            return day_term(entry, days[0])
        if entry.end - entry.start < 150:
            return entry.unread("No single date is given.")
    unread = None
    for said in [*sentences_with(contract, _START_LABELS[:3]), *sentences_with(contract, _START_CUES)]:
        term = _start_in(said, made)
        if term and term.value:
            return _with_doubt(term, "The contract also defines its start in other words.") if unread else term
        unread = unread or term
    closest = located(contract, "effective_date")
    return unread or (closest[0].unread("No date could be read from these words.") if closest else None)


def _start_in(said: Said, made: Term | None) -> Term | None:
    defined = said.search(_DEFINES_START)
    cue = defined or said.search(_BEGINS)
    for day in days_in(said) if cue or said.search(r" date[\"”')]") else ():
        follows_cue = (
            cue and 0 <= day.start - cue.end() < 24 and not said.before(day.start, 12).search("until|through|至")
        )
        if follows_cue or said.after(day.end).opens_with(_IS_EFFECTIVE_DATE):
            return day_term(said, day)
    same = said.after(cue.end(), 70).search(_ITS_OWN_DATE) if cue else None
    if same and made and made.value and made.evidence:
        return said.term(made.value, *same.span(), made.doubt).model_copy(update={"continued": [made.evidence]})
    if defined or said.search(r"[\"“](?:effective|commencement) date"):
        return said.unread("It starts on an event, or on a date that is not given.")
    return None


def _with_doubt(term: Term, doubt: str) -> Term:
    return term.model_copy(update={"doubt": term.doubt or doubt})


def _opening(contract: Contract) -> Said:
    """Up to the recitals, which tell of other documents' dates."""
    named = [party.evidence.start for party in contract.parties[:1] if party.evidence and party.name != party.called]
    start = named[0] if named and named[0] < 30_000 else 0
    end = min(len(contract.document.text), max(start, 1000) + _OPENING_AFTER_PARTIES)
    recitals = Said(contract, start, end).search(r"\bwhereas\b|\brecitals\b|\bwitnesseth|鉴于|第一条")
    return Said(contract, 0, recitals.start() if recitals else end)


def _standing(opening: Said, day: Day) -> int:
    """How surely the words before a date make it the contract's own: from 0, not at all, to 5."""
    text, sentence = opening.contract.document.text, opening.contract.sentences_in(day.start, day.end)
    lead = opening.before(day.start, min(400, day.start - sentence[0].start) if sentence else 0)
    near, is_own = opening.before(day.start, 45), bool(lead.search(_OWN_NAME))
    is_anothers = lead.before(day.start, 240).search(_ANOTHER_DOCUMENT)
    if is_anothers or near.search(r"(?:until|through|before|by|expires?(?: on)?|ends?(?: on)?) $|至$"):
        return 0
    label = near.search(r"(?:\bdate|datum|日期)\s?[:：]?\s*$")
    if label and opening.before(day.start, 400).search(_SIGNATURES):
        return 0
    if near.search(rf"(?:{_MADE})(?:(?!effective)[^.\d]){{0,34}}$") or opening.after(day.end).opens_with(
        r"[^，。]{0,12}签[订署]"
    ):
        return 5 if is_own else 4
    if label and not near.before(label.start()).search(_OTHER_LABEL):
        return 4
    is_start = near.search(r"(?:effective|effect\b|into force|commenc|as of|\bthis)[^.\d]{0,24}$")
    if is_start or opening.after(day.end).opens_with(_IS_EFFECTIVE_DATE):
        return 3 if is_own else 2 if near.search(r"as of|\bthis|effective date") else 1
    if is_own and lead.search(_MADE) and near.search(r"\bon (?:the )?$"):
        return 3
    stands_alone = text[day.start - 1 : day.start] in ("", "\n") and text[day.end : day.end + 1] in ("", "\n")
    if stands_alone or near.search(r"agreement\s*$"):
        return 2
    return int(not lead.search(r"[a-z] [a-z]+ $|[于在自]$") and "/" not in text[day.start : day.end])


def _signing_date(contract: Contract) -> Term | None:
    """A contract is made when the last party signs."""
    whole = Said(contract, 0, len(contract.document.text))
    found = list(_signing_days(whole))
    terms = [day_term(whole, day) for day in found if day.start - found[0].start < _SIGNATURES_REACH]
    return max(terms, key=lambda term: str(term.value), default=None)


def _signing_days(whole: Said) -> Iterator[Day]:
    for day in days_in(whole):
        lead = whole.before(day.start, 70)
        is_near = whole.before(day.start, 400).search(_SIGNATURES)
        label = lead.search(r"(?:\bdated?|日期|签[订约署]时间|datum)\s?([:：])?[\s_]*$")
        if label and not lead.before(label.start()).search(_OTHER_LABEL):
            if label[1] or (is_near and "dated" not in label[0]) or lead.search(r"this \w+ is dated"):
                yield day
        elif lead.search(_SIGNED_ON) and (is_near or lead.search(r"fait à|this (?:agreement|contract)")):
            yield day
