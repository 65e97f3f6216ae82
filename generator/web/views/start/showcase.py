"""Draws the sample pieces and pictures of the Start view, for which no pack need be open."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import yaml

from generator import pipeline
from generator.findings import Report
from generator.games.base import game_named
from generator.geometry.outline import Box
from generator.geometry.sizes import Size
from generator.images.gallery import Gallery
from generator.imposition.layouts import arrange
from generator.imposition.pages import Page, draw_page
from generator.imposition.pieces import Piece
from generator.options import BuildOptions, PrintOptions
from generator.packs.bundled import PACKS
from generator.packs.nodes import Text
from generator.text.font_book import FontBook
from generator.workers.pool import WorkerPool
from generator.writers.svg_writer import write_svg

_PICTURE, _KEYLINE = Size(20, 20), "#4a3520"
_ALONE = PrintOptions(layout="cards", marks="none", bleed=0)


class Offer(NamedTuple):
    """How a built-in pack is presented. `pieces` are the ids of its samples, from left to right."""

    title: str
    about: str
    pieces: list[str]


@cache
def offers() -> dict[str, Offer]:
    """The built-in packs that the Start view shows, by name."""
    listed = yaml.safe_load((PACKS / "showcase.yaml").read_text("utf-8"))
    return {name: Offer(**fields) for name, fields in listed.items()}


class Sample(NamedTuple):
    """The front of a piece. Its size is in mm."""

    svg: str
    width: float
    height: float
    is_hexagon: bool


@cache
def samples_of(pack: str) -> list[Sample]:
    """Draw a built-in pack's samples as a build does."""
    wanted = offers()[pack].pieces
    options = BuildOptions(seed=1, only=tuple({name.rpartition("-")[0] for name in wanted}))
    kit = pipeline.compose_kit(PACKS / pack, options, _ALONE, WorkerPool(workers=1))
    pieces = {piece.id: piece for piece in kit.pieces}
    return [_sample(pieces[name]) for name in wanted]


def _sample(piece: Piece) -> Sample:
    page = draw_page(arrange([piece], _ALONE).files[""][0], _ALONE)
    return Sample(_svg(page), *page.size, piece.front.is_hexagon)


@cache
def topics_of(game: str) -> list[dict[str, object]]:
    """List a game's topics, with their pictures as SVG."""
    return [
        topic._asdict() | {"pictures": list(_pictures(topic.pictures))}
        for topic in game_named(game).topics()
    ]


def plain_gallery(pool: WorkerPool) -> Gallery:
    """Make a gallery that has only the built-in pictures and fonts."""
    report = Report()
    return Gallery((), FontBook((), report), report, pool)


def _pictures(names: Iterable[Text]) -> Iterator[str]:
    gallery = plain_gallery(WorkerPool(workers=1))
    for picture in filter(None, map(gallery.picture, names)):
        yield _svg(Page(_PICTURE, picture.draw(Box(0, 0, *_PICTURE).grown(-1), keyline=_KEYLINE)))


def _svg(page: Page) -> str:
    return write_svg(page, "xenodeck").decode("utf-8")
