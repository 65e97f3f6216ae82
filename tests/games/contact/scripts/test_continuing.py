from dataclasses import replace
from functools import cache

import numpy as np
import resvg_py
from support import _pixels

from generator.games.contact.scripts.continuing import continue_languages, with_words
from generator.games.contact.scripts.faults import confusable_pairs, symbol_faults
from generator.games.contact.scripts.languages import start_languages

WORDS = [f"word{number}" for number in range(25)]


@cache
def five_in_one_style():
    """They have used up the style's handwritings, so a sixth has that of the first."""
    return tuple(start_languages(WORDS, 5, seed=3, style="square"))


def ink(languages):
    """Each symbol as resvg draws it, with a thick pen, as a row of 25 x 25 pixels."""
    paths = [path for language in languages for path in language.glyphs.values()]
    shapes = "".join(
        f'<path transform="translate(0 {100 * n})" d="{d}"/>' for n, d in enumerate(paths)
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 {100 * len(paths)}" width="25" '
        f'height="{25 * len(paths)}" fill="none" stroke="#000" stroke-width="12">{shapes}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=svg, background="white", skip_system_fonts=True)
    return (_pixels(bytes(png))[..., 0] < 128).reshape(len(paths), -1).astype(int)


def count_look_alikes(new, old):
    """How many new symbols share over 90% of their ink with an old one."""
    first, second = ink(new), ink(old)
    shared = first @ second.T
    overlap = shared / (first.sum(axis=1)[:, np.newaxis] + second.sum(axis=1) - shared)
    return int((overlap.max(axis=1) > 0.9).sum())


def test_new_languages_do_not_resemble_the_old():
    old = five_in_one_style()
    new = continue_languages(old, WORDS, 2, seed=3, first_seed=3, style="square")
    assert [language.id for language in new] == ["6", "7"]
    assert count_look_alikes(new, old) == 0
    assert count_look_alikes(list(start_languages(WORDS, 2, seed=4, style="square")), old) > 5
    assert not {one.name[:3] for one in new} & {one.name[:3] for one in old}


def test_a_kept_language_gets_a_sound_symbol_for_a_new_word():
    old, words = five_in_one_style()[0], ["new", *WORDS[1:]]
    new = with_words(old, words)
    assert list(new.glyphs) == words
    assert all(new.glyphs[word] == old.glyphs[word] for word in WORDS[1:])
    assert not list(symbol_faults(new.glyphs["new"]))
    assert not [pair for pair in confusable_pairs({**old.glyphs, **new.glyphs}) if "new" in pair]
    assert with_words(old, words) == new


def test_a_language_that_was_drawn_by_hand_gets_one_too():
    drawn = replace(five_in_one_style()[0], style="", glyphs={"up": "M10 90 L50 10 L90 90 L30 60"})
    assert not list(symbol_faults(with_words(drawn, ["up", "down"]).glyphs["down"]))
