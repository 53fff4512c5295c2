"""Who signs: the companies above the signature lines, and people who sign for themselves."""

from collections.abc import Iterator

from pipelines.contracts.terms.cues import offsets_of, pattern
from pipelines.contracts.terms.parties_names import CAPITAL, Name, is_a_kind, name_at

_BELOW_A_NAME = ("By:", "BY:", "Per:", "/s/", "/S/", "By_", "By _")
_ABOVE_A_NAME = ("and on behalf of", "Signed for", "SIGNED for")
_MOST_SIGNATURES = 48
_REACH, _LONGEST_NAME = 90, 60  # characters
_FOR_ANOTHER = r"(?i)\b(?:by|its|as):?\s*$"  # a general partner signs for its fund
_RUN_IN = r"(?:(?:[A-Z][a-z]+|(?:[A-Z]\.)+|[A-Z]{2,3}(?= [A-Z][a-z])) )*[A-Z][a-z]{2,} (?=[A-Z]{3,} [A-Z]{3,},? \w)"
_SIGNED_AND_PRINTED = r"/[sS]/\s*(?P<name>[A-Z][\w.'’-]*(?: [A-Z][\w.'’-]*){1,3}?)[\s_-]+(?:Name:\s*)?(?i:(?P=name))"
_OFFICE = (
    r"(?i)\b(?:title|its|president|officer|director|manager|secretary|partner|chair\w*|counsel|witness|attorney"
    r"|trustee|treasurer|signatory|member|c[efot]o|[es]?vp)\b"
)


def signing_companies(text: str) -> Iterator[Name]:
    before = ((max(0, at - _REACH), at) for at in offsets_of(text, _BELOW_A_NAME))
    after = ((at, at + _REACH + 20) for at in offsets_of(text, _ABOVE_A_NAME))
    for start, end in sorted([*before, *after])[:_MOST_SIGNATURES]:
        companies = _companies(text, start, end)
        yield from companies[:1]
        yield from (name for name in companies[1:] if _is_just_above(text, name, end))


def signing_people(text: str) -> Iterator[Name]:
    """Not one who signs "By" or with a title, as that is for a company."""
    for found in pattern(_SIGNED_AND_PRINTED).finditer(text):
        is_by = pattern(r"(?i)\b(?:by|per|witness)\W*$").search(text, max(0, found.start() - 20), found.start())
        below = text[found.end() : found.end() + _REACH].partition("/")[0]
        if not is_by and not pattern(_OFFICE).search(below):
            yield Name(*found.span("name"))


def _is_just_above(text: str, name: Name, signature: int) -> bool:
    is_title = pattern(_OFFICE).search(text, name.start, name.end)
    return not is_title and not text[name.end : signature].strip()


def _companies(text: str, start: int, end: int) -> list[Name]:
    """Those that end in this stretch, each from its first word."""
    names = list[Name]()
    for word in pattern(CAPITAL).finditer(text, max(0, start - _LONGEST_NAME), end):
        name = name_at(text, word.start(), end) if not names or word.start() >= names[-1].end else None
        if name and name.is_company and not is_a_kind(text[name.start : name.end]):
            names.append(name)
    return [
        _without_signatory(text, name)
        for name in names
        if name.end > start + 10 and not pattern(_FOR_ANOTHER).search(text, max(0, name.start - 15), name.start)
    ]


def _without_signatory(text: str, name: Name) -> Name:
    """Columns run together, as in "Mara Quill ALDER TOOLS LIMITED"."""
    run_in = pattern(_RUN_IN).match(text, name.start, name.end)
    return name._replace(start=run_in.end()) if run_in else name
