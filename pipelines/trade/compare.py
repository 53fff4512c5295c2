"""The four steps that follow the reading of two orders. No model takes part in them."""

from collections.abc import Sequence

from pipelines.chain.checks import Checks, run_checks
from pipelines.chain.runner import Chain, Conclusion, Trace
from pipelines.chain.tables import fill_report
from pipelines.documents.model import Document
from pipelines.trade.comparison.align import align
from pipelines.trade.comparison.result import conclude, result
from pipelines.trade.comparison.rows import table_rows
from pipelines.trade.comparison.subjects import beside_changes, subjects
from pipelines.trade.order import Orders
from pipelines.trade.pack import OrderPack
from pipelines.trade.slim import share_values


def compare_orders(chain: Chain, orders: Orders, documents: Sequence[Document], pack: OrderPack) -> Conclusion:
    aligned = chain.step("align", lambda trace: align(orders, documents, pack.vocabulary, trace))
    read = chain.record.step("extract").output
    share_values(read, chain.record.step("align").output)

    def validate(trace: Trace) -> Checks:
        checks = run_checks(subjects(aligned, orders, documents), pack.rules, trace)
        if not checks.findings and (unchecked := beside_changes(aligned)):
            checks.findings = run_checks(unchecked, pack.rules, trace).findings
        return checks

    findings = chain.step("validate", validate).findings
    chain.step("transform", lambda trace: fill_report(pack.report, table_rows(aligned, orders), trace))
    chain.record.findings, chain.record.result = findings, result(aligned, orders)
    share_values(read, chain.record.result)
    is_unread = any(document.unread for document in documents) or any(order.doubts for order in orders.orders)
    return chain.step("synthesize", lambda trace: conclude(aligned, findings, is_unread, pack.report, trace))
