# These hold in every task. A task's own rule for `mapped` or `unpaired` takes the place of the one here.
- id: TK-101
  topic: missing
  checks: missing
  passes: "false"
  otherwise: unknown
  severity: medium
  title: "Not found: {{ about }}"
  message: This task needs it. Type it in if the document gives it, or ask for it.
  working: needed, and not found
- id: TK-102
  topic: doubt
  checks: doubt
  passes: "false"
  otherwise: unknown
  severity: medium
  title: Check {{ about }}
  message: "{{ why }}"
  working: &why "{{ why.rstrip('.') }}"
- id: TK-103
  topic: unread
  checks: unread
  passes: "false"
  otherwise: unknown
  severity: medium
  title: Part of {{ about }} was not read
  message: "{{ why }}"
  working: *why
- id: TK-201
  topic: mapped
  checks: mapped
  passes: same
  severity: medium
  title: The documents differ in {{ about }}
  message: One says {{ first }}, and the other {{ second }}.
  working: "{{ first }} against {{ second }}"
- id: TK-202
  topic: unpaired
  checks: unpaired
  passes: "false"
  otherwise: unknown
  severity: medium
  title: Only the {{ role }} has {{ about }}
  message: The other document has no such line.
  working: only in the {{ role }}
