"""What a bare Linux lacks. It is taken from the builder's Debian or Ubuntu, whose packages also give the licences."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
# PyInstaller expects these of every machine, but Qt does not load without them, even to print a PDF.
ASSUMED = ("libEGL.so.1", "libGL.so.1", "libGLX.so.0", "libGLdispatch.so.0", "libxcb.so.1")
FONTS = {
    "fonts-dejavu-core": r"DejaVu(Sans|Serif)(-Bold)?\.ttf",
    "fonts-noto-cjk": r"NotoSansCJK-Regular\.ttc",
}


def assumed_libraries() -> list[Path]:
    listed = subprocess.check_output(["/sbin/ldconfig", "-p"], encoding="utf-8")
    known = dict(reversed(re.findall(r"^\s+(\S+) \(.*\) => (.+)$", listed, re.MULTILINE)))
    wanted = re.findall(r"^lib\S+", (HERE.parent / "system-packages.txt").read_text(encoding="utf-8"), re.MULTILINE)
    if missing := sorted({*wanted, *ASSUMED} - set(known)):
        sys.exit(f"{', '.join(missing)} must be installed. packaging/system-packages.txt names the packages.")
    return [Path(known[name]) for name in ASSUMED]


def complete(folder: Path, sources: list[Path]) -> dict[str, Path]:
    """Adds the fonts and the desktop entry. Returns each system package in the bundle, with its licence."""
    fonts = folder / "_internal" / "fonts"
    fonts.mkdir()
    shutil.copy(HERE / "fonts.conf", fonts)
    for package, names in FONTS.items():
        files = [Path(line) for line in _dpkg("--listfiles", package) if re.fullmatch(names, Path(line).name)]
        if not files:
            sys.exit(f"The package {package} must be installed.")
        for file in files:
            shutil.copy(file, fonts)
    for name in ("tickclause.desktop", "add-to-menu"):
        shutil.copy(HERE / name, folder)
    libraries = [source.resolve() for source in sources if re.match(r"(/usr)?/lib/[^/]+-linux-gnu/", str(source))]
    owners = _dpkg("--search", *(f"*/{library.parent.name}/{library.name}" for library in libraries))
    packages = {line.partition(":")[0] for line in owners if not line.startswith("diversion")} | set(FONTS)
    return {package: Path("/usr/share/doc", package, "copyright") for package in packages}


def _dpkg(*arguments: str) -> list[str]:
    return subprocess.run(["dpkg-query", *arguments], stdout=subprocess.PIPE, encoding="utf-8").stdout.splitlines()
