"""Writes the tables of rule-engine's parser. Run it when that package's pinned version changes."""

import json
import sys
from typing import Any
from unittest import mock

from rule_engine._vendor.ply import yacc
from rule_engine.parser import Parser

from pipelines.trade.rule_grammar import MODULE, TABLES


def worked_out() -> dict[str, Any]:
    with mock.patch.dict(sys.modules, {MODULE: None}):
        parser = Parser()
    grammar = yacc.ParserReflect({name: getattr(parser, name) for name in dir(parser)})
    grammar.get_all()
    made = parser._parser
    return {
        "_tabversion": yacc.__tabversion__,
        "_lr_method": "LALR",
        "_lr_signature": grammar.signature(),
        "_lr_action": [made.action[state] for state in range(len(made.action))],
        "_lr_goto": [made.goto[state] for state in range(len(made.goto))],
        "_lr_productions": [[rule.str, rule.name, rule.len, rule.func, None, None] for rule in made.productions],
    }


if __name__ == "__main__":
    TABLES.write_text(json.dumps(worked_out(), separators=(",", ":"), sort_keys=True) + "\n", encoding="utf-8")
