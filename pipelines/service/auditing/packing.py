"""Writes an audit pack: a ZIP file of runs, with all that is needed to check them without Tickclause."""

import contextlib
import dataclasses
import hashlib
import json
import re
import time
import zipfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from pipelines.chain.record import Decision, RunRecord
from pipelines.chain.task_names import task_name
from pipelines.language.words import for_reports
from pipelines.reports.markup import as_html, fill_html, template_text
from pipelines.reports.outline import OUTCOMES, outline_of, utc_moment
from pipelines.reports.parts import printable
from pipelines.reports.stamps import stamp_text
from pipelines.service.again.verdicts import Replay
from pipelines.service.auditing.sampling import Sample, rows_of_log
from pipelines.service.errors import USER_ERRORS
from pipelines.service.history import parsed_record
from pipelines.service.identity import now, user
from storage import content
from storage.audit import FINISHED, STARTED, Stamp, Verification, facts_in, tolerate_bad_text
from storage.database import Database
from storage.errors import StorageError

FORMAT = 1
_RECORDS = {STARTED: "record at start.json", FINISHED: "record.json", content.ERASED: "record erased.json"}


@dataclass
class PackedRun:
    id: str
    folder: str
    started: str = ""
    user: str = ""
    task: str = ""
    title: str = ""
    outcome: str = ""
    headline: str = ""
    records: list[int] = field(default_factory=list)  # their numbers in the log
    files: dict[str, str] = field(default_factory=dict)  # those that people open, each with its label
    is_erased: bool = False
    replay: str = "cannot"
    replay_words: str = "This run's record cannot be read."


