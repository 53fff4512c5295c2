"""Where a party's name ends, and what the contract calls it."""

import re
from typing import NamedTuple

from pipelines.contracts.terms.cues import pattern
from pipelines.contracts.terms.places import is_place
from pipelines.values.text import one_line

_FORMS = (
    "inc incorporated corp corporation co company ltd limited llc lllp llp lp plc pllc pc gmbh mbh ag kg kgaa ug se sa "
    "sas sarl srl spa sl bv nv ab as asa aps oy oyj kk pty pte pvt bhd na ulc ltda ltee gbr ohg ev cv"
)
LEGAL_FORMS = frozenset(_FORMS.split())
CAPITAL = r"(?<![\w.&'’\"“-])[A-Z]"  # where a name may begin
_BODIES = (
    "trust fund funds bank university association partners partnership group foundation institute holdings college "
    "hospital council authority society"
)
_LINKS = frozenset({"of", "&", "de", "du", "des", "la", "van", "von", "der", "for", "the", "y", "et", "+", "für"})
_STOPS = (
    "whereas witnesseth recitals this dated and whose having with hereinafter agreement table effective address "
    "exhibit source a an located is as each collectively both either article section by page between background "
    "authorized authorised signatory director officer president counsel esq secretary title dba fka aka "
    "are shall would agrees organized organised existing residing hereby"
)
_NO_NAME = frozenset(_STOPS.split())
_FIELD = r"(?i)(?:(?:tele)?phone|tel|fax|e-?mail|attn|attention|contact|name|date|id(?: no\.?)?|legal representative):"
_TOKEN = (
    r"(?P<comma>,?)(?P<gap>[^\S\n]{0,3})"
    r"(?P<word>\([A-Z][\w.]*(?: [A-Z]\w+)?\)(?=,? \(?[A-Z])|S\.?\s?[àÀ]\.? [rR]\.?[lL]\b\.?|[\w&+][\w&+.'’/!®@-]*)"
)
_AFTER_A_FORM = (
    r" (?:& Co|(?i:de c\.?v\b)|(?:(?!AND)[A-Z]\w+ ){1,2}(?:Ltd|Limited|LLC|Inc|LTD|LIMITED|INC)\b"
    r"|Partnership|PARTNERSHIP|Liability [CP]|LIABILITY [CP])"
)
_AFTER_A_PLAIN_WORD = (  # "Company" and "Spa" are not always the end
    r" (?:of [A-Z][a-z]+(?=,| \()|(?:(?!AND?\b|A\b|An\b)[A-Z]\w+,? ){1,3}(?:Ltd|LLC|Inc|LTD|INC)\b"
    r"|[A-Z][a-z]+(?=, an? | \((?:the )?[\"“]))"
)
_BLANK = r"_{2,}[_\s]*_|\[[^\]\n]{0,80}\]|\{\{?[^{}\n]{1,60}\}\}?|-{5,}|\.{5,}|…+|<[^<>\n]{1,60}>"
_QUOTED = r"(?:[\"“”„«ʺ]|''|(?<!\w)[‘'])\s?(\w[^\"“”„«»ʺ()\n]{0,48}?)[,.]?\s?(?:[\"”“»ʺ]|''|['’](?!\w))"
_UNQUOTED = (
    r"(?:\(|(?:[Hh]erein(?:after)?|[Hh]ereafter|referred to as|called|nachfolgend|ci-après),? )"
    r"(?:(?:[Hh]erein(?:after)?|referred|to|as|called|known|the|le|la),? )*"
    r"([A-Z][A-Za-z&-]*(?: [A-Z][A-Za-z&-]*){0,2})\s*(?:[),;–—]|\.\s|$|and\b)"
)
_NOT_A_PARTY = (
    r"(?i)^part(?:y|ies)(?:['’]s)?$|^vertrag|^(?:none|inc|llc|ltd)\.?$"
    r"|\b(?:agreement|date|contract|amendment|addendum|act|affiliates?|nda|terms|form|page|policy|information|commission)$"
)
_DEFINED = r"(?: (?:and|or) [\"“][^\"”]{1,40}[\"”])? (?:means?|shall mean|will have|ha(?:s|ve) the|(?:is|are) defined)"
_SET_PAIRS = (
    r"(?i)(?:science|savings|oil|research|imports?|bank|trust|industry|industrial|life|health|gas|power|food|sales"
    r"|iron) and (?:technolog|loan|gas|develop|export|trust|savings|trad|commerc|annuity|accident|electric|light"
    r"|beverage|marketing|service|steel|wellness)"
)
_KIND = r"(?i)an? (?:[\w.-]+ ){0,5}(?:corporation|corp|company|partnership|trust|bank|association|llc|limited)\b"
_JOINTLY = r"(?i)together|collectively|jointly|\beach\b|gemeinsam|ensemble"
_MOST_WORDS = 12


class Name(NamedTuple):
    start: int
    end: int
    is_company: bool = False
    is_blank: bool = False


