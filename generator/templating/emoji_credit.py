"""Leaves Twemoji's credit out of a kit that prints no emoji.

The credit is one sentence of a string. That string stays whole for translators, so existing
translations and copied templates stay in use. A credit that is worded otherwise is always printed.
"""

import re
from collections.abc import Callable, Iterable

from generator.packs.nodes import Text
from generator.scene import Drawing, Group, Symbol

COVER_CREDITS = "cover_credits"
_KEYS = (COVER_CREDITS, "slug_front")
_BUILT_IN = re.compile(
    r"(Other pictures|Any emoji|emoji): Twemoji,( by Twitter, Inc\. and other contributors,)?"
    r" CC BY 4\.0( \(creativecommons\.org/licenses/by/4\.0\), with an outline added)?\.?"
)
# After a full stop of any script, and before the dot that parts the items in a sheet's margin.
_SENTENCE_START = re.compile(r"(?<=[.۔।] )(?<!Inc\. )|(?<=。)|(?=  ·  )")


class EmojiCredit:
    """Keeps track of the texts that credit Twemoji. They do so for as long as it `is_due`."""

    def __init__(self) -> None:
        self.is_due = True
        self.times_worded = 0
        # Each text's drawing and a function that draws it again, by the drawing's id().
        self._texts: dict[int, tuple[Drawing, Callable[[], Drawing]]] = {}

    def worded(self, key: str, source: str, text: Text) -> Text:
        """Return the `text` of a string with or without the credit. `source` is untranslated."""
        if key not in _KEYS:
            return text
        if self.is_due:
            self.times_worded += 1
            return text
        return text.reworded(without_credit(source, text))

    def note(self, drawing: Drawing, draw_again: Callable[[], Drawing]) -> None:
        """Remember a text that was drawn with the credit."""
        self._texts[id(drawing)] = drawing, draw_again

    def forget_texts(self) -> None:
        """Drop the noted texts. They refer to their composer, and so keep all its faces alive."""
        self._texts.clear()

    def redrawn(self, drawings: Iterable[Drawing]) -> list[Drawing]:
        """Draw the noted texts in these drawings again. All else is kept as it is."""
        done: dict[int, Drawing] = {}

        def visit(drawing: Drawing) -> Drawing:
            if not isinstance(drawing, Group | Symbol):
                return drawing
            if id(drawing) not in done:
                done[id(drawing)] = changed(drawing)
            return done[id(drawing)]

        def changed(drawing: Group | Symbol) -> Drawing:
            if id(drawing) in self._texts:
                return self._texts[id(drawing)][1]()
            old = _parts_of(drawing)
            new = tuple(map(visit, old))
            if all(one is other for one, other in zip(old, new, strict=True)):
                return drawing
            return drawing._replace(children=new) if isinstance(drawing, Group) else Symbol(new[0])

        return list(map(visit, drawings) if self._texts else drawings)


def has_emoji(drawings: Iterable[Drawing]) -> bool:
    """Tell whether any of these drawings shows an emoji."""
    waiting, seen = list(drawings), set[int]()
    while waiting:
        drawing = waiting.pop()
        if isinstance(drawing, Symbol) and drawing.is_emoji:
            return True
        if isinstance(drawing, Group | Symbol) and id(drawing) not in seen:
            seen.add(id(drawing))
            waiting += _parts_of(drawing)
    return False


def without_credit(source: str, text: str) -> str:
    """Drop the sentence that stands where the source has the built-in credit.

    A text whose sentences do not match the source's stays whole, since others may be named in it.
    """
    (_, original), (line, sentences) = _credit_line(source), _credit_line(text)
    if len(original) == len(sentences):
        for place, (built_in, own) in enumerate(zip(original, sentences, strict=True)):
            if _BUILT_IN.fullmatch(built_in.strip(" ·")) and "Twemoji" in own and "CC" in own:
                rest = "".join(sentences[:place] + sentences[place + 1 :])
                return text.replace(line, rest.rstrip())
    return text


def _credit_line(text: str) -> tuple[str, list[str]]:
    """Find the line that names Twemoji, and its sentences."""
    line = next((line for line in text.splitlines() if "Twemoji" in line), "")
    return line, [sentence for sentence in _SENTENCE_START.split(line) if sentence.strip()]


def _parts_of(drawing: Group | Symbol) -> tuple[Drawing, ...]:
    return drawing.children if isinstance(drawing, Group) else (drawing.drawing,)
