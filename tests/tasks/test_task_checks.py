import pytest

from pipelines.tasks.pack import check_task
from rules.engine import Rule, RuleSet
from rules.pack import Pack, PackError
from rules.templates import Templates

FIELDS = "fields:\n  cost: {type: money}\n  day: {type: date}\n"
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}x]\n" for n in range(1, 12))


def rule(passes="cost > 1", message="m"):
    return f"{FIELDS}rules:\n  - id: A\n    passes: '{passes}'\n    message: '{message}'\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("title: a\nfields: b: c", 2, "not valid YAML"),
        ("title: a\n\x07", 2, "not valid YAML"),
        (FIELDS + "  vat:\n    typ: money", 5, "no such key"),
        (FIELDS + "  vat:\n    type: cash", 5, "'money'"),
        (FIELDS + "  cost: {type: text}", 4, "given twice"),
        (FIELDS + "  2nd: {}", 4, "starts with a letter"),
        (FIELDS + "  vat: {min: 1}", 4, "`min` is for"),
        (FIELDS + "  vat: {pattern: 'a)(b'}", 4, "pattern cannot be used"),
        (FIELDS + "  vat: {type: choice}", 4, "needs `choices`"),
        (FIELDS + "limits: {cost: 3}", 2, "already in use"),
        (FIELDS + "derived:\n  a: b + 1\n  b: cost", 5, "no “b”"),
        (FIELDS + "derived:\n  a: day - day", 5, ".days"),
        (FIELDS + "roles: {one: []}", 4, "two roles"),
        (FIELDS + "roles: {a: [], b: []}\nmapping:\n  fields: {cost: price}", 6, "no “price”"),
        (FIELDS + "report:\n  tables:\n    fields:\n      title: T\n      columns: {worth: W}", 8, "no “worth”"),
        (FIELDS + "cases:\n  - text: t\n    fields: {cots: 1}", 6, "nearest names are cost"),
        ("title: a", 1, "reads nothing"),
        (rule("cots > 1"), 6, "no “cots”"),
        (rule("cost >"), 6, "cannot be worked out"),
        (rule("cost > day"), 6, "cannot be worked out"),
        (rule("$range(10 ** 12)"), 6, "cannot be used"),
        (rule('"a" =~ "(a+)+b"'), 6, "cannot be used"),
        (rule("-" * 900 + "cost"), 6, "too involved"),
        (rule(message="{{ price }}"), 7, "no “price”"),
        (rule(message="{{ 9 ** 9 ** 9 }}"), 7, "only show values"),
        (rule(message="{{ cost.__class__ }}"), 7, "no “__class__”"),
        (rule(message="{{ cost | center(9999999999) }}"), 7, "no filter"),
        (rule(message="{% for a in about %}{% endfor %}"), 7, "only over `lines`"),
        (BOMB, 6, "aliases"),
        ("a: " + "[" * 50 + "]" * 50, 1, "nested"),
    ],
    ids=lambda given: str(given)[-20:],
)
def test_a_mistake_is_named_with_its_line(text, line, cause):
    problem = check_task(Pack.of_own("mine", {"task.yaml": text}))[0]
    assert (problem.file, problem.line) == ("task.yaml", line)
    assert cause in problem.message


def test_all_mistakes_are_listed_each_in_its_own_file():
    files = {"task.yaml": FIELDS + "derived: {a: b}", "rules.yaml": "\n- {id: A, passes: c, message: m}"}
    assert [(item.file, item.line) for item in check_task(Pack("mine", files))] == [("task.yaml", 4), ("rules.yaml", 2)]


def test_a_rule_of_any_pack_names_its_line():
    text = "- {id: A, topic: t, checks: k, severity: low, title: t, message: m, working: w,\n   passes: nothing}"
    with pytest.raises(PackError, match=r"rules\.yaml, line 2: The rule A"):
        RuleSet(Pack("any", {"rules.yaml": text}).read("rules.yaml", list[Rule]), {}, {"k": []}, Templates({}))


def test_a_pattern_that_would_backtrack_for_ever_just_fails(run):
    record = run("fields: {ref: {pattern: '(a+)+b'}}", "Ref: " + "a" * 200)
    assert "does not have the form" in record.result["fields"]["ref"]["doubt"]
