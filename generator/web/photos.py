"""Turns what the picture picker sends into a value for `art`, and saves uploads in the pack."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from generator.findings import Fault, Report, Where, XenodeckError, printable, quoted
from generator.games.loading import game_of
from generator.geometry.outline import Box
from generator.images.crops import crop_of, with_crop
from generator.images.formats import format_of
from generator.images.gallery import Gallery
from generator.packs.nodes import Text
from generator.packs.pack import Pack
from generator.packs.source import Source
from generator.web.calls import Call
from generator.web.uploads import Upload, numbered_names


class Photo(NamedTuple):
    """A picture that has been added to the draft. `title` is made from the name of its file."""

    title: str
    art: str


@dataclass(frozen=True)
class _UploadedFile(Source):
    data: bytes = b""

    def read_bytes(self) -> bytes:
        return self.data


def chosen_picture(call: Call) -> str:
    """The picture that page/picker/ has sent: an `upload`, or `art` with an optional `crop`.

    It is empty if the user has removed the picture.
    """
    if "upload" in call.given:
        return save_photo(call, call.given.upload("upload")).art
    art = call.given.text("art")
    for crop in call.given.parts("crop"):
        art = with_crop(art, Box(*map(crop.number, Box._fields)))
        try:
            crop_of(art)
        except ValueError as error:
            raise XenodeckError(f"The picture cannot be cropped: {error}.") from error
    return art


def added_photos(call: Call) -> tuple[list[Photo], str]:
    """Save the `photos` that page/photos.js has sent. Also say which were left out, and why.

    Raises XenodeckError if none can be used.
    """
    photos, refusals = [], []
    for part in call.given.parts("photos"):
        upload = part.upload("upload")
        try:
            photos.append(save_photo(call, upload))
        except XenodeckError as error:
            refusals.append(str(error))
    more = f" {len(refusals) - 3} more were left out." if len(refusals) > 3 else ""
    message = " ".join(refusals[:3]) + more
    if not photos:
        raise XenodeckError(message or "No picture has arrived.")
    return photos, message


def save_photo(call: Call, upload: Upload) -> Photo:
    """Put a picture into art/ as it is, unless a build would refuse it. Raises XenodeckError."""
    suffix = checked_suffix(upload, call.snapshot.tools.gallery)
    taken = names_of_others(call.snapshot.pack)
    stems = numbered_names(upload.stem)
    while True:
        name = f"{next(stems)}.{suffix}"
        if name not in taken and call.draft.read(f"art/{name}") in (None, upload.data):
            call.draft.write(f"art/{name}", upload.data)
            return Photo(photo_title(upload), f"art/{name}")


def photo_title(upload: Upload) -> str:
    """Make a card's name from that of a file: `polar_bear.jpg` gives `Polar bear`."""
    words = " ".join(printable(upload.title).replace("_", " ").split())
    words = words if " " in words else words.replace("-", " ").strip()
    return words[:1].upper() + words[1:] or "Photo"


def checked_suffix(upload: Upload, gallery: Gallery) -> str:
    """Read the picture as a build does, and return the suffix of its true format."""
    name, report = upload.title + upload.suffix, Report()
    path = Path(f"upload{upload.suffix}")
    gallery = gallery.for_report(report)
    try:
        format = format_of(upload.data, path)
        source = _UploadedFile(path, name, data=upload.data)
        gallery.read(source, Text(name, Where(name))).check()
    except (Fault, ValueError) as error:
        raise XenodeckError(f"The picture {quoted(name)} cannot be used: {error}.") from error
    for finding in report.findings:
        if finding.severity == "error":
            raise XenodeckError(f"{finding.message[0].upper()}{finding.message[1:]}.")
    return "jpg" if format == "JPEG" else format.lower()


def names_of_others(pack: Pack) -> set[str]:
    """The pictures of parents and of the game's layouts, which one of the same name would hide."""
    names: set[str] = set()
    for folder in (*pack.folders[1:], game_of(pack).layouts):
        with suppress(Fault):
            names |= {name.casefold() for name in folder.names("art")}
    return names
