"""Lists the locales, themes and papers that the page's switches offer."""

from babel import Locale, UnknownLocaleError

from generator.findings import Report
from generator.games.settings import game_folders
from generator.geometry.sizes import PAPERS
from generator.i18n.catalogue import catalogue_files
from generator.i18n.default_locale import default_locale
from generator.packs.pack import Pack, default_pack
from generator.packs.tags import full_tag
from generator.templating.templates import template_folders


def choices_for(pack: Pack) -> dict[str, list[tuple[str, str]]]:
    """List each switch's values with their labels."""
    ignored, tags = Report(), {"en", *translated_tags(pack)}
    themes: set[str] = set()
    for folder in template_folders(pack.folders, game_folders(pack, ignored), ignored):
        with ignored.catching():
            themes.update(name.rpartition(".")[0].casefold() for name in folder.names("themes"))
    locale = default_locale(pack, ignored)
    other_tags = sorted((tags | {pack.language}) - {"+".join(locale)})
    other_locales = [(tag, _language_name(tag)) for tag in other_tags]
    return {
        "locale": [("", " + ".join(map(_language_name, locale))), *other_locales],
        "theme": [(theme, theme) for theme in sorted(themes) if theme],
        "paper": [(paper, paper.capitalize()) for paper in PAPERS],
    }


def translated_tags(pack: Pack) -> set[str]:
    """The languages that the pack has a translation in, of its own or inherited."""
    # Every pack of the default game can use the translations of the default pack.
    default = default_pack(pack.games)
    folders = (*pack.folders, *(default.folders if pack.game == default.game else ()))
    return {tag for folder in folders for tag in catalogue_files(folder, Report())}


def _language_name(tag: str) -> str:
    try:
        return f"{Locale(full_tag(tag).language).language_name} ({tag})"
    except (UnknownLocaleError, ValueError):
        return tag
