"""Knows the pictures that built-in objects had before, so that a new drawing costs no reprint."""

import json
from functools import cache

from generator.games.contact.files.objects import Thing
from generator.games.tools import Tools
from generator.kit_record import Entry, checksum_of
from generator.packs.bundled import PACKS


@cache
def _earlier_pictures() -> dict[str, list[str]]:
    """For each drawing's path in data/, the emoji or the files' checksums that it replaced."""
    return dict(json.loads((PACKS / "settings/redrawn.json").read_bytes()))


def is_only_redrawn(printed: Entry, now: Entry, thing: Thing, tools: Tools) -> bool:
    """Whether a printed face differs from today's only by a new built-in drawing."""
    if not (thing.art and now.checksum != printed.checksum and now.name == printed.name):
        return False
    art, checksum = thing.art, tools.gallery.checksum
    path = f"first-contact/art/{thing.library_id or thing.id}.svg"
    if path not in _earlier_pictures() or checksum(art) != checksum(art.reworded(path)):
        return False
    sums = (
        one if one.isascii() else checksum(art.reworded(one)) for one in _earlier_pictures()[path]
    )
    # Of a kit from release 0.1, it is only known that the picture was another.
    return printed.checksum in ("", *(checksum_of(now.name, one) for one in sums))
