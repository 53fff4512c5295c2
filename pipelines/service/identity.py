"""Who is acting, and when."""

import getpass
from datetime import UTC, datetime


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # an account without a name, as in a container
        return "unknown"


def author_now() -> tuple[str, str]:
    """The name and time that Word shows on a tracked change."""
    return user(), now().replace("+00:00", "Z")
