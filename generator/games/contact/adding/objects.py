"""Finds the object cards that a printed kit lacks, each with its right other side."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from generator.findings import counted
from generator.games.contact.adding.part import Part
from generator.games.contact.adding.record import object_entries
from generator.games.contact.adding.redrawn import is_only_redrawn
from generator.games.contact.files.content import Content
from generator.games.contact.files.objects import Card, Thing
from generator.games.contact.picking.subset import best_cards
from generator.games.contact.simulate import object_deck
from generator.games.shared.numbering import in_groups, listed
from generator.games.shared.streams import stream
from generator.games.tools import Tools
from generator.kit_record import Cards, Entry


def add_objects(
    content: Content, old: Cards, left_out: Collection[str], more: int, before: Tools
) -> tuple[Part, Cards]:
    """Return the cards to print, and all cards of the kit. `more` are taken from those left out.

    An object stays on its card, wherever the pack has it now. A new one first takes the place of
    one that is gone, so that a renamed object costs one card and not two.
    """
    things = {str(thing.id): thing for thing in content.objects}
    printed = {entry.id for card in old.values() for entry in card}
    unprinted = [thing for thing in content.objects if thing.id not in printed]
    new = [thing for thing in unprinted if thing.id not in left_out]
    part, kit = Part(), dict(old)
    places = {number: [things.get(entry.id) for entry in card] for number, card in old.items()}
    sides = max(map(len, old.values() if len(old) > 1 else content.cards))
    if places and len(last := places[max(places)]) < sides:
        last.append(None)  # its plain back
    _fill_places(places, new, content.cards)
    for number, faces in places.items():
        card = tuple(thing for thing in faces if thing)
        now = _as_printed(card, old[number], before)
        if not card:
            part.removed += (entry.name for entry in kit.pop(number))
        elif not {entry.checksum for entry in now} <= {entry.checksum for entry in old[number]}:
            part.pieces[number] = card
            part.replaced.append(number)
        elif len(now) == len(old[number]):
            kit[number] = now  # at most an id has changed
    added = in_groups(new, sides)
    kept = [tuple(thing for thing in faces if thing) for faces in places.values() if any(faces)]
    spare = in_groups([thing for thing in unprinted if thing.id in left_out], sides)
    added += _best_further(content, [*kept, *added], spare, more)
    part.pieces |= enumerate(added, max(old, default=0) + 1)
    kit |= {number: object_entries(card, before) for number, card in part.pieces.items()}
    part.notes = _notes(part, old, kit, things)
    if older := [n for n in kit if _has_older_picture(kit[n], things, before)]:
        part.notes.append(
            f"xenodeck has new drawings for {counted(len(older), 'object card')} of your kit. "
            "The old cards play as well; for the new look, build again with --only objects."
        )
    if more > len(spare):
        part.notes.append("The pack has no further objects; add some to it for more cards.")
    return part, kit


def _as_printed(card: Sequence[Thing], old: Sequence[Entry], before: Tools) -> tuple[Entry, ...]:
    """What a card shows today, but with the printed picture where only ours has been redrawn."""
    return tuple(
        next(
            (one._replace(id=now.id) for one in old if is_only_redrawn(one, now, thing, before)),
            now,
        )
        for thing, now in zip(card, object_entries(card, before), strict=True)
    )


def _has_older_picture(card: Sequence[Entry], things: Mapping[str, Thing], before: Tools) -> bool:
    kept = [things[entry.id] for entry in card if entry.id in things]
    return _as_printed(kept, card, before) != object_entries(kept, before)


def _fill_places(
    places: dict[int, list[Thing | None]], new: list[Thing], pairs: Sequence[Card]
) -> None:
    """Move new objects into the empty places: first beside their partners in the pack."""
    partners = {a.id: b for pair in pairs if len(pair) == 2 for a, b in (pair, pair[::-1])}
    waiting = {thing.id: thing for thing in new}
    for faces in (faces for faces in places.values() if None in faces):
        partner = next((partners.get(thing.id) for thing in faces if thing), None)
        if partner and partner.id in waiting:
            faces[faces.index(None)] = waiting.pop(partner.id)
    for faces in places.values():
        while waiting and None in faces:
            faces[faces.index(None)] = waiting.pop(next(iter(waiting)))
    new[:] = waiting.values()


def _best_further(content: Content, kit: list[Card], spare: list[Card], count: int) -> list[Card]:
    """Choose the spare cards that play best with those of the kit."""
    if not 0 < count < len(spare):
        return spare[:count]
    deck = object_deck(replace(content, cards=(*kit, *spare)))
    places = best_cards(deck, len(kit) + count, range(len(kit)), stream(0, "more cards"))
    return [spare[place - len(kit)] for place in places[len(kit) :]]


def _notes(part: Part, old: Cards, kit: Cards, in_pack: Collection[str]) -> list[str]:
    def cards(numbers: Sequence[int], of: Cards) -> str:
        return listed([" + ".join(entry.name for entry in of[number]) for number in numbers])

    notes = []
    if added := [number for number in part.pieces if number not in old]:
        notes.append(f"New: {counted(len(added), 'object card')}: {cards(added, kit)}.")
    if changed := part.replaced:
        notes.append(f"Changed: {counted(len(changed), 'object card')}: {cards(changed, kit)}.")
    if gone := sorted({*part.replaced, *old.keys() - kit.keys()}):
        notes.append(f"Take out of your deck: {cards(gone, old)}.")
    if stale := [e.name for card in kit.values() for e in card if e.id not in in_pack]:
        notes.append(f"No longer in the pack, but kept for the card's other side: {listed(stale)}.")
    return notes
