"""Plans how a language or task card is kept in the pack's languages.yaml or tasks.yaml.

That file is the whole deck. So the first keep writes the rest of the deck too, as spares, and each
later keep takes the place of a spare. What the user wrote or kept is never replaced.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

import yaml

from generator.findings import XenodeckError
from generator.games.contact.files.languages import languages_yaml
from generator.games.contact.files.tasks import tasks_yaml
from generator.games.contact.model import Language, TaskCard
from generator.games.contact.tasks.flaws import deck_flaws
from generator.games.contact.views import decks
from generator.games.contact.views.decks import Entry, handle_of, title_of
from generator.packs.yaml_editor import YamlDocument, decode, encode_like, parse, split_lines
from generator.web.calls import Call, Saved


def keep(deck: str, call: Call) -> Saved:
    """Keep the entry with the given `handle`. Raises XenodeckError if it cannot be kept."""
    snapshot, handle = call.snapshot, call.given.text("handle")
    if not snapshot.is_good((deck,)):
        raise XenodeckError("Nothing was kept. Mend the pack's errors first.")
    pack, entries = snapshot.pack, decks.entries_of(deck, snapshot)
    liked = _find(handle, entries)
    liked = liked or _find(handle, decks.entries_of(deck, decks.without_file(deck, snapshot)))
    if liked is None:
        raise XenodeckError("Nothing was kept, since the pack has just changed. Try again.")
    path, old = decks.deck_file(deck, pack)
    if old is None:
        whole, message = _whole_deck(deck, entries, liked)
        call.draft.write(path.name, whole)
        return Saved(f"Keep {title_of(liked)}", message)
    spares = decks.find_spares(old)
    if liked in entries:
        index, message = entries.index(liked), "It is a spare no longer."
        if index not in spares:
            raise XenodeckError(f"{title_of(liked)} is kept already.")
    elif spares:
        index = _most_similar(entries, list(spares), liked)
        liked = replace(liked, id=entries[index].id)
        message = f"It takes the place of the spare that was number {liked.id}."
    else:
        index, taken = len(entries), {entry.id for entry in entries}
        liked = replace(liked, id=next(str(n) for n in count(index + 1) if str(n) not in taken))
        message = f"It is added as number {liked.id}, and the others stay as they were."
    new = _with_entry(old, index, spares.get(index), liked)
    if new is None:
        raise XenodeckError(
            f"Nothing was changed: {path.name} is laid out so that adding to it is not safe. "
            'Write it as a plain list, with each entry starting "- id:" on a new line.'
        )
    if _count_flaws(entries, index, liked):
        message += " Cards from different seeds are less evenly balanced; the warnings say where."
    if not path.exists():
        message += " The file starts as a copy of the parent pack's, which is unchanged."
    call.draft.write(path.name, new)
    return Saved(f"Keep {title_of(liked)}", f"{title_of(liked)} is kept in {path.name}. {message}")


def _find(handle: str, entries: Sequence[Entry]) -> Entry | None:
    return next((entry for entry in entries if handle_of(entry) == handle), None)


def _yaml_of(entry: Entry) -> tuple[str, str]:
    """The comment that heads the entry's kind of file, and the entry as a list of one."""
    text = languages_yaml([entry]) if isinstance(entry, Language) else tasks_yaml([entry])
    heading, _, body = text.partition("\n")
    return f"{heading}\n", body


def _whole_deck(deck: str, entries: Sequence[Entry], liked: Entry) -> tuple[bytes, str]:
    text = _yaml_of(liked)[0]
    for entry in entries:
        body = _yaml_of(entry)[1]
        text += body if entry == liked else f"{decks.spare_mark(body.splitlines())}\n{body}"
    message = (
        f"{title_of(liked)} is kept in {deck}.yaml, so every build prints it. The other "
        f"{len(entries) - 1} are written there too, as spares, so that the deck stays whole. "
        "Try another seed: each one that you keep takes the place of a spare."
    )
    if deck == "languages":
        message += " From now on, a word that you add or remove must be changed in that file too."
    return text.encode("utf-8"), message


def _count_flaws(entries: Sequence[Entry], index: int, liked: Entry) -> int:
    """Count the flaws in a deck of task cards, once `liked` is at this index."""
    cards = [e for e in (*entries[:index], liked, *entries[index + 1 :]) if isinstance(e, TaskCard)]
    return len(deck_flaws(cards)) if cards else 0


def _most_similar(entries: Sequence[Entry], spares: Sequence[int], liked: Any) -> int:
    """Find the spare most like the new entry, so that the mix of styles or colours stays."""

    def difference(index: int) -> tuple[int, ...]:
        spare = entries[index]
        if isinstance(spare, Language):
            return spare.name != liked.name, spare.style != liked.style, -index
        cells = zip("".join(spare.faces.values()), "".join(liked.faces.values()), strict=False)
        return _count_flaws(entries, index, liked), sum(old != new for old, new in cells)

    return min(spares, key=difference)


def _with_entry(old: bytes, index: int, spare: range | None, entry: Entry) -> bytes | None:
    """Put the entry in the place of a spare, or at the end. None if anything else would change."""
    lines, body = split_lines(decode(old)), _yaml_of(entry)[1]
    place = spare or range(len(lines), len(lines))
    before, after = "".join(lines[: place.start]), "".join(lines[place.stop :])
    without_mark = "".join(lines[: place.start] + lines[place.start + 1 :])
    with suppress(ValueError, yaml.YAMLError):
        document, (item,) = YamlDocument(encode_like(old, without_mark)), parse(body)
        if spare:
            _overwrite(document.tree[index], item)
        else:
            document.append(item)
        new = document.to_bytes()
        text, expected = decode(new), _read(decode(old))
        expected[index : index + 1] = _read(body)
        if text.startswith(before) and text.endswith(after) and _read(text) == expected:
            return new
    return None


def _overwrite(old: dict[str, Any], new: dict[str, Any]) -> None:
    """Change a mapping in place, since ruamel.yaml keeps the comments after it on its last key."""
    for key in old.keys() - new.keys():
        del old[key]
    for key, value in new.items():
        if isinstance(value, dict):
            _overwrite(old[key], value)
        else:
            old[key] = value


def _read(text: str) -> Any:
    """Read YAML as a build does: with another parser than the editor's, and each value as text."""
    return yaml.load(text, yaml.BaseLoader)
