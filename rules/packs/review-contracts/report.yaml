title: Issues list
tables:
  issues:
    title: Issues
    columns: {id: Rule, clause: Clause, rank: Rank, issue: Issue, says: The contract says, wording: Proposed wording}
  terms:
    title: Key terms
    columns: {term: Term, value: Value, clause: Clause, words: Words, read_by: Read by}
  passed:
    title: No objection
    columns: {id: Rule, subject: Subject, answer: Verdict, why: Why}
summary: >-
  {% if not side %}Only the rules that hold for either side were tried.{% endif %}
  {% if deadline %}Last day to stop the renewal: {{ deadline }}{{ " (to check)" if is_deadline_doubtful }}.{% endif %}
  {% if side %}No objection under {{ passed }} of {{ rules | counted("rule") }}.{% endif %}
action: >-
  {% if not us %}Say which party you act for, so that the rules for your side can be applied.
  {% elif not side %}Say which side {{ us }} is on, so that its rules can be applied.
  {% elif outcome == "exceptions" %}For each departure, send the proposed wording or accept it with a reason.
  {% elif outcome == "needs_review" %}Check the marked points against the contract before you rely on this result.
  {% else %}Read the contract for whatever the playbook does not cover.{% endif %}
