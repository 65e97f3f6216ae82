"""Markdown -> headings, paragraphs and list items, with their bold and italic stretches."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token


class Stretch(NamedTuple):
    text: str
    bold: bool
    italic: bool


class Passage(NamedTuple):
    """`role` is h1 to h6, p or item. `marker` is an item's bullet or number."""

    role: str
    marker: str
    stretches: tuple[Stretch, ...]


@cache
def _parser() -> MarkdownIt:
    # All other syntax, HTML included, stays the text that it is.
    return MarkdownIt("zero").enable(["heading", "list", "emphasis", "escape", "newline"])


def parse_markdown(text: str) -> Iterator[Passage]:
    role, marker, list_depth = "p", "", 0
    for token in _parser().parse(text):
        if token.type == "list_item_open":
            marker = f"{token.info}." if token.info else "•"
            list_depth += 1
        elif token.type == "list_item_close":
            list_depth -= 1
        elif token.type in ("heading_open", "paragraph_open"):
            role = "item" if list_depth else token.tag
        elif token.type == "inline":
            yield Passage(role, marker, tuple(_stretches(token.children or [])))
            marker = ""


def _stretches(tokens: list[Token]) -> Iterator[Stretch]:
    depth = {"strong": 0, "em": 0}
    for token in tokens:
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif text := {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content):
            yield Stretch(text, depth["strong"] > 0, depth["em"] > 0)
