"""Decides whether a list may be edited, and whether an edit has given what was meant.

A file is edited only if each of its entries is understood. So an error of syntax, encoding or
headings, an unknown or repeated key, or a repeated id stops every edit of that list, and so does
any error in pack.yaml. An error in a value (an unknown word, a count that is no number, a missing
picture) stops none: it stays as it is until that value is set or its entry is removed.

No edit may add an error to the pack's lists, other than that the list is now empty.
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath

from generator.findings import Finding, XenodeckError, quoted
from generator.packs.editing.entries import Entry, filled, values_of
from generator.packs.editing.planned import Reading
from generator.packs.fields import ListFile
from generator.packs.listing import Listing

_NOT_UNDERSTOOD = ("duplicate-id", "duplicate-key", "unknown-key")


def check_editable(reading: Reading, file: ListFile) -> None:
    """Raise XenodeckError, with the finding, if the list has an error that stops every edit."""
    listing = reading.listings[file.stem]
    own = listing.source.label if listing.source else ""

    def stops(error: Finding) -> bool:
        stem = PurePath(error.file).name.casefold().partition(".")[0]
        if error.file == own and (error.code in _NOT_UNDERSTOOD or not listing.is_complete):
            return True
        return stem == "pack" or (stem == file.stem and not listing.is_complete)

    if error := next(filter(stops, reading.errors), None):
        raise XenodeckError(f"Nothing was changed. Mend this in the file first: {error}")


def check_no_new_error(before: Reading, after: Reading, name: str) -> None:
    """Raise XenodeckError if the edit of the file `name` would bring an error."""
    # Errors in one list may hide those of another, which then show once it is mended.
    was_faulty = any(error.file == name for error in before.errors)
    errors = [
        e for e in after.errors if e.code != "empty-list" and (e.file == name or not was_faulty)
    ]
    added = Counter(error.code for error in errors) - Counter(e.code for e in before.errors)
    known = {error.message for error in before.errors}
    if new := sorted((e for e in errors if e.code in added), key=lambda e: e.message in known):
        place = "" if new[0].file == name else f" in {new[0].file}"
        raise XenodeckError(
            f"Nothing was changed, since it would give an error{place}: {new[0].message}"
        )


def misread_entry(entries: Sequence[Entry], found: Listing, file: ListFile) -> str:
    """Say how the file that is read back differs from its entries, if it does."""
    if len(found.items) != len(entries):
        return f"a row would be taken for a {file.noun} that is none, or the other way round"
    for entry, item in zip(entries, found.items, strict=True):
        read = values_of(item, file.named_by)
        if read != entry.values and (read := filled(read)) != (meant := filled(entry.values)):
            name = next(name for name in (*meant, *read) if meant.get(name) != read.get(name))
            return f"the {name} of {quoted(entry.id)} would not be read as it is meant"
    return ""


def misread_order(
    entries: Sequence[Entry], keys: Sequence[str], found: Listing, file: ListFile
) -> str:
    """Say so if the whole list, with what it inherits, does not have these keys in this order."""
    new_keys = {e.key: found.own_ids.get(at, "").casefold() for at, e in enumerate(entries)}
    if [new_keys.get(key, key) for key in keys] != list(found.values):
        return f"other {file.noun}s would change or move too"
    return ""
