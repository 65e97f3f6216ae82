"""Lay a dozen real tiles by the placement rules, and some god cards beside them."""

import math
import tempfile
from pathlib import Path

import yaml
from PIL import Image, ImageDraw

import generator

DPI = 127
PER_MM = DPI / 25.4
RADIUS = 56 / math.sqrt(3) * PER_MM
STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))  # clockwise from the top edge


def lay(tiles):
    """Space -> (number, turn, edges), nearest the dolphin first."""
    laid = {(0, 0): (1, 0, tiles[0]["edges"])}
    pile = list(enumerate(tiles, 1))[:0:-1]
    spaces = [*STEPS, (2, -1), (-2, 1), (2, 0), (-2, 0), (2, -2), (-2, 2)]
    for q, r in spaces:
        around = [laid.get((q + dq, r + dr)) for dq, dr in STEPS]
        for (number, tile), turn in ((entry, turn) for entry in pile for turn in range(6)):
            edges = tile["edges"][-turn:] + tile["edges"][:-turn]
            if all(
                not other or other[2][side - 3] == edges[side] for side, other in enumerate(around)
            ):
                laid[q, r] = number, turn, edges
                pile.remove((number, tile))
                break
    return laid


def hexagon(file, turn):
    face = Image.open(file).convert("RGBA").rotate(-60 * turn, Image.BICUBIC, expand=True)
    angles = [math.radians(60 * step) for step in range(6)]
    points = [
        (face.width / 2 + RADIUS * math.cos(a), face.height / 2 + RADIUS * math.sin(a))
        for a in angles
    ]
    mask = Image.new("L", face.size)
    ImageDraw.Draw(mask).polygon(points, 255)
    ImageDraw.Draw(face).line([*points, points[0]], "#5c6b4a", 2)
    return face, mask


def main():
    table = Image.new("RGB", (2080, 960), "#efe3c8")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        options = {
            "layout": "cards",
            "formats": "png",
            "dpi": DPI,
            "only": "tiles,gods",
            "bleed": 1,
        }
        generator.build("hellas", folder, seed=7, **options)
        for (q, r), (number, turn, _) in lay(
            yaml.safe_load((folder / "tiles.yaml").read_bytes())
        ).items():
            face, mask = hexagon(folder / f"png/tiles-{number:02}-front.png", turn)
            x, y = 690 + 1.5 * RADIUS * q, 480 + math.sqrt(3) * RADIUS * (r + q / 2)
            table.paste(face, (round(x - face.width / 2), round(y - face.height / 2)), mask)
        for index, card in enumerate(("01-front", "17-back", "20-front", "33-front")):
            table.paste(
                Image.open(folder / f"png/gods-{card}.png"),
                (1385 + index % 2 * 340, 20 + index // 2 * 465),
            )
    table.resize((1560, 720), Image.LANCZOS).save(
        Path(__file__).with_name("hellas.jpg"), quality=88
    )


if __name__ == "__main__":
    main()
