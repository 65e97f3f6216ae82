"""Makes a control for each declared option that a pack's game takes."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from generator.findings import XenodeckError
from generator.games.base import Game
from generator.games.registry import option_classes
from generator.option_types import FLAG, Option, options_of
from generator.options import BuildOptions, Group, PrintOptions
from generator.services.export_options import TabletopOptions, VendorOptions
from generator.services.printers import read_printers
from generator.services.unused_options import option_targets
from generator.web.choices import choices_for
from generator.web.snapshot import Snapshot
from generator.web.views.printing.pack_files import offered_paths

EXPORT = "export."  # before the names of the exports' own options, which `build` may have too
Kind = Literal["flag", "text", "choice", "several", "file", "folder"]
_PATH_KINDS: dict[str, Kind] = {"FILE": "file", "DIR": "folder"}


@dataclass
class Control:
    """An option as the page shows it. Values are text, and a flag that is set is "yes".

    One that `is_open` takes other values than its `choices`. One `for_any_pack` keeps its value
    when another pack is opened.
    """

    name: str
    label: str
    help: str
    group: str
    kind: Kind
    default: str
    choices: list[tuple[str, str]]
    is_open: bool
    is_length: bool
    suffixes: tuple[str, ...]
    for_any_pack: bool


def declared_options(snapshot: Snapshot) -> dict[str, Option]:
    """The options of `build` and `export` that apply to the pack's game, in their groups' order."""
    own = option_classes().get(snapshot.pack.game)
    holders = filter(None, (own, PrintOptions, BuildOptions))
    every = {name: option for holder in holders for name, option in options_of(holder).items()}
    every = {name: option for name, option in every.items() if _applies(name, snapshot.game)}
    for holder in (VendorOptions, TabletopOptions):
        every |= {EXPORT + name: option for name, option in options_of(holder).items()}
    places = {group.value: place for place, group in enumerate(Group)}
    of_games = places[Group.SIZES]
    return dict(sorted(every.items(), key=lambda entry: places.get(entry[1].group, of_games)))


def _applies(name: str, game: Game[Any]) -> bool:
    if name == "add_to":
        return bool(game.addable)
    if name in ("more", "reprint"):
        return game.adds_on_request
    targets = option_targets(game).get(name)
    return targets is None or not {*game.components, *game.extras}.isdisjoint(targets)


def label_of(name: str, option: Option) -> str:
    """What the page calls an option."""
    return option.label or name.replace("_", " ").capitalize()


def path_kind(option: Option) -> Kind | None:
    """Whether the option names a "file" or a "folder"."""
    return _PATH_KINDS.get(option.type.metavar)


def pack_choices(snapshot: Snapshot) -> dict[str, dict[str, str]]:
    """The values and labels of those options whose choices depend on the pack or the computer."""
    game, printers = snapshot.game, {"": "None"}
    with suppress(XenodeckError):  # choosing a printer reports a faulty printers.yaml
        printers |= {printer.name: printer.name for printer in read_printers()}
    return {name: dict(choices) for name, choices in choices_for(snapshot.pack).items()} | {
        "only": {name: snapshot.title_of(name) for name in (*game.components, *game.extras)},
        "printer": printers,
    }


def control_of(
    name: str, option: Option, default: str, found: Mapping[str, str], snapshot: Snapshot
) -> Control:
    """Describe an option. `found` are its `pack_choices`, if it has any."""
    declared = option.type
    choices = dict(found) or {v: v.capitalize() for v in declared.choices or declared.names}
    choices = {v: option.offers.get(v, label) for v, label in (choices or option.offers).items()}
    kind: Kind = "flag" if declared is FLAG else "choice" if choices else "text"
    if of_path := path_kind(option):
        kind = of_path
        choices = {"": "None"} | {path: path for path in offered_paths(snapshot, option)}
    elif choices and declared.metavar == "LIST":
        kind = "several"
    elif choices and not default and "" not in choices:
        choices = {"": "As usual", **choices}
    return Control(
        name,
        label_of(name, option),
        option.hint or option.help,
        option.group,
        kind,
        default,
        list(choices.items()),
        is_open=bool(declared.names) or name == "locale",
        is_length=declared.metavar == "MM",
        suffixes=declared.suffixes,
        for_any_pack=name in options_of(PrintOptions) and not of_path,
    )
