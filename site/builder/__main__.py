import shutil

from tools.tables import write_tables

from . import lite, pages, play
from .packages import compiled_library, compiled_wheels, lean_library
from .workshop import ROOT, SITE, WORK, fingerprint


def main() -> None:
    # Built aside and then swapped in, so that a failed build leaves the last one whole.
    shutil.rmtree(SITE, ignore_errors=True)
    data = SITE / "data/new"
    data.mkdir(parents=True)
    print("Compiling Python to bytecode")
    library, wheels = compiled_library(), compiled_wheels()

    print("Building the play page")
    first_download = play.split_library(lean_library(), wheels, data)
    if (package_data := ROOT / "src/linqwidgets/data").is_dir():
        shutil.copytree(package_data, data, dirs_exist_ok=True)
    print("Solving Numberlink, which takes a minute the first time")
    write_tables(data / "tables")
    data = data.rename(data.with_name(fingerprint(data)))
    release = play.build(first_download, data)

    print("Building JupyterLite")
    lite.build(library, wheels, data)

    print("Writing the pages")
    pages.build(release, wheels)

    shutil.rmtree(WORK / "old-site", ignore_errors=True)
    if (ROOT / "_site").exists():
        (ROOT / "_site").rename(WORK / "old-site")
    SITE.rename(ROOT / "_site")
    print("The site is in _site. `make serve` shows it.")


main()
