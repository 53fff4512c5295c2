# PyInstaller runs this, for freeze.py.
import sys
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, copy_metadata

here, work, own = Path(SPECPATH), Path(sys.argv[1]), distribution("tickclause")
files = [file for file in own.files if file.parts[0] != ".." and not file.parts[0].endswith(".dist-info")]
files = [file for file in files if file.suffix != ".pyc"]
# Commands, readers and workers are imported by name, so every module is listed. Alembic reads migrations as files.
modules = [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files if file.suffix == ".py"]
datas = [(str(file.locate()), str(file.parent)) for file in files if file.suffix != ".py" or "migrations" in file.parts]
datas += [(str(file), "models_gguf/shipped") for file in (work / "shipped").iterdir()]
datas += collect_data_files("rapidocr", includes=["models/*.onnx"])
datas += copy_metadata("tickclause") + copy_metadata("llguidance")  # each asks for its own version
datas += collect_data_files("docx", include_py_files=True, includes=["templates/**", "parts/__init__.py"])
datas += collect_data_files("chardet") + collect_data_files("cn2an")
binaries = collect_dynamic_libs("llama_cpp", search_patterns=["*.dll", "*.dylib", "libllama.so"])
if sys.platform == "linux":
    import linux

    binaries += [(str(library), ".") for library in linux.assumed_libraries()]

found = Analysis(
    [str(here / "entry.py")],
    binaries=binaries,
    datas=datas,
    # chardet and ml_dtypes are compiled in part, which hides their imports.
    hiddenimports=modules + [
        ".".join((*file.parent.parts, file.name.split(".")[0])).removesuffix(".__init__")
        for name in ("chardet", "ml_dtypes")
        for file in distribution(name).files
        if file.suffix in (".py", ".so", ".pyd") and file.stem != "__main__"
    ],
    hookspath=[str(here / "hooks")],
    # readline is GPL. Of rapidocr, only the models are used.
    excludes=["readline", "rapidocr", "tkinter", "setuptools", "pkg_resources", "PySide6.QtNetwork"],
)
found.datas = [item for item in found.datas if not Path(item[0]).match("direct_url.json")]  # the builder's path
found.binaries = [item for item in found.binaries if "opencv_videoio_ffmpeg" not in item[0]]
if sys.platform == "linux":
    # Most sticks hold no links, and each wheel's libraries find one another without them.
    found.binaries = [item for item in found.binaries if item[2] != "SYMLINK"]
    found.datas = [item for item in found.datas if item[2] != "SYMLINK"]
sources = (source for _, source, kind in (*found.pure, *found.binaries, *found.datas) if kind != "SYMLINK" and source)
(work / "sources.txt").write_text("\n".join(sources), encoding="utf-8")

archive = PYZ(found.pure)
consoles = {"tickclause": True} | ({} if sys.platform == "linux" else {"Tickclause Desktop": False})
icon = None if sys.platform == "linux" else str(here / "icon.png")
programs = [
    EXE(archive, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, found.binaries, found.datas, name="Tickclause", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Tickclause.app",
        icon=icon,
        version=own.version,
        info_plist={"CFBundleExecutable": "Tickclause Desktop", "LSBackgroundOnly": False},
    )
