"""Makes a new pack from an uploaded spreadsheet or photos, completely or not at all."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.findings import PackError, Report, XenodeckError, printable, quoted
from generator.games.base import ListStarter
from generator.games.loading import game_of, read_pack
from generator.packs.editing.draft import is_portable
from generator.packs.ids import id_from
from generator.packs.table_reader import TABLE_SUFFIXES
from generator.packs.tables.header import PICTURE_FILE
from generator.packs.yaml_writer import name_in_yaml
from generator.services.new_pack import pack_in_making, write_files
from generator.web.photos import checked_suffix, names_of_others, photo_title
from generator.web.uploads import Upload, numbered_names
from generator.web.views.start.showcase import plain_gallery
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress

_MAX_NAME = 40


@dataclass
class OwnPack:
    """A pack to make in `target`. Afterwards, `left_out` says which pictures are not in it."""

    target: Path
    title: str
    starter: ListStarter
    pool: WorkerPool
    progress: Progress
    left_out: list[str] = field(default_factory=list)

    def from_table(self, table: Upload, pictures: Sequence[Upload]) -> None:
        """Copy a table as it is, and the pictures that it may name. Raises XenodeckError."""
        label, name = printable(table.title + table.suffix), self.starter.file.stem + table.suffix
        if table.suffix not in TABLE_SUFFIXES:
            remedy = "save it as an .xlsx, .ods or .csv file"
            raise XenodeckError(f"{quoted(label)} is not a spreadsheet that can be read; {remedy}.")
        try:
            with self._folder() as made:
                write_files(made, {name: table.data})
                self._copy_by_name(pictures, made)
        except PackError as error:
            named = (replace(f, file=label) if f.file == name else f for f in error.findings)
            raise PackError(tuple(named)) from error

    def from_photos(self, photos: Sequence[Upload]) -> None:
        """Make an entry of each photo, named after its file. Raises XenodeckError."""
        lines, ids = [], set[str]()
        with self._folder() as made:
            files = names_of_others(read_pack(made, Report()))
            for photo, suffix in self._usable(photos):
                name = _unused(photo_title(photo)[:_MAX_NAME].strip(), " ", "", ids)
                art = "art/" + _unused(photo.stem, "-", f".{suffix}", files)
                write_files(made, {art: photo.data})
                lines.append(f"- {self.starter.file.named_by}: {name_in_yaml(name)}\n")
                lines.append(f"  art: {name_in_yaml(art)}\n")
            if not lines:
                raise XenodeckError(" ".join(["No photo can be used.", *self.left_out[:3]]))
            write_files(made, {f"{self.starter.file.stem}.yaml": "".join(lines).encode("utf-8")})

    @contextmanager
    def _folder(self) -> Iterator[Path]:
        """Give the folder to fill. It is kept only if the pack can then be read without errors."""
        with pack_in_making(self.target, self.title) as made:
            write_files(made, {"pack.yaml": (self.starter.folder.root / "pack.yaml").read_bytes()})
            yield made
            self.progress("Reading the cards…", 0, 0)
            report = Report()
            pack = read_pack(made, report)
            game_of(pack).read(pack, report)
            report.stop_on_errors()
            self.progress("Saving…", 0, 0)  # the last chance to cancel

    def _copy_by_name(self, pictures: Sequence[Upload], made: Path) -> None:
        taken: set[str] = set()
        for picture, _ in self._usable(pictures):
            name = picture.title + picture.suffix
            if not (is_portable(name) and PICTURE_FILE.fullmatch(name)):
                self.left_out.append(f"{quoted(printable(name))} cannot be a picture’s name.")
            elif (key := unicodedata.normalize("NFC", name).casefold()) in taken:
                self.left_out.append(f"{quoted(name)} has the name of another picture.")
            else:
                taken.add(key)
                write_files(made, {f"art/{name}": picture.data})

    def _usable(self, pictures: Sequence[Upload]) -> Iterator[tuple[Upload, str]]:
        """Yield the pictures that a build would print, each with the suffix of its format."""
        gallery = plain_gallery(self.pool)
        for done, picture in enumerate(pictures):
            self.progress("Checking the pictures…", done, len(pictures))
            try:
                suffix = checked_suffix(picture, gallery)
            except XenodeckError as error:
                self.left_out.append(str(error))
            else:
                yield picture, suffix


def _unused(name: str, separator: str, end: str, taken: set[str]) -> str:
    """Number a name if its id is taken, and then take it."""
    names = (stem + end for stem in numbered_names(name, separator))
    free = next(each for each in names if id_from(each) and id_from(each) not in taken)
    taken.add(id_from(free))
    return free
