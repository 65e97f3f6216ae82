"""Handles the `{placeholders}` and plural forms in a printed string.

A plural is written as in ICU messages: `{count, plural, one {# card} other {# cards}}`.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from generator.packs.tags import full_tag

PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")
_FORM = r"(=\d{1,9}|\w+)\s*\{((?:[^{}]|\{[^{}]*\})*+)\}"
PLURAL = re.compile(rf"\{{\s*([\w.]+)\s*,\s*plural\s*,((?:\s*{_FORM})++)\s*\}}")


@cache
def _plural_rule(language: str) -> Any:
    from babel import Locale, UnknownLocaleError

    code, _, region, _ = full_tag(language)
    for parts in ((code, region), (code,)):  # in Portugal 0 is a plural, and in Brazil it is not
        with suppress(UnknownLocaleError, ValueError):
            return Locale(*parts).plural_form
    return Locale("en").plural_form


def plural_categories(language: str) -> list[str]:
    """List the plural forms that a language has, such as `one` and `other`."""
    used = _plural_rule(language).tags
    return [name for name in ("zero", "one", "two", "few", "many") if name in used] + ["other"]


@cache
def form_examples(language: str) -> dict[str, list[int]]:
    """List the small whole numbers that take each plural form. French "many" is for millions."""
    return {
        name: [number for number in range(1, 200) if _category(language, number) == name]
        for name in plural_categories(language)
    }


def needed_forms(language: str) -> list[str]:
    """List the plural forms that a translation must give."""
    return [name for name, some in form_examples(language).items() if some or name == "other"]


def forms_of(plural: re.Match[str]) -> dict[str, str]:
    """Read the forms of a match of `PLURAL`, by their names."""
    return dict(re.findall(_FORM, plural[2]))


def _category(language: str, number: float) -> str:
    if language == "en":  # so that the usual build does not load Babel
        return "one" if number == 1 else "other"
    return str(_plural_rule(language)(number))


def choose_plurals(text: str, language: str, value_of: Callable[[str], float]) -> str:
    """Replace each plural with the form for its number, and `#` with a placeholder for that."""

    def form(plural: re.Match[str]) -> str:
        forms, number = forms_of(plural), value_of(plural[1])
        names = (f"={number:g}", _category(language, number), "other")
        chosen = next((str(forms[name]) for name in names if name in forms), "#")
        return chosen.replace("#", f"{{{plural[1]}}}")

    return PLURAL.sub(form, text)


def _is_wording(plural: re.Match[str]) -> bool:
    return [name for name, _ in re.findall(_FORM, plural[2])] == ["=1", "other"]


def placeholder_fault(source: str, translation: str, language: str) -> str | None:
    """Say what is wrong with a translation's placeholders and how to mend it, or return None."""
    # A source with only "=1" and "other" chooses a wording, and prints no number to agree with.
    wordings = {one[1] for one in PLURAL.finditer(source) if _is_wording(one)}
    for plural in PLURAL.finditer(translation):
        if plural[1] in wordings and _is_wording(plural):
            continue
        forms = [name for name, _ in re.findall(_FORM, plural[2]) if name[0] != "="]
        needed = needed_forms(language)
        if not set(needed) <= set(forms) <= set(plural_categories(language)):
            return f"the plural needs the forms {', '.join(needed)}"
    wanted, used = _names(source) or set(), _names(translation)
    if used is None:
        return "a { or } has no partner, or a plural is misspelt; copy the braces from the source"
    # A language may leave out a number that only chose a form, or add forms for any number.
    optional = {plural[1] for plural in PLURAL.finditer(source) if "#" not in plural[2]}
    if extra := sorted(used - wanted):
        return f"the source has no {{{extra[0]}}}; placeholders are copied, not translated"
    if lost := sorted(wanted - used - optional):
        return f"{{{lost[0]}}} is missing; copy it from the source"
    return None


def _names(text: str) -> set[str] | None:
    """Collect the names of the placeholders. None if a brace has no partner."""

    def flattened(plural: re.Match[str]) -> str:
        return f"{{{plural[1]}}} " + " ".join(body for _, body in re.findall(_FORM, plural[2]))

    flat = PLURAL.sub(flattened, text)
    if re.search(r"[{}]", PLACEHOLDER.sub("", flat)):
        return None
    return {name.strip() for name in PLACEHOLDER.findall(flat) if name}


def reworded(text: str, reword: Callable[[str], str]) -> str:
    """Apply `reword` to everything but placeholders and the syntax of plurals."""

    def outside(pattern: re.Pattern[str], part: str, plain: Any, matched: Any) -> str:
        pieces, start = list[str](), 0
        for match in pattern.finditer(part):
            pieces += plain(part[start : match.start()]), matched(match)
            start = match.end()
        return "".join([*pieces, plain(part[start:])])

    def words(part: str) -> str:
        return outside(PLACEHOLDER, part, reword, re.Match.group)

    def plural(match: re.Match[str]) -> str:
        forms = (f"{name} {{{words(body)}}}" for name, body in re.findall(_FORM, match[2]))
        return f"{{{match[1]}, plural, {' '.join(forms)}}}"

    return outside(PLURAL, text, words, plural)
