"""Lets the model say a run's summary in other words, and keeps them only if it added no figure and no name."""

import re
from collections.abc import Collection

from pipelines.assistant.executors.explaining import read_run
from pipelines.assistant.pack import SUMMARY
from pipelines.assistant.packet import Reply, Slots
from pipelines.assistant.turn import Executor, Turn
from pipelines.chain.erased import is_erased
from pipelines.chain.record import RunRecord
from pipelines.values.number_words import find_number_words
from pipelines.values.text import CJK, LETTER, plain, shorten

LABEL = "Reworded by the model. Its figures and names were checked against the result, but not its sense:"
_LONGEST = 600
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")
_SIGN = re.compile(rf"[$€£¥%]|[{CJK}]+|{LETTER}+-?\d[\w-]*")  # and a code is one name, not a word and a figure
_OPENERS = {"however", "overall", "additionally", "both", "several", "no", "nothing", "everything", "before", "after"}


def unfounded(text: str, result: str, ordinary: Collection[str]) -> list[str]:
    """The figures and names of `text` that `result` lacks. A sentence may open with an `ordinary` word."""
    figures = {*_FIGURE.findall(result), *(str(count) for _, count in find_number_words(result))}
    known, signs = {*re.findall(f"{LETTER}+", plain(result))}, {*_SIGN.findall(plain(result))}
    found = [figure for figure in _FIGURE.findall(text) if figure not in figures]
    found += [text[start:end] for (start, end), count in find_number_words(text) if str(count) not in figures]
    found += [sign for sign in _SIGN.findall(text) if plain(sign) not in signs]
    for word in re.finditer(f"{LETTER}+", text):
        opens = text[: word.start()].rstrip()[-1:] in ("", ".", "!", "?", ":")
        is_ordinary = (opens or word[0] == "I") and (plain(word[0]) in ordinary or plain(word[0]) in _OPENERS)
        if not word[0].islower() and plain(word[0]) not in known and not is_ordinary:
            found.append(word[0])
    return found


def _result(record: RunRecord) -> str:
    findings = [f"{item.title} {item.message}" for item in record.findings]
    return " ".join([record.headline, record.summary, record.action, *findings, *(d.name for d in record.documents)])


def _reword(turn: Turn, slots: Slots) -> Reply:
    record = turn.record(slots, "reword")
    if is_erased(record):
        return Reply(slots=slots, speak=record.summary, run=record.id)
    summary, words = f"{record.summary} {record.action}".strip(), turn.pack.words
    if (asker := turn.asker([item.sha256 for item in record.documents if item.sha256])) is None:
        return Reply(
            slots=slots, speak=f"Rewording takes a model, and none is in use. The summary: {summary}", run=record.id
        )
    answer = asker.ask(SUMMARY, {"summary": shorten(summary, _LONGEST)})
    text = answer.values["text"] if answer else None
    if text and not (added := unfounded(text, _result(record), {*words.filler, *words.common})):
        return Reply(slots=slots, speak=f"{LABEL} {text}", run=record.id, by_model=True)
    why = f"It brought in “{added[0]}”, which is not in the result." if text else "It gave none."
    return Reply(slots=slots, speak=f"I did not keep the model's wording. {why} The summary: {summary}", run=record.id)


EXECUTORS = {"reword": Executor(read_run, _reword)}
