"""While a question of ours is open: is this its answer, a cancel, or a new request? No model takes part."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pipelines.assistant.bank import FILE
from pipelines.assistant.executors.registry import REGISTRY
from pipelines.assistant.pack import anyof
from pipelines.assistant.packet import UNKNOWN, Choice, Packet
from pipelines.assistant.turn import Turn
from pipelines.assistant.understanding import SURE, Understanding
from pipelines.values.text import key, words

_NEW_REQUEST = 0.55  # the chance at which words that also hold an answer are a request of their own
_CLOSE = 0.6  # to the nearest example
_MOSTLY = 0.5
_POLITE = ("please", "thanks", "thank you", "do", "it", "that", "that's", "and", "replace", "overwrite")
_POLITE_CHINESE = ("吧", "请", "谢谢", "啊", "替换", "覆盖")


@dataclass(frozen=True)
class Waiting:
    packet: Packet  # with no missing slot, it waits for a yes
    choices: list[Choice]
    request: str = ""  # the one that was not understood
    labels: Sequence[str] = ()  # and what each choice takes it for


def is_yes(turn: Turn) -> bool:
    """Nothing else may be said, so that "yes, but not that one" changes nothing."""
    agree = turn.pack.words.agree
    is_all = not words(anyof([*agree, *_POLITE, *_POLITE_CHINESE]).sub(" ", turn.small))
    return is_all and anyof(agree).search(turn.small) is not None and not turn.small.endswith("?")


def is_stray_answer(turn: Turn) -> bool:
    replies = [*turn.pack.words.cancel, *turn.pack.words.agree]
    return anyof(replies).search(turn.small) is not None and turn.pack.is_bare(turn.small, *replies)


def is_cancel(turn: Turn, waiting: Waiting, understanding: Understanding) -> bool:
    """“No, the other file” is an answer, and “never mind, review it” is a new request."""
    cancel, packet = anyof(turn.pack.words.cancel), waiting.packet
    found = cancel.search(turn.small)
    if not found or not turn.pack.is_bare(turn.small[: found.start()]):
        return False
    rest = cancel.sub(" ", turn.naming.masked)
    if turn.pack.is_bare(rest) and not turn.naming.mentions:
        return True
    if packet.missing_slots == ["reason"] or any(item.is_name for item in turn.naming.mentions):
        return False
    label, chance = understanding.bank.rank(rest).best
    is_same = label in (packet.label, UNKNOWN) or chance < _NEW_REQUEST
    return is_same and (not packet.missing_slots or not REGISTRY[packet.intent].follows(turn))


def chosen(turn: Turn, choices: Sequence[Choice]) -> Choice | None:
    """By its words, its number or its place."""
    if exact := [item for item in choices if key(turn.text) in (key(item.text), key(item.label))]:
        return exact[0]
    words_of = turn.pack.words
    number = re.fullmatch(r"(?:(?:number|no|option)\.? ?|#)?(\d\d?)\.?", turn.small)
    place = int(number[1]) - 1 if number else turn.place(len(choices))
    ordinals = [word for place in words_of.ordinals for word in place]
    if place is not None and (number or turn.pack.is_bare(turn.small, *ordinals, *words_of.last)):
        return choices[place] if 0 <= place < len(choices) else None
    if is_yes(turn) and len(choices) == 1:
        return choices[0]
    said = set(words(turn.pack.without_common(turn.small)))
    near = [item for item in choices if said and (said <= (own := set(words(item.label))) or own <= said)]
    return near[0] if len(near) == 1 and not turn.naming.mentions else None


def is_answer(turn: Turn, packet: Packet, understanding: Understanding) -> bool:
    """Words that are neither an answer nor a request count as an answer, so the question is put again."""
    if turn.pack.is_bare(turn.naming.rest, *turn.pack.words.cancel, *turn.pack.words.agree):
        return True
    ranking = understanding.bank.rank(turn.naming.masked)
    label, chance = ranking.best
    if turn.waiting_for == "reason":
        is_request = ranking.closeness >= _CLOSE or turn.small.endswith("?") or FILE in turn.naming.masked
        return label == packet.label or chance < SURE or not is_request
    if label == packet.label:
        return turn.waiting_for != "yes or no"
    if REGISTRY[packet.intent].read(turn, packet.slots) != packet.slots or turn.naming.absent:
        return label == UNKNOWN or chance < _NEW_REQUEST
    return ranking.strange > _MOSTLY and (label == UNKNOWN or chance < _NEW_REQUEST)
