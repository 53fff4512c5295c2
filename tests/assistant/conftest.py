"""A workspace with two contracts and two orders open."""

import contextlib
from collections.abc import Iterator

import pytest

from pipelines.assistant.dialogue import Dialogue
from pipelines.documents.reader import Source
from pipelines.service.service import Service

LEASE = """EQUIPMENT HIRE AGREEMENT

This Agreement is between Tarn Plant Ltd ("Supplier") and Osprey Works plc ("Customer").

1. Payment. Customer shall pay each invoice within {days} days of its date.

2. Deposit. Customer shall lodge a deposit of EUR 2,500 with Supplier.

3. Records. Supplier shall keep service records for six (6) years.

4. Termination. Either party may terminate this Agreement for convenience on 60 days' written notice.

5. Confidentiality. Each party shall keep the other party's Confidential Information confidential.

6. Law. This Agreement is governed by the laws of {law}.
"""
ORDER = """PURCHASE ORDER
Number,PO-77
Supplier,Tarn Plant Ltd
Currency,EUR

Item No.,Description,Qty,Unit price,Amount
H-1,Steel hinge,10,{price}.00,{price}0.00
W-8,Washer M8,5,1.00,5.00
W-9,Washer M10,5,1.00,5.00
,,,Total,{total}0.00
"""
FILES = [
    Source("hire-v1.txt", LEASE.format(days=45, law="Scotland").encode()),
    Source("hire-v2.txt", LEASE.format(days=20, law="France").encode()),
    Source("po-77.csv", ORDER.format(price=2, total=3).encode()),
    Source("po-77-revised.csv", ORDER.format(price=3, total=4).encode()),
]


@pytest.fixture(scope="session")
def shared_service(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Service]:
    """Shared, as building the example bank takes a moment."""
    with contextlib.closing(Service(tmp_path_factory.mktemp("ask"), "none")) as service:
        yield service


@pytest.fixture
def talk(shared_service: Service) -> Dialogue:
    return shared_service.dialogue(FILES)


@pytest.fixture
def files() -> list[Source]:
    return FILES


@pytest.fixture
def service() -> Iterator[Service]:
    with contextlib.closing(Service(None, "none")) as service:
        yield service
