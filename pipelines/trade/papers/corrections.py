"""A person's changes to a paper as it was read. Each returns what was done, in words for the trace."""

from pipelines.errors import InputError
from pipelines.trade.corrections import put_value
from pipelines.trade.heads.kinds import turn_signs
from pipelines.trade.order import figure, line_name
from pipelines.trade.paper import KINDS, PAPER_FIELDS, PAPER_LINE_FIELDS, Paper
from pipelines.values.text import counted, key, one_line


def correct_paper(paper: Paper, field: str, line: int | None, text: str) -> str:
    """Empty text removes the value. The line after the last is a new one.

    Besides the values' own names, `field` may be "kind", "charge" (`line` then counts the charges), or "line",
    which removes a whole line.
    """
    text = one_line(text)
    if field == "kind":
        return _set_kind(paper, text)
    if line is None:
        if field not in PAPER_FIELDS:
            raise InputError(f"There is no value “{field}” outside the lines. Choose among {', '.join(PAPER_FIELDS)}.")
        return put_value(paper, paper.fields, field, f"the {PAPER_FIELDS[field]}", text)
    return _set_charge(paper, line, text) if field == "charge" else _set_in_line(paper, field, line, text)


def _set_in_line(paper: Paper, field: str, line: int, text: str) -> str:
    if not 0 <= line < len(paper.lines) + bool(text):
        raise InputError(f"There is no line {line + 1}: the {paper.name} has {counted(len(paper.lines), 'line')}.")
    if field == "line" and not text:
        return f"removed line {line + 1}, “{line_name(paper.lines.pop(line))}”"
    if field == "discount":
        raise InputError("The unit price is the price after its discount. Correct the unit price.")
    if field not in PAPER_LINE_FIELDS:
        raise InputError(f"There is no value “{field}” in a line. Choose among {', '.join(PAPER_LINE_FIELDS)}.")
    values = paper.lines[line] if line < len(paper.lines) else {}
    done = put_value(paper, values, field, f"the {PAPER_LINE_FIELDS[field]} of line {line + 1}", text)
    paper.lines[line : line + 1] = [values] if values else []
    paper.form = "table"
    return done


def _set_charge(paper: Paper, index: int, text: str) -> str:
    if not 0 <= index < len(paper.charges):
        raise InputError(f"There is no charge {index + 1}: the {paper.name} has {len(paper.charges)}.")
    charge = paper.charges[index]
    values = {"amount": charge.amount}
    done = put_value(paper, values, "amount", f"the charge “{charge.label}”", text)
    paper.charges[index : index + 1] = [charge.model_copy(update=values)] if values else []
    return done


def _set_kind(paper: Paper, text: str) -> str:
    is_receipt = key(text) == "goodsreceipt"
    kind = "delivery_note" if is_receipt else next((name for name in KINDS if key(name) == key(text)), None)
    if kind is None:
        raise InputError(f"“{text}” is no kind of document. Choose among {', '.join(KINDS.values())}, goods receipt.")
    before, paper.kind, paper.kind_doubt = paper.name, kind, None
    paper.variant = "receipt" if is_receipt else None
    if kind == "credit_note" and (figure(paper.fields, "total") or 0) < 0:
        turn_signs(paper)
    return f"corrected the kind: the {before} is the {paper.name}"
