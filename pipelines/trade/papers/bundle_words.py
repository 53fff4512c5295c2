"""The words by which a file that holds many papers is taken apart."""

import functools
from typing import Literal

from pipelines.trade.vocabulary import Labels, Phrases
from rules.pack import PackData

ListKind = Literal["invoice", "credit_note", "receipt", "delivery_note", "order"]


class BundleWords(PackData):
    """A pack's `bundles.yaml`."""

    numbers: dict[ListKind, Phrases]
    kinds: dict[ListKind, Phrases]
    columns: dict[str, Phrases]
    void: Phrases
    sums: Phrases
    statements: Phrases
    ranges: Phrases
    page: Phrases
    page_of: Phrases

    @functools.cached_property
    def headings(self) -> Labels:
        """A column of numbers has the meaning "invoice number", and so on."""
        return Labels({f"{kind} number": labels for kind, labels in self.numbers.items()} | self.columns)
