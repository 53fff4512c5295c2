"""A store whose reply cache is in the log too, under the name of whoever is acting."""

from pipelines.service.identity import now, user
from storage.reply_cache import CACHE as CACHE
from storage.reply_cache import KEPT as KEPT
from storage.reply_cache import Keeping
from storage.reply_cache import entry_name as entry_name
from storage.store import Store


class LoggedStore(Store):
    def _note(self, keeping: Keeping) -> None:
        keeping.log(now(), user())
