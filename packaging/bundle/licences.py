"""Gathers the licence of everything in the bundle, and refuses what is AGPL or GPL only."""

import re
import shutil
import sys
import sysconfig
from importlib.metadata import Distribution, distributions
from pathlib import Path

TEXTS = Path(__file__).resolve().parent / "texts"
LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|notice|credit|\.spdx$")
GPL_FILE = re.compile(
    r"(?i)(lib)?(readline|gdbm|qt6?(charts|graphs|datavis|virtualkeyboard|quick3d|quicktimeline|waylandcompositor))"
)
PREFACE = """Tickclause is under the MIT licence. Each folder here holds the terms of something that comes with it.

Qt, PySide6 and Shiboken are used under the LGPL 3.0 (texts/LGPL-3.0.txt, which adds to texts/GPL-3.0.txt). They and the
other LGPL libraries are unchanged shared libraries, which you may replace. Qt's source is at https://download.qt.io.
The OCR models are PaddleOCR's, and they and the OpenSSL inside sqlcipher3 are under texts/Apache-2.0.txt.
llama.cpp and SQLCipher have their own files in texts/.

"""


def collect(folder: Path, sources: list[Path], system: dict[str, Path], models: list[Path]) -> None:
    if refused := [source.name for source in sources if source.suffix != ".py" and GPL_FILE.match(source.name)]:
        sys.exit(f"These are under the GPL, and may not be shipped: {', '.join(refused)}.")
    shutil.copytree(TEXTS, folder / "texts")
    lines, shipped = [], set(sources)
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        files = {Path(file.locate()): file for file in package.files or ()}
        if package.name.lower() == "pyinstaller" or not shipped.isdisjoint(files):
            terms = terms_of(package)
            if package.name.lower().startswith("pyinstaller"):
                terms = "only its loader and hooks, whose terms allow them in a program of any licence"
            elif is_gpl_only(terms):
                sys.exit(f"{package.name} is under {terms}, and may not be shipped.")
            lines.append(f"{package.name} {package.version}: {terms}")
            for source, file in files.items():
                if file.name == "METADATA" or (LICENCE_FILE.search(str(file)) and not file.suffix.startswith(".py")):
                    _copy(source, folder.joinpath(package.name, *file.parts[1:]))
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = next(file for place in places if (file := place / "LICENSE.txt").exists())
    _copy(python, folder / "Python" / python.name)
    lines.append(f"Python {sys.version.split()[0]}: PSF-2.0")
    for name, file in sorted(system.items()):
        _copy(file, folder / "system" / f"{name}.txt")
        lines.append(f"{name}: see system/{name}.txt")
    if system:
        shutil.copytree("/usr/share/common-licenses", folder / "system" / "common-licenses")
    for file in models:
        _copy(file, folder / "model" / file.name)
        lines.append(f"{file.name.removesuffix('.licence.txt')}: see model/{file.name}")
    (folder / "README.txt").write_text(PREFACE + "\n".join(lines) + "\n", encoding="utf-8")


def terms_of(package: Distribution) -> str:
    about = package.metadata
    classes = [line.rpartition(" :: ")[2] for line in about.get_all("Classifier", []) if line.startswith("License")]
    stated = about.get("License-Expression") or " OR ".join(classes) or about.get("License") or "see its folder"
    return stated.strip().splitlines()[0]


def is_gpl_only(terms: str) -> bool:
    return all(re.search(r"(?<!L)GPL|GNU (Affero )?General", choice) for choice in terms.split(" OR "))


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
