"""Who is acting, and when."""

import functools
import getpass
import os
import sys
from datetime import UTC, datetime


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def user() -> str:
    return account()


@functools.cache
def account() -> str:
    """The account that this process runs as. Not LOGNAME or USER, which anyone can set."""
    if sys.platform == "win32":
        return os.getlogin()  # there it is GetUserNameW
    import pwd

    try:
        return pwd.getpwuid(os.getuid()).pw_name
    except KeyError:  # an account without a name, as in a container
        return f"uid-{os.getuid()}"


def is_account(name: str) -> bool:
    """Whether this computer, or its directory, knows the name."""
    if sys.platform == "win32":
        import ctypes

        size, domain, kind = (ctypes.byref(ctypes.c_ulong(0)) for _ in range(3))
        ctypes.WinDLL("advapi32", use_last_error=True).LookupAccountNameW(None, name, None, size, None, domain, kind)
        return ctypes.get_last_error() != 1332  # ERROR_NONE_MAPPED. A known name only finds no room for its answer.
    import pwd

    try:
        return pwd.getpwnam(name).pw_name == name
    except KeyError:
        return False


def spelt(name: str) -> str:
    """The form in which two names of one account are equal: Windows ignores case, and names it without its domain."""
    return name.rpartition("\\")[2].casefold() if sys.platform == "win32" else name


def author_now() -> tuple[str, str]:
    """The name and time that Word shows on a tracked change. That name proves nothing, so LOGNAME may choose it."""
    try:
        name = getpass.getuser()
    except (KeyError, OSError):  # an account without a name
        name = user()
    return name, now().replace("+00:00", "Z")
