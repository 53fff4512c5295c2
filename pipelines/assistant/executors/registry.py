"""Each intent's executor. None of them asks the model what to do."""

from pipelines.assistant.executors import deleting, explaining, exporting, history, ledger, looking_up, rewording, runs
from pipelines.assistant.packet import UNKNOWN, Reply, Slots
from pipelines.assistant.turn import Executor, Turn

ABILITIES = (
    "I can compare two orders or contracts, review a contract, read and match invoices, find an answer in an open "
    "document, explain a finding, search the history and save a report."
)


def _out_of_scope(turn: Turn, slots: Slots) -> Reply:
    titles = [task.title for task in turn.tasks.values() if not task.problem]
    return Reply(speak=ABILITIES + f" I also know these tasks: {', '.join(titles)}." * bool(titles))


REGISTRY: dict[str, Executor] = {
    **runs.EXECUTORS,
    **looking_up.EXECUTORS,
    **explaining.EXECUTORS,
    **history.EXECUTORS,
    **exporting.EXECUTORS,
    **ledger.EXECUTORS,
    **rewording.EXECUTORS,
    **deleting.EXECUTORS,
    UNKNOWN: Executor(lambda turn, slots: slots, _out_of_scope),
}
