"""An order -> every face that any option could print, composed only to see that its text fits."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from generator.draw.typesetter import Room
from generator.findings import Finding, PackError, Report
from generator.games.registry import game_of, open_any_pack
from generator.jobs.calibrate import calibration_sheet
from generator.jobs.order import Order
from generator.jobs.workshop import Workshop
from generator.press.effort import Effort
from generator.press.setup import FLIPS, PAPERS, Setup, Size

_LONG_NUMBER = 88


class Proof(NamedTuple):
    rooms: dict[str, Room]
    too_long: dict[str, str]
    unprintable: list[Finding]


def proof(order: Order) -> Proof:
    """On Letter paper, whose pages of rules are shorter than A4's."""
    report, setup = Report(), Setup(PAPERS["letter"])
    kind = game_of(open_any_pack(order.pack, report))
    everything = kind.components + kind.extras
    shop = Workshop(replace(order, components=everything), setup, Effort(), report)
    with suppress(PackError):
        shop.pieces()
    composer = shop.composer
    shop.game.compose_variants()
    for side in ("front", "back", "blank"):
        shop.slug(_LONG_NUMBER, _LONG_NUMBER, side, kind.components[-2:], Size(200, 3))
    for flip in FLIPS:
        calibration_sheet(composer, replace(setup, flip=flip), f"--paper letter --flip {flip}")
    unprintable = [f for f in report.findings if f.message.startswith("no font has")]
    others = [
        f for f in report.findings if f not in unprintable and "does not fit its" not in f.message
    ]
    if any(finding.severity == "error" for finding in others):
        raise PackError(tuple(others))
    return Proof(composer.typesetter.rooms, composer.typesetter.too_long, unprintable)
