"""Reads what xenodeck wrote with programs that share no code with it."""

import html
import io
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import resvg_py
from click.testing import CliRunner
from PIL import Image

from generator.cli.main import main

ROOT = Path(__file__).resolve().parent.parent
MM_PER_POINT = 25.4 / 72


def xenodeck(*arguments):
    return CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)


def with_dominoes(folder):
    """The studio's command, with the test game from this folder in its registry."""
    register = (
        f"import sys; sys.path.append({str(folder)!r}); "
        "from generator.games.registry import GAMES; GAMES['dominoes'] = 'dominoes'; "
        "from generator.cli.main import main; main()"
    )
    return sys.executable, "-c", register, "studio"


def tool(*command):
    """Its output; a complaint about the file fails the test."""
    done = subprocess.run([str(part) for part in command], capture_output=True, check=True)
    assert not done.stderr, done.stderr
    return done.stdout


def manifest(folder):
    return json.loads((folder / "manifest.json").read_text(encoding="utf-8"))


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def _pixels(data):
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGB")).astype(np.int32)


def pdf_pixels(pdf, page=1, per_mm=4):
    return _pixels(tool("pdftoppm", "-r", per_mm * 25.4, "-f", page, "-l", page, pdf))


def svg_pixels(svg, per_mm=4):
    png = resvg_py.svg_to_bytes(
        svg_path=str(svg), dpi=per_mm * 25.4, background="white", skip_system_fonts=True
    )
    return _pixels(bytes(png))


def crop(pixels, placement, per_mm=4, inset=0.0):
    x, y, width, height = (placement[key] for key in ("x", "y", "width", "height"))
    rows = slice(round((y + inset) * per_mm), round((y + height - inset) * per_mm))
    return pixels[rows, round((x + inset) * per_mm) : round((x + width - inset) * per_mm)]


def extent(mask, per_mm):
    """Left, top, width and height of the true pixels, in mm."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    box = columns[0], rows[0], columns[-1] - columns[0] + 1, rows[-1] - rows[0] + 1
    return tuple(float(value / per_mm) for value in box)


def near(pixels, colour, tolerance=40):
    red, green, blue = (np.abs(pixels[..., n] - colour[n]) <= tolerance for n in range(3))
    return red & green & blue


def worst_difference(first, second, block=8):
    """The largest difference in mean colour of any small block: blind to anti-aliasing only."""
    height, width = (min(first.shape[axis], second.shape[axis]) // block for axis in (0, 1))
    change = first[: height * block, : width * block] - second[: height * block, : width * block]
    sums = (
        change.reshape(height, block, -1).sum(axis=1).reshape(height, width, block, 3).sum(axis=2)
    )
    return np.abs(sums).max() / block**2


def pdf_text(pdf, page=None):
    pages = ("-f", page, "-l", page) if page else ()
    return tool("pdftotext", "-enc", "UTF-8", *pages, pdf, "-").decode("utf-8")


class FoundWord(NamedTuple):
    text: str
    x: float
    y: float
    height: float


def pdf_words(pdf):
    """For each page, its words with their centres in mm."""
    listing = tool("pdftotext", "-enc", "UTF-8", "-bbox", pdf, "-").decode("utf-8")
    pattern = r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>'
    return [
        [
            FoundWord(
                html.unescape(text),
                (float(left) + float(right)) / 2 * MM_PER_POINT,
                (float(top) + float(bottom)) / 2 * MM_PER_POINT,
                (float(bottom) - float(top)) * MM_PER_POINT,
            )
            for left, top, right, bottom, text in re.findall(pattern, page)
        ]
        for page in listing.split("<page ")[1:]
    ]


def words_on(placement, pages):
    return [
        word
        for word in pages[placement["page"] - 1]
        if 0 < word.x - placement["x"] < placement["width"]
        and 0 < word.y - placement["y"] < placement["height"]
    ]
