"""`tickclause delete`."""

from app.options import Work

COMMANDS: dict[str, Work] = {}
