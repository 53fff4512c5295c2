"""What people call the tasks."""

TASK_NAMES = {
    "compare-orders": "Order comparison",
    "compare-contracts": "Redline",
    "review-contracts": "Review",
    "match-invoices": "Match",
    "extract-documents": "Reading",
}


def task_name(task: str) -> str:
    return TASK_NAMES.get(task, task.replace("-", " ").capitalize())
