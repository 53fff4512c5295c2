"""Deleting a document."""

from ui.history.tool import Tool


class DeleteTool(Tool):
    pass
