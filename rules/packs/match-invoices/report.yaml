title: Invoice matching
tables:
  invoices:
    title: Invoices
    columns: {decision: Decision, number: Invoice, supplier: Supplier, total: Total, at_risk: At risk, reasons: Why}
    figures: [total, at_risk]
  lines:
    title: Lines in question
    columns:
      invoice: Invoice
      item: Item
      ordered: Ordered
      received: Received
      billed_before: Billed before
      billed: Billed
      order_price: Order price
      price: Price
    figures: [ordered, received, billed_before, billed, order_price, price]
  papers:
    title: Orders and deliveries
    columns: {file: File, paper: Document, order: Order, note: Note}
  unread:
    title: Files not read
    columns: {file: File, why: Why}
summary: >-
  {% if invoices %}{{ pay }} to pay{{ " (" ~ payable ~ ")" if payable }}, {{ hold }} on hold and {{ review }} to review.
  {% if at_risk %}At risk: {{ at_risk }}.{% endif %}
  {% elif not closed %}No invoice needed a new verdict.{% endif %}
  {% if closed %}{{ closed | counted("invoice") }} {{ "is" if closed == 1 else "are" }} paid or void.{% endif %}
  {% if papers %}{{ papers | counted("other document") }} filed.{% endif %}
  {% if unread %}{{ unread | counted("file") }} could not be read.{% endif %}
action: >-
  {% if hold %}Start with the most money at risk: dispute each invoice on hold, or release it with a reason.
  {% elif review %}Settle the points of the invoices under review before you pay them.
  {% elif outcome == "exceptions" %}Do not pay those again that are paid or void.
  {% elif outcome == "needs_review" %}Check the marked files: one of them may be an invoice, or bear on one.
  {% elif pay %}Pay the approved invoices, and mark them as paid.
  {% else %}Nothing needs your attention.{% endif %}
