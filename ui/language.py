"""Which language the window speaks."""

from pipelines.language.words import ENGLISH, choose, known_language


def take_language(given: str | None) -> None:
    """Before the first window. `given` comes from the command line."""
    choose(known_language(given or "") or ENGLISH)
