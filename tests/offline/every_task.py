"""Runs every task in the current folder, on the command line and in the window. Its argument is the model.

Prints one JSON line for each command.
"""

import contextlib
import io
import json
import sys
from pathlib import Path

from app.commands.window import CONTRACT_SAMPLES, REVIEW_SAMPLE, SAMPLES, WEEK_SAMPLE
from app.main import main
from tests.documents.scan_making import drawn, saved

HOST = "tickclause.invalid"  # documents may name places on the network, and none may be fetched


def write_files():
    Path("scan.png").write_bytes(saved(drawn()))
    Path("loan.txt").write_text("Age: 31\nMonthly salary: 2.5k\nShe has 14,000 left to pay on the car.\n", "utf-8")
    Path("minutes.txt").write_text("Dana will send the drawings by 3 March 2027.\n", "utf-8")
    Path("return.txt").write_text("Order ID: R-17\nOriginal amount: 80.00\nReturn amount: 95.00\n", "utf-8")
    Path("linked.eml").write_text(
        f'Subject: Order\nContent-Type: text/html\n\n<p>As ordered.</p><img src="http://{HOST}/seen.png">', "utf-8"
    )
    Path("linked.xml").write_text(f'<!DOCTYPE Invoice SYSTEM "http://{HOST}/a.dtd"><Invoice/>', "utf-8")


def run(*arguments, typed=""):
    sys.stdin, out = io.TextIOWrapper(io.BytesIO(typed.encode())), io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
    with contextlib.redirect_stdout(out):
        status = main([*map(str, arguments), "--json", "--model", sys.argv[1]])
    out.seek(0)
    objects = [json.loads(line) for line in out]
    calls = sum(step["model_calls"] for item in objects if "steps" in item for step in item["steps"])
    print(json.dumps({"command": arguments[0], "status": status, "model_calls": calls}), flush=True)
    return objects


def on_the_command_line():
    (compared,) = run("compare", *SAMPLES, "--report", "orders.pdf")
    run("compare", SAMPLES[0], "linked.eml", "--report", "linked.pdf")
    run("compare", *CONTRACT_SAMPLES, "--redline", "redline.docx")
    run("review", REVIEW_SAMPLE, "--party", "Customer", "--report", "review.docx")
    (scan,) = run("extract", "scan.png", "--report", "scan.xlsx")
    assert "Nordbolt" in scan["documents"][0]["text"]
    run("match", WEEK_SAMPLE, "linked.xml", "--approved", "pay.csv")
    for pack in ("loan", "minutes", "return"):
        run("run", pack, f"{pack}.txt")
    run("ask", "--with", REVIEW_SAMPLE, typed="Which law governs this?\nhave a squint at it for me\n")
    for command in (["history"], ["verify"], ["health"], ["replay", compared["id"]], ["model", "list"]):
        run(*command)


def in_the_window(app):
    from pipelines.service.service import Service
    from ui.window import Window

    with contextlib.closing(Service(model=sys.argv[1])) as service:
        window = Window(service, SAMPLES)
        window.show()
        for act in (lambda: window.open_files(SAMPLES), *(page.click for page in window.sidebar.buttons)):
            act()
            while not window.context.jobs.is_idle:
                app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        print(json.dumps({"command": "window", "status": 0 if window.compare.record else 2, "model_calls": 0}))
        window.close()


if __name__ == "__main__":
    from PySide6.QtCore import QEventLoop
    from PySide6.QtWidgets import QApplication

    application = QApplication([])
    write_files()
    on_the_command_line()
    in_the_window(application)
