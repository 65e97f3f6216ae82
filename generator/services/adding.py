"""The parts of a build that concern `--add-to`: the earlier kit's options, files and record."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from generator.findings import Report, UsageError, XenodeckError, as_argument, quoted, unknown
from generator.games.loading import game_of, read_pack
from generator.games.registry import option_classes, parse_build_options
from generator.geometry.sizes import CARD_SIZES, Size
from generator.kit_record import Changes, EarlierKit, KitRecord
from generator.option_types import Option, flag_of, options_of, parse_options
from generator.options import BuildOptions, PrintOptions
from generator.packs.bundled import built_in_packs
from generator.packs.pack import Pack, PackName
from generator.pipeline import Kit
from generator.services.earlier_kit import damaged, read_earlier_kit
from generator.writers.manifests import BUILD, read_manifests
from generator.writers.output_folder import CREDITS

EARLIER = "earlier"  # the subfolder for the PDFs of a folder that is added to in place
# The shared options that an addition takes over. A game's record adds some of its own.
_KEPT = ("locale", "theme", "card_size", "task_size", "copies")


def parse_addition(
    pack: PackName, given: Mapping[str, Any]
) -> tuple[PackName, BuildOptions, PrintOptions]:
    """Read the earlier kit, and take from it the pack and each option that is not given."""
    typed = {name: value for name, value in given.items() if value is not None}
    earlier = read_earlier_kit(Path(typed["add_to"]))
    _check_options(earlier)
    pack = _pack_for(earlier, pack)
    values = {"seed": earlier.seed, **earlier.printing, **earlier.record.options, **typed}
    names = frozenset(name for name, value in typed.items() if value is not False)
    options = replace(parse_build_options(values), earlier=earlier, given=names)
    return pack, options, parse_options(PrintOptions, values)


def _check_options(earlier: EarlierKit) -> None:
    """Refuse recorded options that no build writes, since some options name a file to read."""
    options = earlier.record.options
    known = [*_KEPT, *(name for holder in option_classes().values() for name in options_of(holder))]
    for name, value in options.items():
        if name not in known:
            raise damaged(earlier.folder, unknown("option", name, known, list_choices=False))
        if isinstance(value, bool) and _declared()[name].type.metavar:
            raise damaged(earlier.folder, f"the option {quoted(name)} has no value")
    try:
        parse_build_options(options)
        parse_options(PrintOptions, earlier.printing)
    except UsageError as error:
        raise damaged(earlier.folder, str(error)) from None


def _declared() -> dict[str, Option]:
    holders = (BuildOptions, PrintOptions, *option_classes().values())
    return {name: option for holder in holders for name, option in options_of(holder).items()}


def _pack_for(earlier: EarlierKit, pack: PackName) -> PackName:
    """The pack to add from. A manifest names no folder, so only a built-in one can be left out."""
    if pack is None and earlier.pack not in built_in_packs():
        command = (
            f"xenodeck build {as_argument(earlier.pack)} --add-to {as_argument(earlier.folder)}"
        )
        fault = f"{earlier.folder} was built from the pack {quoted(earlier.pack)}"
        raise UsageError(f"{fault}; name that pack's folder, as in: {command}")
    pack = earlier.pack if pack is None else pack
    opened = read_pack(pack, Report())
    game = game_of(opened)
    printed = {face.component for face in earlier.faces} | earlier.record.cards.keys()
    if opened.complete and not printed <= {*game.components, *game.extras}:
        fault = f"{earlier.folder} holds a kit of {quoted(earlier.pack)}, which is not {game.title}"
        raise XenodeckError(f"{fault}; name the pack that it was built from")
    return pack


def record_of(kit: Kit, options: BuildOptions) -> KitRecord:
    """The record of a kit: of a first build, or of an earlier kit together with its addition."""
    if kit.addition and options.earlier:
        return replace(kit.addition.record, options=options.earlier.record.options)
    printed = {piece.original_id for piece in kit.pieces}
    record = game_of(kit.pack).record(kit.generated.content, printed, options, kit.tools)
    kept = {name: getattr(options, name) for name in _KEPT}
    kept["locale"] = "+".join(translator.tag for translator in kit.tools.translators)
    kept["copies"] = options.copies > 1 and options.copies
    values = {**kept, **record.options}
    return replace(record, options={name: _typed(value) for name, value in values.items() if value})


def _typed(value: object) -> str | bool:
    """Write an option's value as a user would type it."""
    if isinstance(value, Size):
        names = (name for name, size in CARD_SIZES.items() if size is value)
        return next(names, f"{value.width:g}x{value.height:g}")
    return value if isinstance(value, bool) else str(value)


def is_in_place(earlier: EarlierKit, folder: Path) -> bool:
    """Whether the addition is written into the folder that it adds to."""
    with suppress(OSError):
        return folder.samefile(earlier.folder)
    return False


def files_to_keep(folder: Path) -> dict[str, bytes]:
    """The files that outlast an addition in place. The PDFs and their credits get new names."""
    names = {name for one in read_manifests(folder) if one.kind == BUILD for name in one.files}
    paths = sorted(map(PurePosixPath, names))
    run = 1 + len({path.parent for path in paths if path.parts[0] == EARLIER})
    moved = {path: path for path in paths if path.suffix == ".yaml" or path.parts[0] == EARLIER}
    printed = (p for p in paths if (p.suffix == ".pdf" or str(p) == CREDITS) and p not in moved)
    moved |= {path: PurePosixPath(EARLIER, str(run), path) for path in printed}
    return {str(new): (folder / old).read_bytes() for old, new in moved.items()}


def inherited_options(earlier: EarlierKit, options: BuildOptions) -> list[str]:
    """A line for the summary that names the options taken from the kit, apart from defaults."""
    declared, flags = _declared(), []
    for name, value in {**earlier.record.options, **earlier.printing}.items():
        default = "en" if name == "locale" else str(declared[name].default)
        if name not in options.given and value != default:
            flags.append(flag_of(name, declared[name]) + ("" if value is True else f" {value}"))
    return [f"As in {earlier.folder}: {' '.join(flags)}."] if flags else []


def other_pack(earlier: EarlierKit, pack: Pack) -> list[str]:
    """A line for the summary if the kit is of a pack by another name, which may be a slip."""
    if pack.id == earlier.pack:
        return []
    return [
        f"{earlier.folder} was built from {quoted(earlier.pack)}, and is compared with "
        f"{quoted(pack.id)}. If that is not the same deck, name the kit's own pack."
    ]


def next_steps(pack: PackName, earlier: EarlierKit, output: Path, changes: Changes) -> list[str]:
    """The last lines of the summary."""
    folder = output if changes.printed else earlier.folder  # which now records the whole kit
    named = "" if pack == earlier.pack and pack in built_in_packs() else f" {as_argument(pack)}"
    command, lines = f"xenodeck build{named} --add-to {as_argument(folder)}", []
    if changes.outdated:
        only_boards = f"{command} --reprint --more none -o {as_argument(output)}"
        lines.append(f"To print the outdated boards: {only_boards}")
    if changes.printed and is_in_place(earlier, output):
        lines.append(f"The folder's PDF files from before are now in {output / EARLIER}.")
    elif changes.printed:
        lines.append(
            f"Next time, add to {folder}, which records the whole kit. "
            f"Adding to {earlier.folder} again would repeat this addition."
        )
    return lines
