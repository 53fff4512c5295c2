"""A reply in the window's language. What it quotes, and what the model worded, stay as they are."""

import re
from typing import TYPE_CHECKING

from pipelines.documents.model import Document
from pipelines.language.words import ENGLISH, language, tr
from pipelines.reports.own_words import place_in_words, term_in_words
from ui.words import for_window

if TYPE_CHECKING:  # slow to import
    from pipelines.assistant.packet import Choice, Reply

_AFTER_NAME = re.compile(r"(?:, ((?:clause|page) .+?))?: (“.*?”(?= Check this\.| Part of the file|$)|)(.*)", re.DOTALL)


def said(reply: "Reply") -> str:
    speak = for_window(reply.speak)
    if language() == ENGLISH:
        return speak
    if reply.by_model:
        label, _, worded = speak.partition(": ")
        return tr(f"{label}:") + worded
    return (_answer(speak, reply.sources[0].document) if reply.answer and reply.sources else None) or _reply(speak)


def choice_label(reply: "Reply", choice: "Choice") -> str:
    """A file may be called anything."""
    return choice.label if reply.missing_slots == ["documents"] else tr(choice.label)


def _answer(speak: str, document: Document) -> str | None:
    """“Label: value. File, place: quote” has too few words of its own for an entry."""
    head, name, rest = speak.partition(document.name)
    if not (name and (tail := _AFTER_NAME.fullmatch(rest))):
        return None
    label, _, value = head.removesuffix(". ").partition(": ")
    if value and document.blocks:  # a contract's terms may be in our words, but an invoice's values never are
        value = term_in_words(label, value)
    found = f"{tr(label, 'term')}：{value}" if value else place_in_words(label)
    place, quote, remarks = tail.groups("")
    source = f"{name} {tr(place)}".strip()
    return "\n".join(filter(None, (found, f"{source}：{quote}{tr(remarks)}")))


def _reply(speak: str) -> str:
    return tr(speak.replace("\nWorking: ", "\nWorking:\n"))  # so that the label and the rule's line each find an entry
