"""Takes the place of PyInstaller's hook, which brings every plug-in: GTK, a VNC server and a GPL-only keyboard."""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

WANTED = re.compile(
    r"(lib)?(q(windows|cocoa|xcb|offscreen|xdgdesktopportal|svg|svgicon|ico|jpeg)|(compose|ibus)platforminput\w+)\.\w+"
)

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = [
    (source, place) for source, place in binaries if "plugins" not in place or WANTED.fullmatch(Path(source).name)
]
