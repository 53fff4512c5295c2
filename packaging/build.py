"""Builds a folder that runs with nothing installed, and a folder of wheels, for the system that this runs on."""

import argparse
import hashlib
import os
import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT, PARTS = HERE.parent, HERE / "bundle"
LLAMA = "llama-cpp-python"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", help="an installed model's name, or a .gguf file, to ship with the app")
    parser.add_argument("--model-licence", type=Path, help="its licence, unless it is one of the catalogue")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="gets Tickclause/ and wheels/")
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="keeps what a second build reuses")
    parser.add_argument("--wheels-only", action="store_true", help="stop after the folder of wheels")
    given = parser.parse_args()
    work, out = given.work.resolve(), given.out.resolve()

    python = work / "env" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(work / "env", with_pip=True, symlinks=sys.platform != "win32")
    own = make_wheels(python, work, out / "wheels")
    if not given.wheels_only:
        pip(python, "install", "--force-reinstall", "--no-deps", "--no-index", "--no-compile", own)
        pip(python, "install", "--requirement", HERE / "requirements-bundle.txt")
        options = [f"--{name}={value}" for name in ("model", "model_licence") if (value := getattr(given, name))]
        run(python, "-E", PARTS / "freeze.py", work, out / "Tickclause", *options)
    print(f"Built in {out}.")


def make_wheels(python: Path, work: Path, folder: Path) -> Path:
    """Installs the dependencies too, and returns the app's own wheel."""
    lines = (HERE / "requirements.txt").read_text(encoding="utf-8").splitlines()
    pins = [line for line in lines if line and not line.startswith("#")]
    (llama,) = (pin for pin in pins if pin.startswith(f"{LLAMA}=="))
    others = [pin for pin in pins if pin != llama]
    plain = kept_wheels(python, work / "wheels", others, "--no-deps", *others)
    compiled = kept_wheels(
        python,
        work / "llama",
        [llama, (PARTS / "baseline.cmake").read_text(encoding="utf-8")],
        # pip's cache knows nothing of CMake's options, and would hand back a build for this very processor.
        *("--no-deps", "--no-cache-dir", f"--no-binary={LLAMA}", llama),
        "--config-settings=cmake.define.LLAVA_BUILD=OFF",
        f"--config-settings=cmake.define.CMAKE_PROJECT_llama.cpp_INCLUDE={(PARTS / 'baseline.cmake').as_posix()}",
    )
    pip(python, "install", "--no-deps", "--no-index", "--no-compile", *plain)
    pip(python, "install", "--no-deps", "--no-index", "--no-compile", "--force-reinstall", *compiled)
    if folder.exists():
        shutil.rmtree(folder)
    pip(python, "wheel", "--no-deps", "--no-build-isolation", "--no-index", "--wheel-dir", folder, ROOT)
    (own,) = folder.glob("*.whl")
    for wheel in (*plain, *compiled):
        shutil.copy(wheel, folder)
    return own


def kept_wheels(python: Path, store: Path, inputs: list[str], *arguments: str) -> list[Path]:
    """Runs `pip wheel` once for these inputs."""
    system = [sys.platform, platform.machine(), sys.implementation.cache_tag]
    folder = store / hashlib.sha256("\n".join(system + inputs).encode()).hexdigest()[:16]
    if not folder.exists():
        print(f"Making {folder}. This happens once, and compiling takes some minutes.", flush=True)
        draft = folder.with_suffix(".draft")
        pip(python, "wheel", "--wheel-dir", draft, *arguments)
        draft.rename(folder)
    return sorted(folder.glob("*.whl"))


def pip(python: Path, *arguments: str | Path) -> None:
    run(python, "-I", "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def run(*command: str | Path) -> None:
    # Flags meant for the builder's own processor must not reach a wheel that others will run.
    variables = {key: value for key, value in os.environ.items() if key not in ("CMAKE_ARGS", "CFLAGS", "CXXFLAGS")}
    if subprocess.run(command, env=variables).returncode:
        sys.exit("The build failed. Put right what is said above, and start it again.")


if __name__ == "__main__":
    main()
