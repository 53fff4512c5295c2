"""Puts the sentences that patterns could not read to the model, within an allowance of tokens."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipelines.contracts.contract import Contract, Sentence
from pipelines.contracts.terms.enquiries import ENQUIRIES
from pipelines.contracts.terms.excerpts import Excerpt, excerpt_of, speaks_to_a_machine, tokens_in
from pipelines.contracts.terms.headed import Sections
from pipelines.contracts.terms.mentions import Names
from pipelines.contracts.terms.model import CATALOGUE, Term, Terms
from pipelines.contracts.terms.settling import Heard, challenged, settled
from pipelines.extraction.asker import Asker
from pipelines.values.text import counted

LEAST_ALLOWANCE, MOST_ALLOWANCE = 270, 3000
TOKENS_READ_FOR_ONE = 25  # a review may cost a tenth of reading the contract, and much of that goes on starting
TOKENS_AROUND = 16  # the chat template and the reply
MOST_QUESTIONS = 4  # about one term, so that it leaves tokens for the others
MOST_TOKENS = 100  # for one question: trust was earned on short sentences
LEAST_SHOWN = 0.5  # below it, the model itself thinks its answer more likely wrong than right
# A notice period means something only beside its right, and is often in the same sentence.
_RIGHT = {"renewal_notice_days": "auto_renews", "termination_notice_days": "may_terminate_freely"}
_UNREAD = Heard(None, "Not every sentence about this was read.", is_open=True)


class _Ask(NamedTuple):
    question: str
    excerpt: Excerpt
    candidates: dict[str, list[str]]
    is_flagged: bool  # the patterns point to it

    @property
    def cost(self) -> int:
        return tokens_in(self.excerpt.text) + TOKENS_AROUND


def allowance_for(contract: Contract) -> int:
    return min(max(tokens_in(contract.document.text) // TOKENS_READ_FOR_ONE, LEAST_ALLOWANCE), MOST_ALLOWANCE)


def second_reading(contract: Contract, terms: Terms, asker: Asker) -> Iterator[Terms]:
    """Yields each term that the model's answers change. The same contract always gets the same questions."""
    reader = _Reader(contract, dict(terms), asker)
    for step in (reader.fill, reader.cross_check):
        for name in ENQUIRIES:
            if (term := step(name)) and term != reader.terms.get(name):
                reader.terms[name] = term
                yield {name: term}
    reader.report()


class _Reader:
    def __init__(self, contract: Contract, terms: Terms, asker: Asker) -> None:
        self.terms, self._contract, self._asker = terms, contract, asker
        self._names, self._sections = Names(contract.parties), Sections(contract)
        self._left = self._allowance = allowance_for(contract)
        self._ran_out = f"as its allowance of {self._allowance:,} tokens ran out"
        self._unasked: dict[str, list[str]] = {}  # by the reason: the label of each sentence's term

    def fill(self, name: str) -> Term | None:
        """A term that has no value, unless that is because the contract contradicts itself."""
        term = self.terms.get(name)
        if (term and (term.value is not None or term.readings)) or not self._is_worth_asking(name):
            return None
        heard: list[Heard] = []
        for ask in self._asks(name, self._pointed_to(term), [*self._located(name), *self._sections.about(name)]):
            if not ask.is_flagged and self._is_complete(name, heard):
                break
            if len(heard) == MOST_QUESTIONS:
                heard.append(self._pass_over(name, "as there are too many about one term"))
                break
            heard.append(self._hear(name, ask))
        return settled(term, heard, self._names)

    def cross_check(self, name: str) -> Term | None:
        """Who is bound, where patterns may have the wrong party or have missed one."""
        term = self.terms.get(name)
        if not term or term.read_by != "pattern" or not isinstance(term.value, list):
            return None
        if len(term.value) != 1 or not self._is_worth_asking(name):
            return None
        read = self._pointed_to(term)
        unread = [sentence for sentence in self._located(name) if sentence not in read]
        asks = itertools.islice(self._asks(name, read if term.doubt else [], unread), MOST_QUESTIONS)
        news = [ask for ask in asks if ask.is_flagged or {*ask.excerpt.parties} - {*term.value}]
        return challenged(term, [self._hear(name, ask) for ask in news])

    def report(self) -> None:
        for reason, labels in self._unasked.items():
            about = ", ".join(dict.fromkeys(labels))
            self._asker.say(f"{counted(len(labels), 'sentence')} not put to the model, {reason}: {about}")
            if reason == self._ran_out:
                self._asker.tell(
                    f"The model's allowance of {self._allowance:,} tokens for this contract ran out, so only patterns "
                    f"read {counted(len(labels), 'sentence')} about: {about}."
                )

    def _is_worth_asking(self, name: str) -> bool:
        if CATALOGUE[name].kind == "parties":
            return len(self._names.everyone) == 2  # among more, "both parties" could be any two
        right = self.terms.get(_RIGHT.get(name, ""))
        if name == "renewal_notice_days" and right and right.readings:  # notice to take up an option is another thing
            return all(item.value for item in right.readings)
        return name not in _RIGHT or bool(right and right.value)

    def _is_complete(self, name: str, heard: Sequence[Heard]) -> bool:
        values = [item.reading.value for item in heard if item.reading and not item.doubt]
        if CATALOGUE[name].kind != "parties":
            return any(values)  # after a sentence that ends the contract, the next may still renew it
        return not self._names.others(party for value in values if isinstance(value, list) for party in value)

    def _pointed_to(self, term: Term | None) -> list[Sentence]:
        quotes = term.quotes if term else []
        return [sentence for quote in quotes for sentence in self._contract.sentences_in(quote.start, quote.end)]

    def _located(self, name: str) -> list[Sentence]:
        beside = self._pointed_to(self.terms.get(_RIGHT.get(name, "")))
        if name == "termination_notice_days":
            return beside
        return [*self._contract.sentences_about(CATALOGUE[name].clause), *beside]

    def _asks(self, name: str, flagged: list[Sentence], others: list[Sentence]) -> Iterator[_Ask]:
        enquiry = ENQUIRIES[name]
        for sentence in dict.fromkeys([*flagged, *others]):
            if sentence in self._sections.headings or speaks_to_a_machine(self._contract.words(sentence)):
                continue
            excerpt = excerpt_of(self._contract.document.text, sentence, self._names)
            if (candidates := enquiry.candidates(excerpt)) is not None:
                yield _Ask(enquiry.question_for(excerpt), excerpt, candidates, sentence in flagged)

    def _pass_over(self, name: str, reason: str) -> Heard:
        self._unasked.setdefault(reason, []).append(CATALOGUE[name].label.lower())
        return _UNREAD

    def _hear(self, name: str, ask: _Ask) -> Heard:
        if not self._asker.is_worth_asking(ask.question):
            return self._pass_over(name, "which has not earned trust on such wording")
        if ask.cost > MOST_TOKENS or ask.excerpt.text.endswith((":", "：")):
            return self._pass_over(name, "which misreads long sentences and lists")
        if ask.cost > self._left:
            return self._pass_over(name, self._ran_out)
        self._left -= ask.cost  # even for a stored reply, so that a second run asks the same
        answer = self._asker.ask(ask.question, {"text": ask.excerpt.text}, ask.candidates)
        if answer is None:
            return _UNREAD
        reading = ENQUIRIES[name].read(self._contract, ask.excerpt, answer.values)
        is_open = bool(answer.doubt and (reading or ask.is_flagged))
        return Heard(None if answer.doubt and answer.probability < LEAST_SHOWN else reading, answer.doubt, is_open)
