"""Builds two versions of a long Word contract, the same for the same seed."""

import io
import random

import docx
from docx.document import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

_SUBJECTS = ("The Supplier", "The Customer", "Each party", "Neither party", "A subcontractor", "The project board")
_MODALS = ("shall", "may", "shall not", "must", "will")
_VERBS = ("deliver", "inspect", "approve", "retain", "disclose", "insure", "replace", "return", "audit", "secure")
_QUALITIES = ("agreed", "relevant", "confidential", "defective", "monthly", "technical", "remaining", "licensed")
_THINGS = ("records", "goods", "reports", "materials", "invoices", "premises", "systems", "drawings", "samples", "fees")
_TAILS = (
    "within {} days of a written request",
    "at a cost of no more than EUR {},000",
    "as set out in work package {}",
    "unless at least {} users object",
    "for the first {} months of the term",
)
_FOR = ("in respect of", "together with", "other than", "in exchange for", "before it accepts")
_CLAUSES_IN_A_SECTION, _SECTIONS_TO_A_TABLE = 8, 6

Clause = list[str]  # its words


def contract_pair(words: int, edits: int, seed: int = 1) -> tuple[bytes, bytes]:
    chance = random.Random(seed)
    old: list[list[Clause]] = []
    while sum(len(clause) for section in old for clause in section) < words:
        old += [[_clause(chance) for _ in range(_CLAUSES_IN_A_SECTION)] for _ in range(2)]
    new = [[list(clause) for clause in section] for section in old]
    for _ in range(edits):
        _edit(new, chance)
    return _saved(old), _saved(new)


def _clause(chance: random.Random) -> Clause:
    pick = chance.choice
    sentences = (
        f"{pick(_SUBJECTS)} {pick(_MODALS)} {pick(_VERBS)} the {pick(_QUALITIES)} {pick(_THINGS)} {pick(_FOR)} the "
        f"{pick(_QUALITIES)} {pick(_THINGS)} {pick(_TAILS).format(chance.randint(2, 90))}."
        for _ in range(chance.randint(1, 4))
    )
    return f"{pick(_QUALITIES).capitalize()} {pick(_THINGS)}. {' '.join(sentences)}".split()


def _edit(sections: list[list[Clause]], chance: random.Random) -> None:
    """Mostly words; one in ten adds, drops or moves a clause."""
    section, kind = chance.choice([section for section in sections if len(section) > 1]), chance.randrange(30)
    clause = chance.choice(section)
    at = chance.randrange(2, len(clause))
    if kind == 0:
        section.insert(chance.randrange(len(section)), _clause(chance))
    elif kind < 3:
        section.remove(clause)
        if kind == 2:
            chance.choice(sections).append(clause)
    else:
        clause[at : at + kind % 3] = chance.sample(_QUALITIES, kind % 2 + (kind % 3 == 0))


def _saved(sections: list[list[Clause]]) -> bytes:
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Services agreement"
    _number_styles(document)
    for number, section in enumerate(sections, 1):
        document.add_paragraph(f"Work package {number}")._p.style = "Heading1"
        for clause in section:
            paragraph = document.add_paragraph()
            paragraph._p.style = "BodyText"
            paragraph.add_run(" ".join(clause[:2])).bold = True
            paragraph.add_run(" " + " ".join(clause[2:]))
        if number % _SECTIONS_TO_A_TABLE == 0:
            _add_table(document, number)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _number_styles(document: Document) -> None:
    """Sections are 1, 2, 3, and their clauses 1.1, 1.2."""
    levels = "".join(
        f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="{text}"/></w:lvl>'
        for level, text in enumerate(("%1.", "%1.%2"))
    )
    numbering = document.part.numbering_part.element
    numbering.insert(0, parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="90">{levels}</w:abstractNum>'))
    name = numbering.add_num(90).numId
    for level, style in enumerate(("Heading 1", "Body Text")):
        setting = document.styles[style].element.get_or_add_pPr().get_or_add_numPr()
        setting.get_or_add_ilvl().val, setting.get_or_add_numId().val = level, name


def _add_table(document: Document, number: int) -> None:
    for index, row in enumerate(document.add_table(4, 3).rows):
        for cell, text in zip(row.cells, (_THINGS[index], f"Stage {number}", f"EUR {number + index},500"), strict=True):
            cell.text = text
