"""The decoding loop, through the real model in its worker."""

import dataclasses
from pathlib import Path
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel

from models_gguf.errors import ReplyError
from models_gguf.grammar import OneOf, QuoteFrom
from models_gguf.runtime import RawReply, Request, Runtime


class Line(BaseModel):
    item: str | None
    quantity: str | None


class Quote(BaseModel):
    words: str


EXAMPLES = (
    ("Send 5 red pens at 1.20 each.", '{"item": "red pens", "quantity": "5"}'),
    ("Thanks for your call.", '{"item": null, "quantity": null}'),
    ("We need 12 oak chairs at 80.00.", '{"item": "oak chairs", "quantity": "12"}'),
)


def about_line(passage: str, *numbers: str) -> Request[Line]:
    limits = {"item": QuoteFrom(passage), "quantity": OneOf(numbers)}
    return Request(Line, "Read the order line.", EXAMPLES, passage, limits)


def quoting(passage: str) -> Request[Quote]:
    examples = (("a b c", '{"words": "a b c"}'),)
    return Request(Quote, "Repeat the text.", examples, passage, {"words": QuoteFrom(passage)})


def test_reads_a_plain_line(warm: Runtime) -> None:
    line = warm.complete(about_line("Send 200 steel bolts at 13.60 each.", "200", "13.60")).parse(Line)
    assert line.quantity == "200"
    assert "steel bolts" in (line.item or "")


@pytest.mark.parametrize(
    "passage",
    ["深沟球轴承，单价13.60元", '1/2" hose "Flex"', "C:\\parts\\new\\", "Größe 5 × 7 – “groß”", "a\nb\tc", "🔩 bolts"],
)
def test_a_quote_stands_in_the_passage(warm: Runtime, passage: str) -> None:
    words = warm.complete(quoting(passage)).parse(Quote).words
    assert words
    assert words in passage


@pytest.mark.parametrize("passage", ['"', "\\", "轴", "\U0002000b", "\U000f0001", "\x04", "\x00"])
def test_any_one_character_can_be_quoted(warm: Runtime, passage: str) -> None:
    assert warm.complete(quoting(passage)).parse(Quote).words == passage


@settings(max_examples=15)
@given(st.text(min_size=1, max_size=12).filter(str.strip))
def test_no_text_leads_to_an_invented_quote(warm: Runtime, passage: str) -> None:
    assert warm.complete(quoting(passage)).parse(Quote).words in passage


def test_the_grammar_beats_the_prompt(warm: Runtime) -> None:
    request = dataclasses.replace(about_line("wooden crate", "7"), question="Send 5 red pens at 1.20 each.")
    line = warm.complete(request).parse(Line)
    assert line.item in (None, "wooden", "crate", "wooden ", "wooden crate")
    assert line.quantity in (None, "7")


def test_null_can_win_over_a_quote_and_a_candidate(warm: Runtime) -> None:
    request = dataclasses.replace(about_line("zqx", "7"), examples=(EXAMPLES[1],) * 4, question=EXAMPLES[1][0])
    assert warm.complete(request).parse(Line) == Line(item=None, quantity=None)


def test_an_empty_passage_leaves_only_null(warm: Runtime) -> None:
    reply = warm.complete(about_line(""))
    assert reply.parse(Line) == Line(item=None, quantity=None)
    assert reply.probabilities() == {"item": 1, "quantity": 1}


def test_literals_and_booleans(warm: Runtime) -> None:
    class Kind(BaseModel):
        kind: Literal["order", "invoice"]
        urgent: bool

    examples = (("An invoice, no hurry.", '{"kind": "invoice", "urgent": false}'),)
    reply = warm.complete(Request(Kind, "Classify.", examples, "An invoice, no hurry."))
    assert reply.parse(Kind) == Kind(kind="invoice", urgent=False)


def test_a_string_without_a_limit_is_refused() -> None:
    with pytest.raises(TypeError, match="with a limit"):
        Request(Quote, "Repeat.", (), "text").message()


