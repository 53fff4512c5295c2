"""A pack's versions, differences and trials, for people or as JSON."""

import dataclasses
import itertools
from collections.abc import Mapping, Sequence

from rich.text import Text

from app.output.terminal import grid, print_json, print_line, print_parts, text
from pipelines.service.pack_book import PackVersion
from pipelines.service.pack_trials import Trial
from pipelines.service.rulebook import CaseOutcome
from pipelines.values.text import counted
from rules.sharing import DiffLine

_MARKS = {"same": (" ", "dim"), "removed": ("-", "red"), "added": ("+", "green")}


def print_versions(versions: Sequence[PackVersion], as_json: bool) -> None:
    if as_json:
        print_json(*map(dataclasses.asdict, versions))
        return
    rows = (
        (
            str(item.number),
            "current" if item.is_current else "refused" * item.is_refused,
            item.at[:16].replace("T", " "),
            item.user,
            item.note if item.number else "Without changes of yours.",
        )
        for item in versions
    )
    print_parts([grid(("Version", "State", "Saved (UTC)", "By", "Note"), rows, [0])])


def print_diff(lines: Sequence[DiffLine], as_json: bool) -> None:
    if as_json:
        print_json(*(line._asdict() for line in lines))
        return
    for file, own in itertools.groupby(lines, key=lambda line: line.file):
        print_line(file, "bold")
        for line in own:
            sign, colour = _MARKS[line.mark]
            print_line(f"{line.number:>5} {sign} {line.text}", colour)
    if not lines:
        print_line("The two versions are the same.")


def print_cases(results: Mapping[str, Sequence[CaseOutcome]], as_json: bool) -> None:
    """One column for each version."""
    if as_json:
        print_json(*({"of": of, **dataclasses.asdict(case)} for of, cases in results.items() for case in cases))
        return
    columns = [{case.name: case for case in cases} for cases in results.values()]
    names = dict.fromkeys(name for column in columns for name in column)
    print_parts([grid(("Case", *results), ((name, *(_case(c.get(name)) for c in columns)) for name in names))])
    for of, cases in results.items():
        print_line(f"{of}: {sum(case.passed for case in cases)} of {len(cases)} passed.")


def print_trials(trials: Sequence[Trial], as_json: bool) -> None:
    if as_json:
        print_json(*map(dataclasses.asdict, trials))
        return
    changed = [trial for trial in trials if trial.differs]
    for trial in changed:
        print_line(f"{trial.title}: {trial.before} → {trial.after}".replace("needs_review", "needs review"), "bold")
        for label, findings in (("New", trial.gained), ("Gone", trial.lost)):
            for finding in findings:
                print_line(f"  {label}: {finding}")
    print_line(f"{len(changed)} of {counted(len(trials), 'result')} would change." if trials else "No run has used it.")


def _case(case: CaseOutcome | None) -> str | Text:
    if case is None:
        return ""
    return text(f"{'Passed' if case.passed else 'Failed'}. {case.detail}".strip(), "" if case.passed else "red")
