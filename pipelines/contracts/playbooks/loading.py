"""Finds a playbook: built in, in the user's packs, or as a file."""

import re
from pathlib import Path

from pipelines.contracts.contract import Contract
from pipelines.contracts.playbooks.format import Playbook, PlaybookFile
from pipelines.contracts.playbooks.mistakes import mistakes_in
from pipelines.contracts.review.result import TASK
from pipelines.values.text import is_chinese, one_line
from rules.pack import BUILT_IN, Pack, PackError, load_own_pack, load_pack, pack_names, read_file

__all__ = ["Playbook", "choose_playbook", "load_playbook", "playbook_names"]

_PREFIX, _FILE = "playbook-", "playbook.yaml"
_FIRST = ("commercial", "nda", "chinese")
_SAMPLE, _TITLE_LINES, _TITLE_LENGTH = 4000, 12, 120
_NDA_TITLE = re.compile(
    r"non[- ]?disclosure|\bm?nda\b|(?:confidential(?:ity| disclosure| information)?|secrecy)"
    r"(?: (?:and|&) [\w-]+)? (?:agreement|undertaking|deed|letter)"
)
_OTHER_TITLE = re.compile(
    r"\b(?:services?|supply|purchase|licen[cs]e|distribut\w+|subscription|sales?) (?:agreement|contract)"
)
_SECRETS = re.compile(r"(?:confidential|proprietary) information|evaluation material")
_TRADE = re.compile(r"invoice|\bfees\b|\bprices?\b|royalt")
_WORDS_PER_SECRET = 150  # an NDA without a title still names its subject at least this often


def playbook_names(user_packs: Path | None = None) -> dict[str, str]:
    """Each name with its title. One that cannot be read is still listed, so that choosing it says what is wrong."""
    return {name: _title(name, user_packs) for name in _names(user_packs)}


def load_playbook(name_or_path: str | Path, user_packs: Path | None = None) -> Playbook:
    name, path = str(name_or_path), Path(name_or_path)
    if path.suffix.lower() in (".yaml", ".yml"):
        if not path.is_file():
            raise PackError(f"There is no playbook at {path}.")
        name, pack = str(path.resolve()), Pack.of_own(_PREFIX + path.stem, {_FILE: read_file(path)})
    else:
        names = _names(user_packs)
        name = next((known for known in names if known.casefold() == name.casefold()), name)
        if name not in names:
            raise PackError(
                f"There is no playbook “{name}”. Use one of {', '.join(names)}, or the path of a YAML file."
            )
        pack = _pack(name, user_packs)
    file = pack.read(_FILE, PlaybookFile)
    if mistake := next(mistakes_in(file, _clause_types(pack, user_packs)), None):
        raise PackError(f"The playbook {name} cannot be used. {mistake}")
    return Playbook(name, pack, file)


def choose_playbook(contract: Contract) -> str:
    text = contract.document.text
    opening = text[:_SAMPLE]
    if 2 * sum(map(is_chinese, opening.split())) > len(opening.split()):
        return "chinese"
    lines = [one_line(line.lower()) for line in opening.splitlines() if line.strip()][:_TITLE_LINES]
    for line in lines:
        if _NDA_TITLE.search(line[:_TITLE_LENGTH]):
            return "nda"
        if _OTHER_TITLE.search(line[:_TITLE_LENGTH]):
            return "commercial"
    small = text[: 10 * _SAMPLE].lower()
    secrets = len(_SECRETS.findall(small))
    is_nda = secrets * _WORDS_PER_SECRET > len(small.split()) and secrets > 5 * len(_TRADE.findall(small)) + 2
    return "nda" if is_nda else "commercial"


def _names(user_packs: Path | None) -> list[str]:
    return list(dict.fromkeys([*_FIRST, *(name.removeprefix(_PREFIX) for name in pack_names(_PREFIX, user_packs))]))


def _pack(name: str, user_packs: Path | None) -> Pack:
    if user_packs and not (BUILT_IN / (_PREFIX + name)).is_dir():
        return load_own_pack(user_packs / (_PREFIX + name), _FILE)
    return load_pack(_PREFIX + name, user_packs)


def _title(name: str, user_packs: Path | None) -> str:
    try:
        return str(_pack(name, user_packs).read(_FILE, dict[str, object]).get("title") or name)
    except PackError:
        return name


def _clause_types(pack: Pack, user_packs: Path | None) -> list[str] | None:
    """None where both are as shipped, since the tests have checked those against each other."""
    review = load_pack(TASK, user_packs)
    if not pack.replaced and "clauses.yaml" not in review.replaced:
        return None
    return list(review.read("clauses.yaml", dict[str, object]))
