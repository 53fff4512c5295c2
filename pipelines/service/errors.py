"""The failures whose message is a sentence for the user. Anything else is a fault of our own."""

from models_gguf.errors import ModelError
from pipelines.errors import InputError
from rules.pack import PackError
from storage.errors import StorageError

USER_ERRORS = (InputError, ModelError, PackError, StorageError)


def given_reason(reason: str) -> str:
    if not reason.strip():
        raise InputError("Give a reason: it is kept in the history with your decision.")
    return reason.strip()