class Packer:
    def __init__(self, archive: zipfile.ZipFile, database: Database, stamp: Stamp) -> None:
        self._archive, self._database, self._stamp = archive, database, stamp
        self._sums: dict[str, str] = {}
        self._content: dict[str, dict[str, str]] = {}  # by file: its digest and salt
        self._absent: set[str] = set()
        self.runs: list[PackedRun] = []

    def add_run(self, run: str, replay: Callable[[str], Replay]) -> None:
        packed = PackedRun(run, f"runs/{_safe(run)}")
        self.runs.append(packed)
        with self._database.reading() as connection:
            tolerate_bad_text(connection)
            wanted = "SELECT * FROM events WHERE run = ? AND number <= ? ORDER BY number"
            rows = list(map(dict, connection.exec_driver_sql(wanted, (run, self._stamp.records)).mappings()))
        packed.records = [row["number"] for row in rows]
        rows = [row for row in rows if not facts_in(row["facts"]).get(content.ONLY_NOTES)]  # those add no content
        packed.is_erased = any(row["kind"] == content.ERASED for row in rows)
        try:
            record, decisions = self._add_content(packed, rows)
        except ValidationError:
            return
        if record is None:
            return
        packed.started, packed.user, packed.task = utc_moment(record.started), record.user, record.task
        packed.title, packed.outcome, packed.headline = record.title, record.outcome, record.headline
        report = f"{packed.folder}/report.html"
        with for_reports():
            self._add(report, [as_html(outline_of(record, decisions, self._stamp)).encode()])
        packed.files = {report: "Report"} | packed.files
        try:
            again = replay(run)
        except USER_ERRORS as error:
            packed.replay_words = f"This run cannot be replayed. {error}"
        else:
            packed.replay, packed.replay_words = again.status, again.words
            self._add(f"{packed.folder}/replay.json", [again.model_dump_json(indent=1).encode()])

    def finish(self, sample: Sample, found: Verification, remarks: Sequence[str]) -> None:
        rows = rows_of_log(self._database, self._stamp.records)
        self._add("log.jsonl", (json.dumps(row, default=repr).encode() + b"\n" for row in rows))
        about = {"format": FORMAT, "made": now(), "by": user(), **dataclasses.asdict(self._stamp)}
        manifest = about | {
            "draw": sample.draw and dataclasses.asdict(sample.draw),
            "verification": found.as_json(),
            "runs": [dataclasses.asdict(run) for run in self.runs],
            "content": self._content,
            "absent": sorted(self._absent),
        }
        self._add("manifest.json", [json.dumps(manifest, indent=1).encode()])
        with for_reports():
            index = fill_html(
                "audit_pack.html.j2",
                about=about,
                stamp=stamp_text(self._stamp),
                draw=sample.draw,
                found=found,
                remarks=remarks,
                runs=self.runs,
                outcomes=OUTCOMES,
                task_name=task_name,
                moment=utc_moment,
            )
        self._add("index.html", [printable(index).encode()])
        self._add("check.py", [template_text("check.py.txt").encode()])
        self._add("SHA256SUMS", [f"{digest}  {name}\n".encode() for name, digest in self._sums.items()])

    def _add_content(self, packed: PackedRun, rows: list[dict[str, Any]]) -> tuple[RunRecord | None, list[Decision]]:
        """From the last record back, as that one has the names of the files."""
        record, decisions = None, list[Decision]()
        for row in reversed(rows):
            attached = facts_in(row["facts"]).get("content", {})
            for name, digest in sorted(attached.items(), key=lambda item: item[0] != "record"):
                with self._database.reading() as connection:
                    data = content.find(connection, digest)
                    salt = connection.exec_driver_sql("SELECT salt FROM contents WHERE digest = ?", (digest,)).scalar()
                    if name == "decision":
                        with contextlib.suppress(StorageError):  # a deletion may have left a copy with fewer words
                            decisions.insert(0, Decision.model_validate_json(content.get(connection, digest)))
                if data is None or not isinstance(salt, bytes):
                    self._absent.add(digest)
                    continue
                if name == "record":
                    record = record or parsed_record(data)
                file, label = _file_of(name, digest, row, record, packed.folder)
                if self._content.get(file, {}).get("digest", digest) != digest:
                    file = f"{packed.folder}/{row['number']} {file.rpartition('/')[2]}"
                if file not in self._content:
                    self._add(file, [data])
                    self._content[file] = {"digest": digest, "salt": salt.hex()}
                packed.files |= {file: label} if label else {}
        return record, decisions

    def _add(self, name: str, parts: Iterable[bytes]) -> None:
        digest = hashlib.sha256()
        with self._archive.open(_entry(name), "w", force_zip64=name == "log.jsonl") as file:
            for part in parts:
                digest.update(part)
                file.write(part)
        self._sums[name] = digest.hexdigest()


def _entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, time.localtime()[:6])
    entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o100600 << 16
    return entry


def _file_of(name: str, digest: str, row: Mapping[str, Any], record: RunRecord | None, folder: str) -> tuple[str, str]:
    """Where a piece of content goes, and its label if the index links to it."""
    part, _, rest = name.partition(" ")
    if name == "record":
        return f"{folder}/{_RECORDS.get(row['kind'], 'record.json')}", "Record" * (row["kind"] != STARTED)
    if part == "pack":
        return f"packs/{_safe(rest)} {digest[:12]}.json", f"Pack {rest}"
    if part in ("input", "document") and rest.isdecimal() and record and int(rest) < len(record.documents):
        own = record.documents[int(rest)].name
        numbered = f"{int(rest) + 1} {_safe(own)}"
        return (f"{folder}/inputs/{numbered}", own) if part == "input" else (f"{folder}/as read/{numbered}.json", "")
    return f"{folder}/{_safe(name)} {row['number']}.json", f"{name.capitalize()} (record {row['number']})"


def _safe(name: str) -> str:
    """A name that every system can unpack, and that leads nowhere else. Its ending stays."""
    plain = re.sub(r"[^\w. -]|\.(?=\.)", "_", name)
    return (plain if len(plain) <= 60 else f"{plain[:48]}_{plain[-10:]}").strip(". ") or "_"
