"""Lets the user confirm the guessed encoding of a table, with a button beside its warning."""

import re

from generator.findings import Finding
from generator.packs.editing.yaml_file import YamlFile
from generator.web.calls import Call, Saved
from generator.web.tabs import Remedy

EDIT = "confirm_encoding"


def _guess(finding: Finding) -> str:
    """The encoding that a finding says was guessed, or "" for any other finding."""
    named = re.search(r"was read as ([\w-]+)", finding.message)
    return named[1] if named and finding.code == "guessed-encoding" else ""


def remedy(finding: Finding) -> Remedy | None:
    """Offer the button."""
    if not _guess(finding):
        return None
    reading = finding.message.rpartition(". Save it as")[0]
    message = f'{reading}. If its letters look wrong, save it as "CSV UTF-8".'
    return Remedy("The letters look right", message, EDIT)


def confirm(call: Call) -> Saved:
    """State the guessed encoding in pack.yaml."""
    if guess := next(filter(None, map(_guess, call.snapshot.findings_of_reading)), ""):
        with YamlFile(call.draft, "pack.yaml", empty={}) as settings:
            settings.tree["encoding"] = guess
    return Saved("Confirm the table's letters")
