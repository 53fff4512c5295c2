"""Reads the papers in an e-invoice or e-order. No layout and no model take part."""

import re
from decimal import Decimal

from pipelines.chain.evidence import Value
from pipelines.documents.model import Document, Node
from pipelines.documents.xml import COVER, PDF
from pipelines.trade.order import TOTALS, Charge, Doubt, Line, Passage, figure, text_of
from pipelines.trade.paper import Paper
from pipelines.trade.structured import standards
from pipelines.trade.structured.covers import read_cover
from pipelines.trade.structured.lines import add_line, read_charges, read_values, references
from pipelines.trade.structured.renderings import check_rendering
from pipelines.trade.structured.standards import Standard
from pipelines.trade.structured.tree import Element, Values, derived, number_of, trees, written
from pipelines.trade.vocabulary import Vocabulary, says
from pipelines.values.text import shorten

ROUNDING = Decimal("0.02")


def read_structured(document: Document, index: int, vocabulary: Vocabulary) -> list[Paper]:
    roots = ((root, Values(document, index)) for root in trees(document.nodes))
    return [
        read_cover(root, values) if root.name == COVER else _Reading(root, values, vocabulary).read()
        for root, values in roots
    ]


def turn_signs(paper: Paper) -> None:
    """For a credit note that gives its figures below zero."""
    for values in (paper.fields, *paper.lines):
        factor = "unit_price" if (figure(values, "unit_price") or 0) < 0 else "quantity"
        for name in (*TOTALS, "amount_due", "amount", "tax_amount", factor):
            if (number := figure(values, name)) is not None:
                values[name].value = written(name, -number)
    for charge in paper.charges:
        if charge.amount.value is not None:
            charge.amount.value = written("amount", -number_of(charge.amount))


