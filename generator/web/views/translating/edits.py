"""Starts a language, saves its texts and fonts, and exchanges its texts with a file."""

from generator.findings import PackError, Report, Where, XenodeckError, counted, quoted
from generator.i18n.catalogue import Catalogue
from generator.i18n.catalogue_editor import edited
from generator.i18n.exchange import SUFFIXES, read_rows, write_rows
from generator.i18n.merging import Merge
from generator.option_types import parse_choice
from generator.packs.tags import normal_tag, share_a_file
from generator.services.translate import status_of
from generator.services.translation_import import refuse_what_would_stop_a_build
from generator.text.font_files import read_typefaces
from generator.web.calls import Call, Download, Saved
from generator.web.choices import translated_tags
from generator.web.language_names import english_name
from generator.web.uploads import Upload
from generator.web.views.translating.language import Language, language_of, tag_of
from generator.web.views.translating.rows import fields_of
from generator.workers.progress import Progress

_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")


def start(call: Call) -> Saved:
    """Make the file of a `language`, unless the pack has that one. The result is its tag."""
    pack, tag = call.snapshot.pack, tag_of(call)
    title = f"Start a translation into {english_name(tag)}"
    if known := [other for other in sorted(translated_tags(pack)) if share_a_file(other, tag)]:
        return Saved(title, result=known[0])
    if tag == pack.language == "en":
        raise XenodeckError("The pack is written in English; choose another language.")
    _write(call, language_of(call), Catalogue())
    return Saved(title, result=tag)


def save(call: Call) -> Saved:
    """Change some `fields` of the text `key`, whose values the page has `shown`.

    Without any, it confirms a stale translation. The result is the text's new fields.
    """
    language, given = language_of(call), call.given
    row, typed = language.row(given.text("key")), given.texts_by_name("fields")
    found, segments = language.segments(row).fields(), language.segments(row, typed)
    what = f"The translation of {quoted(row.source)}"
    for name, shown in given.texts_by_name("shown").items():
        if name in typed and found[name] != shown.strip():
            call.draft.expect(what, shown, found[name], typed[name])
    text = "" if segments.is_empty else segments.joined()
    _write(call, language, language.translation.with_text(row.key, text, segments.is_finished))
    title = f"{'Translate' if typed else 'Confirm'} {quoted(' '.join(row.source.split()))}"
    return Saved(title, result=fields_of(segments, language.tag))


def export_file(call: Call, progress: Progress) -> Download:
    """Make the file of `translate export`, with this `suffix`."""
    tag, suffix = tag_of(call), parse_choice("format", call.given.text("suffix"), SUFFIXES)
    rows = status_of(call.snapshot.pack_name, tag).rows
    return Download(tag + suffix, write_rows(rows, suffix, f"xenodeck {tag}"))


def import_file(call: Call) -> Saved:
    """Merge an uploaded `file` into a `language`, with the checks of `translate import`."""
    language, upload = language_of(call), call.given.upload("file")
    name = upload.stem + upload.suffix
    try:
        merge = _merged(language, upload)
    except PackError as error:
        errors = [found for found in error.findings if found.severity == "error"]
        first = f"{errors[0].file}:{errors[0].line}: {errors[0].message}"
        count = counted(len(errors), "error")
        raise XenodeckError(f"Nothing was imported, because of {count}. {first}") from error
    if merge.catalogue != language.translation.own:
        _write(call, language, merge.catalogue)
    counts = f"{counted(merge.added, 'text')} added, {len(merge.replaced)} changed"
    not_done = f", {merge.unsure} not done" if merge.unsure else ""
    return Saved(f"Import {name}", f"{name}: {counts}{not_done}.")


def _merged(language: Language, upload: Upload) -> Merge:
    with upload.as_file() as source:
        name, rows = source.label, read_rows(source, report := Report())
    report.stop_on_errors()
    stated = next((tag for row in rows if (tag := normal_tag(row.locale))), language.tag)
    if not share_a_file(stated, language.tag):
        message = f"{name} is in {english_name(stated)}; open that language, and import it there."
        raise XenodeckError(message)
    merge = language.translation.merge(rows, Where(name), report)
    if merge.catalogue != language.translation.own:
        refuse_what_would_stop_a_build(language.pack, language.tag, merge.catalogue, name, report)
    return merge


def add_font(call: Call) -> Saved:
    """Put an uploaded `file` into the pack's fonts, for a script that the built-in ones lack."""
    upload = call.given.upload("file")
    name = upload.stem + upload.suffix
    if upload.suffix not in _FONT_SUFFIXES:
        raise XenodeckError(f"{name} is no font. Choose a .ttf or .otf file; unpack a .zip first.")
    with upload.as_file() as source:
        read_typefaces(source, Report())  # it raises for a font that cannot be used
    if call.draft.read(f"fonts/{name}") not in (None, upload.data):
        call.draft.ask(f"replace {name}", f"The pack has another font called {name}.", "Replace it")
    call.draft.write(f"fonts/{name}", upload.data)
    return Saved(f"Add the font {name}", f"The font is saved as fonts/{name}.")


def _write(call: Call, language: Language, after: Catalogue) -> None:
    name = language.translation.file_name
    data = call.draft.read(name) or b""
    call.draft.write(name, edited(data, name, language.translation.own, after))
