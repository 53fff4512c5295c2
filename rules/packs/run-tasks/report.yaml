# For a task that leaves these out. Its title and tables come from its own fields.
summary: >-
  {% if outcome == "clear" %}The task found what it needs, and no rule failed.{% else %}{{ first_finding }}{% endif %}
action: >-
  {% if outcome == "exceptions" %}Check the marked values. If they were read right, act on each exception.
  {% elif outcome == "needs_review" %}Check the marked values against the document before you rely on them.
  {% else %}Nothing needs your attention.{% endif %}
