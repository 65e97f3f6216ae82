"""Finds the boards that a printed kit lacks: new languages, and those whose words have changed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from generator.findings import as_user_errors
from generator.games.contact.adding.part import Part
from generator.games.contact.adding.record import language_entries
from generator.games.contact.files.content import Content
from generator.games.contact.model import Language
from generator.games.contact.scripts.continuing import continue_languages, with_words
from generator.games.contact.scripts.languages import STYLES
from generator.games.shared.numbering import in_groups, listed
from generator.kit_record import Cards
from generator.workers.pool import WorkerPool


def glyphs_by_id(language: Language, content: Content) -> dict[str, str]:
    """The language's symbols, by the ids that the pack now has for their words."""
    find = content.vocabulary.find
    return {str(find(word) or word): path for word, path in language.glyphs.items()}


def with_todays_words(
    old: Sequence[Language], content: Content, pool: WorkerPool
) -> list[Language]:
    """Give the kit's languages the pack's words. Each keeps its symbols, and gets any it lacks."""
    words = [str(word) for word in content.vocabulary.ids]
    renamed = [replace(one, glyphs=glyphs_by_id(one, content)) for one in old]
    is_slow = any(word not in one.glyphs for one in renamed for word in words)
    with as_user_errors():
        return list((pool.map if is_slow else map)(partial(with_words, words=words), renamed))


def with_own_languages(
    old: Sequence[Language], own: Sequence[Language]
) -> tuple[list[Language], list[str], list[Language]]:
    """Return the kit's languages as the pack has them, the ids of the changed, and the pack's rest.

    The pack's own languages count only if the kit was printed from them.
    """
    by_id = {one.id: one for one in own}
    pairs = [(one, by_id.pop(one.id, None)) for one in old]
    if not any(new and one.glyphs.items() & new.glyphs.items() for one, new in pairs):
        return list(old), [], []
    changed = [one.id for one, new in pairs if new and _is_redrawn(one, new)]
    return [new or one for one, new in pairs], changed, list(by_id.values())


def _is_redrawn(old: Language, new: Language) -> bool:
    shared = old.glyphs.keys() & new.glyphs.keys()
    return old.name != new.name or any(old.glyphs[word] != new.glyphs[word] for word in shared)


def further_languages(
    kit: Sequence[Language], count: int, seeds: tuple[int, int], style: str | None, pool: WorkerPool
) -> list[Language]:
    """Generate languages. A kit in one style keeps it. `seeds` are this run's and the kit's."""
    if count <= 0:
        return []
    if not style and len(kit) > 1 and {one.style for one in kit} == {kit[0].style}:
        style = kit[0].style if kit[0].style in STYLES else None
    words = [str(word) for word in kit[0].glyphs]
    with as_user_errors():
        return continue_languages(kit, words, count, *seeds, style, pool.map)


def add_boards(
    old: Cards,
    kit: Sequence[Language],
    changed: Sequence[str],
    new: Sequence[Language],
    words: Mapping[str, str],
    reprint: bool,
) -> tuple[Part, Cards]:
    """Return the language boards to print, and all boards of the kit as they then are."""
    by_id, part = {one.id: one for one in kit}, Part()
    for number, entries in old.items():
        board = tuple(by_id[entry.id] for entry in entries if entry.id in by_id)
        if board and language_entries(board, words) != entries:
            if reprint or any(one.id in changed for one in board):
                part.pieces[number] = board
                part.replaced.append(number)
            else:
                part.outdated.append(number)
    part.pieces |= enumerate(in_groups(new, 2), max(old, default=0) + 1)
    if new:
        part.notes.append(f"New languages: {listed([one.id for one in new])}.")
    if changed:
        part.notes.append(f"Changed languages, to replace the old: {listed(changed)}.")
    return part, old | {n: language_entries(board, words) for n, board in part.pieces.items()}


def word_changes(old: Mapping[str, str], now: Mapping[str, str]) -> list[str]:
    """Say how the words differ, if they do. An old word's name is empty if it is not known."""
    renamed = [word for word in old if now.get(word, old[word]) != old[word]]
    kinds = {
        "new": [name for word, name in now.items() if word not in old],
        "gone": [name or word for word, name in old.items() if word not in now],
        "renamed": [f"{old[word] or word} is now {now[word]}" for word in renamed],
    }
    parts = [f"{kind}: {listed(names)}" for kind, names in kinds.items() if names]
    return [f"The words have changed ({'; '.join(parts)})."] if parts else []
