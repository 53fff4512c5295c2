"""Verifying the log, and exporting an audit pack."""

from pipelines.values.text import counted
from storage.audit import Verification
from ui.context import Context
from ui.history.tool import Tool
from ui.parts.widgets import button, row, tip


class AuditTool(Tool):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.verify = button("Verify the log", self._verify)
        self.verify.setToolTip(tip("Check that no run or decision was altered after it was recorded."))
        self.setLayout(row(self.verify))

    def _verify(self) -> None:
        context = self.context
        context.messages.tell("Checking the log…")
        context.jobs.start(lambda job: context.service.verify(), self._report, context.complain)

    def _report(self, found: Verification) -> None:
        if found.problem:
            self.context.complain(f"The log cannot be trusted. {found.problem}")
        else:
            self.context.messages.tell(f"✓ The log is intact: {counted(found.events, 'record')} checked.")
