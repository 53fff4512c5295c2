import json
import sys

import pytest
from rule_engine import Context
from rule_engine.parser import Parser

from pipelines.trade.rule_grammar import MODULE, TABLES, offer_tables
from tests.trade.make_rule_grammar import worked_out


@pytest.fixture
def offered(monkeypatch):
    offer_tables()
    monkeypatch.delitem(sys.modules, MODULE)  # so that this test gets its own
    offer_tables()
    return sys.modules[MODULE]


def test_the_tables_are_those_of_the_pinned_rule_engine():
    assert json.loads(TABLES.read_bytes()) == worked_out(), "Run python -m tests.trade.make_rule_grammar"


@pytest.mark.parametrize("is_other_grammar", [False, True])
def test_they_are_used_for_their_own_grammar_only(offered, is_other_grammar):
    offered._lr_signature += "!" * is_other_grammar
    parser = Parser()
    assert (parser._parser.action is not offered._lr_action) == is_other_grammar
    assert parser.parse("price * 2 + 1 <= 9", Context()).evaluate({"price": 4}) is True
