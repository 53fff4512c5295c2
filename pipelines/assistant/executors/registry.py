"""Each intent's executor. None of them asks the model what to do."""

from pipelines.assistant.executors import explaining, exporting, history, ledger, looking_up, rewording, runs
from pipelines.assistant.packet import UNKNOWN, Reply, Slots
from pipelines.assistant.turn import Executor, Turn

ABILITIES = (
    "I can compare two orders or contracts, review a contract, read and match invoices, find an answer in an open "
    "document, explain a finding, search the history and save a report."
)


def _out_of_scope(turn: Turn, slots: Slots) -> Reply:
    titles = [task.title for task in turn.tasks.values() if not task.problem]
    return Reply(speak=ABILITIES + f" I also know these tasks: {', '.join(titles)}." * bool(titles))


def _delete(turn: Turn, slots: Slots) -> Reply:
    return Reply(speak="Nothing can delete a run yet: the history is only ever added to. An invoice can be voided.")


REGISTRY: dict[str, Executor] = {
    **runs.EXECUTORS,
    **looking_up.EXECUTORS,
    **explaining.EXECUTORS,
    **history.EXECUTORS,
    **exporting.EXECUTORS,
    **ledger.EXECUTORS,
    **rewording.EXECUTORS,
    "delete": Executor(lambda turn, slots: slots, _delete),
    UNKNOWN: Executor(lambda turn, slots: slots, _out_of_scope),
}
