"""Reads fields from sentences: by their labels, then with the model, and else by the words nearby."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pipelines.chain.evidence import Value
from pipelines.tasks.asking import Asking, Reply
from pipelines.tasks.candidates import candidates, checked, read_slot
from pipelines.tasks.labelled import Found, all_labels, find_labelled
from pipelines.tasks.limits import objection
from pipelines.tasks.nearness import NEAR, Nearness
from pipelines.tasks.schema import SPOKEN, TaskField, title_of
from pipelines.tasks.second_thoughts import doubt_rivals, settle_period
from pipelines.tasks.text import Text, overlap, span_of
from pipelines.values.text import Span, is_chinese, key, one_line, trim

MOST_ASKED = 450  # characters of the document in one question
GUESSED = "It was picked by the words near it, and nothing else confirms it."
_CLEAR_LEAD = 1.3  # times the next best nearness
_SUBJECT = 10  # more than any words nearby can add up to


@dataclass(frozen=True)
class Option:
    found: Found
    near: float
    is_subject: bool = False

    @property
    def span(self) -> Span:
        return span_of(self.found.value)


class FieldReader:
    """For the fields of a document, or those of one line. `marks` are the words that show a sentence to be a line."""

    def __init__(
        self,
        text: Text,
        fields: Mapping[str, TaskField],
        sentences: Sequence[Span],
        asking: Asking,
        marks: Sequence[str] | None = None,
    ) -> None:
        self._text, self._fields, self._sentences, self._asking, self._marks = text, fields, sentences, asking, marks
        self._stops = [*all_labels(fields), *(marks or ())]
        self._nearness = Nearness(text, fields)
        self._doer = next((name for name, field in fields.items() if field.type == "name"), None)
        self._read: dict[str, Found] = {}
        self._options: dict[str, list[Option]] = {}
        self._strength: dict[str, tuple[float, float]] = {}  # of the unsure readings, which another field may contest

    def read(self) -> dict[str, Value]:
        text = self._text
        for name, labelled in find_labelled(text, self._fields, self._sentences, self._stops).items():
            if labelled:
                self._take_labelled(name, labelled)
        self._options = {name: self._list(name) for name in self._fields}
        waiting = sorted((name for name in self._fields if name not in self._read), key=self._turn)
        for name in waiting:
            self._look(name, again=False)
        for name in waiting:
            if name not in self._read and self._fields[name].required:
                self._look(name, again=True)
        taken = [span_of(found.value) for found in self._read.values()]
        for name, found in self._read.items():
            others = [item for item in self._options[name] if not any(overlap(item.span, span) for span in taken)]
            doubt_rivals(text, self._fields[name], found, [(item.found, item.near) for item in others])
            settle_period(text, self._fields[name], found)
            if text.document.rows[text.cell_at(span_of(found.value)[0])[0]].quoted:
                found.value.doubt = found.value.doubt or "It stands in an earlier message, which may be out of date."
        return {name: self._read[name].value for name in self._fields if name in self._read}

    def _take_labelled(self, name: str, found: list[Found]) -> None:
        found = [item for item in found if item.label and item.value.value] or found
        first, readings = found[0], list({key(item.value.shown): item.value.shown for item in found}.values())
        if readings[1:]:
            first.value.doubt = f"The document gives more than one: {', '.join(readings[:5])}."
            first.value.options = readings[:5]
        for other, held in self._read.items():
            if overlap(span_of(held.value), span_of(first.value)) and "text" not in self._types(name, other):
                first.value.doubt, held.value.doubt = _shared(other), _shared(name)
        self._read[name] = first

    def _types(self, *names: str) -> list[str]:
        return [self._fields[name].type for name in names]

    def _list(self, name: str) -> list[Option]:
        field, options = self._fields[name], []
        for sentence in self._sentences:
            for value in candidates(self._text, field, sentence, self._stops):
                if not objection(field, value.value):
                    near = self._nearness.score(name, span_of(value), sentence)
                    is_subject = name == self._doer and self._is_subject(span_of(value), sentence)
                    options.append(Option(Found(value, sentence), near + _SUBJECT * is_subject, is_subject))
        return options

    def _is_subject(self, span: Span, sentence: Span) -> bool:
        """Whether it is the last name before the words that mark a line."""
        marks = self._text.find(self._marks or (), sentence)
        if not marks or marks[0][0] < span[1]:
            return bool(marks) and self._text.precedes(self._text.words.name_openers, span[0])
        between = (span[1], marks[0][0])
        return not self._text[between].strip() or (is_chinese(self._text[between]) and span[0] == sentence[0])

    def _turn(self, name: str) -> tuple[bool, float, int]:
        """The field with the best signs goes first, so that the others have less to choose from."""
        options = self._options[name]
        return self._fields[name].type in SPOKEN, -max((item.near for item in options), default=0), len(options)

    def _holder(self, option: Option) -> str | None:
        held = (name for name, found in self._read.items() if overlap(span_of(found.value), option.span))
        return next((name for name in held if self._fields[name].type not in SPOKEN), None)

    def _look(self, name: str, again: bool) -> None:
        if self._fields[name].type in SPOKEN:
            self._look_in_words(name, again)
            return
        open_to = (None,) if again else (None, *self._strength)
        options = [option for option in self._options[name] if self._holder(option) in open_to]
        if again:
            options = [option for option in options if self._nearness.hits(name, option.found.sentence)]
        if not options:
            return
        options.sort(key=lambda option: -option.near)
        if options[0].is_subject and not self._holder(options[0]):
            self._read[name] = options[0].found  # its place in the sentence says as much as a label
            return
        ranked = [option.found.sentence for option in options]
        shown = ranked[:1] if again else self._passage(ranked)
        options = [option for option in options if option.found.sentence in shown]
        spellings = [one_line(self._text[option.span]) for option in options]
        reply = self._asking.value(name, self._fields[name], self._words(shown), sorted(set(spellings)), again)
        signed = self._signed(name, options)
        if reply and reply.words:
            self._take_answer(name, options[spellings.index(reply.words)], signed, reply, again)
        elif reply is None or (again and signed):
            self._guess(name, [option for option in options if not self._holder(option)], signed)

    def _signed(self, name: str, options: list[Option]) -> Option | None:
        """The one that the words nearby point to, if they point to no other candidate or field as well."""
        best = options[0]
        rivals = [item.near for item in options if item.found.value.shown != best.found.value.shown]
        for other, listed in self._options.items():
            if other != name and other not in self._read:
                rivals += [item.near for item in listed if item.span == best.span]
        return best if best.near >= max([NEAR, *(_CLEAR_LEAD * near for near in rivals)]) else None

    def _take_answer(self, name: str, option: Option, signed: Option | None, reply: Reply, again: bool) -> None:
        doubt = reply.doubt or ("It was found only at a second look." if again else None)
        if signed is option and reply.is_checked:
            doubt = None  # two readers that work in different ways agree
        elif signed and signed is not option:
            doubt = f"The words near “{self._text[signed.span]}” suggest that it may be meant instead."
        strength = (option.near if option.near >= NEAR else 0, reply.probability)
        if holder := self._holder(option):
            loser = holder if strength > self._strength[holder] else name
            self._asking.say(f"“{self._text[option.span]}” was read for two fields; it is not the {_words(loser)}")
            del self._strength[holder]  # so that nobody contests it again
            if loser == name:
                self._look(name, again)
                return
            del self._read[holder]
            doubt = doubt if signed is option else doubt or _shared(holder)
        value = option.found.value.model_copy(update={"read_by": "model", "doubt": option.found.value.doubt or doubt})
        self._read[name] = Found(value, option.found.sentence)
        if holder:
            self._look(holder, again)
        elif doubt:
            self._strength[name] = strength

    def _guess(self, name: str, options: list[Option], signed: Option | None) -> None:
        is_lone = self._marks is not None and len(options) == 1  # a line's sentence is about that line
        if options and (is_lone or signed is options[0] or options[0].near >= 2 * NEAR):
            found = options[0].found
            doubt = found.value.doubt or GUESSED
            self._read[name] = Found(found.value.model_copy(update={"doubt": doubt}), found.sentence)

    def _look_in_words(self, name: str, again: bool) -> None:
        text, field = self._text, self._fields[name]
        hits = {sentence: len(self._nearness.hits(name, sentence)) for sentence in self._sentences}
        ranked = sorted(hits, key=lambda sentence: -hits[sentence])
        if not ranked or (again and not hits[ranked[0]]):
            return
        shown = ranked[:1] if again else self._passage(ranked)
        ask = self._asking.quote if field.type == "text" else self._asking.choice
        reply = ask(name, field, self._words(shown), again)
        value = self._spoken(name, reply, sorted(shown, key=ranked.index)) if reply and reply.words else None
        if self._marks is not None and field.type == "text" and field.required and (value is None or value.doubt):
            # The whole sentence cannot be a wrong excerpt of itself.
            whole = trim(text.raw, *ranked[0], ".。;；")
            value = checked(field, text.value(whole, one_line(text[whole]), "layout"))
        elif reply is None:
            value = self._guess_words(name, ranked[0]) if hits[ranked[0]] or self._options[name] else None
        if value:
            self._read[name] = Found(value, span_of(value))

    def _spoken(self, name: str, reply: Reply, shown: list[Span]) -> Value | None:
        text, words = self._text, one_line(reply.words or "")
        if self._fields[name].type != "text":
            named = [item.span for item in self._options[name] if item.found.value.value == words]
            is_placed = named or len(shown) == 1 or self._nearness.hits(name, shown[0])
            span = named[0] if named else shown[0] if is_placed else (min(shown)[0], max(shown)[1])
            return text.value(span, words, "model", reply.doubt)
        pattern = re.compile(r"\s+".join(map(re.escape, words.split())))
        match = next(filter(None, (pattern.search(text.raw, *sentence) for sentence in shown)), None)
        if match is None or not key(words):
            return None
        span = trim(text.raw, *match.span(), ".。,，")
        same = [other for other, found in self._read.items() if trim(text.raw, *span_of(found.value), ".") == span]
        return text.value(span, one_line(text[span]), "model", _shared(same[0]) if same else reply.doubt)

    def _guess_words(self, name: str, sentence: Span) -> Value | None:
        text, field = self._text, self._fields[name]
        colon = text.folded.find(":", *sentence)
        if colon >= 0 and self._nearness.hits(name, (sentence[0], colon)):
            value = read_slot(text, field, (colon + 1, sentence[1]))
        elif self._options[name]:
            value = max(self._options[name], key=lambda option: option.near).found.value
        else:
            value = text.value(sentence, None, "pattern", "This sentence may give it, but it could not be read.")
        return value and value.model_copy(update={"doubt": value.doubt or GUESSED})

    def _passage(self, ranked: Sequence[Span]) -> list[Span]:
        """The best sentences that fit one question, in the document's order. A short text is shown whole."""
        if sum(end - start for start, end in self._sentences) <= MOST_ASKED / 2:
            return list(self._sentences)
        shown, room = [], MOST_ASKED
        for sentence in dict.fromkeys(ranked):
            if (room := room - (sentence[1] - sentence[0])) < 0:
                break
            shown.append(sentence)
        return sorted(shown)

    def _words(self, sentences: Sequence[Span]) -> str:
        return " ".join(self._text[sentence] for sentence in sentences)


def _words(name: str) -> str:
    return title_of(name).lower()


def _shared(other: str) -> str:
    return f"The same words were also read as the {_words(other)}."
