"""One run of a task pack: its inputs, its packs and its model, put before the chain."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field

from pipelines.chain.record import RunRecord
from pipelines.chain.runner import Chain, Conclusion, Trace
from pipelines.documents.reader import Reader
from pipelines.errors import InputError
from pipelines.extraction.asker import Asker, ModelAtHand
from pipelines.extraction.questions import Question
from pipelines.service.run import Run
from pipelines.tasks.asking import Asking
from pipelines.tasks.checked import SHARED
from pipelines.tasks.pack import Task, load_task
from pipelines.tasks.reading import MOST_CHARACTERS, Doubt, Readings, read_task
from pipelines.tasks.steps import finish_task
from pipelines.tasks.text import Text
from pipelines.tasks.words import Words
from pipelines.values.text import counted
from rules.pack import Pack

_FALLBACK = "values were found by their labels and the words near them"


@dataclass
class TaskRun(Run):
    pack: Pack = field(kw_only=True)

    @functools.cached_property
    def shared(self) -> Pack:
        return self.load_pack(SHARED)

    @functools.cached_property
    def words(self) -> Words:
        return self.shared.read("words.yaml", Words)

    @functools.cached_property
    def loaded(self) -> Task:
        _ = self.shared  # first, so that even a run of a broken pack is known as a task's
        task = load_task(self.pack)
        self.note_pack(task.pack)
        return task

    def task(self, extract: Callable[[Trace], Readings]) -> Callable[[Chain], Conclusion]:
        return lambda chain: finish_task(chain, chain.step("extract", extract), self.loaded, self.shared)

    def extract(self, reader: Reader, model: ModelAtHand, trace: Trace) -> Readings:
        self.note_model(model)
        schema = self.loaded.schema
        if len(self.inputs) != len(schema.sides):
            wanted = f"two files: the {' and the '.join(schema.roles)}" if schema.roles else "one file at a time"
            raise InputError(f"The task {self.pack.name} reads {wanted}. It was given {len(self.inputs)}.")
        self.require_inputs()
        for entry, data in zip(self.record.documents, self.inputs, strict=True):
            document = reader.read(entry.name, data or b"", trace.cancel)
            if len(document.text) > MOST_CHARACTERS:
                raise InputError(f"{entry.name} holds more than {MOST_CHARACTERS:,} characters. Split it up.")
            entry.text, entry.unread = document.text, document.unread
            self.documents.append(document)
            trace.say(f"{entry.name}: {counted(len(document.rows), 'row')} of text")
        questions = self.shared.read("questions.yaml", dict[str, Question])
        self.grant(model, SHARED)
        asker = Asker(model, questions, [document.sha256 for document in self.documents], trace)
        texts = [Text(document, index, self.words) for index, document in enumerate(self.documents)]
        readings = read_task(texts, schema, Asking(asker, self.words))
        self.note_limits(model, _FALLBACK)
        readings.documents[-1].doubts += [Doubt(message=words) for words in self.note_dropped(model)]
        values = sum(len(item) for reading in readings.documents for item in (reading.fields, *reading.lines))
        trace.note(f"{counted(values, 'value')} read")
        return readings

    def recall(self, parent: RunRecord, readings: Readings, changed: str, trace: Trace) -> Readings:
        """The extract step of a run that starts from what `parent` read."""
        _ = self.loaded
        self.retell(parent, changed, trace)
        trace.note("as read before")
        return readings
