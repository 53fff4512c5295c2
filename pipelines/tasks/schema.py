"""What a task pack may say. docs/tasks.md describes each key."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from pipelines.chain.record import Outcome, Severity
from pipelines.chain.tables import TableLayout
from rules.pack import PackData

FieldType = Literal["text", "name", "code", "integer", "number", "money", "date", "choice", "yes/no"]
Period = Literal["week", "month", "year"]
Scope = Literal["fields", "lines", "mapped", "unpaired"]
FIGURES = ("integer", "number", "money")
SPOKEN = ("text", "choice", "yes/no")  # no candidates can be listed for these
MOST_ITEMS = 200


def _name(name: str) -> str:
    if not (name.isascii() and name.isidentifier() and name[0].isalpha() and len(name) <= 60):
        raise ValueError("A name starts with a letter from a to z, and holds only such letters, digits and _")
    return name


def _label(label: str) -> str:
    if not any(letter.isalnum() for letter in label) or "*" in label or len(label) > 100:
        raise ValueError("A label is a word or a few words, without *")
    return label


Name = Annotated[str, AfterValidator(_name)]
Labels = Annotated[list[Annotated[str, AfterValidator(_label)]], Field(max_length=MOST_ITEMS)]
Short = Annotated[str, Field(max_length=1000)]
Limit = Annotated[Decimal, Field(max_digits=24)]


class TaskField(PackData):
    type: FieldType = "text"
    title: Short = ""
    description: Short = ""
    question: Short = ""  # the model's prompt, in place of one made from the description
    labels: Labels = []
    units: Labels = []  # words that follow the value
    required: bool = False
    pattern: Short = ""
    min: Limit | None = None
    max: Limit | None = None
    per: Period | None = None
    choices: Labels = []
    role: str | None = None  # read in this document only


Fields = Annotated[dict[Name, TaskField], Field(max_length=MOST_ITEMS)]


class Lines(PackData):
    title: Short = "Lines"
    description: Short = ""  # with it, sentences are read as lines too
    unlike: Short = "a heading or remark"
    labels: Labels = []  # words that mark a sentence as a line
    required: bool = False
    fields: Fields
    derived: dict[Name, Short] = Field({}, max_length=MOST_ITEMS)


class Mapping(PackData):
    fields: dict[str, str] = {}  # a field of the first role, and the field of the second that should agree with it
    key: str | None = None
    like: str | None = None


class TaskRule(PackData):
    id: Annotated[str, Field(min_length=1, max_length=40)]
    checks: Scope = "fields"
    passes: Short
    message: str
    title: str = ""
    working: str = ""
    about: Short = ""
    topic: Short = ""
    severity: Severity = "medium"
    otherwise: Literal["failed", "unknown"] = "failed"


class Report(PackData):
    """A `ReportLayout` whose parts may each be left out."""

    title: str = ""
    tables: dict[str, TableLayout] = {}
    summary: str = ""
    action: str = ""


class Case(PackData):
    """Empty text stands for a value that must not be found. What is left out is not tested."""

    name: str = ""
    text: str = ""
    texts: list[str] = []  # one for each role
    fields: dict[str, str] = {}
    lines: list[dict[str, str]] | None = None
    failed: list[str] | None = None
    outcome: Outcome | None = None


class Schema(PackData):
    title: Short = ""
    description: Short = ""
    requests: list[Short] = Field([], max_length=MOST_ITEMS)
    roles: dict[Name, Labels] = {}  # each with the words that head such a document
    fields: Fields = {}
    lines: Lines | None = None
    mapping: Mapping = Mapping()
    limits: dict[Name, Limit] = Field({}, max_length=MOST_ITEMS)
    derived: dict[Name, Short] = Field({}, max_length=MOST_ITEMS)
    rules: list[TaskRule] = Field([], max_length=MOST_ITEMS)
    report: Report = Report()
    cases: list[Case] = Field([], max_length=MOST_ITEMS)

    @property
    def line_fields(self) -> dict[str, TaskField]:
        return self.lines.fields if self.lines else {}

    @property
    def sides(self) -> list[str]:
        """The roles. A task with one document has one, without a name."""
        return list(self.roles) or [""]


def fields_of(fields: dict[str, TaskField], role: str) -> dict[str, TaskField]:
    return {name: field for name, field in fields.items() if field.role in (None, role)}


def fact_name(role: str, name: str) -> str:
    return f"{role}_{name}" if role else name


def title_of(name: str, field: TaskField | None = None) -> str:
    return (field and field.title) or name.replace("_", " ").capitalize()
