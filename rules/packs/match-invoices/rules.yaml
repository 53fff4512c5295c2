# Each rule checks one kind of thing. `passes` may use that kind's facts and the supplier's limits.
# A failed rule holds the invoice, an unknown one sends it to review, and the topic is the reason that is shown.
# The messages of failed rules go into the dispute note, so they are written for the supplier to read.

- id: MT-101
  topic: duplicate
  checks: duplicate
  passes: not found
  severity: high
  title: "{{ invoice }} is a duplicate"
  message: >-
    We already have {{ earlier }}{{ " of " ~ earlier_date if earlier_date }}{{ " for " ~ earlier_total if earlier_total }}{{
    ", and have paid it" if is_earlier_paid }}. This one has the same number{{ " and total" if is_same_total }},
    however it is written. Please cancel it, or tell us which of the two is valid.
  working: "{{ 'the same number as ' ~ earlier if found else 'no earlier one has its number' }}"
- id: MT-102
  topic: duplicate
  checks: lookalike
  passes: not found
  otherwise: unknown
  severity: high
  title: "{{ invoice }} may be a duplicate"
  message: >-
    We already have {{ earlier }}{{ " of " ~ earlier_date if earlier_date }}{{ " for " ~ earlier_total if earlier_total }},
    with {% if delivery %}the same total, for the same delivery note {{ delivery }}{% else %}{{
    "the same total" if is_same_total else "nearly the same number" }}{% endif %}.
    Please confirm that the two are for different supplies.
  working: much like {{ earlier }}
- id: MT-103
  topic: duplicate
  checks: copy
  passes: "false"
  severity: low
  title: "{{ invoice }} was handed in twice"
  message: "{{ file }} is the same file as {{ original }}. Only the first counts."
  working: the same bytes as {{ original }}
- id: MT-104
  topic: paid
  checks: paid
  passes: "false"
  severity: low
  title: "{{ invoice }} is already paid"
  message: It is marked as paid, and must not be paid again.
  working: marked as paid
- id: MT-105
  topic: void
  checks: void
  passes: "false"
  severity: low
  title: "{{ invoice }} is void"
  message: It is marked as void, and must not be paid.
  working: marked as void
- id: MT-106
  topic: proforma
  checks: proforma
  passes: "false"
  severity: medium
  title: "{{ invoice }} is a pro forma"
  message: A pro forma is no demand for payment. Please send the final invoice.
  working: a pro forma

- id: MT-110
  topic: bank_account
  checks: bank_account
  passes: status != "changed"
  severity: high
  title: "{{ invoice }} names another bank account"
  message: >-
    It asks for payment to {{ account }}, but we know {{ known }}. We pay to a new account only once it has been
    confirmed, on a telephone number that we already have.
  working: "{{ account }} is {{ 'not ' ~ known if status == 'changed' else status }}"
- id: MT-111
  topic: bank_account
  checks: added_account
  passes: "false"
  otherwise: unknown
  severity: high
  title: "{{ invoice }} adds a bank account"
  message: It names {{ account }} beside {{ known }}, which we know. Please confirm which of them is to be paid.
  working: "{{ account }} is new"
- id: MT-112
  topic: supplier
  checks: tax_number
  passes: not changed
  otherwise: unknown
  severity: high
  title: "{{ invoice }} gives another tax number"
  message: It gives {{ stated }}, but we know this supplier as {{ known }}. Please confirm which firm is billing us.
  working: "{{ stated }} against {{ known }}"
- id: MT-113
  topic: bank_account
  checks: mailed_account
  passes: "false"
  otherwise: unknown
  severity: high
  title: "{{ invoice }} came with a mail that names another bank account"
  message: >-
    The mail names {{ account }}, but {{ "the account to pay is " ~ known if known else "the invoice names none" }}.
    Ring the supplier on a number that you already have, before you pay to any account.
  working: the mail names {{ account }}
- id: MT-114
  topic: bank_account
  checks: unsound_account
  passes: "false"
  otherwise: unknown
  severity: high
  title: "{{ invoice }} has an IBAN that cannot be right"
  message: "{{ account }} fails the test of an IBAN's check digits. Ask the supplier for the right one."
  working: "{{ account }} has wrong check digits"

- id: MT-120
  topic: no_order
  checks: order
  passes: found
  severity: high
  title: "{{ invoice }} has no order"
  message: "{{ why }} Please tell us the number of the order that it is for, or cancel it."
  working: "{{ 'order ' ~ named if found else why.rstrip('.') }}"
- id: MT-121
  topic: no_order
  checks: proposed_order
  passes: "false"
  otherwise: unknown
  severity: high
  title: "{{ invoice }} may be for order {{ proposed }}"
  message: "{{ why }} It looks like our order {{ proposed }}. Please confirm the order number."
  working: "{{ why.rstrip('.') }}; proposed {{ proposed }}"
