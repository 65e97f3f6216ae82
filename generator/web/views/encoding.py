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
    return Remedy("The letters look right", EDIT) if _guess(finding) else None


def confirm(call: Call) -> Saved:
    """State the guessed encoding in pack.yaml."""
    if guess := next(filter(None, map(_guess, call.snapshot.findings_of_reading)), ""):
        with YamlFile(call.draft, "pack.yaml", empty={}) as settings:
            settings.tree["encoding"] = guess
    return Saved("Confirm the table's letters")
