"""Model replies, kept in memory and in the workspace under a key that covers everything that affects them."""

from collections import OrderedDict
from collections.abc import Sequence

from models_gguf.runtime import RawReply
from storage.content import last_deletion
from storage.store import Content, Store

KEPT_IN_MEMORY = 2000


class ReplyCache:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._memory: OrderedDict[str, RawReply] = OrderedDict()
        self._deletion = 0

    def get(self, key: str, documents: Sequence[str]) -> RawReply | None:
        self.heed_deletions()
        reply = self._memory.get(key)
        if reply is None and (stored := self._store.reply(key)):
            reply = RawReply.model_validate_json(stored)
        if reply:
            self.put(key, reply, documents)  # it now tells of these documents too
        return reply

    def put(self, key: str, reply: RawReply, documents: Sequence[str]) -> None:
        self._store.keep_reply(key, Content(reply.model_dump_json().encode(), documents))
        self._memory[key] = reply
        if len(self._memory) > KEPT_IN_MEMORY:
            self._memory.popitem(last=False)

    def heed_deletions(self) -> None:
        """Another Tickclause may have deleted a document, and a reply in memory would then be stored again."""
        with self._store.database.reading() as connection:
            deletion = last_deletion(connection)
        if deletion != self._deletion:
            self._memory.clear()
            self._deletion = deletion
