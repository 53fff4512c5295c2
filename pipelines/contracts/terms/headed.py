"""The sentences under a heading. Wording too free for the finder of clauses usually still has a plain heading."""

import re

from pipelines.contracts.clauses.sentences import is_heading
from pipelines.contracts.contract import Contract, Sentence

MOST_SENTENCES = 4  # a longer section says many things, and is left to the finder
_TERM = (
    r"\brenew|\b(?:duration|extension|expiry|expiration)\b|^(?:the |initial |contract )?(?:term|period)\b|"
    r"how long|期限|有效期|续"
)
_ABOUT = {
    "payment_days": r"\bpay|\b(?:fees?|charges|invoic\w+|bill\w*|prices?|remuneration|settlement|credit)\b"
    r"|付|结算|款|费用",
    "auto_renews": _TERM,
    "renewal_notice_days": _TERM,
    "governing_law": r"\blaws?\b|法律",
    "liability_capped_for": r"\bliabilit|\b(?:cap|damages|responsibility)\b|责任",
    "may_terminate_freely": r"\bterminat|\bcancel|\b(?:ending|exit|leaving|break|withdrawal)\b|解除|终止",
    "indemnifies": r"\bindemn|\bharmless|\bthird.party claims|\binfringement|赔偿",
}


class Sections:
    def __init__(self, contract: Contract) -> None:
        self._sections: list[tuple[str, list[Sentence]]] = []
        self.headings: set[Sentence] = set()
        clause = ""
        for sentence in contract.sentences:
            words, document = contract.words(sentence), contract.document
            number = document.blocks[document.block_at(sentence.start)].clause if document.blocks else ""
            if is_heading(words):
                self.headings.add(sentence)
                self._sections.append((words.lower(), []))
                clause = number
            elif number and clause and not (number == clause or number.startswith((f"{clause}.", f"{clause}("))):
                self._sections.append(("", []))  # the next clause, which has no heading
                clause = ""
            elif self._sections:
                self._sections[-1][1].append(sentence)

    def about(self, term: str) -> list[Sentence]:
        pattern = _ABOUT.get(term)
        return [
            sentence
            for heading, sentences in self._sections
            if pattern and len(sentences) <= MOST_SENTENCES and re.search(pattern, heading)
            for sentence in sentences
        ]
