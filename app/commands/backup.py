"""`tickclause backup` and `restore`."""

from app.options import Work

COMMANDS: dict[str, Work] = {}
