"""Who does what a verb says, and whether it is denied."""

import re
from typing import NamedTuple

from pipelines.contracts.terms.commerce.statements import Statement

NEVER = r"\b(?:in no (?:event|case|circumstances?|way)|under no circumstances?|at no time|on no account|never)\b"
GROUP = r"@(?:(?:, @)*,? (?:and|or|nor|and/or) (?:by |of )?@)?"
_MODAL = (
    r"\b(?:shall|will|must|may|can|cannot|can't|won't|should|hereby|do|does|needs?"
    r"|(?:agrees?|undertakes?|covenants?|promises?|commits?)(?: not)? (?:to|that)"
    r"|(?:is|are|be|remains?)(?: not| also)? (?:entitled|free|permitted|allowed|obliged|obligated|required|bound|able"
    r"|at liberty|responsible|liable)"
    r"|(?:has|have|reserves?|retains?|assumes?|accepts?|is under|be under) (?:the|an?|no|any)(?: \w+){0,3} "
    r"(?:right|option|obligation|duty|power))\b"
)
_FILLER = r"(?: (?:each|both|also|further|alone|hereby|mutually|jointly|and severally|\w+ly|then|in turn|not|¶))*"
_SUBJECT = (
    rf"(?P<group>{GROUP})(?:,? (?:and|or|nor) (?:any of |each of )?(?:its|their|@'s) "
    r"(?:(?!shall|will|may|must)[^@;]){1,110}?)?"
    rf"(?:, [^;]{{1,130}},)?{_FILLER}:? ?"
)
_OBJECT_OF = r"\b(?:(?<!each )(?<!either )(?<!both )(?<!neither )of|to|by|from|with|against|for|on|upon|between) "
_OPENS = r"^|[,;:.¶-] ?|\b(?:neither|both|either|that|then|only|of|but|however|shall|will) "
_CARRIED_ON = r"(?:\b(?:and|but|or|nor|it|they|shall|will|may|to|not|also|further|does|hereby|covenants|agrees)|[,¶]) ?"
_BARRIER = r"\b(?:if|unless|which|who|whom|when|where|until|whether|because)\b|(?<!agrees )\bthat\b(?! it)"
_ITEM_OPENS = r"¶ (?:\w+,? ){0,3}$"
_INFINITIVE = r"\bto (?:\w+ly )?$"
_OWN_INFINITIVE = (
    r"^ at any time to $|\bhave to $|^(?: not| \w+ly)* to (?:\w+ly )?$|\b(?:and to|or to|notice|agree|right|option"
    r"|entitled|free|permitted|allowed"
    r"|elects?|choose|decide|opt|obligation|duty|power)"
)
_DENIED = (
    rf"\b(?:not|cannot|can't|won't|no (?:\w+ )?(?:right|obligation|duty|power|option))\b(?! less| later| only)|{NEVER}"
)
_INVERTED = rf"(?:{NEVER}[^;]*|\bnor )\b(?:shall|will|may|can|is|does) (?:either |any of )?"
_OBJECT_ZH = "[在于向对给经与为使从因受得知偿予权托定任除]|未经过|经过|造成|导致|免除"
_NOT_SUBJECT_ZH = "的|事先|事前|书面同意|同意[，,的后]|书面许可|造成|遭受|所受|提供的"
_DENIED_ZH = "不得|无权|不能|不可(?!抗|撤)|不应|不予|无需|无须|不承担|不对|不负|不就|均不|不向|不享有|禁止|不$"


class Actor(NamedTuple):
    parties: tuple[str, ...]  # none if the subject is no party, or can't be told
    is_denied: bool
    start: int
    is_role: bool = False  # "the Indemnifying Party", "the other party"


