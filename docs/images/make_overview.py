"""Lay pieces cut from a real build side by side, as the README's picture."""

import json
import tempfile
from pathlib import Path

from PIL import Image, ImageFilter

import generator

PER_MM = 3.2
TABLE = (500, 268)
# piece, side, x and y in mm, degrees anticlockwise
LAID_OUT = (
    ("rules-01", "front", 6, 8, 0),
    ("languages-01", "back", 184, 8, 0),
    ("notes-01", "front", 396, 8, 0),
    ("tasks-01", "front", 184, 104, -4),
    ("tasks-02", "back", 254, 105, 4),
    ("choices-01", "front", 326, 84, -5),
    *(
        (f"objects-{n:02}", "front", 180 + 61 * i, 172 + i % 2 * 4, 4 - 2 * i)
        for i, n in enumerate((5, 1, 3, 16, 20))
    ),
    *(
        (f"tokens-{n:02}", "front", 410 + 26 * i, 138 + i % 2 * 8, 20 * i)
        for i, n in enumerate((1, 26, 51))
    ),
)


def cut_out(folder, placement, scale):
    page = Image.open(folder / f"png/page-{placement['page']:02}.png")
    x, y, width, height = (placement[key] for key in ("x", "y", "width", "height"))
    if placement["component"] == "rules":  # with some of its white margin
        x, y, width, height = x - 6, y - 6, width + 12, height + 4
    box = [round(mm * page.info["dpi"][0] / 25.4) for mm in (x, y, x + width, y + height)]
    piece = page.crop(box).resize((round(width * scale), round(height * scale)), Image.LANCZOS)
    return piece.convert("RGBA").rotate(placement["rotation"], expand=True)


def main():
    table = Image.new("RGBA", [round(mm * PER_MM) for mm in TABLE], "#d9c7a3")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        generator.build(output=folder, seed=7, formats=["png"])
        placements = json.loads((folder / "manifest.json").read_bytes())["placements"]
        for piece, side, x, y, angle in LAID_OUT:
            placement = next(p for p in placements if (p["piece"], p["side"]) == (piece, side))
            scale = PER_MM * (0.86 if piece.startswith("rules") else 1)
            large = cut_out(folder, placement, 3 * scale).rotate(angle, Image.BICUBIC, expand=True)
            image = large.resize((large.width // 3, large.height // 3), Image.LANCZOS)
            shadow = Image.new("RGBA", table.size)
            shadow.paste("#00000070", (round(x * PER_MM) + 3, round(y * PER_MM) + 4), image)
            table.alpha_composite(shadow.filter(ImageFilter.GaussianBlur(4)))
            table.alpha_composite(image, (round(x * PER_MM), round(y * PER_MM)))
    table.convert("RGB").save(Path(__file__).with_name("overview.jpg"), quality=88)


if __name__ == "__main__":
    main()
