"""Hands rule-engine its parser's tables ready made. Working them out takes it a quarter of a second at each start.

Its parser generator, PLY, looks for them in a module. It uses them only if their signature is that of its grammar, and
otherwise works them out as before. `python -m tests.trade.make_rule_grammar` writes the file.
"""

import json
import sys
from pathlib import Path
from types import ModuleType

TABLES = Path(__file__).with_suffix(".json")
MODULE = "rule_engine.parser.parsetab"


def offer_tables() -> None:
    """It has an effect only before rule-engine is imported."""
    if MODULE in sys.modules:
        return
    stored, module = json.loads(TABLES.read_bytes()), ModuleType(MODULE)
    by_state = {name: dict(enumerate(stored[name])) for name in ("_lr_action", "_lr_goto")}
    vars(module).update(stored | by_state)
    sys.modules[MODULE] = module
