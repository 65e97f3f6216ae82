"""The files that options may name. They lie in the pack's folder, where uploads are put too."""

import io
import json
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import PurePosixPath

from generator.findings import Fault, UsageError, XenodeckError, quoted
from generator.games.registry import option_classes
from generator.limits import MAX_FILE_BYTES
from generator.option_types import Option, options_of
from generator.options import BuildOptions, PrintOptions
from generator.packs.folder import Folder
from generator.web.calls import Call, Saved
from generator.web.snapshot import Snapshot
from generator.web.uploads import Upload, numbered_names
from generator.writers.manifests import BUILD, MANIFEST, kind_of

FOLDER = "print"
_RECORD_FILE = re.compile(rf"{re.escape(MANIFEST)}|[a-z]{{1,20}}\.yaml")
_MAX_RECORD_FILES = 8
_DAMAGED_ZIP = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
)


def offered_paths(snapshot: Snapshot, option: Option) -> list[str]:
    """List the files with the option's suffixes, or the folders of kits, down to one subfolder."""
    folder, is_kit = Folder(snapshot.pack.folders[0].root), option.type.metavar == "DIR"
    patterns = (f"*/{MANIFEST}", f"*/*/{MANIFEST}") if is_kit else ("*.*", "*/*.*")
    suffixes, offered = option.type.suffixes, []
    for path in sorted(path for pattern in patterns for path in folder.root.glob(pattern)):
        name = path.relative_to(folder.root).as_posix()
        with suppress(Fault):  # a link that leads out of the pack
            if (not suffixes or path.suffix.lower() in suffixes) and folder.find(name):
                offered.append(name.rpartition("/")[0] if is_kit else name)
    return offered


def record_files(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Pick from a build's files those that `--add-to` reads."""
    return {name: data for name, data in files.items() if _RECORD_FILE.fullmatch(name)}


def add_file(call: Call) -> Saved:
    """Save an upload for an option that names a file. The result is the option's new value."""
    holders = (BuildOptions, PrintOptions, *option_classes().values())
    declared = {name: option for holder in holders for name, option in options_of(holder).items()}
    option, upload = declared.get(call.given.text("option")), call.given.upload("file")
    if option is None or option.type.metavar != "FILE":
        raise XenodeckError("This option takes no file; reload the page.")
    if (suffixes := option.type.suffixes) and upload.suffix not in suffixes:
        name = quoted(upload.title + upload.suffix)
        raise XenodeckError(f"{name} is of another kind; choose a {' or '.join(suffixes)} file.")
    with upload.as_file() as source:
        try:
            option.type.parse(str(source.path))
        except UsageError as error:
            reason = str(error).partition(str(source.path))[2]
            raise XenodeckError(f"{quoted(upload.title + upload.suffix)}{reason}.") from error
    names = (f"{FOLDER}/{stem}{upload.suffix}" for stem in numbered_names(upload.stem))
    name = next(name for name in names if call.draft.read(name) in (None, upload.data))
    call.draft.write(name, upload.data)
    return Saved(f"Add {name}", f"The file is kept as {name}.", name)


def add_record(call: Call) -> Saved:
    """Save a kit's record, from its zip file or its own files. The result is its folder."""
    files: dict[str, bytes] = {}
    for upload in (part.upload("file") for part in call.given.parts("files")):
        own = {upload.title + upload.suffix: upload.data}
        files |= dict(_unzipped(upload)) if upload.suffix == ".zip" else record_files(own)
    if not _is_manifest_of_a_build(files.get(MANIFEST, b"")):
        raise XenodeckError(
            f"That is no record of a kit. Choose the zip file of “All files”, or {MANIFEST} "
            "together with the YAML files beside it."
        )
    for folder in (f"{FOLDER}/kit-{number}" for number in count(1)):
        if all(call.draft.read(f"{folder}/{name}") in (None, files[name]) for name in files):
            break
    for name in sorted(files, key=lambda name: name == MANIFEST):  # that makes it a record
        call.draft.write(f"{folder}/{name}", files[name])
    return Saved("Keep a kit's record", f"The kit's record is kept in {folder}.", folder)


def _unzipped(upload: Upload) -> Iterator[tuple[str, bytes]]:
    name = quoted(upload.title + upload.suffix)
    try:
        with zipfile.ZipFile(io.BytesIO(upload.data)) as archive:
            members = _record_members(archive)
            is_too_large = any(member.file_size > MAX_FILE_BYTES for member in members)
            if is_too_large or len(members) > _MAX_RECORD_FILES:
                raise XenodeckError(f"{name} holds more than a kit's record can; choose another.")
            for member in members:
                with archive.open(member) as file:
                    yield PurePosixPath(member.filename).name, file.read(MAX_FILE_BYTES)
    except _DAMAGED_ZIP:
        raise XenodeckError(f"{name} cannot be unpacked; download it again.") from None


def _record_members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Pick the files beside the topmost manifest. A file manager packs a kit with its folder."""
    paths = {member: PurePosixPath(member.filename) for member in archive.infolist()}
    folders = (path.parent for path in paths.values() if path.name == MANIFEST)
    folder = min(folders, key=lambda path: len(path.parts), default=None)
    return [
        m
        for m, path in paths.items()
        if path.parent == folder and _RECORD_FILE.fullmatch(path.name)
    ]


def _is_manifest_of_a_build(data: bytes) -> bool:
    try:
        return kind_of(json.loads(data)) == BUILD
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False
