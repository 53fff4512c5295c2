title: Table of changes
tables:
  changes:
    title: Changes
    columns: {id: No., clause: Clause, before: Before, after: After, rank: Rank, why: Why}
  tracked:
    title: Tracked changes that the files came with
    columns: {file: File, author: Author, date: Date, kind: Change, text: Words}
  set_aside:
    title: Set aside
    columns: {file: File, kind: Kind, text: Words}
summary: >-
  {% if changes %}{{ subjects | join(", ") | capitalize }}.
  {% elif not points and not renumbered and not formatted %}The two versions say the same, word for word.{% endif %}
  {% if is_tracked and not untracked and not points %}Every change to the wording was tracked.{% endif %}
  {% if renumbered %}{{ renumbered | counted("number") }} shifted.{% endif %}
  {% if formatted %}Formatting differs in {{ formatted | counted("place") }}.{% endif %}
  {% if same_objects %}Pictures and objects are identical, but were not read.{% endif %}
  {% if points and changes %}{{ points | counted("point") }} to check by eye.{% endif %}
action: >-
  {% if untracked %}Start with the changes that were not tracked.
  {% elif outcome == "exceptions" %}Read each change, the high ones first. A rank is a guide and not advice.
  {% elif points %}Check the marked points against the documents before you rely on this result.
  {% elif renumbered %}Check that cross-references still point to the right clauses.
  {% else %}Nothing needs your attention.{% endif %}
