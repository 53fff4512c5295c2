"""Finds street addresses and contact details in running text."""

import re

from pipelines.trade.vocabulary import Vocabulary, says
from pipelines.values.text import CJK, LETTER, Span

CONTACT = re.compile(
    r"[\w.+-]{1,100}@[\w-]+(?:\.[\w-]+)+|(?:https?://|www\.)\S+"
    r"|\bext\.? ?\d+|(?<![\d.,])(?:\+\d|\(?0\d|\(\d{3}\)|\d{3}-\d{3}-)[\d ()/-]{4,}\d(?![.,]?\d)"
    r"|\b\d{1,2}:\d\d\b|\b\d{1,2} ?[ap]m\b"
)
_POSTCODE = re.compile(r"\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]{2} \d{5}\b|, \d{5} [A-ZÄÖÜÉ]")
_TOKEN = re.compile(r"\w[\w'’-]*(?:(?<=[sS]tr)\.)?|[^\w\s,]")
_PARTICLE = re.compile(r"de|des|du|la|le|les|sur|der|am|im|upon|on-\w+|[dl]['’]\w+")
_CHINESE = re.compile(
    rf"(?:(?![到至往为是在于址：])[{CJK}]){{2,24}}(?:路|街|道|巷|园|区)[{CJK}]{{0,6}}\d+号(?:[{CJK}A-Z\d]{{0,8}}(?:楼|室|栋|库|座|层))?"
)


def find_addresses(text: str, vocabulary: Vocabulary) -> list[Span]:
    """Runs of names and numbers that hold a word for a street, or a postcode."""
    found = [match.span() for match in _CHINESE.finditer(text)]
    run: list[re.Match[str]] = []
    for token in _TOKEN.finditer(text + "."):
        word = token[0]
        is_name = word[0].isupper() or word[0].isdigit()
        if is_name or (run and (_PARTICLE.fullmatch(word) or says(vocabulary.words.street, word))):
            run.append(token)
            continue
        while run and run[-1][0].islower() and not run[-1][0][0].isdigit():
            run.pop()
        if len(run) > 1:
            start, end = run[0].start(), run[-1].end()
            words = text[start:end]
            has_street = says(vocabulary.words.street, words) and (re.search(r"\d", words) or "," in words)
            if (has_street or _POSTCODE.search(words)) and re.search(LETTER, words):
                found.append((start, end))
        run = []
    return sorted(found)
