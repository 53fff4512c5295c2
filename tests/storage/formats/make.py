"""Writes a small workspace in the format of the Tickclause that is first on the path, as NNNN.zip beside this file.

    PYTHONPATH=CHECKOUT python tests/storage/formats/make.py [--encrypted]

Run it once for each new format. Never make an old one again with newer code: it stands for what users have on disk.
"""

import contextlib
import getpass
import shutil
import sys
import tempfile
from pathlib import Path

import app
from pipelines.documents.reader import Source
from pipelines.service import identity
from pipelines.service.service import Service
from storage.schema import REVISION

PASSPHRASE = "a passphrase for the tests"
SAMPLES = Path(app.__file__).parent / "samples"
PACK, FILE = "compare-orders", "tolerances.yaml"
TOLERANCES = (SAMPLES.parents[1] / "rules" / "packs" / PACK / FILE).read_text(encoding="utf-8")
IN_CHINESE = "采购订单\n\n订单编号,CG-88\n\n物料编码,名称,数量,单价,金额\nZ-1,深沟球轴承,{},5.00,{}.00\n"
WEEK = ("order AF-7401.pdf", "delivery CD-5512.pdf", "invoice CV-20931.pdf", "invoice MP-60214.xml")


def sample(*path: str) -> Source:
    return Source.file(SAMPLES.joinpath(*path))


def first_release(service: Service) -> None:
    (service.workspace / "packs" / PACK).mkdir(parents=True)
    own = TOLERANCES.replace("days_late: 0", "days_late: 3")
    (service.workspace / "packs" / PACK / FILE).write_text(own, encoding="utf-8")
    compared = service.compare(sample("order.pdf"), sample("confirmation.eml"))
    service.decide(compared.id, compared.findings[0].id, "disputed", "Not agreed by telephone.")
    service.correct(compared.id, 1, "quantity", 0, "7")
    service.compare(*(Source(f"订单{n}.csv", IN_CHINESE.format(n, n * 5).encode()) for n in (10, 12)), as_order=True)
    service.compare(Source("empty.csv", b""), sample("order.pdf"), as_order=True)
    redline = service.compare(sample("agreement-v1.docx"), sample("agreement-v2.docx"))
    service.mark(redline.id, redline.result["changes"][0]["id"], "to discuss", "Ask the insurer.")
    service.review(sample("services-agreement.docx"), "Customer")


def since_the_ledger(service: Service) -> None:
    service.rules.save(PACK, {FILE: TOLERANCES.replace("days_late: 0", "days_late: 5")}, "Five days of grace.")
    service.match([sample("week", name) for name in WEEK])
    service.dialogue([sample("services-agreement.docx")]).say("Which law governs the agreement?")


def main() -> None:
    getpass.getuser = identity.account = lambda: "clerk"
    passphrase = [PASSPHRASE] * ("--encrypted" in sys.argv)
    with tempfile.TemporaryDirectory() as folder:
        with contextlib.closing(Service(Path(folder), "none", *passphrase)) as service:
            first_release(service)
            if REVISION > "0001":
                since_the_ledger(service)
            for listing in service.history():
                print(listing.id, listing.user, listing.outcome, listing.title)
        shutil.make_archive(str(Path(__file__).with_name(REVISION + "-encrypted" * len(passphrase))), "zip", folder)


if __name__ == "__main__":
    main()
