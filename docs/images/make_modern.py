"""Lay cards from a real build of `modern` in two rows, English and German."""

import json
import tempfile
from pathlib import Path

from make_overview import cut_out
from PIL import Image, ImageFilter

import generator

PER_MM = 3.2
TABLE = (418, 200)
CARDS = {"en": (1, 8, 11, 4, 25, 19), "de": (32, 23, 41, 26, 18, 48)}


def lay(table, image, x, y):
    shadow = Image.new("RGBA", table.size)
    shadow.paste("#00000070", (round(x * PER_MM) + 3, round(y * PER_MM) + 4), image)
    table.alpha_composite(shadow.filter(ImageFilter.GaussianBlur(4)))
    table.alpha_composite(image, (round(x * PER_MM), round(y * PER_MM)))


def main():
    table = Image.new("RGBA", [round(mm * PER_MM) for mm in TABLE], "#d9c7a3")
    for row, (locale, numbers) in enumerate(CARDS.items()):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            generator.build(
                "modern", folder, seed=7, locale=locale, only=["objects"], formats=["png"]
            )
            placements = json.loads((folder / "manifest.json").read_bytes())["placements"]
            fronts = {p["piece"]: p for p in placements if p["side"] == "front"}
            for column, number in enumerate(numbers):
                card = cut_out(folder, fronts[f"objects-{number:02}"], PER_MM)
                lay(table, card, 7.5 + 68 * column, 8 + 96 * row)
    table.convert("RGB").save(Path(__file__).with_name("modern.jpg"), quality=88)


if __name__ == "__main__":
    main()
