"""Serves the page's own files, from a list that is made once. No address names a file on disk."""

from functools import cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from generator.packs.bundled import font_file
from generator.web.guard import PAGE_POLICY

_PACKAGE = Path(__file__).parent.parent
_PAGE_FOLDERS = ("web/page", "games/*/page")
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FONTS = {
    "fonts/text.ttf": ("fontpkg_rubik", "Rubik[wght].ttf"),
    "fonts/headings.ttf": ("fontpkg_alegreya_sans", "AlegreyaSans-Bold.ttf"),
}


@cache
def _files() -> dict[str, Path]:
    """The files by their paths in the package, so that a script's imports work as on disk."""
    found = (file for folder in _PAGE_FOLDERS for file in sorted(_PACKAGE.glob(f"{folder}/**/*.*")))
    return {f.relative_to(_PACKAGE).as_posix(): f for f in found if f.suffix in _MEDIA_TYPES}


def page(request: Request) -> Response:
    """The empty page, with every style sheet: the shared ones, and then those of the views."""
    sheets = [name for name in _files() if name.endswith(".css")]
    sheets.sort(key=lambda name: not name.startswith("web/page/styles/"))
    links = "".join(f'<link rel="stylesheet" href="/{{token}}/{name}">' for name in sheets)
    html = (_PACKAGE / "web/page/index.html").read_text("utf-8").replace("<!-- styles -->", links)
    headers = {"Content-Security-Policy": PAGE_POLICY}
    return HTMLResponse(html.replace("{token}", request.app.state.token), headers=headers)


def asset(request: Request) -> Response:
    """A script, style sheet, icon or font."""
    name = request.path_params["name"]
    if name in _FONTS:
        return Response(font_file(*_FONTS[name]).read_bytes(), media_type="font/ttf")
    if (file := _files().get(name)) is None:
        raise HTTPException(404)
    return Response(file.read_bytes(), media_type=_MEDIA_TYPES[file.suffix])
