"""Reads the manifest of the folder that `--add-to` names. It may be damaged, or a stranger's."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from generator.findings import Fault, UsageError, XenodeckError, printable, quoted
from generator.games.registry import parse_build_options
from generator.geometry.outline import Box
from generator.kit_record import Cards, EarlierKit, Entry, KitRecord, PlacedFace
from generator.limits import MAX_PIECES
from generator.packs.folder import Folder
from generator.writers.manifests import BUILD, MANIFEST, MANIFEST_FORMAT, kind_of

T = TypeVar("T")
_PIECE_ID = re.compile(r".*?(?:-([0-9]{1,6}))?(?:-copy([0-9]{1,6}))?(-b)?", re.DOTALL)
_SIZE_OPTIONS = {"card_size": ("objects", "gods", "cards"), "board_size": ("languages",)}
_POKER = (63, 88)
_REMEDY = 'name the folder that "xenodeck build" wrote for your kit'


class _Damaged(Exception):
    """A value of the manifest is not what a build writes. The argument is its key."""


def read_earlier_kit(folder: Path) -> EarlierKit:
    """Read an output folder of any release, or raise XenodeckError."""
    manifest, path = _read_manifest(folder), folder / MANIFEST
    try:
        if _typed(manifest, "format", int) > MANIFEST_FORMAT:
            raise XenodeckError(f"{path} is from a later release; update xenodeck")
        checksums, placements = _texts(manifest, "files"), _typed(manifest, "placements", list)
        if (kind := kind_of(manifest)) != BUILD:
            raise XenodeckError(f'{folder} holds the output of "{kind}", not a kit; {_REMEDY}')
        if len(placements) > 2 * MAX_PIECES:
            raise _Damaged("placements")
        faces = tuple(map(_placed_face, placements))
        printing = {key: _typed(manifest, key, str) for key in ("paper", "layout", "flip")}
        printing["bleed"] = f"{_length(manifest, 'bleed'):g}"
        if is_recorded := "kit" in manifest:
            record = _record(_typed(manifest, "kit", dict))
        else:
            record = KitRecord(_options_of_release_0_1(manifest, faces))
        pack, seed = printable(_typed(manifest, "pack", str)), _typed(manifest, "seed", int)
    except _Damaged as error:
        raise damaged(folder, f"{quoted(str(error))} is missing or has a wrong value") from None
    return EarlierKit(folder, pack, seed, printing, record, is_recorded, faces, checksums)


def damaged(folder: Path, fault: str, line: int | None = None) -> XenodeckError:
    """The error for a manifest that is not as a build wrote it."""
    place = f"{folder / MANIFEST}{f':{line}' if line else ''}"
    remedy = "restore the file, or build the kit again with the seed and options that it had"
    return XenodeckError(f"{place} is damaged: {fault}; {remedy}")


def _read_manifest(folder: Path) -> Any:
    try:
        if not folder.is_dir():
            raise XenodeckError(f"--add-to: there is no folder {folder}; {_REMEDY}")
        if (source := Folder(folder.resolve()).find(MANIFEST)) is None:
            raise XenodeckError(f"--add-to: {folder} has no {MANIFEST}; {_REMEDY}")
        return json.loads(source.read_bytes())
    except (Fault, OSError) as fault:
        raise XenodeckError(f"{folder / MANIFEST}: {fault}") from None
    except json.JSONDecodeError as error:
        raise damaged(folder, f"it is not JSON ({error.msg})", error.lineno) from None
    except (ValueError, RecursionError):
        raise damaged(folder, "it is not JSON") from None


def _typed(holder: Any, key: str, kind: type[T]) -> T:
    if not (isinstance(holder, dict) and type(value := holder.get(key)) is kind):
        raise _Damaged(key)
    return value


def _length(holder: Any, key: str) -> float:
    value = holder.get(key)
    if type(value) not in (int, float) or not -1e6 < value < 1e6:
        raise _Damaged(key)
    return float(value)


def _texts(holder: Any, key: str) -> dict[str, str]:
    mapping = _typed(holder, key, dict)
    return {name: printable(_typed(mapping, name, str)) for name in mapping}


def _placed_face(placement: Any) -> PlacedFace:
    """Read a placement. With `--layout single`, a back is the front of a piece named ID-b."""
    component, side, file = (_typed(placement, k, str) for k in ("component", "side", "file"))
    page, rotation = (_typed(placement, key, int) for key in ("page", "rotation"))
    number, _, is_back = _parts_of_id(placement)
    if rotation not in (0, 90, 180, 270):
        raise _Damaged("rotation")
    box = Box(*(_length(placement, key) for key in Box._fields))
    side = "back" if is_back else side
    return PlacedFace(printable(component), number, side, file, page, box, rotation)


def _parts_of_id(placement: Any) -> tuple[int, int, bool]:
    """Split an id such as objects-03-copy2-b into its number, its copy, and whether it has -b."""
    parts = _PIECE_ID.fullmatch(_typed(placement, "piece", str)[-100:])
    assert parts
    return int(parts[1] or 0), int(parts[2] or 1), bool(parts[3])


def _record(kit: Mapping[str, Any]) -> KitRecord:
    options, cards = _typed(kit, "options", dict), _typed(kit, "cards", dict)
    if not all(isinstance(value, str | bool) for value in options.values()):
        raise _Damaged("options")
    if not all(isinstance(entry, str) for entry in _typed(kit, "left_out", list)):
        raise _Damaged("left_out")
    by_component = {printable(name): _cards(_typed(cards, name, dict)) for name in cards}
    return KitRecord(options, by_component, tuple(kit["left_out"]), _texts(kit, "words"))


def _cards(listed: Mapping[str, Any]) -> Cards:
    cards = {}
    for number, faces in listed.items():
        is_card = re.fullmatch("[0-9]{1,6}", number) and isinstance(faces, list)
        if not (is_card and 1 <= len(faces) <= 2 and len(listed) <= MAX_PIECES):
            raise _Damaged("cards")
        entries = (Entry(*(_typed(face, key, str) for key in Entry._fields)) for face in faces)
        cards[int(number)] = tuple(entry._replace(name=printable(entry.name)) for entry in entries)
    return cards


def _options_of_release_0_1(manifest: Any, faces: Sequence[PlacedFace]) -> dict[str, str | bool]:
    """Work out the options that the kit was built with. The placements tell most."""
    options: dict[str, str | bool] = {k: _typed(manifest, k, str) for k in ("locale", "theme")}
    for name, components in _SIZE_OPTIONS.items():
        sizes = {
            (face.box.height, face.box.width) if face.rotation % 180 else face.box[2:]
            for face in faces
            if face.component in components
        }
        if len(sizes) == 1 and _POKER not in sizes:
            size = "{:g}x{:g}".format(*sizes.pop())
            with suppress(UsageError):  # then it is the size of the pack's own layout
                parse_build_options({name: size})
                options[name] = size
    if (copies := max((_parts_of_id(one)[1] for one in manifest["placements"]), default=1)) > 1:
        options["copies"] = str(copies)
    return options
