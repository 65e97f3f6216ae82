"""An order -> every face that any option could print, composed only to see that its text fits."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from generator.draw.typesetter import Room
from generator.findings import Finding, PackError, Report
from generator.games.contact.model import CELLS, COMPONENTS, EXTRAS, NOBODY
from generator.jobs.calibrate import calibration_sheet
from generator.jobs.order import Order
from generator.jobs.workshop import Workshop
from generator.press.effort import Effort
from generator.press.setup import FLIPS, LAYOUTS, PAPERS, Setup, Size

_LONG_NUMBER = 88


class Proof(NamedTuple):
    rooms: dict[str, Room]
    too_long: dict[str, str]
    unprintable: list[Finding]


def proof(order: Order) -> Proof:
    """On Letter paper, whose pages of rules are shorter than A4's."""
    report, setup = Report(), Setup(PAPERS["letter"])
    shop = Workshop(replace(order, components=COMPONENTS + EXTRAS), setup, Effort(), report)
    with suppress(PackError):
        shop.pieces()
    composer = shop.composer
    for layout in LAYOUTS:
        for flip in FLIPS if layout == "duplex" else FLIPS[:1]:
            values = {**shop.game.rules_values, "layout": layout, "flip": flip}
            composer.face("rules", "cover", "rules-01", values)
    things = [card[0] for card in shop.content.cards[:CELLS]]
    shop.game.scenario_sheets(things, NOBODY * CELLS, {"aliens": 3, "egyptians": 4, "side": "A"})
    for side in ("front", "back", "blank"):
        shop.slug(_LONG_NUMBER, _LONG_NUMBER, side, ("writing", "tokens"), Size(200, 3))
    for flip in FLIPS:
        calibration_sheet(composer, replace(setup, flip=flip), f"--paper letter --flip {flip}")
    unprintable = [f for f in report.findings if f.message.startswith("no font has")]
    others = [
        f for f in report.findings if f not in unprintable and "does not fit its" not in f.message
    ]
    if any(finding.severity == "error" for finding in others):
        raise PackError(tuple(others))
    return Proof(composer.typesetter.rooms, composer.typesetter.too_long, unprintable)
