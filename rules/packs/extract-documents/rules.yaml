# Each rule checks one kind of thing. `passes` may use that kind's facts and the limits in tolerances.yaml.
- id: RD-101
  topic: arithmetic
  checks: line_sum
  passes: &adds_up gap <= rounding
  severity: medium
  title: A line of {{ document }} does not add up
  message: "{{ about }} says {{ stated | money }}, but {{ sum }} is {{ expected | money }}."
  working: &sum "{{ sum }} = {{ expected | money }}, stated {{ stated | money }}"
- id: RD-102
  topic: arithmetic
  checks: net_sum
  passes: *adds_up
  severity: medium
  title: &title The {{ about }} does not add up
  message: &off It says {{ stated | money }}, but the sum of {{ sum }} is {{ expected | money }}.
  working: *sum
- id: RD-103
  topic: arithmetic
  checks: total_sum
  passes: *adds_up
  severity: high
  title: *title
  message: *off
  working: *sum
- id: RD-201
  topic: unread
  checks: unread
  passes: "false"
  otherwise: unknown
  severity: medium
  title: Part of {{ document }} was not read
  message: "{{ why }}"
  working: &why "{{ why.rstrip('.') }}"
- id: RD-202
  topic: doubt
  checks: doubt
  passes: "false"
  otherwise: unknown
  severity: medium
  title: Check {{ document }}
  message: "{{ why }}"
  working: *why
