"""What the bundle's programs run: the `tickclause` command, or one of its workers."""

import os
import runpy
import sys
from pathlib import Path

INSIDE = Path(__file__).parent

if sys.stdout is None:  # the launcher without a console
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115

if sys.platform == "linux":
    os.environ.setdefault("FONTCONFIG_FILE", str(INSIDE / "fonts" / "fonts.conf"))
    os.environ.setdefault("QT_XCB_GL_INTEGRATION", "none")  # the machine's GL driver may not suit our libraries
    # A viewer that opens a report must load the system's libraries. A worker then finds ours afresh.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    os.environ.pop("LD_LIBRARY_PATH", None)
    if before := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = before

match sys.argv[1:]:
    case ["-P", "-m", module] if module.endswith("worker"):  # as models_gguf.child starts Python
        runpy.run_module(module, run_name="__main__")
    case _:
        from app.main import main

        sys.exit(main())