def actor_of(statement: Statement, verb: int) -> Actor | None:
    """The subject of an active verb. None if the words here are no main verb: "its duty to indemnify"."""
    if statement.is_chinese:
        return _chinese_actor(statement, verb)
    if subject := _subject(statement, verb):
        is_never = statement.before(_INVERTED, subject.start(), 260)
        return _actor(statement, subject, bool(is_never or statement.find(_DENIED, subject.end("group"), verb)))
    modals = statement.find_all(_MODAL, max(verb - 600, 0), verb)
    if statement.before(_ITEM_OPENS, verb):
        opening = statement.find_all(rf"{_MODAL}(?=(?:, [^;¶]{{1,80}},)?:? ¶)", 0, verb)
        modals = opening or modals
    while modals and _is_in_an_aside(statement, modals[-1], verb):
        modals.pop()
    if not modals or not _governs(statement, modals[-1], verb):
        return None
    last = modals[-1]
    is_denied = bool(statement.find(_DENIED, last.start() - 5, verb))
    if inverted := statement.at(rf",? (?:either )?(?P<group>{GROUP})(?!'s)", last.end()):
        is_never = statement.find(rf"{NEVER}|\bnor $", 0, last.start())
        if is_never:
            return Actor(statement.parties_in(*inverted.span()), True, last.start(), _is_role(statement, inverted))
    for modal in reversed(modals):
        if subject := _subject(statement, modal.start()):
            return _actor(statement, subject, is_denied)
        if not statement.before(_CARRIED_ON, modal.start(), 12):
            return Actor((), is_denied, last.start())
    opener = (
        statement.at(rf" ?{GROUP}(?= \w+s\b)", statement.part(last.start())[0])
        if statement.before(r"\band ", last.start())
        else None
    )
    return Actor(statement.parties_in(*opener.span()) if opener else (), is_denied, last.start())


def agent_of(statement: Statement, start: int, end: int) -> tuple[str, ...] | None:
    """Who follows "by" after a passive verb. None if nobody does."""
    found = statement.find(
        rf"(?<!given )(?<!signed )\b(?:by|notice from|notice given by) (?:either |both |neither |each of )?({GROUP})"
        r"(?!'s)",
        start,
        end,
    )
    return statement.parties_in(*found.span(1)) if found else None


def is_passive_denied(statement: Statement, verb: int, start: int) -> bool:
    return bool(
        statement.find(rf"\b(?:not|cannot|can't)\b|{NEVER}", max(verb - 45, start), verb)
        or statement.find(r"(?:^|[,;] ?)(?:neither|no|none)\b", max(start - 1, 0), verb)
        or statement.at(r"\w+ by neither", verb)
    )


def _subject(statement: Statement, end: int) -> re.Match[str] | None:
    start = max(end - 260, 0)
    while found := statement.find(f"(?:{_SUBJECT})$", start, end):
        is_several = found["group"] != "@" or " and @" in found[0]
        if statement.before(_OBJECT_OF, found.start(), 16) or (
            is_several and not statement.before(_OPENS, found.start(), 12)
        ):
            start = found.start() + 1
        else:
            return found
    return None


def _actor(statement: Statement, subject: re.Match[str], is_denied: bool) -> Actor:
    is_neither = bool(statement.before(r"\b(?:neither|none)(?: of)? ", subject.start(), 12))
    parties = statement.parties_in(*subject.span("group"))
    return Actor(parties, is_denied or is_neither, subject.start(), _is_role(statement, subject))


def _is_role(statement: Statement, subject: re.Match[str]) -> bool:
    return any(item.kind in ("role", "other") for item in statement.mentions_in(*subject.span("group")))


def _is_in_an_aside(statement: Statement, modal: re.Match[str], verb: int) -> bool:
    """As in "may, if it does not object, terminate" and "shall, and shall cause its agents to, indemnify"."""
    opened = statement.before(r"\b(?:shall|will|may|must|to), [^,;]*", modal.start(), 120)
    return bool(opened and statement.find(",", modal.end(), verb))


def _governs(statement: Statement, modal: re.Match[str], verb: int) -> bool:
    gap = re.sub(r"^((?: not| to)?),[^;]*,", r"\1", statement.shape[modal.end() : verb])
    if modal[0].endswith("that"):
        return gap in (" it ", " they ")
    is_listed = "¶" in gap
    if (len(gap) > 220 or ";" in gap or re.search(_BARRIER, gap)) and not (is_listed and re.search(_ITEM_OPENS, gap)):
        return False
    return not re.search(_INFINITIVE, gap) or bool(re.search(_OWN_INFINITIVE, gap))


def _chinese_actor(statement: Statement, verb: int) -> Actor:
    floor = statement.part(verb)[0]
    is_denied = bool(statement.find(_DENIED_ZH, statement.part(verb, "[;；，,]")[0], verb))
    for found in reversed(statement.find_all("@(?:[和与及或、]@)*", floor, verb)):
        if not statement.before(_OBJECT_ZH, found.start(), 4) and not statement.at(_NOT_SUBJECT_ZH, found.end()):
            parties = statement.parties_in(*found.span())
            return Actor(parties, is_denied, found.start(), not parties)
    return Actor((), is_denied, floor)
