"""`tickclause run`, and the commands that manage packs."""

from app.options import Work

COMMANDS: dict[str, Work] = {}
