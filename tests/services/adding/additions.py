"""Builds additions, and reads them back."""

from pathlib import Path

import yaml
from support import manifest, pdf_words, words_on

import generator


def add(pack, earlier, output, more="none", **options):
    return generator.build(pack, output, add_to=earlier, more=more, formats=["pdf"], **options)


def edit(file, old, new):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


def listed_in(file):
    return yaml.safe_load(Path(file).read_text(encoding="utf-8"))


def printed(folder, component):
    """The words on the front and the back of each piece, as poppler finds them."""
    pages, pieces = pdf_words(Path(folder, "kit.pdf")), {}
    for placement in manifest(Path(folder))["placements"]:
        if placement["component"] == component:
            words = {word.text for word in words_on(placement, pages)}
            pieces.setdefault(placement["piece"], []).append(words)
    return pieces


def sizes(folder, component):
    placements = manifest(Path(folder))["placements"]
    return {
        tuple(sorted((p["width"], p["height"]))) for p in placements if p["component"] == component
    }
