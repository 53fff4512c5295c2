"""The words by which a paper's kind, numbers, dates and parties are known."""

from rules.pack import PackData


class HeadWords(PackData):
    """A pack's `heads.yaml`."""
