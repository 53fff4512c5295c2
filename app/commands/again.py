"""`tickclause replay` and `reread`."""

from app.options import Work

COMMANDS: dict[str, Work] = {}
