"""The things to download. Each is one command, and is made by the functions that it calls."""

import io
import zipfile
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.findings import PackError, XenodeckError
from generator.games.base import FileExport
from generator.games.registry import option_classes, parse_build_options
from generator.option_types import flag_of, options_of, parse_options
from generator.options import Group
from generator.packs import bundled
from generator.services.build import build_output, compose_build, parse_build
from generator.services.export import tabletop_output, vendor_output
from generator.services.export_options import (
    FOR_TABLETOP,
    FOR_VENDORS,
    TabletopOptions,
    VendorOptions,
    parse_vendor_options,
)
from generator.services.result import Output
from generator.web.calls import Call, Download
from generator.web.views.printing.choices import PrintChoices, Typed
from generator.web.views.printing.command_line import command_line
from generator.web.views.printing.controls import EXPORT
from generator.web.views.printing.pack_files import record_files
from generator.workers.progress import Progress, no_progress
from generator.writers.manifests import BUILD, MANIFEST
from generator.writers.output_folder import manifest_file
from generator.writers.vendors import VENDORS, Vendor

PDF = "pdf"
NOTHING_NEW = "The printed kit has everything already, so there is nothing new to print."


class Target(NamedTuple):
    """A download, and its `command`, which takes the named `options` and always the `fixed` ones.

    Of its files, only those with the `suffix` are given. `output` is its `-o`, where that matters.
    """

    name: str
    title: str
    help: str
    command: tuple[str, ...]
    options: Collection[str]
    make: Callable[[PrintChoices, Typed, Progress], Output]
    fixed: Mapping[str, str] = {}
    suffix: str = ""
    output: str = ""

    def typed(self, chosen: PrintChoices) -> Typed:
        """The options to give the command. Raises UsageError."""
        names = (name for name in chosen.changed if name in self.options)
        return {**{n.removeprefix(EXPORT): chosen.typed(n) for n in names}, **self.fixed}

    def check(self, chosen: PrintChoices) -> None:
        """Raise XenodeckError if the options of a build do not go together."""
        if self.command == (BUILD,):
            parse_build(chosen.snapshot.pack_name, self.typed(chosen))

    def command_line(self, chosen: PrintChoices) -> str:
        """The command that writes the same files. Raises UsageError."""
        pack = chosen.snapshot.pack_name
        is_named = pack.parent == bundled.PACKS and not Path(pack.name).exists()
        words = [*self.command, pack.name if is_named else str(pack)]
        for name, value in self.typed(chosen).items():
            flag = flag_of(name, chosen.declared.get(name) or chosen.declared[EXPORT + name])
            words += [flag, value] if isinstance(value, str) else [flag]
        return command_line([*words, *(["-o", self.output] if self.output else [])])

    def describe(self, chosen: PrintChoices) -> dict[str, object]:
        """What the page shows of it. `options` are those that only some downloads take."""
        own = [name for name in self.options if chosen.declared[name].group == Group.FILES]
        try:
            command = self.command_line(chosen)
        except XenodeckError:
            command = ""
        shown = {"name": self.name, "title": self.title, "help": self.help}
        return shown | {"options": own, "command": command}


def targets_of(chosen: PrintChoices) -> dict[str, Target]:
    """List the downloads of a pack's game, by name."""
    game, declared = chosen.snapshot.game, chosen.declared
    of_build = [name for name in declared if not name.startswith(EXPORT)]
    shared = [name for name in of_build if declared[name].group != Group.FILES]
    holder = option_classes().get(chosen.snapshot.pack.game)
    own = options_of(holder) if holder else {}

    def taken(names: Collection[str], exports_own: type) -> list[str]:
        return [
            n for n in (*names, *(EXPORT + n for n in options_of(exports_own))) if n in declared
        ]

    for_vendors = taken([*FOR_VENDORS, *(n for n in own if own[n].for_vendors)], VendorOptions)
    svg = "A file for each page, with cut lines, for Inkscape or a cutting machine."
    everything = "The pages in the formats that you tick, and the record for adding cards later."
    targets = [
        Target(PDF, "PDF", "", (BUILD,), shared, _build, {"formats": "pdf"}, ".pdf"),
        Target("svg", "SVG pages", svg, (BUILD,), shared, _build, {"formats": "svg"}),
        Target("files", "All files", everything, (BUILD,), of_build, _build),
        *(_vendor_target(vendor, for_vendors) for vendor in VENDORS if game.cards),
        _tabletop_target(chosen, taken([*FOR_TABLETOP, *own], TabletopOptions)),
        *map(_file_target, game.exports),
    ]
    return {target.name: target for target in targets}