class _Reading:
    def __init__(self, root: Element, values: Values, vocabulary: Vocabulary) -> None:
        self._root, self._values, self._vocabulary = root, values, vocabulary
        self._standard: Standard = standards.ROOTS[root.name][0]
        kind, variant = standards.ROOTS[root.name][1]
        self._paper = Paper(kind=kind, variant=variant, form="table")

    def read(self) -> Paper:
        paper, standard, values = self._paper, self._standard, self._values
        self._read_type()
        currency = self._currency()
        values.currency = text_of(currency, "currency")
        paper.fields = read_values(self._root, standard.fields, values) | currency
        for element in self._root.every(standard.head["lines"]):
            add_line(paper, element, standard, values)
        self._read_charges()
        self._read_references()
        self._read_wording()
        self._read_tax()
        self._read_payable()
        if paper.variant in ("change", "confirmation"):
            self._read_answer()
        if paper.kind in ("invoice", "credit_note") and (figure(paper.fields, "total") or 0) < 0:
            if paper.kind == "credit_note":
                paper.kind_doubt = "It is a credit note whose total is below zero, so it may bill and not give back."
            paper.kind = "credit_note"
            turn_signs(paper)
        for node in self._root.nodes(PDF):
            check_rendering(paper, node, values)
        return paper

    def _nodes(self, name: str) -> list[Node]:
        return self._root.nodes(self._standard.head[name])

    def _read_type(self) -> None:
        paper = self._paper
        for node in self._nodes("type")[:1]:
            paper.title, code = self._values.quote(node), self._values.text(node)
            if code in standards.ODD_TYPES:
                paper.kind_doubt = f"Its type {code} marks it as {standards.ODD_TYPES[code]}."
            elif code not in standards.TYPES:
                # UBL 2.0 lets the sender put any word here.
                paper.kind_doubt = f"Its type {shorten(code, 20)} is not known." if code.isdecimal() else None
            elif paper.kind != "credit_note":
                paper.kind, paper.variant = standards.TYPES[code]
        for node in self._nodes("test"):
            if paper.kind != "order" and self._values.text(node).lower() in standards.TRUE:
                self._doubt("Its sender has marked it as a test. Ask whether it is meant.", node)

    def _currency(self) -> Line:
        """If it is not stated by itself, every amount names it."""
        prices = (self._standard.line_fields[name] for name in ("amount", "unit_price"))
        lines = self._root.every(self._standard.head["lines"])[:1]
        bodies = [*lines, *(body for line in lines for body in line.every(self._standard.line["body"]))]
        amounts = self._root.nodes(" ".join(self._standard.fields[name] for name in ("net_total", "amount_due")))
        amounts += [node for paths in prices for body in bodies for node in body.nodes(paths)]
        places = [node[:2] for node in self._nodes("currency")]
        places += [node.attributes["currencyID"] for node in amounts if "currencyID" in node.attributes]
        if not places:
            return {}
        value = self._values.words(places[0])
        if re.fullmatch("[A-Za-z]{3}", value.shown):
            value.value = value.shown.upper()
        else:
            value.value, value.doubt = None, f"“{shorten(value.shown, 20)}” is no currency code."
        return {"currency": value}

    def _read_charges(self) -> None:
        """The stated sum of the allowances stands in where they are not listed, and settles their sign."""
        elements = self._root.every(self._standard.head["charges"])
        self._paper.charges = charges = list(read_charges(elements, self._standard, self._values, self._vocabulary))
        for name, kind, sign in (("all_allowances", "discount", -1), ("all_charges", "surcharge", 1)):
            for stated in (self._values.read("amount", node) for node in self._nodes(name)[:1]):
                listed = [charge.amount for charge in charges if charge.kind == kind]
                if not elements and stated.value != "0.00":
                    amount = derived("amount", sign * number_of(stated), stated)
                    charges.append(Charge(kind=kind, label=f"{kind.capitalize()}s", amount=amount))
                elif sign < 0 and sum(map(number_of, listed)) == number_of(stated) > 0:
                    for amount in listed:
                        amount.value = written("amount", -number_of(amount))

    def _read_references(self) -> None:
        """Where there are several, `options` holds them all."""
        values, lines = self._values, self._root.every(self._standard.head["lines"])
        for name in ("order_reference", "delivery_reference", "invoice_reference", "bank_account"):
            in_lines = [node for line in lines for node in line.nodes(self._standard.line.get(name, ""))]
            found: dict[str, Node] = {}
            for node in references(self._nodes(name), values) or references(in_lines, values):
                text = values.text(node)
                found.setdefault(text.replace(" ", "").upper() if name == "bank_account" else text, node)
            if found:
                value = values.joined(list(found.values()))
                value.value, value.options = next(iter(found)), list(found) if len(found) > 1 else []
                self._paper.fields[name] = value

    def _read_wording(self) -> None:
        for address in self._root.every(self._standard.head["ship_to"])[:1]:
            if nodes := address.nodes(self._standard.address):
                self._paper.fields["ship_to"] = self._values.joined(nodes)
        for topic, paths in self._standard.wording.items():
            for node in self._root.nodes(paths):
                passage = Passage(evidence=self._values.quote(node), topic=topic)
                if topic != "Note" or says(self._vocabulary.words.terms, passage.text):
                    passage.sets_terms, passage.why = True, "It sets terms."
                self._paper.other_text.append(passage)

    def _read_tax(self) -> None:
        """The tax may be given a second time, in the currency of the tax office."""
        nodes, values = self._nodes("tax_total"), self._values
        own = [node for node in nodes if values.attribute(node, "currencyID").upper() in ("", values.currency)]
        taxes = list({values.text(node): values.read("tax_total", node) for node in own or nodes[:1]}.values())
        if taxes:
            whole = sum(map(number_of, taxes), Decimal(0))
            self._paper.fields["tax_total"] = derived("tax_total", whole, *taxes) if taxes[1:] else taxes[0]

    def _read_payable(self) -> None:
        """The total, less what was paid before, rounded, is what is due."""
        fields = self._paper.fields
        prepaid, rounding = ([self._values.read("amount", n) for n in self._nodes(x)] for x in ("prepaid", "rounding"))
        paid, rounded = (sum(map(number_of, parts), Decimal(0)) for parts in (prepaid, rounding))
        if "total" not in fields and "amount_due" in fields:
            due = fields["amount_due"]
            whole = derived("total", number_of(due) + paid - rounded, due, *prepaid, *rounding)
            fields["total"] = whole if paid or rounded else fields.pop("amount_due")
        net, tax, total, owed = (figure(fields, name) for name in (*TOTALS, "amount_due"))
        if rounded and net is not None and net + (tax or 0) + rounded == total:  # as it was done before EN 16931
            self._paper.charges.append(Charge(kind="rounding", label="Rounding", amount=rounding[0]))
            rounded = Decimal(0)
        if total is not None and owed is not None and abs(total - paid + rounded - owed) > ROUNDING:
            fields["amount_due"].doubt = f"The total less what was prepaid is {total - paid + rounded:,}, not {owed:,}."

    def _read_answer(self) -> None:
        """A change or an answer takes a line off by its status, so without a total it need not list the rest."""
        paper, said = self._paper, self._nodes("answer")[:1]
        code = self._values.text(said[0]).lower() if said else ""
        if code in standards.REFUSALS:
            self._doubt("The supplier refuses the order.", said[0])
            return
        if code in standards.PENDING:
            self._doubt("The supplier has only received the order, and has not yet accepted it.", said[0])
        proof: list[Value] = [*map(self._values.words, said), *paper.fields.values()]
        if proof and not (paper.lines and paper.fields.keys() & set(TOTALS)):
            paper.only_changes = proof[0].evidence

    def _doubt(self, message: str, node: Node) -> None:
        self._paper.doubts.append(Doubt(message=message, evidence=[self._values.quote(node)]))
