"""Checks translations: one while it is typed, on the face that prints it, and all in a job."""

from collections import defaultdict
from typing import Any

from generator.findings import Finding, quoted
from generator.i18n.exchange import Row
from generator.i18n.segments import Segments
from generator.i18n.translator import translation_fault
from generator.imposition.pieces import Piece
from generator.services.proofs import proof, proof_options
from generator.text.icons import ICON
from generator.web.cache import CachingGallery
from generator.web.calls import Call
from generator.web.tiles import faces_of
from generator.web.views.translating.language import Language, language_of
from generator.workers.progress import Progress


def draw(call: Call) -> object:
    """Draw the face at `place` among those of the text `key`, with its `fields` as typed."""
    language, snapshot = language_of(call), call.snapshot
    row = language.row(call.given.text("key"))
    segments = language.segments(row, call.given.texts_by_name("fields"))
    text = "" if segments.is_empty else segments.joined(gaps_from_source=True)
    drawn: dict[str, Any] = {"key": row.key, "text": text, "face": None, "errors": []}
    if places := language.places(row.key):
        place = places[call.given.integer("place", 0) % len(places)]

        def new_gallery(*settings: Any) -> CachingGallery:
            folders, fonts, report, _ = settings
            return CachingGallery(folders, fonts, report, snapshot.cache)

        draft = language.translation.with_text(row.key, text)
        face, errors = language.proofreader.draw(place, draft, new_gallery)
        if face:
            piece = Piece(place.piece, place.step, face)
            _, printing = proof_options(language.pack, language.tag)
            if piece.size == printing.page:  # a page has margins
                piece = piece.padded_to(printing.paper)
            drawn["face"] = faces_of(piece, [f"The piece with {quoted(row.source)}"], snapshot)[0]
        drawn["errors"] = [_described(error) for error in errors]
    return drawn | {"fault": fault_of(language, row, segments)}


def check_all(call: Call, progress: Progress) -> object:
    """List what would stop a build, by key, with the translation that it was found in."""
    language, errors = language_of(call), defaultdict(list)
    own, generators = language.translation.own, call.snapshot.cache.generators
    for error in proof(language.pack, language.tag, own, progress, generators).errors:
        errors[error.key].append(_described(error))
    rows = (row for row in language.status.rows if row.key in errors)
    found = {row.key: {"text": row.translation, "errors": errors[row.key]} for row in rows}
    return {"language": language.tag, "verdicts": found}


def fault_of(language: Language, row: Row, segments: Segments) -> str:
    """Say what is wrong with a translation's placeholders or markup, if anything."""
    source = language.translation.sources.get(row.key)
    if source is None or segments.is_empty:
        return ""
    text = segments.joined(gaps_from_source=True)
    text = language.translation.translator.with_team_names(text, language.tag, source)
    if fault := translation_fault(row.key, source, text, language.tag):
        for at, plural in enumerate(segments.source_plurals, 1):
            fault = fault.replace(f"{{{plural.number}}} is missing", f"{{{at}}} is missing")
        return f"This is not printed, since {fault}."
    if lost := [icon for icon in ICON.findall(source) if f":{icon}:" not in text]:
        return f"The icon :{lost[0]}: is missing; copy it from the source."
    if any(field.count("**") % 2 for field in segments.fields().values()) and "**" in source:
        return "A ** has no partner; put one pair on each side of the bold words."
    if row.key.startswith("words."):
        words = (other for other in language.status.rows if other.key.startswith("words."))
        for other in words:
            if other.key != row.key and other.translation.casefold() == text.casefold():
                return f"{quoted(other.source)} has the same translation; all words must differ."
    return ""


def _described(error: Finding) -> dict[str, str]:
    """The page shows the piece, and so needs no id for it."""
    message = error.message.replace(f" on {error.piece}", "") if error.piece else error.message
    return {"key": error.key, "code": error.code, "message": message}
