"""Requests in the words of the Chinese window, and replies as it shows them."""

import re

import pytest

from pipelines.assistant.dialogue import Dialogue
from pipelines.language.words import speaking, tr
from pipelines.service.service import Service

REQUESTS = {
    "compare": "两版之间改了哪几处",
    "review": "有没有缺少必要的条款",
    "match": "查一下有没有重复开票",
    "extract": "解析这个订单",
    "lookup": "第4条写了什么",
    "explain": "暂缓的原因是什么",
    "history": "打开审计日志",
    "export": "导出修订对比",
    "release": "取消暂缓",
    "void": "把这张发票废掉",
    "paid": "货款已经汇出了",
    "reword": "用大白话说一下结果",
    "delete": "把 hire-v1.txt 删了",
}


def test_each_intent_is_understood_without_a_model(talk: Dialogue) -> None:
    assert [talk.understand(request).intent for request in REQUESTS.values()] == list(REQUESTS)


@pytest.mark.parametrize(("words", "decision"), [("哪些发票待复核", "review"), ("三月份暂缓了哪些发票", "hold")])
def test_the_windows_words_filter_the_history(talk: Dialogue, words: str, decision: str) -> None:
    assert talk.say(words).slots.decision == decision


def test_replies_and_choices_leave_no_english(talk: Dialogue, shared_service: Service) -> None:
    requests = ["你能做什么", "比对", "算了", "比对这两份合同", "今天比对过什么", "去年暂缓了哪些发票", "放行这张发票"]
    texts = [*(talk.say(request).speak for request in requests), *shared_service.intents().values()]
    with speaking("zh"):
        assert [shown for shown in map(tr, texts) if re.search("[A-Za-z]", shown)] == []


def test_a_name_in_a_reply_stays_as_it_is(talk: Dialogue) -> None:
    with speaking("zh"):
        assert tr(talk.say("compare hire-v1.txt").speak) == "要将 hire-v1.txt 与哪份文档比对？"
