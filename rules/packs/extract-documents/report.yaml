title: Document reading
tables:
  papers:
    title: Documents
    columns: {kind: Kind, number: Number, date: Date, seller: Supplier, lines: Lines, total: Total}
    figures: [lines, total]
  details:
    title: Details
    columns: {field: Detail, value: Value, note: Note}
  lines:
    title: Lines
    columns: {item: Item, description: Description, quantity: Quantity, unit_price: Unit price, amount: Amount}
    figures: [quantity, unit_price, amount]
summary: >-
  {% if papers > 1 %}The file holds {{ papers | counted("document") }} with {{ lines | counted("line") }}.
  {% else %}{{ kind | capitalize }}{{ " " ~ number if number }}{{ " of " ~ seller if seller }}: {{ lines | counted("line") }}{% if total is not none %}, {{ currency or "" }} {{ total | money }}{% endif %}.
  {% endif %}
  {{ first ~ "." if first }}
action: >-
  {% if outcome == "exceptions" %}Check the marked figures on the page. If they were read right, ask for a corrected document.
  {% elif outcome == "needs_review" %}Check the marked values against the page before you rely on them.
  {% else %}Nothing needs your attention.{% endif %}