- id: MT-130
  topic: no_receipt
  checks: receipt
  passes: deliveries > 0
  severity: high
  title: "{{ invoice }} has no delivery"
  message: We have no delivery note or goods receipt for order {{ order }}. Please send proof of delivery.
  working: "{{ deliveries | int }} for order {{ order }}"
- id: MT-140
  topic: currency
  checks: currency
  passes: not changed
  severity: high
  title: "{{ invoice }} is in another currency"
  message: It is in {{ currency }}, but {{ order }} is in {{ order_currency }}. Please issue it again in {{ order_currency }}.
  working: "{{ currency }} against {{ order_currency }}"

- id: MT-201
  topic: price
  checks: price
  passes: percent <= price_percent and rise <= price_amount
  severity: high
  title: "{{ invoice }}: price of {{ line }}"
  message: >-
    {{ line }} is billed at {{ price | money }}{{ per }} before tax, but order {{ order }} says {{ order_price | money }}{{ per }}.
    That is {{ rise | money }}{% if order_price %} or {{ percent | rounded }}%{% endif %} more, and the limit is {{ limit }}.
    Please credit {{ currency }} {{ excess | money }} before tax.
  working: "{{ price | money }} against {{ order_price | money }} = {{ percent | rounded }}%, limit {{ limit }}"
- id: MT-202
  topic: price
  checks: lump_sum
  passes: percent <= price_percent and excess <= price_amount
  severity: high
  title: "{{ invoice }}: amount of {{ line }}"
  message: &above >-
    {{ line }} is billed with {{ billed | money }}{% if before %}, after {{ before | money }} on earlier invoices{% endif %},
    against {{ ordered | money }} on order {{ order }}. That is {{ excess | money }}{% if ordered %} or {{ percent | rounded }}%{% endif %}
    more, and the limit is {{ limit }}. Please credit {{ currency }} {{ [excess, billed] | min | money }} before tax.
  working: &so_far "{{ before | money }} + {{ billed | money }} against {{ ordered | money }}, limit {{ limit }}"
- id: MT-203
  topic: over_billed
  checks: billed_sum
  passes: percent <= billed_percent and excess <= billed_amount
  severity: high
  title: "{{ invoice }}: sum billed for {{ line }}"
  message: *above
  working: *so_far
- id: MT-204
  topic: price
  checks: discount
  passes: excess <= rounding
  severity: medium
  title: "{{ invoice }} lacks the order's discount"
  message: >-
    Order {{ order }} has a discount that comes to {{ agreed | money }} on these goods, but {{ granted | money }} is granted.
    Please credit {{ currency }} {{ excess | money }} before tax.
  working: "{{ granted | money }} against {{ agreed | money }}"
- id: MT-210
  topic: quantity
  checks: quantity
  passes: percent <= quantity_percent
  severity: high
  title: "{{ invoice }}: quantity of {{ line }}"
  message: >-
    {{ line }} is billed with {{ billed | number }}{{ unit }}.
    {% if is_short %}We received {{ received | number }}{{ unit }} on order {{ order }}{% else %}Order {{ order }} is for {{ ordered | number }}{{ unit }}{% endif %}{%
    if before %}, and earlier invoices billed {{ before | number }}{% endif %}.
    That is {{ excess | number }} too many, and {{ "the limit is " ~ limit if quantity_percent else "none are allowed" }}.
    Please credit {{ currency }} {{ worth | money }} before tax{{ ", or send proof of delivery" if is_short }}.
  working: >-
    {{ billed | number }} against {{ (received if is_short else ordered) | number }} {{ "received" if is_short else "ordered" }}
    − {{ before | number }} billed before, limit {{ limit }}
- id: MT-220
  topic: not_ordered
  checks: unordered
  passes: amount <= 0
  severity: high
  title: "{{ invoice }}: {{ line }} was not ordered"
  message: &unordered >-
    {{ line }} is not on order {{ order }}. Please credit {{ currency }} {{ amount | money }} before tax,
    or show us who ordered it.
  working: "{{ amount | money }} that is not on the order"
- id: MT-221
  topic: not_ordered
  checks: charge
  passes: excess <= 0.05 or (ordered > 0 and percent <= price_percent and excess <= price_amount)
  severity: medium
  title: "{{ invoice }}: {{ line }} {{ 'is above the order' if ordered else 'was not ordered' }}"
  message: >-
    {{ line }} is charged with {{ billed | money }}{% if before %}, after {{ before | money }} on earlier invoices{% endif %},
    but order {{ order }} {% if ordered %}allows {{ ordered | money }}, and the limit above that is {{ limit }}{% else %}has no such charge{% endif %}.
    Please credit {{ currency }} {{ [excess, billed] | min | money }} before tax.
  working: *so_far
- id: MT-230
  topic: pairing
  checks: pairing
  passes: "false"
  otherwise: unknown
  severity: medium
  title: "{{ invoice }}: which item is {{ line }}?"
  message: "{{ line }} on {{ source }} may be {{ item }} of order {{ order }}. Please confirm which item it is."
  working: "{{ line }} may be {{ item }}"
