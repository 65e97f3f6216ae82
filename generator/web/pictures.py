"""What the picture picker asks: a search with thumbnails, and a large copy to crop.

A tab that uses page/picker/ has `PICTURE_QUERIES` among its queries.
"""

from contextlib import suppress
from itertools import chain
from pathlib import Path

from generator.findings import Fault, Report, Where, XenodeckError
from generator.geometry.outline import Box
from generator.geometry.sizes import Size
from generator.images.crops import crop_of, without_crop
from generator.imposition.pages import Page
from generator.packs.nodes import Text
from generator.services.art_search import Match, best_matches, catalogue
from generator.web.calls import Call
from generator.web.snapshot import Snapshot

_THUMBNAIL, _LARGE = 14, 80  # mm of the longer side, at which a photo has 220 and 1,260 pixels
_MAX_QUERY, _MAX_KEPT = 100, 600
_pages: dict[tuple[Path, object, float], Page] = {}  # by file, its version, and side


def _page(art: str, side: float, snapshot: Snapshot) -> Page:
    """Draw a picture alone. Its findings stay out of the pack's. Raises XenodeckError."""
    report, name = Report(), Text(art, Where(art))
    gallery = snapshot.tools.gallery.for_report(report)
    try:
        source = gallery.source(name)
        key = source.path, source.version(), side
    except (Fault, OSError) as fault:
        raise XenodeckError(str(fault)) from fault
    if key not in _pages:
        picture = gallery.picture(name)
        gallery.check_pictures()
        if picture is None or report.error_count:
            raise XenodeckError(next(f.message for f in report.findings if f.severity == "error"))
        scale = side / max(picture.frame.width, picture.frame.height)
        box = Box(0, 0, picture.frame.width * scale, picture.frame.height * scale)
        if len(_pages) >= _MAX_KEPT:
            del _pages[next(iter(_pages))]
        _pages[key] = Page(Size(box.width, box.height), picture.draw(box, cover=True), trim=box)
    return _pages[key]


def thumbnail_of(art: str, snapshot: Snapshot) -> str | None:
    """The name of a small image of a picture's whole file, or None if it cannot be drawn."""
    with suppress(XenodeckError):
        return snapshot.images.add(_page(without_crop(art), _THUMBNAIL, snapshot))
    return None


def _kind_of(picture: Match, snapshot: Snapshot) -> str:
    if "." not in picture.art:
        return "emoji"
    with suppress(Fault):
        if not snapshot.tools.gallery.source(Text(picture.art, Where(picture.art))).bundled:
            return "own"
    return "drawing"


def _find_pictures(call: Call) -> object:
    """Search for `words`. Without any, list all, beginning with those that suit the `title`."""
    given, snapshot = call.given, call.snapshot
    pictures, suggestion = catalogue(snapshot.pack, snapshot.content), None
    if kind := given.text("kind", ""):
        pictures = [picture for picture in pictures if _kind_of(picture, snapshot) == kind]
    if words := given.text("words", "")[:_MAX_QUERY].strip():
        pictures, suggestion = best_matches(pictures, words)
    else:
        title = given.text("title", "")[:_MAX_QUERY]
        queries = dict.fromkeys([title, *(word for word in title.split() if len(word) > 3)])
        suited = (best_matches(pictures, query)[0][:12] for query in queries)
        pictures = list(dict.fromkeys(chain(*suited, pictures)))
    shown = [
        {"art": picture.art, "name": picture.name, "image": thumbnail_of(picture.art, snapshot)}
        for picture in pictures[: given.integer("limit")]
    ]
    return {"pictures": shown, "total": len(pictures), "suggestion": suggestion}


def _picture_to_crop(call: Call) -> object:
    art, crop = call.given.text("art"), None
    page = _page(without_crop(art), _LARGE, call.snapshot)
    with suppress(ValueError):  # a faulty crop is mended by making a new one
        crop = crop_of(art)
    ratio = page.size.width / page.size.height
    return {"image": call.snapshot.images.add(page), "ratio": ratio, "crop": crop}


PICTURE_QUERIES = {"pictures": _find_pictures, "picture-to-crop": _picture_to_crop}
