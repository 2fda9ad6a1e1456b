"""The pages' icons and style sheet, in the widgets' own colours."""

import re
import shutil
from pathlib import Path

from .workshop import ROOT


def copy_static(folder: Path) -> None:
    shutil.copytree(ROOT / "site/static", folder)
    # A widget follows its host's theme, but a page follows the device's.
    light, dark = re.findall(r"\{.*?\}", (ROOT / "js/shared/palette.css").read_text(), re.DOTALL)
    palette = f":root {light}\n@media (prefers-color-scheme: dark) {{ :root {dark} }}\n"
    sheet = folder / "site.css"
    sheet.write_text(palette + sheet.read_text(encoding="utf-8"), encoding="utf-8")
