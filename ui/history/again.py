"""Replaying a run, and reading fallback runs again."""

from ui.history.tool import Tool


class ReplayTool(Tool):
    pass


class FallbackTool(Tool):
    pass
