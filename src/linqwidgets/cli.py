"""The `linqwidgets` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="linqwidgets", description="LINQ and Numberlink.")
    parser.add_argument("--version", action="version", version=version("linqwidgets"))
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser(
        "lab",
        help="copy the notebooks here and open them in JupyterLab",
        description="Copy the notebooks to the current folder, never over a changed one, and open "
        "the tour. Any other option, such as --no-browser, goes to JupyterLab.",
    )
    _, for_jupyter = parser.parse_known_args(arguments)
    try:
        _open_lab(for_jupyter)
    except OSError as error:
        sys.exit(f"linqwidgets: {error}")


def _open_lab(options: list[str]) -> None:
    notebooks = _copy_notebooks(Path.cwd())
    if find_spec("jupyterlab") is None:
        sys.exit(
            "The notebooks are here, but JupyterLab is not installed beside linqwidgets. "
            f"Install it with: {sys.executable} -m pip install jupyterlab"
        )
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options = ["--allow-root", *options]
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance([notebooks[0].name, *options])  # type: ignore[no-untyped-call]


def _copy_notebooks(folder: Path) -> list[Path]:
    package = Path(__file__).parent
    # A wheel carries the notebooks; an editable install finds them in the checkout.
    shipped = sorted(package.glob("notebooks/*.ipynb")) or sorted(
        package.parents[1].glob("notebooks/*.ipynb")
    )
    for notebook in shipped:
        copy = folder / notebook.name
        if not os.path.lexists(copy):
            copy.write_bytes(notebook.read_bytes())
            print(f"Copied {notebook.name}")
        elif not copy.is_file() or copy.read_bytes() != notebook.read_bytes():
            print(f"Kept your own {notebook.name}. Rename it to get a fresh copy.")
    return shipped