def _build(chosen: PrintChoices, typed: Typed, progress: Progress) -> Output:
    pack, options, printing = parse_build(chosen.snapshot.pack_name, typed)
    kit = compose_build(pack, options, printing, chosen.host.pool, progress)
    if not kit.pieces:
        raise XenodeckError(NOTHING_NEW)
    return build_output(kit, options, chosen.host.pool)


def _vendor_target(vendor: Vendor, options: Collection[str]) -> Target:
    def make(chosen: PrintChoices, typed: Typed, progress: Progress) -> Output:
        parsed = parse_vendor_options(vendor, typed)
        return vendor_output(chosen.snapshot.pack_name, parsed, vendor, chosen.host.pool, progress)

    about = "An image of each side of each card, to order printed cards."
    return Target(vendor.name, vendor.company, about, ("export", vendor.name), options, make)


def _tabletop_target(chosen: PrintChoices, options: Collection[str]) -> Target:
    folder = chosen.host.start_folder / "output" / "tts"

    def make(chosen: PrintChoices, typed: Typed, progress: Progress) -> Output:
        url, parsed = parse_options(TabletopOptions, typed).base_url, parse_build_options(typed)
        pack, pool = chosen.snapshot.pack_name, chosen.host.pool
        output = tabletop_output(pack, parsed, url, folder, pool, progress)
        unpack = () if url else (f"Unpack the zip file into {folder}, where the game will look.",)
        return output._replace(advice=(*unpack, *output.advice))

    about = "The whole kit as a saved object, to play on a computer."
    return Target(
        "tts", "Tabletop Simulator", about, ("export", "tts"), options, make, output=str(folder)
    )


def _file_target(export: FileExport) -> Target:
    def make(chosen: PrintChoices, typed: Typed, progress: Progress) -> Output:
        return Output({export.file: export.make(chosen.snapshot.pack_name)}, {}, ())

    named = partial(Target, export.name, export.title, export.help, ("export", export.name))
    return named((), make, suffix=export.file, output=export.file)


@contextmanager
def plain_messages(chosen: PrintChoices) -> Iterator[None]:
    """Put an error of the block into the page's words. A pack's findings stay as they are."""
    try:
        yield
    except PackError:
        raise
    except XenodeckError as error:
        raise XenodeckError(chosen.sentence(str(error))) from error


def download(name: str, call: Call, progress: Progress) -> Download:
    """Make a download from the pack's files as they are now, and the options that the page sends.

    The result has its summary, and for a kit that can be added to, the upload of its record.
    """
    chosen = PrintChoices(call)
    if (target := targets_of(chosen).get(name)) is None:
        raise XenodeckError("This game has no such download; reload the page.")
    with plain_messages(chosen), call.host.pool.cancelling_on_error():
        output = target.make(chosen, target.typed(chosen), progress)
    files = output.files | {MANIFEST: manifest_file(output.manifest, output.files)}
    result: dict[str, object] = {
        "notes": [chosen.in_plain_words(note) for note in (*output.notes, *output.advice)],
        "findings": output.findings,
    }
    if target.command == (BUILD,) and chosen.snapshot.game.addable:
        result["record"] = call.given.uploads.add("kit.zip", _zipped(record_files(files)))
    wanted = {file: data for file, data in files.items() if file.endswith(target.suffix)}
    if len(wanted) == 1:
        return Download(*wanted.popitem(), result)
    return Download(f"kit-{name}.zip", _zipped(wanted, progress), result)


def _zipped(files: Mapping[str, bytes], progress: Progress = no_progress) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for done, (name, data) in enumerate(files.items()):
            progress("Packing", done, len(files))
            archive.writestr(name, data)
    return file.getvalue()
