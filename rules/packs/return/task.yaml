# A task that compares two figures of one document. Start your own with: tickclause pack copy return NEW
title: Return request
description: Checks that a return or refund is not above the order's amount.
requests:  # how people might ask for it in the ask bar
  - check this return request
  - is the refund more than they paid
  - can we approve this refund
  - 审核这笔退货
  - 退款金额有没有超过订单金额

# `labels` are the words that stand before a value. Where there is none, the model is asked by the `description`.
# Two fields of one type need descriptions that tell them apart.
fields:
  order_id:
    type: code
    description: the order number
    labels: [order, order ref, order reference, 订单, 订单号, 订单编号]
    # pattern: '[A-Z]{2}-\d{6}'  # if your numbers have one form, any other is marked for checking
  original_amount:
    type: money
    description: the original price that was paid or charged for the order
    labels: [order total, order value, order amount, purchase price, amount paid, invoice total,
             原金额, 订单金额, 原价, 实付, 支付, 付款, 购买金额, 总价]
    min: 0
    required: true  # if it is not found, the run needs review
  return_amount:
    type: money
    description: the refund that the customer asks to get back
    labels: [refund, refund amount, refund requested, return value, credit, 退款金额, 退货金额, 退款, 退货, 退回, 退还, 退]
    min: 0
    required: true

derived:
  excess: return_amount - original_amount

rules:
  - id: R-101
    about: return against order
    topic: return_amount
    passes: return_amount <= original_amount  # with a missing or doubtful figure, the rule is unknown
    severity: high
    title: The return is above the order's amount
    message: The return of {{ return_amount | money }} is {{ excess | money }} more than the order's {{ original_amount | money }}.
    working: return {{ return_amount }}, {{ "above" if excess > 0 else "within" }} the original {{ original_amount }}

report:
  tables:  # a report may declare its tables and columns
    fields:
      title: The request
      columns: {field: Detail, value: Value, note: Note}
  summary: >-
    {{ "Order " ~ order_id if order_id else "The order" }}: original amount {{ original_amount | money }},
    return {{ return_amount | money }}. {{ first_finding }}
  action: >-
    {% if outcome == "exceptions" %}Do not refund it. Ask the customer to correct the amount.
    {% elif outcome == "needs_review" %}Confirm the marked values before you refund it.
    {% else %}The amount may be refunded.{% endif %}

cases:  # tickclause pack test return
  - name: A form, above the order's amount
    text: |
      Order no: KX-40417
      Amount paid: €212.40
      Refund requested: €221.40
    fields: {order_id: KX-40417, original_amount: 212.40, return_amount: 221.40}
    failed: [R-101]
  - name: Chinese, a part of the order
    text: 订单编号：TB-6653，原价两千元，退款350元。
    fields: {order_id: TB-6653, original_amount: 2000, return_amount: 350}
    outcome: clear
