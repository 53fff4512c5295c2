"""A report as HTML or Markdown. Both escape whatever they fill in, so a document's text stays text."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined

from pipelines.language.words import tr, tr_list
from pipelines.reports.parts import COLOURS, Outline, Words
from pipelines.reports.typography import colon, comma, language_tag
from pipelines.values.text import one_line

_MARKUP = re.compile(
    r"[\\`*_\[\]<>|#&~$@{}]"  # anywhere
    r"|:(?=//)|(?<=www)\."  # what would make a bare address a link
    r"|^[-+=](?![\d.])"  # what would start a list or underline a heading
)
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")


class _Markdown(str):
    """Text that is Markdown already."""


def as_html(outline: Outline) -> str:
    """Laid out in tables and plain CSS, because Qt prints the same page as the PDF."""
    return fill_html("report.html.j2", report=outline, colours=COLOURS)


def fill_html(template: str, **values: object) -> str:
    return _templates(autoescape=True).get_template(template).render(values)


def template_text(name: str) -> str:
    """As it stands, with nothing filled in."""
    return PackageLoader("pipelines.reports").get_source(Environment(autoescape=True), name)[0]


def as_markdown(outline: Outline) -> str:
    templates = _templates(autoescape=False).overlay(finalize=_escaped)
    templates.filters |= {"fenced": _fenced, "marked": _marked, "label": _label, "strong": _strong}
    return templates.get_template("report.md.j2").render(report=outline)


def _templates(autoescape: bool) -> Environment:
    templates = Environment(
        loader=PackageLoader("pipelines.reports"),
        autoescape=autoescape,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"tr": tr, "tr_list": tr_list, "language": language_tag(), "colon": colon(), "comma": comma()}
    return templates


def _escaped(value: object) -> str:
    if isinstance(value, _Markdown):
        return value
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", one_line(str(value))))


def _label(text: str) -> _Markdown:
    return _Markdown(_escaped(text) + colon())


def _strong(label: str) -> _Markdown:
    """Asterisks after a Chinese colon would not close without the space."""
    return _Markdown(f"**{_label(label).rstrip()}** ")


def _marked(words: Words) -> _Markdown:
    """In tags, as asterisks do not work inside a word or next to Chinese punctuation."""
    if not words.is_excerpt:
        return _Markdown(_escaped(words.text))
    lead, tail = _escaped(words.lead) + " " * words.lead[-1:].isspace(), " " * words.tail[:1].isspace()
    return _Markdown(f"{lead}<b>{_escaped(words.text)}</b>{tail}{_escaped(words.tail)}")


def _fenced(text: str) -> _Markdown:
    """A code block whose fence is longer than any in the text, which therefore cannot end it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return _Markdown(f"{fence}text\n{text}\n{fence}")
