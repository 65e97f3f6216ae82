"""Finds out what the cards of release 0.1 show, since its manifests do not say.

The pack's cards are drawn in the kit's look, and compared with those in the kit's PDF.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from operator import sub
from statistics import median

from generator.findings import Fault
from generator.games.tools import Tools
from generator.images.loading import load_images
from generator.imposition.documents import impose
from generator.imposition.pieces import Piece
from generator.kit_record import Cards, EarlierKit, Entry, PlacedFace, piece_id
from generator.options import PrintOptions
from generator.packs.folder import Folder
from generator.preflight.face_reader import SeenFace, read_faces
from generator.workers.pool import UNTRUSTED_LIMITS, LimitExceeded, WorkerPool
from generator.workers.progress import no_progress
from generator.writers.files import write_pdfs
from generator.writers.manifests import checksum

_SIDES = ("front", "back")
# Of 255, in any pixel of a thumbnail. One face differs from itself by up to half as much when it
# lies elsewhere on a page, and two of the built-in pictures differ by over 45.
_MAX_DIFFERENCE = 30
Spot = tuple[int, str]  # a piece's number, and a side


def printed_faces(
    earlier: EarlierKit, component: str, pool: WorkerPool
) -> dict[Spot, SeenFace] | None:
    """Read a component's faces in the kit's PDFs. None if one is missing, changed or unreadable."""
    faces = {(f.number, f.side): f for f in earlier.faces[::-1] if f.component == component}
    seen: dict[Spot, SeenFace] = {}
    for name in sorted({face.file for face in faces.values()}):
        try:
            source = Folder(earlier.folder.resolve()).find(name)
            if source is None or checksum(pdf := source.read_bytes()) != earlier.checksums.get(
                name
            ):
                return None
            in_file = [face for face in faces.values() if face.file == name]
            found = pool.submit_limited(UNTRUSTED_LIMITS, read_faces, pdf, in_file).result()
        except (Fault, LimitExceeded):
            return None
        if found is None:
            return None
        seen |= {(face.number, face.side): one for face, one in found.items()}
    return dict(sorted(seen.items(), key=lambda item: (item[0][0], item[0][1] != "front")))


def recognise_cards(
    earlier: EarlierKit, pieces: Sequence[Piece], entries: Cards, before: Tools, pool: WorkerPool
) -> tuple[Cards, list[str]]:
    """Return the kit's cards, and notes. `pieces` are the pack's cards, which show `entries`.

    A face whose text is none of the pack's gets no id, and one with another picture no checksum.
    """
    component = pieces[0].component
    old = printed_faces(earlier, component, pool)
    if old is None or before.report.error_count:
        cards = {
            number: entries[number] for number in earlier.numbers(component) if number in entries
        }
        note = (
            f"{earlier.folder} is from release 0.1, and has no PDF that shows its cards. They are "
            "taken to be the pack's first ones, unchanged; print any others with --cards."
        )
        return cards, [note]
    today = _drawn_faces(pieces, entries, before)
    sides = _SIDES[: max(map(len, entries.values()))]
    old = {
        at: f for at, f in old.items() if at[1] == "front" or (at[1] in sides and f.text.strip())
    }
    matches = _match(old, today)
    differences = {spot: _difference(old[spot], today[new]) for spot, new in matches.items()}
    changed = {spot for spot in matches if differences[spot] > _MAX_DIFFERENCE}
    notes = []
    if len(matches) > 2 and median(differences.values()) > _MAX_DIFFERENCE / 2:
        changed = set()
        notes.append(
            f"Most cards in {earlier.folder} look different from the pack's, so only their text is "
            "compared. Print a card whose picture has changed with --cards."
        )
    cards = defaultdict(tuple)
    for spot, face in old.items():
        if new := matches.get(spot):
            entry = entries[new[0]][_SIDES.index(new[1])]
            cards[spot[0]] += (entry._replace(checksum="") if spot in changed else entry,)
        else:
            cards[spot[0]] += (Entry("", _name_on(face) or piece_id(component, spot[0]), ""),)
    return dict(cards), notes


def letters_of(text: str) -> str:
    """Return a text without what depends on its setting: case, spaces, hyphens and ligatures."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    return "".join(c for c in plain if unicodedata.category(c)[0] not in "CZM" and c not in "-‐")


def _drawn_faces(pieces: Sequence[Piece], entries: Cards, before: Tools) -> dict[Spot, SeenFace]:
    """Write the faces that have an entry into a PDF, and read them back."""
    numbers = {piece_id(pieces[0].component, number): number for number in entries}
    printing = PrintOptions(layout="cards", bleed=0)
    (document,) = impose(pieces, "cards", printing, before.labels).documents
    faces = [
        PlacedFace(piece.component, numbers[piece.id], side, "", page_number, box, rotation)
        for page_number, page in enumerate(document.pages, 1)
        for piece, side, box, rotation in page.placements
        if side in _SIDES[: len(entries[numbers[piece.id]])]
    ]
    load_images((page.drawing for page in document.pages), workers=1)
    ((_, pdf),) = write_pdfs([document], ["pdf"], no_progress)
    return {(face.number, face.side): one for face, one in (read_faces(pdf, faces) or {}).items()}


def _match(old: dict[Spot, SeenFace], today: dict[Spot, SeenFace]) -> dict[Spot, Spot]:
    """Pair faces with the same letters: first those that look alike, and then the rest."""

    def key(face: SeenFace) -> str:
        return "".join(sorted(letters_of(face.text)))  # pdfium's order depends on the rotation

    unmatched, matches = defaultdict[str, list[Spot]](list), {}
    for spot, face in today.items():
        unmatched[key(face)].append(spot)
    for allowed in (_MAX_DIFFERENCE, 255):
        for spot in [spot for spot in old if spot not in matches]:
            spots = unmatched[key(old[spot])]
            fitting = (s for s in spots if _difference(old[spot], today[s]) <= allowed)
            if found := next(fitting, None):
                matches[spot] = found
                spots.remove(found)
    return matches


def _difference(first: SeenFace, second: SeenFace) -> int:
    return int(max(map(abs, map(sub, first.thumbnail, second.thumbnail))))


def _name_on(face: SeenFace) -> str:
    lines = (line.strip() for line in face.text.splitlines())
    return next((line for line in lines if any(map(str.isalpha, line))), "")
