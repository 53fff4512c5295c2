"""The half of packaging/build.py that runs in the build environment, where the app's wheel is installed."""

import argparse
import os
import shutil
import sys
from pathlib import Path

import licences
import linux
import PyInstaller.__main__
import shipped_model

from models_gguf.errors import ModelError
from models_gguf.library import file_sha256

HERE = Path(__file__).resolve().parent


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("work", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--model_licence", type=Path)
    given = parser.parse_args()
    work, folder = given.work, given.folder

    models, frozen = emptied(work / "shipped"), emptied(work / "frozen")
    if given.model:
        try:
            shipped_model.prepare(given.model, given.model_licence, work, models)
        except ModelError as error:
            sys.exit(str(error))
    # Or PyInstaller would take libraries from wherever the builder's shell points.
    os.environ.pop("LD_LIBRARY_PATH", None)
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={work / 'pyinstaller'}", f"--distpath={frozen}"]
    PyInstaller.__main__.run([*options, str(HERE / "tickclause.spec"), "--", str(work)])

    emptied(folder).rmdir()
    if sys.platform == "darwin":
        folder.mkdir()
        shutil.move(frozen / "Tickclause.app", folder)
    else:
        shutil.move(frozen / "Tickclause", folder)
    shutil.copy(HERE / "icon.png", folder / "tickclause.png")
    shutil.copy(HERE.parents[1] / "docs" / "install.md", folder / "README.md")
    sources = [Path(line) for line in (work / "sources.txt").read_text(encoding="utf-8").splitlines()]
    system = linux.complete(folder, sources) if sys.platform == "linux" else {}
    licences.collect(folder / "licences", sources, system, sorted(models.glob("*.licence.txt")))
    write_checksums(folder)


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def write_checksums(folder: Path) -> None:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    lines = (f"{file_sha256(file)}  {file.relative_to(folder).as_posix()}\n" for file in files)
    (folder / "SHA256SUMS").write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
