"""The narrow questions about one field or one sentence. They are the same for every task."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pipelines.extraction.asker import Answer, Asker, Objection, Values
from pipelines.tasks.limits import objection
from pipelines.tasks.schema import FIGURES, TaskField
from pipelines.tasks.words import Words
from pipelines.values.text import is_chinese, one_line


@dataclass(frozen=True)
class Reply:
    words: str | None  # None if the text does not say
    doubt: str | None
    probability: float
    is_checked: bool  # the model passed its check on this question, even if it was unsure this time


class Asking:
    """Each method returns None if no model could answer."""

    def __init__(self, asker: Asker, words: Words) -> None:
        self._asker, self._asks = asker, words.asks
        self.say = asker.say

    def value(self, name: str, field: TaskField, text: str, options: Sequence[str], again: bool) -> Reply | None:
        given = {"text": one_line(text), "question": self._question(name, field, text, again)}
        return self._among(_topic("task value", text), given, options)

    def quote(self, name: str, field: TaskField, text: str, again: bool) -> Reply | None:
        def verify(values: Values) -> Objection | None:
            error = objection(field, values["answer"])
            return Objection(error, {}) if error else None

        topic = _topic("task quote", text)
        if not self._asker.is_worth_asking(topic):
            return None
        given = {"text": one_line(text), "question": self._question(name, field, text, again)}
        return self._reply(topic, self._asker.ask(topic, given, verify=verify))

    def choice(self, name: str, field: TaskField, text: str, again: bool) -> Reply | None:
        return self._or_none(text, self._question(name, field, "", again), field.choices or ["yes", "no"])

    def column(self, name: str, field: TaskField, sample: str, headings: Sequence[str]) -> Reply | None:
        wanted = field.description or name.replace("_", " ")
        return self._or_none(sample, self._asks["column"].replace("{}", wanted), headings)

    def kind(self, text: str, one: str, other: str) -> Reply | None:
        given = {"text": one_line(text), "one": one, "other": other}
        return self._among(_topic("task line", text), given, [one, other])

    def _or_none(self, text: str, question: str, options: Sequence[str]) -> Reply | None:
        offered = [*options, self._asks["none"]]
        given = {"text": one_line(text), "question": question, "options": " / ".join(offered)}
        reply = self._among(_topic("task choice", text), given, offered)
        return replace(reply, words=None) if reply and reply.words not in options else reply

    def _among(self, topic: str, given: dict[str, str], options: Sequence[str]) -> Reply | None:
        if not self._asker.is_worth_asking(topic):
            return None
        return self._reply(topic, self._asker.ask(topic, given, {"answer": options}))

    def _reply(self, topic: str, answer: Answer | None) -> Reply | None:
        if answer is None:
            return None
        return Reply(answer.values["answer"], answer.doubt, answer.probability, self._asker.may_trust(topic))

    def _question(self, name: str, field: TaskField, text: str, again: bool) -> str:
        """A second look puts it in other words."""
        chinese = [label for label in (field.description, *field.labels) if is_chinese(label)]
        if chinese and is_chinese(text) and not again and not is_chinese(field.question):
            form = self._asks["figure_in_chinese" if field.type in FIGURES else "any_in_chinese"]
            return form.replace("{}", chinese[0])
        if field.question and not again:
            return field.question
        by_name = f"the {name.replace('_', ' ')}"
        is_described = field.description and (not again or field.question or is_chinese(text))
        return self._asks["any"].replace("{}", field.description.rstrip(".") if is_described else by_name)


def _topic(topic: str, text: str) -> str:
    return f"{topic} in Chinese" if is_chinese(text) else topic
