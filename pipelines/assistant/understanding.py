"""From a request to its intent: the nearest examples first, and the model where they leave doubt."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pipelines.assistant.bank import FILE, Bank, Ranking
from pipelines.assistant.pack import REQUEST, AssistantPack, Intent
from pipelines.assistant.packet import RUN, UNKNOWN
from pipelines.extraction.asker import Asker
from pipelines.values.text import is_chinese, shorten

SURE = 0.75  # from here on the model could not turn the vote, so it is not asked
ENOUGH = 0.4  # below it, the person is asked
_MOST_SHOWN, _LEAST_SHOWN = 3, 0.04
_MOST_SAY = 0.8  # however sure the model is, its choice counts as no likelier than this
_LONGEST_EXAMPLE = 80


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
    subject: str | None = None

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

    def guess(self, request: str, asker: Callable[[], Asker | None]) -> Guess:
        """With low confidence the model gets one retry, on the two likeliest and with more examples of each."""
        ranking = self.bank.rank(request)
        guess = Guess(ranking.chances)
        if guess.confidence >= SURE or (model := asker()) is None or not model.is_worth_asking(REQUEST):
            return guess
        for most, each in ((_MOST_SHOWN, 1), (2, 3)):
            labels = [label for label, chance in guess.chances.items() if chance >= _LEAST_SHOWN][:most]
            if len(labels) > 1:
                guess = self._with_model(request, guess, ranking, dict.fromkeys(labels, each), model)
            if guess.confidence >= ENOUGH:
                break
        return guess

    def _with_model(
        self, request: str, guess: Guess, ranking: Ranking, shown: Mapping[str, int], asker: Asker
    ) -> Guess:
        lines = []
        for label, count in shown.items():
            near = sorted(ranking.nearest[label][:8], key=lambda text: is_chinese(text) != is_chinese(request))
            intro = f"{label} ({self.intents[label].means})"
            lines += [f"{intro}: {shorten(text, _LONGEST_EXAMPLE)}" for text in near[:count]]
        answer = asker.ask(REQUEST, {"nearest": "\n".join(lines), "request": request}, {"intent": list(shown)})
        if answer is None:
            return guess
        say = min(answer.probabilities["intent"], _MOST_SAY)
        others = min((1 - say) / (len(shown) - 1), say)
        odds = {
            label: chance * (say if label == answer.values["intent"] else others)
            for label, chance in guess.chances.items()
        }
        ranked = sorted(odds.items(), key=lambda item: -item[1])
        subject = answer.values["subject"] if ranked[0][0] == answer.values["intent"] != UNKNOWN else None
        return Guess({label: chance / sum(odds.values()) for label, chance in ranked}, subject)
