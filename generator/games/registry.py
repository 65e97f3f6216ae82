"""A pack -> its game, and every text of it that can be translated."""

import os
from fnmatch import fnmatchcase
from importlib import import_module
from typing import Any

from generator.draw.templates import merged_files, template_folders
from generator.findings import Report
from generator.games.base import PRESS_LAYOUTS, Game, SourceText
from generator.games.contact.files.content import SETTINGS
from generator.packs.nodes import Text
from generator.packs.pack import Pack, open_pack


def open_any_pack(name: str | os.PathLike[str] | None, report: Report) -> Pack:
    return open_pack(name, SETTINGS, report)


def game_of(pack: Pack) -> Game:
    game: Game = import_module(f"generator.games.{pack.game}.game").GAME
    return game


def source_texts(pack: Pack, content: Any, report: Report) -> dict[str, SourceText]:
    game, texts = game_of(pack), {}
    if pack.name != pack.id:
        texts["pack.name"] = SourceText(pack.name, "The title of the game.")
    if pack.credits:
        texts["pack.credits"] = SourceText(pack.credits[0], "The pack's credits.")
    texts |= game.texts(content)
    folders = template_folders(pack.folders, (game.layouts, PRESS_LAYOUTS), report)
    notes = merged_files(folders, "string-notes", report)
    for key, text in merged_files(folders, "strings", report).items():
        if isinstance(text, Text):
            fitting = (note for pattern, note in notes.items() if fnmatchcase(key, pattern))
            texts[f"strings.{key}"] = SourceText(
                text, " ".join(n for n in fitting if isinstance(n, Text))
            )
    return dict(sorted(texts.items(), key=lambda entry: entry[1].optional))


def sources_of(pack: Pack) -> dict[str, str]:
    """For a parent, whose faults are reported elsewhere or do not matter to its child."""
    unheard = Report()
    texts = source_texts(pack, game_of(pack).read(pack, unheard), unheard)
    return {key: source.text for key, source in texts.items()}