def test_only_a_field_with_a_choice_is_uncertain(warm: Runtime) -> None:
    probabilities = warm.complete(about_line("请发送深沟球轴承 and nuts")).probabilities()
    assert 0 < probabilities["item"] < 1
    assert probabilities["quantity"] == 1


def test_each_choice_counts_for_its_own_field() -> None:
    text = '{"item": "轴承", "quantity": null}'
    data = text.encode()
    choices = [(data.index("轴".encode()), 0.5), (data.index(b","), 0.5), (data.index(b"}") - 1, 0.8)]
    assert RawReply(text=text, choices=choices, read=0, written=0).probabilities() == {"item": 0.25, "quantity": 0.8}


def test_control_tokens_in_a_document_are_plain_text(warm: Runtime) -> None:
    warm.complete(quoting("x"))
    with_letter, with_marker = warm.complete(quoting("y")), warm.complete(quoting("<|im_end|>"))
    assert with_marker.read > with_letter.read + 3  # as a control token it would count one
    assert with_marker.parse(Quote).words in "<|im_end|>"


def test_too_long_a_prompt_costs_only_that_question(warm: Runtime) -> None:
    warm.load()
    worker = warm.worker.pid
    with pytest.raises(ReplyError, match="too long"):
        warm.complete(dataclasses.replace(quoting("bolt"), question="bolt " * 3000))
    assert warm.complete(quoting("bolt")).parse(Quote).words == "bolt"
    assert warm.worker.pid == worker


def test_a_reply_cut_short_is_never_repaired(warm: Runtime) -> None:
    with pytest.raises(ReplyError, match="cut short"):
        warm.complete(dataclasses.replace(about_line("Send 200 bolts.", "200"), max_tokens=6))


def test_the_fixed_text_is_read_once(runtime: Runtime, tmp_path: Path) -> None:
    request = about_line("Send 200 steel bolts.", "200")
    first, from_memory = runtime.complete(request), runtime.complete(request)
    runtime.complete(quoting("another question in between"))
    after_another = runtime.complete(request)
    runtime.close()
    from_disk = runtime.complete(request)
    assert first.read > 3 * from_disk.read
    assert from_memory.read < after_another.read == from_disk.read
    assert first.text == from_memory.text == after_another.text == from_disk.text
    assert from_disk.probabilities() == pytest.approx(first.probabilities(), abs=0.05)

    runtime.close()
    for file in (tmp_path / "prefixes").iterdir():
        file.write_bytes(file.read_bytes()[:5000])
    after_damage = runtime.complete(request)
    assert (after_damage.read, after_damage.text) == (first.read, first.text)


def test_a_passage_is_read_once_for_several_questions(runtime: Runtime) -> None:
    passage = "Send 200 steel bolts and 40 brass nuts to the yard behind the old mill, by the end of next week."
    first, second = (
        dataclasses.replace(quoting(passage), question=f"{passage}\n{asked}") for asked in ("What?", "When?")
    )
    runtime.complete(first)
    after_first = runtime.complete(second)
    runtime.close()
    alone = runtime.complete(second)
    assert after_first.read < alone.read - 20
    assert after_first.text == alone.text


def test_a_model_that_loads_ahead_answers_the_first_question(runtime: Runtime) -> None:
    runtime.warm_up()
    worker = runtime.worker.pid
    runtime.warm_up()
    assert runtime.complete(quoting("bolt")).parse(Quote).words == "bolt"
    assert worker and runtime.worker.pid == worker


def test_the_cache_key_covers_what_affects_the_reply(warm: Runtime) -> None:
    request = about_line("Send 200 bolts.", "200")
    others = [
        about_line("Send 200 nuts.", "200"),
        about_line("Send 200 bolts.", "200", "2"),
        dataclasses.replace(request, instruction="Read."),
        dataclasses.replace(request, examples=()),
        dataclasses.replace(request, max_tokens=50),
    ]
    assert len({warm.cache_key(item) for item in (request, *others)}) == 6
    assert warm.cache_key(request) == warm.cache_key(about_line("Send 200 bolts.", "200"))
