"""Whose liability is capped, and where the contract says how high."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipelines.contracts.terms.commerce.actors import GROUP, NEVER, actor_of
from pipelines.contracts.terms.commerce.statements import Statement, Wording
from pipelines.contracts.terms.commerce.tally import Tally
from pipelines.contracts.terms.model import Term
from pipelines.values.text import Span

_CUES = "liab|claims against|damages|recover|exposure|responsib|cap |capped|cap.|ceiling|the most|责任|赔偿"
_NOUN = (
    r"\b(?:claims(?= against @)|amount(?= for which @ \w+ (?:be )?liable)|liabilit(?:y|ies)|exposure|damages"
    r"|responsibility|recovery|(?:amounts?|sums?) (?:recoverable|payable in damages))\b"
    r"|@'s(?= (?:is|shall|will|at|to)\b)"
)
_CAPS = (
    r"\b(?:(?P<exceed>exceeds?|be (?:\w+ )?(?:more|greater|higher) than|be in excess of|go beyond|surpass"
    r"|amount to more than)"
    r"|(?:is|are|be|remains?)(?:,[^,;]{1,90},)?(?: \w+ly| hereby| each| both| in (?:all|any|each) \w+"
    r"| in (?:the )?aggregate| at all times)* (?:(?:limited|restricted|confined)(?:,[^;]{1,90}?,"
    r"| in (?:the )?(?:aggregate|total|amount))? to|capped"
    r"|subject to an? (?:\w+ ){0,2}(?:cap|limit|maximum|ceiling)|no (?:more|greater|higher) than|at most)"
    r"|(?<=@'s )(?:at|to)|stops at)\b"
)
_MAXIMUM = (
    r"(?:\b(?:maximum|(?:cap|limit|ceiling) (?:on|of|for|to))(?: [\w@']+,?){0,4} |(?=liability (?:cap|limit) ))"
    r"(?P<noun>liability)\b[^;]{0,200}?(?: is| shall be| will be| equals|:)(?! limited| not| capped)"
)
_NOT_BEYOND = (
    r"\b(?P<verb>(?:be|is|are)(?: not)?(?: held)? (?:liable|responsible|required to pay|obliged to pay)"
    r"|(?:have|has|accepts?|bears?) (?:any |no )?liability|pay|owe|recover|claim)\b"
    r"[^;]{0,170}?\b(?:(?:no|not) more than|at most|(?P<over>more than|in excess of|exceed(?:s|ing)|greater than"
    r"|above(?= [^a-z]| the| an?| [a-z]{3} \d)|beyond(?! \S+ (?:\w+ )?control))|up to|only to the extent of)\b"
)
_A_CAP_APPLIES = (
    r"\b(?:an?|the) (?:\w+ )?(?:cap|limit|ceiling) of(?P<size> [^;]{1,80}?) (?:shall apply|will apply|applies) to "
    r"(?P<owner>@)"
)
_LIMITS = r"\b(?:limits?|caps?)(?= (?:its|their|@'s|@) (?:\w+ ){0,3}liability[^;]{0,90}? (?:to|at) )"
_THE_MOST = (
    rf"\bthe (?:most|maximum(?: amount| sum)?) (?:that |for which )?(?P<group>{GROUP}) (?:can|will|shall|may|must"
    r"|could|is)\b[^;]{0,30}?\b(?P<verb>liable|pay|owe|recover|claim)\b[^;]{0,120}? (?:is|be)\b"
)
_A_SUM = (
    r"\d|[$€£¥\[*#]|\b(?:fees?|amounts?|paid|payable|price|sums?|value|charges|cap|dollars|euros|pounds|payments?"
    r"|compensation|revenues?|commissions?|consideration|costs?|same)\b"
)
_NO_SUM = (
    r",? and (?:shall|will) not exceed| (?:(?:actual|direct|proven|and|the|@'s),? )+(?:damages|loss)"
    r"(?![^;]*(?:exceed|up to))| (?:the )?(?:repair|replac|re-?perform|correct)"
)
_OTHER_MATTER = (
    r"\b(?:insurance|insurer|polic(?:y|ies)|tax|taxes|liquidated|balance sheet|liabilities of)\b|保险|违约金"
)
_WHOLE = r"\b(?:total|aggregate|entire|maximum|cumulative|overall|all claims|any and all)\b"
_ONE_MATTER = (
    r"indemni|under this (?:section|clause|article|paragraph)|\bliability (?:to @ )?for (?!any|all|damages|loss"
    r"|claims|breach of this)"
)
_UNCAPPED = (
    r"\bnothing\b[^;]{0,90}?\b(?:limit|cap|restrict)(?:s|ing)?\b[^;]{0,60}?liabilit|\b(?:unlimited|uncapped)\b"
    r"|without (?:any )?(?:\w+ )?(?:limit|cap|ceiling|limitation as to amount)\b"
    r"|\b(?:not|neither [^;]{0,70}?(?:is|be|are))(?: be)? (?:limited(?! to)|capped|subject to (?:any|a) (?:\w+ )?"
    r"(?:cap|limit|maximum|ceiling))"
    r"|\b(?:no|neither @ (?:has|enjoys|benefits from) (?:a|any)) (?:\w+ )?(?:cap|limit|limitation|ceiling"
    r"|maximum)s?\b|\b(?:not|neither @|no (?:provision|term|clause|part)[^;]{0,30}) (?:\w+ or )?(?:limit"
    r"|cap)s?\b[^;]{0,40}liabilit"
    r"|\bnot (?:\w+ ){1,2}(?:any|a) (?:cap|limit|limitation) o[nf]|liable in full|(?:不设|未设|未约定|没有|不存在)"
    r"(?:任何)?(?:赔偿|责任){0,2}(?:上限|限额)"
    r"|不受(?:任何)?限制|没有上限|无上限|无限额|不限制"
)
_FOR_SOME_MATTERS = (
    r"\b(?:for|from|in respect of|with respect to|in relation to|in (?:the )?(?:case|event) of|caused by)\b"
    r"(?! (?:@|(?:any |all |the |its )?(?:and all )?(?:direct )?(?:loss|damage|claims? under|breach(?:es)?(?: of this"
    r"|[.,]))|this ))"
    r"|death|injury|fraud|negligen|misconduct|confidential|indemni|infring|\blaw|under (?:section|clause|article)"
    r"|this (?:section|clause|article)|:|故意|重大过失|人身|保密|知识产权|欺诈"
)
_CAPS_ZH = (
    "(?:不超过|不得超过|不应超过|不高于|不得高于|不超出|上限[为是]|限额[为是]|最高(?:赔偿)?[金限]?额?为|仅?限于)"
    "|以(?=[^，；]{2,50}为(?:上|最高)?限)|仅?在(?=[^，；]{2,30}[价额费用款](?:的)?(?:范围|限度|额度)内)"
)


class Cap(NamedTuple):
    statement: Statement
    size: Span  # the words that say how much

    @property
    def is_general(self) -> bool:
        return bool(self.statement.find(f"{_WHOLE}|累计|总额|全部"))


def read_caps(wording: Wording) -> tuple[Term | None, list[Cap]]:
    tally, caps = Tally(wording), []
    for statement in wording.statements(_CUES):
        if statement.find(_OTHER_MATTER) and not statement.find(
            f"{_WHOLE}[^;]{{0,20}} liability(?! insurance| cover)|赔偿责任|赔偿金?总额"
        ):
            continue
        found = list(_chinese_caps(statement) if statement.is_chinese else _english_caps(wording, statement))
        for parties, place in found:
            doubt = None
            if parties is None:
                parties, doubt = wording.names.everyone, "It does not say whose liability is meant."
            elif statement.find(_ONE_MATTER, 0, place) and not statement.find(f"{_WHOLE}|except|other than"):
                doubt = "The cap may cover only some claims."
            tally.say(parties, statement, doubt)
            caps.append(Cap(statement, _size(statement, place)))
        if not _uncapped(tally, statement) and not found and _seems_to_cap(statement):
            tally.unsure.append(statement.sentence)
    return tally.term(), caps


def _seems_to_cap(statement: Statement) -> bool:
    return bool(
        statement.find(
            r"\bliab(?:le|ility)\b[^;]{0,200}\b(?:exceed|capped|ceiling|maximum of|at most|up to)"
            r"|\b(?:maximum|aggregate|total) liability"
        )
        and statement.find(_A_SUM)
        and not statement.find("not apply|nothing in")
    )


def _size(statement: Statement, place: int) -> Span:
    end = len(statement.shape) if statement.find("[¶:]", place, place + 60) else statement.part(place)[1]
    stop = statement.find(
        r",? (?:except|provided|regardless|even if|but |save |and (?:neither )?@(?:'s)? (?:\w+ ){0,3}(?:liab|shall"
        r"|will|at |to ))|，但|为(?:上|最高)?限|的?范围内|[.。]$",
        place,
        end,
    )
    end = stop.start() if stop else end
    start = place + len(re.split(r"[^ :,]", statement.shape[place:end], maxsplit=1)[0])
    return statement.span(min(start, end - 1), end)


def _english_caps(wording: Wording, statement: Statement) -> Iterator[tuple[tuple[str, ...] | None, int]]:
    """Whose liability, or None if it is not said, and where the words on its size begin."""
    found = [*_by_noun(wording, statement), *_by_verb(wording, statement)]
    for parties, place in {place: (parties, place) for parties, place in found}.values():
        if statement.find(_A_SUM, place, place + 220) and not statement.at(_NO_SUM, place):
            yield parties, place


def _by_noun(wording: Wording, statement: Statement) -> Iterator[tuple[tuple[str, ...] | None, int]]:
    verbs = statement.find_all(_CAPS)
    for verb in verbs:
        start = statement.part(verb.start(), r";(?! (?:and |or )?¶)")[0]
        nouns = statement.find_all(_NOUN, max(start, verb.start() - 520), verb.end())
        is_denied = statement.find(rf"\b(?:not|cannot|neither|nor)\b(?! limited)|{NEVER}", start, verb.start())
        if (
            not nouns
            or (verb["exceed"] and not is_denied)
            or statement.before(r"\b(?:which|that|who|if any) ", verb.start())
        ):
            continue
        if not verb["exceed"] and statement.before(r"not |neither @'s [^;,]{0,60}", verb.start(), 80):
            continue
        if nouns[-1][0] == "@'s" and not statement.find("liability", 0, verb.start()):
            continue
        owners = [owner for noun in nouns if (owner := owner_of(wording, statement, noun)) is not None]
        if owners:
            yield owners[-1], verb.end()
        elif not statement.find("liable") and any(noun[0] == "liability" for noun in nouns):
            is_somebodys = statement.find(r"'s?(?: \w+,?){0,4} liability|liability of", start, verb.start())
            yield () if is_somebodys else None, verb.end()
    for found in () if verbs else statement.find_all(_MAXIMUM):
        if (noun := statement.at("liability", found.start("noun"))) and statement.find(
            _A_SUM, found.end(), found.end() + 50
        ):
            yield owner_of(wording, statement, noun), found.end()


def owner_of(wording: Wording, statement: Statement, noun: re.Match[str]) -> tuple[str, ...] | None:
    """Who would have to pay."""
    if noun[0] == "@'s":
        return statement.parties_in(*noun.span())
    adjectives = (
        r"(?: (?:total|aggregate|entire|maximum|cumulative|overall|combined|collective|sole|and|own|whole|full|annual"
        r"|monetary|financial|respective|potential|exclusive|contractual|legal|individual|complete|only),?){0,5} "
    )
    several = r"@'?s?(?:,? (?:and|or|nor) @'?s?|, @'s)*(?:,? (?:and|or) (?:its|their) [^@;]{1,60}?)?"
    owner = statement.before(several + adjectives, noun.start(), 150)
    if (
        owner
        and " @" in owner[0]
        and not owner[0].startswith("@'")
        and statement.before("(?:to|by|of|from) ", owner.start())
    ):
        owner = statement.before(f"@'?s?{adjectives}", noun.start(), 90)
    if noun[0] not in ("liability", "liabilities", "exposure", "responsibility"):
        payer = statement.at(
            rf"(?: [^;,]{{0,40}}?)? (?:(?:payable|owed|paid) by|from|against|for which|that(?= @ owes)) ({GROUP})",
            noun.end(),
        )
        if payer:
            return statement.parties_in(*payer.span(1)) or (
                wording.names.everyone if statement.mentions_in(*payer.span(1))[0].kind == "other" else ()
            )
        return payers_to(wording, statement.parties_in(*owner.span())) if owner and noun[0] == "recovery" else None
    owner = owner or statement.at(
        r"(?:,[^,;]{1,40},)? (?:of|(?:incurred|owed|borne|assumed|accepted) by|on the part of) (?:each of |either "
        rf"|both |neither )?{GROUP}",
        noun.end(),
    )
    if owner:
        is_any = any(item.kind == "role" for item in statement.mentions_in(*owner.span()))
        return statement.parties_in(*owner.span()) or (statement.parties_in(0, owner.start()) if is_any else ())
    if statement.before(rf"\b(?:its|their){adjectives}", noun.start(), 80):
        first = statement.find(GROUP, statement.part(noun.start())[0], noun.start())
        return statement.parties_in(*first.span()) if first else ()
    return None


def payers_to(wording: Wording, claimants: tuple[str, ...]) -> tuple[str, ...]:
    return wording.names.others(claimants) or claimants if claimants else ()


def _by_verb(wording: Wording, statement: Statement) -> Iterator[tuple[tuple[str, ...] | None, int]]:
    for found in statement.find_all(_NOT_BEYOND):
        actor = actor_of(statement, found.start())
        is_about_damages = (
            "liab" in found["verb"] or found["verb"] == "recover" or statement.find("damages|liabilit|claims")
        )
        if (
            actor
            and is_about_damages
            and not statement.at(" #", found.end())
            and not statement.find(_CAPS, *found.span())
        ):
            is_denied = actor.is_denied or bool(re.search(r"\bnot?\b", found["verb"]))
            if is_denied == bool(found["over"]) and (is_denied or "liab" in found["verb"] or "up to" not in found[0]):
                is_claimant = found["verb"] in ("recover", "claim")
                yield payers_to(wording, actor.parties) if is_claimant else actor.parties, found.end()
    for found in statement.find_all(_LIMITS):
        actor, size = actor_of(statement, found.start()), statement.find(r" (?:to|at)(?= (?!@))", found.end())
        if size and not (actor and actor.is_denied) and not statement.find("nothing", 0, found.start()):
            yield statement.parties_in(found.end(), found.end() + 2) or (actor.parties if actor else ()), size.end()
    for found in statement.find_all(_A_CAP_APPLIES) if statement.find("liability") else ():
        yield statement.parties_in(*found.span("owner")), found.start("size")
    for found in statement.find_all(_THE_MOST):
        parties = statement.parties_in(*found.span("group"))
        yield payers_to(wording, parties) if found["verb"] in ("recover", "claim") else parties, found.end()


def _chinese_caps(statement: Statement) -> Iterator[tuple[tuple[str, ...] | None, int]]:
    for verb in statement.find_all(_CAPS_ZH):
        start = statement.part(verb.start())[0]
        nouns = statement.find_all("责任|赔偿", start, verb.end()) or statement.find_all(
            "(?:为限|[围度]内)[^，；]{0,8}(?:责任|赔偿)", verb.end()
        )
        if not nouns or statement.before("包括但|不", verb.start()) or statement.at("#|直接", verb.end()):
            continue
        floor = statement.part(min(nouns[-1].start(), verb.start()), "[;；，]")[0]
        groups = statement.find_all("(?<![向对给成])@(?:[和与及或、]@)*", floor, verb.start())[:1]
        groups = groups or statement.find_all("(?<![向对给成])@(?:[和与及或、]@)*", start, verb.start())[-1:]
        yield statement.parties_in(*groups[0].span()) if groups else None, verb.end()


def _uncapped(tally: Tally, statement: Statement) -> bool:
    """Enters liability that has no limit at all. Liability without a limit for some matters is a carve-out."""
    found = statement.find(_UNCAPPED) if statement.find("liab|damages|recover|责任|赔偿") else None
    if not found:
        return False
    start, end = statement.part(found.start(), r"[;；]|,? (?:but|while|whereas|and) (?=@)|，(?=但?@)")
    is_qualified = statement.find(_FOR_SOME_MATTERS, start) or statement.find(
        r"\b(?:if|unless|except|claims)\b|not apply", 0, end
    )
    if not is_qualified and statement.find(r"liab|damages|recover|@'s|责任|赔偿", start, end):
        owners = [
            item
            for item in statement.find_all("@", start, end)
            if not statement.before("liab\\w+ to |[向对]", item.start())
        ]
        parties = [name for item in owners for name in statement.parties_in(*item.span())]
        if not statement.find(r"including,? without", start, end):
            tally.deny(parties or tally.wording.names.everyone, statement)
    return True
