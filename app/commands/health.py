"""`tickclause health`."""

from app.options import Work

COMMANDS: dict[str, Work] = {}
