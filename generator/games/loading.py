"""Opens a pack of any game, and loads its texts, templates, fonts and translations."""

from collections import Counter
from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from typing import Any

from generator.findings import Report, UsageError, XenodeckError
from generator.games.base import ALL_GAMES, Game, SourceText, game_named
from generator.games.settings import game_folders, warn_if_setting_is_hidden
from generator.games.tools import Tools
from generator.i18n.default_locale import default_locale
from generator.i18n.paragraphs import RULES, paragraphs_of
from generator.i18n.translator import Translator
from generator.i18n.word_order import ENTRY_ORDER, count_follows_name
from generator.images.gallery import Gallery
from generator.imposition.oversize import room_on_sheet
from generator.limits import MAX_PIECE_SIZE
from generator.option_types import flag_of, options_of
from generator.options import BuildOptions, PrintOptions
from generator.packs.folder import Folder, built_in_templates
from generator.packs.nodes import Text
from generator.packs.pack import Pack, PackName, open_pack
from generator.packs.tags import is_right_to_left
from generator.templating.composer import Composer
from generator.templating.labels import Labels
from generator.templating.templates import Templates, merged_files, template_folders
from generator.templating.typesetter import Typesetter
from generator.text.font_book import FontBook
from generator.text.shaping import Shaper
from generator.version import __version__
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress


def read_pack(name: PackName, report: Report, game: str | None = None) -> Pack:
    """Open a pack and its parents. With `game`, a pack of another game raises XenodeckError."""
    pack = open_pack(name, ALL_GAMES, report)
    if game and pack.game != game:
        title = game_named(game).title
        raise XenodeckError(f'this works only for {title}, and {pack.id} has "game: {pack.game}"')
    return pack


def game_of(pack: Pack) -> Game[Any]:
    """The game that a pack is for."""
    return game_named(pack.game)


def refuse_other_games_options(pack: Pack, options: BuildOptions) -> None:
    """Raise UsageError if an option is set that only another game takes."""
    for game, own in options.of_games.items():
        if game != pack.game:
            declared, unset = options_of(type(own)).items(), type(own)()
            flags = [flag_of(n, o) for n, o in declared if getattr(own, n) != getattr(unset, n)]
            raise UsageError(f"{', '.join(flags)}: for {game_named(game).title} only")


def layout_folders(pack: Pack, report: Report) -> list[Folder]:
    """The folders to search for a template: the pack's, its game's, then that of all games."""
    built_in = *game_folders(pack, report), built_in_templates("press")
    return template_folders(pack.folders, built_in, report)


def source_texts(pack: Pack, report: Report, content: Any = None) -> dict[str, SourceText]:
    """Every text of the pack and its templates that can be translated, by key.

    Pass the pack's `content` if it has been read already.
    """
    game, texts = game_of(pack), {}
    if pack.name != pack.id:
        texts["pack.name"] = SourceText(
            pack.name, "The title of the game.", not pack.translates_name
        )
    if pack.credits:
        texts["pack.credits"] = SourceText(pack.credits[0], "The pack's credits.")
    content = game.read(pack, report) if content is None else content
    texts |= game.texts(content)
    folders = layout_folders(pack, report)
    notes = merged_files(folders, "string-notes", report)
    strings = game.strings(pack, merged_files(folders, "strings", report), report)
    unprinted = game.unprinted_strings(content, strings, folders)
    for key, text in strings.items():
        if isinstance(text, Text):
            fitting = (note for pattern, note in notes.items() if fnmatchcase(key, pattern))
            note = " ".join(note for note in fitting if isinstance(note, Text))
            full_key = text.key or f"strings.{key}"
            texts[full_key] = SourceText(text, note, full_key == ENTRY_ORDER, key not in unprinted)
    return dict(sorted(texts.items(), key=lambda entry: entry[1].optional))


def sources_of(pack: Pack) -> dict[str, Text]:
    """The same texts without their notes, and the rules by paragraph too. Findings are ignored."""
    return with_paragraphs(source_texts(pack, Report()))


def with_paragraphs(sources: Mapping[str, SourceText]) -> dict[str, Text]:
    """Drop the notes of these texts, and add each paragraph of the rules."""
    texts = {key: source.text for key, source in sources.items()}
    return texts | (paragraphs_of(texts[RULES]) if RULES in texts else {})


def load_tools(
    pack: Pack,
    options: BuildOptions,
    printing: PrintOptions,
    report: Report,
    pool: WorkerPool,
    progress: Progress,
    *,
    new_gallery: Callable[..., Gallery] = Gallery,
    new_composer: Callable[..., Composer] = Composer,
    new_translator: Callable[..., Translator] = Translator,
    new_typesetter: Callable[..., Typesetter] = Typesetter,
) -> Tools:
    """Load what composing the pack takes. The studio passes its own gallery and composer."""
    tags = options.locale or default_locale(pack, report)
    translators = [new_translator(pack, tag, sources_of, report, options.strict) for tag in tags]
    translate, folders = translators[0], layout_folders(pack, report)
    warn_if_setting_is_hidden(pack, report)
    fonts = FontBook(pack.folders, report)
    gallery = new_gallery(pack.folders, fonts, report, pool)
    templates = Templates(folders, options.theme, fonts.families, report)
    templates.strings = game_of(pack).strings(pack, templates.strings, report)
    language = _main_language(templates, translate) or pack.language
    title = _title(pack, translate)
    credits = (
        *(translate("pack.credits", credit) for credit in pack.credits[:1]),
        *pack.credits[1:],
        *dict.fromkeys(credit for translator in translators for credit in translator.credits()),
    )
    longest_piece = MAX_PIECE_SIZE if printing.layout == "cards" else max(room_on_sheet(printing))
    for_all_layouts = {
        "seed": str(options.seed),
        "version": __version__,
        "setting": game_of(pack).setting_of(pack, report),
        "pack": {"id": pack.id, "name": title, "credits": credits},
        "page": {**printing.page._asdict(), "longest_piece": longest_piece},
        "right_to_left": is_right_to_left(language),
        "count_follows_name": count_follows_name(templates.strings, translate),
        **{"bleed": printing.bleed, "flip": printing.flip, "layout": printing.layout},
        **game_of(pack).template_values(options),
    }
    shaper = Shaper(fonts, language, report)
    typesetter = new_typesetter(templates, shaper, translate, gallery, report)
    # The pack comes last, or an object's art/eye.svg would replace the built-in layouts' ornament.
    ornaments = new_gallery([*folders, *pack.folders], fonts, report, pool)
    composer = new_composer(templates, typesetter, ornaments, for_all_layouts, report)
    labels = Labels(composer, title, language, credits)
    return Tools(composer, gallery, translators, labels, printing, report, progress)


def _title(pack: Pack, translate: Translator) -> Text:
    """The pack's name as it is printed. One that needs no translation may still have one."""
    if pack.name == pack.id:
        return pack.name
    if pack.translates_name:
        return translate("pack.name", pack.name)
    return translate.look_up("pack.name", pack.name).text


def _main_language(templates: Templates, translate: Translator) -> str | None:
    """The language that most strings are printed in, which decides the direction of the pages."""
    strings = ((key, text) for key, text in templates.strings.items() if isinstance(text, Text))
    used = Counter(translate.look_up(f"strings.{key}", text).text.language for key, text in strings)
    return max(used, key=used.__getitem__, default=None)