- id: MT-231
  topic: unit
  checks: conversion
  passes: "false"
  otherwise: unknown
  severity: medium
  title: "{{ invoice }}: unit of {{ line }}"
  message: >-
    Order {{ order }} counts {{ line }} in “{{ base }}”, and {{ source }} in “{{ unit }}”.
    Please tell us how many “{{ base }}” make one “{{ unit }}”.
  working: no conversion from “{{ unit }}” to “{{ base }}”

- id: MT-301
  topic: arithmetic
  checks: line_sum
  passes: &adds_up gap <= rounding
  severity: medium
  title: "{{ invoice }}: a line does not add up"
  message: "A line says {{ stated | money }}, but {{ sum }} is {{ expected | money }}. Please send a corrected document."
  working: &sum "{{ sum }} = {{ expected | money }}, stated {{ stated | money }}"
- id: MT-302
  topic: arithmetic
  checks: net_sum
  passes: *adds_up
  severity: medium
  title: "{{ invoice }}: the net total does not add up"
  message: &off >-
    It says {{ stated | money }}, but the sum of {{ sum }} is {{ expected | money }}. The two differ by {{ gap | money }},
    and the limit is {{ rounding | money }}. Please send a corrected document.
  working: *sum
- id: MT-303
  topic: arithmetic
  checks: total_sum
  passes: *adds_up
  severity: high
  title: "{{ invoice }}: the total does not add up"
  message: *off
  working: *sum
- id: MT-304
  topic: arithmetic
  checks: amount_due
  passes: due - total <= rounding
  otherwise: unknown
  severity: medium
  title: "{{ invoice }} asks for more than its total"
  message: It asks for {{ due | money }}, but its total is {{ total | money }}. Please tell us what the rest is for.
  working: "{{ due | money }} against {{ total | money }}"
# Goods at several rates move the average a little, so only a wide gap fails.
- id: MT-310
  topic: tax
  checks: tax
  passes: rate <= order_rate + 3 or excess <= 0.05
  severity: medium
  title: "{{ invoice }}: tax above the order's rate"
  message: >-
    Its tax comes to {{ rate | number }}%, but that of order {{ order }} to {{ order_rate | number }}%.
    Please explain the rate, or credit {{ currency }} {{ excess | money }}.
  working: "{{ rate | number }}% against {{ order_rate | number }}%"
- id: MT-311
  topic: tax
  checks: tax_alone
  passes: rate <= 30
  otherwise: unknown
  severity: medium
  title: "{{ invoice }}: unusually high tax"
  message: Its tax comes to {{ rate | number }}%. Please explain the rate.
  working: "{{ rate | number }}%, and the order gives no rate"

- id: MT-401
  topic: credit
  checks: credit
  passes: excess <= rounding
  severity: high
  title: "{{ invoice }} is above its invoice"
  message: >-
    It credits {{ credited | money }}{% if before %}, after {{ before | money }} on earlier credit notes{% endif %},
    but {{ credited_invoice }} is for {{ invoice_total | money }}. That is {{ currency }} {{ excess | money }} more.
    Please send a corrected credit note.
  working: "{{ before | money }} + {{ credited | money }} against {{ invoice_total | money }}"
- id: MT-402
  topic: no_invoice
  checks: credited_invoice
  passes: found
  otherwise: unknown
  severity: medium
  title: "{{ invoice }} has no invoice"
  message: "{{ why }} Please tell us which invoice it is for."
  working: "{{ named if found else why.rstrip('.') }}"

- id: MT-501
  topic: unread
  checks: unread
  passes: "false"
  otherwise: unknown
  severity: medium
  title: "{{ invoice }}: part of {{ source }} was not read"
  message: "{{ why }}"
  working: &why "{{ why.rstrip('.') }}"
- id: MT-502
  topic: doubt
  checks: doubt
  passes: "false"
  otherwise: unknown
  severity: medium
  title: &check "{{ invoice }}: check {{ source }}"
  message: "{{ why }}"
  working: *why
- id: MT-503
  topic: doubt
  checks: open_point
  passes: "false"
  otherwise: unknown
  severity: medium
  title: *check
  message: "{{ why }}"
  working: *why
- id: MT-510
  topic: unread
  checks: unread_file
  passes: "false"
  otherwise: unknown
  severity: high
  title: "{{ file }} was not read"
  message: "{{ why }}"
  working: *why
- id: MT-511
  topic: doubt
  checks: other_paper
  passes: "false"
  otherwise: unknown
  severity: medium
  title: Check {{ file }}
  message: "{{ why }}"
  working: *why
- id: MT-512
  topic: no_order
  checks: stray_delivery
  passes: "false"
  otherwise: unknown
  severity: low
  title: No order for {{ source }}
  message: >-
    {% if named %}It names order {{ named }}, which we do not have from this supplier.{% else %}It names no order.{% endif %}
    {% if proposed %}It looks like order {{ proposed }}. Link it to its order, so that it counts.{%
    else %}It will count once its order is added, or once you link it to one.{% endif %}
  working: no order{{ " " ~ named if named }}
