"""Names the options that were given, but change nothing in what a run has made."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from generator.games.base import Game
from generator.games.loading import game_of
from generator.games.registry import option_classes
from generator.option_types import flag_of, options_of
from generator.options import BuildOptions, PrintOptions
from generator.pipeline import Kit


def unused_options(kit: Kit, options: BuildOptions) -> list[str]:
    """Return a line for the summary about each such option."""
    reasons = dict([*_of_content(kit, options), *_of_printing(kit)])
    lines = [
        f"{flag_of(name, option)} has no effect: {reasons[name]}."
        for holder in (BuildOptions, PrintOptions, *option_classes().values())
        for name, option in options_of(holder).items()
        if name in reasons and name in options.given
    ]
    for second in kit.tools.translators[1:]:
        if not second.is_used:
            lines.append(
                f"+{second.tag} in --locale has no effect: no piece here has two languages."
            )
    return lines


def unused_vendor_options(kit: Kit, options: BuildOptions) -> list[str]:
    """The same for a vendor's export, which has one size for square cards and one for the rest."""
    is_square = [piece.size.width == piece.size.height for piece in kit.pieces]
    lines = unused_options(kit, replace(options, given=options.given - {"card_size", "task_size"}))
    if "card_size" in options.given and all(is_square):
        lines.append("--card-size has no effect: these cards are square, and take --task-size.")
    if "task_size" in options.given and not any(is_square):
        lines.append("--task-size has no effect: none of these cards is square.")
    return lines


def option_targets(game: Game[Any]) -> dict[str, tuple[str, ...]]:
    """For each option that changes only some components, those components."""
    shared = {"card_size": (*game.cards, *game.extras), "task_size": ("tasks",), "stock": ("box",)}
    return {**shared, **game.option_targets}


def _of_content(kit: Kit, options: BuildOptions) -> Iterator[tuple[str, str]]:
    """Yield each option on what to make that would have no effect, and why."""
    game, made = game_of(kit.pack), {piece.component for piece in kit.pieces}
    heights = {piece.size.height for piece in kit.pieces}
    if "box" not in made and heights.isdisjoint(options.card_size or ()):
        yield "card_size", "these pieces have sizes of their own"
    for name, components in option_targets(game).items():
        if made.isdisjoint(components):
            yield name, f"it is for {' and '.join(components)}, which this run does not make"
    if {kit.pack.language, *(translator.tag for translator in kit.tools.translators)} == {"en"}:
        yield "strict", "nothing is translated; add --locale"


def _of_printing(kit: Kit) -> Iterator[tuple[str, str]]:
    """Yield each option on how to print that would have no effect, and why."""
    printing, cut = kit.tools.printing, [piece for piece in kit.pieces if piece.cut]
    if "png" not in printing.formats:
        yield "dpi", "it is for PNG files; add png to --format"
    if "pdf" not in printing.formats:
        for name in ("cmyk", "icc"):
            yield name, "SVG and PNG files are always RGB; add pdf to --format"
    if printing.layout != "manual":
        yield "back_order", "it is for --layout manual"
    if not printing.is_two_sided:
        yield "flip", f"with --layout {printing.layout}, no sheet is turned over"
    elif not any(piece.back for piece in kit.pieces):
        for name in ("flip", "back_offset", "printer"):
            yield name, "none of these pieces has a back"
    if printing.layout == "cards":
        names = ("gap", "paper", "margin") if len(cut) == len(kit.pieces) else ("gap",)
        for name in names:
            yield name, "with --layout cards, each piece has a page of its own size"
    elif not cut:
        for name in ("gap", "bleed", "marks"):
            yield name, "nothing here is cut out"
    elif len(cut) == 1 and not (printing.layout == "single" and cut[0].back_matters):
        yield "gap", "there is only one piece to cut out"
