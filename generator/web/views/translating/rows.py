"""Describes a pack's languages, and the texts of one, for the page."""

from collections.abc import Iterable
from typing import Any

from generator.findings import PackError, Report
from generator.i18n.catalogue import CREDIT, UNSURE, catalogue_files
from generator.i18n.exchange import Row
from generator.i18n.messages import form_examples
from generator.i18n.segments import WORDINGS, Segments
from generator.packs.tags import is_right_to_left, standard_tag
from generator.services.text_places import Place
from generator.web.calls import Call
from generator.web.choices import translated_tags
from generator.web.language_names import english_name
from generator.web.snapshot import Snapshot
from generator.web.views.translating.fitting import fault_of
from generator.web.views.translating.language import Language, language_of, tag_of
from generator.workers.progress import Progress

_TITLE, _NO_PIECE = "Title and credits", "Bookmarks and other short texts"
_EXAMPLES = 4


def languages(snapshot: Snapshot) -> object:
    """The languages that can be edited. A pack's own is one, for the built-in English strings."""
    pack = snapshot.pack
    files = catalogue_files(pack.folders[0], Report())
    own = {tag for tag, file in files.items() if not file.bundled}
    tags = translated_tags(pack) | ({pack.language} - {"en"})
    listed = [{"tag": tag, "name": english_name(tag), "is_own": tag in own} for tag in tags]
    return {"languages": sorted(listed, key=lambda language: str(language["name"]))}


def listing(call: Call, progress: Progress) -> object:
    """Every text that needs a translation, by group; or else the errors of the language's file."""
    try:
        language = language_of(call)
    except PackError as error:
        return {"language": tag_of(call), "findings": error.findings}
    status, pack, sources = language.status, language.pack, language.translation.sources

    def needs_translation(row: Row) -> bool:
        written_in = row.key in sources and pack.language_of(sources[row.key].where)
        return not written_in or standard_tag(written_in) != standard_tag(language.tag)

    rows = []
    for row in filter(needs_translation, status.rows):
        progress("", 0, 0)  # the card of the next text goes first
        rows.append(_described(language, row))
    return {
        "language": language.tag,
        "direction": "rtl" if is_right_to_left(language.tag) else "ltr",
        "total": status.total,
        "done": status.done,
        "rows": _grouped(rows, language.survey.places),
    }


def _grouped(rows: list[dict[str, Any]], printed: Iterable[str]) -> list[dict[str, Any]]:
    """Put the pack's own texts first, and the strings in the order in which they are `printed`."""
    order = {key: at for at, key in enumerate(printed)}

    def rank(row: dict[str, Any]) -> tuple[bool, int]:
        is_string = row["key"].startswith("strings.")
        is_last = row["is_optional"] and row["key"] != CREDIT
        return is_last, order.get(row["key"], len(order)) if is_string else -1

    groups: dict[str, list[dict[str, Any]]] = {}
    for row in sorted(rows, key=rank):
        groups.setdefault(row["group"], []).append(row)
    return [row for group in groups.values() for row in group]


def _described(language: Language, row: Row) -> dict[str, Any]:
    """One text, with its fields. See `TextRow` in page/views/translate/types.d.ts."""
    segments, places = language.segments(row), language.places(row.key)
    text = language.translation.texts.get(row.key)
    is_unfinished = row.status == UNSURE and not segments.is_finished
    return {
        "key": row.key,
        "group": _group(language, row.key, places),
        "source": row.source,
        "translation": row.translation,
        "note": row.note.strip(),
        "status": "unfinished" if is_unfinished else row.status,
        "is_optional": row.key == CREDIT or bool(text and text.optional),
        "earlier_source": language.earlier_source(row.key) if row.status == "stale" else "",
        "fault": fault_of(language, row, segments),
        "places": [_label(language, place) for place in places],
        **fields_of(segments, language.tag),
    }


def fields_of(segments: Segments, tag: str) -> dict[str, Any]:
    """The `segments` of a text, and the forms of its `plurals`."""
    return {
        "segments": [
            {"name": str(at), "mark": one.lead.strip(), "source": one.source, "text": one.text}
            for at, one in enumerate(segments.segments)
        ],
        "plurals": [
            [
                {"name": f"{at}.{name}", "text": text, "source": segments.source_form(at, name)}
                | {"label": _numbers(name, list(forms) == WORDINGS, tag)}
                for name, text in forms.items()
            ]
            for at, (_, forms) in enumerate(segments.plurals, 1)
        ],
    }


def _numbers(form: str, is_wording: bool, tag: str) -> str:
    """Say which numbers take a plural form."""
    if is_wording:
        return "For several" if form == "other" else "For one"
    if form.startswith("="):
        return f"For {form[1:]}"
    if not (numbers := form_examples(tag).get(form)):
        return "For 0" if form == "zero" else "For any other number"
    more = "…" if len(numbers) > _EXAMPLES else ""
    return f"For {', '.join(map(str, numbers[:_EXAMPLES]))}{more}"


def _group(language: Language, key: str, places: list[Place]) -> str:
    section = key.partition(".")[0]
    if key in (CREDIT, "pack.name", "pack.credits"):
        return _TITLE
    if section != "strings":
        return "Rules" if section == "pack" else section.capitalize()
    if not places:
        return _NO_PIECE
    is_page = places[0].step == places[0].layout == "rules"
    return _label(language, places[0]) if is_page else _kind(language, places[0])


def _kind(language: Language, place: Place) -> str:
    """Name the kind of piece, in the source's language."""
    layout = place.layout.rstrip("-.0123456789")  # an earlier release's has its version
    name = language.translation.sources.get(f"strings.{layout.replace('-', '_')}_name")
    return name or layout.capitalize()


def _label(language: Language, place: Place) -> str:
    """Name a face too, if its kind of piece has several with text."""
    if len(language.faces_by_layout[place.layout]) == 1:
        return _kind(language, place)
    title = language.translation.sources.get(f"strings.{place.face}_title")
    return f"{_kind(language, place)}: {title or place.face.replace('_', ' ')}"
