"""A pack -> every text of it that can be translated, with a note for the translator."""

from fnmatch import fnmatchcase
from typing import NamedTuple

from generator import bundled
from generator.draw.templates import merged_files, template_folders
from generator.findings import Report
from generator.games.contact.files.content import Content, read_content
from generator.packs.folder import Folder
from generator.packs.nodes import Text
from generator.packs.pack import Pack

LAYOUTS = Folder(bundled.TEMPLATES / "contact", "templates/contact/")
PRESS_LAYOUTS = Folder(bundled.TEMPLATES / "press", "templates/press/")


class SourceText(NamedTuple):
    """An `optional` one is not missed when it has no translation."""

    text: Text
    note: str
    optional: bool = False


def source_texts(content: Content, report: Report) -> dict[str, SourceText]:
    pack = content.pack
    texts = {}
    if pack.name != pack.id:
        texts["pack.name"] = SourceText(pack.name, "The title, on the cover and the box.")
    if pack.credits:
        texts["pack.credits"] = SourceText(pack.credits[0], "The pack's credits, on the cover.")
    for word in content.vocabulary.words:
        fitting = [t.name for card in content.cards for t in card if word.id in t.traits][:4]
        examples = f"True of: {', '.join(fitting)}." if fitting else ""
        note = (
            "A word of the alien languages; it must differ from all others.",
            word.note,
            examples,
        )
        texts[f"words.{word.id}"] = SourceText(word.name, " ".join(filter(None, note)))
    for thing in (thing for card in content.cards for thing in card):
        traits = f"It is: {', '.join(sorted(thing.traits))}." if thing.traits else ""
        note = ("The name on an object card.", thing.note, traits)
        texts[f"objects.{thing.id}"] = SourceText(thing.name, " ".join(filter(None, note)))
    folders = template_folders(pack.folders, (LAYOUTS, PRESS_LAYOUTS), report)
    notes = merged_files(folders, "string-notes", report)
    for key, text in merged_files(folders, "strings", report).items():
        if isinstance(text, Text):
            fitting = [
                note
                for pattern, note in notes.items()
                if isinstance(note, Text) and fnmatchcase(key, pattern)
            ]
            texts[f"strings.{key}"] = SourceText(text, " ".join(fitting))
    for word in content.vocabulary.words:
        hint = "Not printed. If your script has no alphabetical order, spell how the word is read."
        texts[f"readings.{word.id}"] = SourceText(word.name, hint, optional=True)
    return texts


def sources_of(pack: Pack) -> dict[str, str]:
    """For a parent, whose faults are reported elsewhere or do not matter to its child."""
    unheard = Report()
    texts = source_texts(read_content(pack, unheard, written=False), unheard)
    return {key: source.text for key, source in texts.items()}
