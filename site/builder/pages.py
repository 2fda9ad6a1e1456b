"""The site's HTML, from the templates in site/pages."""

from base64 import b64encode

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from linqwidgets.numberlink import Game
from tools.pictures import pictures

from . import play
from .lessons import all_lessons
from .licences import credits
from .packages import Wheel
from .styles import copy_static
from .workshop import ROOT, SITE


def build(release: str, wheels: dict[str, Wheel]) -> None:
    templates = Environment(
        loader=FileSystemLoader(ROOT / "site/pages"), autoescape=True, undefined=StrictUndefined
    )
    templates.filters["as_image"] = _as_image
    templates.globals |= {"pictures": pictures(), "board": _board}
    # The other pages have a copy that doesn't go away with a release.
    copy_static(SITE / "static")

    def write(path: str, template: str | None = None, **values: object) -> None:
        root = "../" * path.count("/")
        assets = f"{release}/" if path.startswith("play/") else f"{root}static/"
        page = templates.get_template(template or path).render(root=root, assets=assets, **values)
        (SITE / path).parent.mkdir(exist_ok=True)
        (SITE / path).write_text(page, encoding="utf-8")

    write("index.html")
    write("seat/index.html")
    write("licences.html", credits=credits(wheels))
    for name in (*play.PAGES, "app.webmanifest"):
        write(f"play/{name}")
    lessons = all_lessons()
    write("lessons/index.html", lessons=lessons)
    for lesson, following in zip(lessons, [*lessons[1:], None], strict=True):
        write(f"lessons/{lesson.name}.html", "lessons/lesson.html", lesson=lesson, next=following)
        if lesson.for_teachers:
            write(f"lessons/{lesson.name}-teacher.html", "lessons/teacher.html", lesson=lesson)
    # GitHub Pages would otherwise drop files whose names start with an underscore.
    (SITE / ".nojekyll").touch()


def _board(start: str | None = None) -> str:
    return Game(start=start).to_svg()


def _as_image(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
