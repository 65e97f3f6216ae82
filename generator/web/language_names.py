"""Names the languages that a translation can be in."""

from babel import Locale, UnknownLocaleError

from generator.packs.tags import standard_tag

_NO_LANGUAGES = ("mul", "und", "zxx")
# Written standards that the Unicode data has no entry for.
_FURTHER_TAGS = ("sr-Latn", "pa-Arab", "uz-Cyrl")


def english_name(tag: str) -> str:
    """Name a language with any script and region. An unknown one keeps its tag."""
    names = Locale("en").languages
    if name := names.get(standard_tag(tag).replace("-", "_")):
        return str(name)
    try:
        return Locale.parse(tag, sep="-").get_display_name("en") or tag
    except (UnknownLocaleError, ValueError):
        return tag


def all_languages() -> list[tuple[str, str]]:
    """List the tag and the English name of every known language, sorted by name."""
    codes = map(str, Locale("en").languages)
    tags = (code.replace("_", "-") for code in codes if code not in _NO_LANGUAGES)
    current = {tag for tag in (*tags, *_FURTHER_TAGS) if standard_tag(tag) == tag}
    return sorted(((tag, english_name(tag)) for tag in current), key=lambda entry: entry[::-1])
