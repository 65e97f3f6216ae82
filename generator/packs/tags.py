"""Language tags: their spelling, their fallbacks, and which way their text runs."""

import re
from functools import cache

PSEUDO = "pseudo"
_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,4}")
_RIGHT_TO_LEFT_SCRIPTS = {"Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm", "Rohg"}


def normal_tag(text: str) -> str | None:
    """`ZH_hans` is `zh-Hans`. None if the text is not a tag."""
    tag = text.strip().lower().replace("_", "-")
    if tag == PSEUDO:
        return tag
    if not _TAG.fullmatch(tag):
        return None
    language, *rest = tag.split("-")
    cased = (
        part.title() if len(part) == 4 else part.upper() if len(part) == 2 else part
        for part in rest
    )
    return "-".join([language, *cased])


@cache
def full_tag(tag: str) -> tuple[str, str, str]:
    """The language, script and region, with the likeliest filled in: zh-TW is zh, Hant, TW."""
    if tag in ("en", PSEUDO):  # spares the usual build the loading of Unicode's tables
        return tag, "Latn", "US"
    from babel.core import get_global

    language, *rest = tag.split("-")
    language = get_global("language_aliases").get(language, language).partition("_")[0]
    script = next((part for part in rest if len(part) == 4), "")
    region = next((part for part in rest if len(part) < 4), "")
    likely = get_global("likely_subtags")
    guesses = (f"{language}_{region}", f"{language}_{script}", language)
    found = next((likely[guess] for guess in guesses if guess in likely), "und_Latn_001").split("_")
    return language, script or found[1], region or found[2]


def closeness(wanted: str, offered: str) -> int | None:
    """0 for the same tag, 1 for another name of it, then more for each step; None if no use.

    de-AT can use de, and de can use de-AT; zh-TW cannot use zh-Hans.
    """
    if wanted == offered:
        return 0
    if PSEUDO in (wanted, offered) or full_tag(wanted)[:2] != full_tag(offered)[:2]:
        return None
    if full_tag(wanted) == full_tag(offered):
        return 1
    return 2 if full_tag(offered)[2] not in offered.split("-") else 3


def is_right_to_left(tag: str) -> bool:
    return bool(tag) and full_tag(tag)[1] in _RIGHT_TO_LEFT_SCRIPTS
