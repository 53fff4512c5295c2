"""From a request to its intent: the nearest examples first, and the model where they leave doubt."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pipelines.assistant.bank import FILE, Bank, Ranking
from pipelines.assistant.pack import ARROW, REQUEST, AssistantPack, Intent
from pipelines.assistant.packet import RUN
from pipelines.extraction.asker import Asker
from pipelines.values.text import shorten

SURE = 0.75
_SETTLED = 0.85  # from here on the model would hardly ever turn the vote, so it is not asked
ENOUGH = 0.4  # below it, the person is asked
_MOST_SHOWN, _LEAST_SHOWN = 3, 0.04
_MOST_SAY = 0.9  # however sure the model is, its choice counts as no likelier than this
_LONGEST_EXAMPLE = 80
_IN_FILES = 4  # how much likelier a lookup is if the request has a word that only the documents know


@dataclass(frozen=True)
class TaskRequests:
    """A task pack, as far as the assistant knows it."""

    name: str
    title: str
    description: str
    roles: tuple[str, ...]
    requests: tuple[str, ...]
    problem: str | None


@dataclass(frozen=True)
class Guess:
    chances: dict[str, float]  # the likeliest first

    @property
    def label(self) -> str:
        return next(iter(self.chances))

    @property
    def confidence(self) -> float:
        return self.chances[self.label]


class Understanding:
    """A label is an intent's name, or "run:" and a task pack's."""

    def __init__(self, pack: AssistantPack, tasks: Sequence[TaskRequests], known: Sequence[str]) -> None:
        self.tasks = {f"{RUN}:{task.name}": task for task in tasks}
        self.intents = {name: intent for name, intent in pack.intents.items() if name in known}
        examples = {name: list(pack.examples.get(name, [])) for name in self.intents}
        for label, task in self.tasks.items():
            self.intents[label] = Intent(label=task.title, means=task.title.lower())
            runs = [f"run {task.name}", f"run the {task.name} pack on {FILE}", f"{task.title} {FILE}"]
            examples[label] = [*task.requests, *runs, task.description or task.title]
        own = {label: texts for label, texts in pack.own.items() if label in examples}
        self.bank = Bank(pack, examples, own)

    def guess(self, request: str, asker: Callable[[], Asker | None], is_in_files: Callable[[], bool]) -> Guess:
        """With low confidence the model gets one retry, on the two likeliest and with more examples of each."""
        ranking = self.bank.rank(request)
        guess = Guess(ranking.chances)
        if guess.confidence < SURE and is_in_files():
            guess = Guess(_weighed(guess.chances, {"lookup": _IN_FILES}, 1))
        if guess.confidence >= _SETTLED or (model := asker()) is None or not model.is_mostly_right(REQUEST):
            return guess
        for most, each in ((_MOST_SHOWN, 2), (2, 4)):
            labels = [label for label, chance in guess.chances.items() if chance >= _LEAST_SHOWN][:most]
            if len(labels) > 1:
                guess = self._with_model(request, guess, ranking, dict.fromkeys(labels, each), model)
            if guess.confidence >= ENOUGH:
                break
        return guess

    def _with_model(
        self, request: str, guess: Guess, ranking: Ranking, shown: Mapping[str, int], asker: Asker
    ) -> Guess:
        names = {self.intents[label].means: label for label in shown}
        near = {name: ranking.nearest[label][: shown[label]] for name, label in names.items()}
        # The intents take turns, so that none of them gains from standing last.
        rows = itertools.zip_longest(*near.values())
        lines = [
            f"{shorten(text, _LONGEST_EXAMPLE)}{ARROW}{name}"
            for row in rows
            for text, name in zip(row, near, strict=True)
            if text
        ]
        answer = asker.ask(REQUEST, {"nearest": "\n".join(lines), "request": request}, {"intent": list(names)})
        if answer is None:
            return guess
        say = min(answer.probability, _MOST_SAY)
        others = min((1 - say) / (len(shown) - 1), say)
        return Guess(_weighed(guess.chances, {names[answer.values["intent"] or ""]: say}, others))


def _weighed(chances: Mapping[str, float], weights: Mapping[str, float], otherwise: float) -> dict[str, float]:
    odds = {label: chance * weights.get(label, otherwise) for label, chance in chances.items()}
    return {label: odds[label] / sum(odds.values()) for label in sorted(odds, key=lambda label: -odds[label])}