def name_at(text: str, start: int, end: int) -> Name | None:
    """The run of capitalised words that begins here, up to its "Ltd"."""
    if blank := pattern(_BLANK).match(text, start, end):
        return Name(start, blank.end(), is_blank=True)
    last, at, has_form, count = start, start, False, 0
    while count < _MOST_WORDS and (token := pattern(_TOKEN).match(text, at, end)):
        word = token["word"]
        if word.lower() == "c/o" or pattern(_FIELD).match(text, token.start("word")):
            break
        is_form = count > 0 and _bare(word) in LEGAL_FORMS and word not in ("as", "company", "corporation", "limited")
        if not is_form and not _goes_on(text, token, count, has_form):
            break
        at, count, has_form = token.end(), count + 1, is_form or (has_form and word == "&")
        if word not in _LINKS and word != "and":
            last = at
        if word.endswith(".") and not is_form and len(word.rstrip(".").rpartition(".")[2]) > 3:
            last -= 1  # the end of a sentence
            break
    last -= text.endswith("..", start, last)
    words = [_bare(word) for word in text[start:last].split()]
    if not any(map(str.isalpha, text[start:last])) or (len(words) > 1 and LEGAL_FORMS.issuperset(words)):
        return None
    is_company = len(words) > 1 and not LEGAL_FORMS.union(_BODIES.split()).isdisjoint(words[1:])
    return Name(start, last, is_company)


def is_a_name(words: str) -> bool:
    """Not "Party", "Effective Date" or "Order Form"."""
    return any(map(str.isalpha, words)) and not pattern(_NOT_A_PARTY).search(words)


def is_a_form(words: str) -> bool:
    """The "Inc." of another name."""
    return _bare(words) in LEGAL_FORMS - {"company", "corporation"}


def is_a_kind(words: str) -> bool:
    """A description in capitals looks like a name: "A UTAH CORPORATION", "Utah Corporation"."""
    where, _, kind = words.rpartition(" ")
    return bool(pattern(_KIND).match(words)) or (kind.lower() in ("corporation", "company") and is_place(where))


def has_quoted_name(words: str) -> bool:
    return any(is_a_name(found[1]) for found in pattern(_QUOTED).finditer(words))


def names_given(words: str) -> tuple[list[str], list[str]]:
    """What these words call one party, and what they call it together with others."""
    own, shared = list[str](), list[str]()
    jointly = pattern(_JOINTLY).search(words)
    for found in list(pattern(_QUOTED).finditer(words)) or pattern(_UNQUOTED).finditer(words):
        name = re.sub(r"(?i)^the\s+", "", one_line(found[1]))
        is_a_definition = pattern(_DEFINED).match(words, found.end())
        if is_a_name(name) and not is_a_definition and not _is_part_of_a_name(words, found):
            (shared if jointly and jointly.start() < found.start() else own).append(name)
    return own, shared


def _is_part_of_a_name(words: str, found: re.Match[str]) -> bool:
    """As in "Acme (Europe) Ltd"."""
    return found[0][0] == "(" and bool(pattern(r" (?:[A-Z]\w+,? ){0,3}(?:Ltd|Limited|Co)\b").match(words, found.end()))


def _goes_on(text: str, token: re.Match[str], count: int, has_form: bool) -> bool:
    word, bare = token["word"], _bare(token["word"])
    if has_form:  # "Acme Corporation of America", "Acme Company Holdings Ltd", "Acme GmbH & Co. KG"
        is_plain = text.endswith(("Company", "COMPANY", "Corporation", "CORPORATION", "Spa"), 0, token.start())
        return bool(pattern(_AFTER_A_FORM + f"|{_AFTER_A_PLAIN_WORD}" * is_plain).match(text, token.start()))
    if token["comma"]:  # "Hale, Moss & Reed LLP"
        ahead = r", (?:[A-Z]\w+,? ){1,2}& [A-Z]|, (?:[A-Z]\w+),? (?:Inc|INC|LLC|Ltd)\b|, \([A-Z]\w+\) L"
        return count in (1, 2, 3) and bool(pattern(ahead).match(text, token.start()))
    if bare == "and" and count and pattern(_SET_PAIRS).match(text, text.rfind(" ", 0, token.start()) + 1):
        return True
    if bare == "and":  # "Hale Design and Build Ltd", unless the next party's name follows at once
        ahead = (
            r" (?:and|AND) (?:[A-Z]\w+,? )?(?:Inc|INC|LLC|Ltd|LTD|Limited|LIMITED|Co|CO|Corp|CORP)"
            r"(?i:mpany|oration|orporated)?\b(?:(?!\)\. (?!(?i:and))|WHEREAS|This A|THIS A).){0,400}\b(?:and|AND)\b"
        )
        return count > 0 and bool(pattern(f"(?s){ahead}").match(text, token.start()))
    if word in _LINKS:
        return count > 0 and not pattern(r" of \d").match(text, token.start())
    if word[0].isdigit():
        is_in_name = pattern(r"\d+(?: [A-Z]\w+)?,? (?i:ltd|limited|inc|llc)\b").match(text, token.start("word"))
        return bool(is_in_name) or not word.rstrip(".").isdigit() or (count < 2 and len(word) < 3 and word.isdigit())
    is_initial = len(word) == 2 and word.endswith(".")
    is_styled = count == 0 and "." in word[:-1]  # "acme.com"
    return (not word.islower() or is_styled) and (bare not in _NO_NAME or is_initial)


def _bare(word: str) -> str:
    return word.lower().replace("à", "a").replace(" ", "").replace(".", "").replace("/", "").strip(",")
