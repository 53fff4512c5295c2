"""`tickclause ask`."""

from app.options import Work

COMMANDS: dict[str, Work] = {}
