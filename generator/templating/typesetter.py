"""Sets a template's text elements, and reports text that does not fit."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from generator.findings import Fault, Report, Where, quoted, unknown
from generator.geometry.outline import Box
from generator.i18n.messages import choose_plurals
from generator.images.gallery import Gallery
from generator.packs.nodes import Fields, Node, Text, as_items, as_text, record
from generator.scene import Drawing, Group
from generator.templating.counter import ElementCounter
from generator.templating.emoji_credit import EmojiCredit
from generator.templating.expressions import Scope, evaluate, fill, fill_text, number
from generator.templating.paragraphs import ParagraphMaker
from generator.templating.passages import (
    Passage,
    check_length,
    inline_passage,
    markdown_passage,
    markdown_passages,
    with_key,
)
from generator.templating.steps import STEPS, SUBSTITUTES, StepEdits, Substitutes, with_steps
from generator.templating.templates import Templates
from generator.templating.values import number_of
from generator.text.columns import Figure, Prose, flow
from generator.text.icons import Icons
from generator.text.lines import fit, letters_that_fit
from generator.text.shaping import Shaper
from generator.text.words import Style

Translate = Callable[[str, Text], Text]
DrawElements = Callable[[Node, Box], Drawing]
_DEFAULT_COLUMN_GAP = 6
_ELEMENTS_PER_TEXT, _LETTERS_PER_ELEMENT = 10, 3  # how a text counts against MAX_ELEMENTS


class TextBox(NamedTuple):
    """A text element with its box and scope, and the piece and element counts of its face."""

    element: Fields
    box: Box
    scope: Scope
    piece: str
    counter: ElementCounter


class TextArea(NamedTuple):
    """Where a text is printed. `letters` is about how many fit at a good size."""

    piece: str
    box: Box
    letters: int


class Typesetter:
    """Draws text elements, and keeps notes for translators, by translation key.

    `areas` has the smallest area of each text, and `too_long` says why a text does not fit.
    """

    def __init__(
        self,
        templates: Templates,
        shaper: Shaper,
        translate: Translate,
        gallery: Gallery,
        report: Report,
    ) -> None:
        self.areas: dict[str, TextArea] = {}
        self.too_long: dict[str, str] = {}
        self.emoji_credit = EmojiCredit()
        self._templates = templates
        self._shaper = shaper
        self._translate = translate
        self._icons = Icons(gallery, report)
        self._report = report
        self._reported: set[tuple[Where, str]] = set()

    def string(self, name: Text, scope: Scope) -> Text:
        """Translate the string whose key is `name`, and choose its plural forms."""
        key, strings = fill_text(name, scope, name.where), self._templates.strings
        if isinstance(substitutes := scope.get(SUBSTITUTES), Substitutes):
            key = dict(substitutes.pairs).get(key, key)
        if key not in strings:
            raise Fault(name.where, "unknown-name", unknown("string", key, strings))
        source = as_text(strings[key], "a string")
        text = with_key(self._translate(source.key or f"strings.{key}", source))
        text = self.emoji_credit.worded(key, source, text)
        if isinstance(steps := scope.get(STEPS), StepEdits) and steps.key == key:
            edits = [
                edit if isinstance(edit, bool) else self.string(name.reworded(edit), scope)
                for edit in steps.edits
            ]
            text = text.reworded(with_steps(text, edits))

        def count(expression: str) -> float:
            return number(evaluate(expression, scope, text.where))

        try:
            return text.reworded(choose_plurals(text, text.language, count))
        except ValueError:
            message = "a plural must be chosen by a number"
            raise Fault(text.where, "invalid-expression", message) from None

    def draw(self, kind: str, target: TextBox, draw_figure: DrawElements) -> Drawing:
        """Draw a text, say, markdown or flow element. Text that does not fit is left out."""
        credit, draw = self.emoji_credit, partial(self._draw, kind, target, draw_figure)
        times_before, drawing = credit.times_worded, draw()
        if credit.times_worded > times_before:
            credit.note(drawing, draw)
        return drawing

    def _draw(self, kind: str, target: TextBox, draw_figure: DrawElements) -> Drawing:
        node, scope = target.element[kind], target.scope
        if kind == "flow":
            items: list[Passage | Figure] = []
            for item in as_items(node, '"flow"'):
                if isinstance(item, Text):
                    strings = (self.string(key, scope) for key in _keys(item, scope))
                    items += (_counted(markdown_passage(one, scope), target) for one in strings)
                else:
                    items.append(self._figure(item, scope, draw_figure))
            return self._flow(items, [i.source for i in items if isinstance(i, Passage)], target)
        source = as_text(node, f'"{kind}"')
        if kind == "markdown":
            passages = [_counted(passage, target) for passage in markdown_passages(source, scope)]
            texts = [text for passage in passages for text in _printed_texts(passage, source)]
            return self._flow(passages, texts, target)
        if kind == "say":
            passage = inline_passage(self.string(source, scope), scope)
            return self._inline(_counted(passage, target), passage.source, target)
        passage = _counted(inline_passage(source, scope), target)
        return self._inline(passage, max(_printed_texts(passage, source), key=len), target)

    def _inline(self, passage: Passage, text: Text, target: TextBox) -> Drawing:
        """Set one paragraph. `text` is the one to shorten if it does not fit."""
        style = self._style(target)
        self._note_area(text, target, letters_that_fit(style, target.box))
        for maker in self._attempts(style, target.box.width, target):
            if (runs := fit(maker.inline(passage, style), target.box)) is not None:
                return Group(tuple(runs))
        self._report_too_long(text, style, target)
        return Group(())

    def _flow(
        self, items: Sequence[Passage | Figure], texts: Sequence[Text], target: TextBox
    ) -> Drawing:
        """Set paragraphs and figures in columns. `texts` share the room in the box."""
        element, box, scope = target.element, target.box, target.scope
        body, name = self._style(target), element.get("style", "body")
        h1, h2 = (
            self._templates.style(Text(heading, element.where), otherwise=body._replace(bold=True))
            for heading in (f"{name}_h1", f"{name}_h2")
        )
        body = body if "valign" in element else body._replace(valign="top")
        check_length(texts, Text("", element.where))
        length, letters = max(sum(map(len, texts)), 1), letters_that_fit(body, box, prose=True)
        for text in texts:
            self._note_area(text, target, int(letters * (len(text) / length)))
        columns = max(int(number_of(element.get("columns"), scope)), 1)
        gap = number_of(element.get("gap"), scope, _DEFAULT_COLUMN_GAP)
        for maker in self._attempts(body, (box.width + gap) / columns - gap, target):
            blocks: list[Prose | Figure] = []
            for item in items:
                blocks += maker.prose(item, body, h1, h2) if isinstance(item, Passage) else [item]
            if (drawings := flow(blocks, box, columns, gap, body)) is not None:
                return Group(tuple(drawings))
        longest = max(texts, key=len, default=Text("", element.where))
        self._report_too_long(longest, body, target, is_shared=len(texts) > 1)
        return Group(())

    def _attempts(self, style: Style, width: float, target: TextBox) -> Iterator[ParagraphMaker]:
        """First keep all words whole, then split those that fit no line, and at last any."""
        too_wide = width * max(style.size / style.min_size, 1)
        for split_over in (math.inf, too_wide, 0):
            mirrored = target.scope["mirrored"]
            yield ParagraphMaker(self._shaper, self._icons, target.piece, mirrored, split_over)

    def _figure(self, item: Node, scope: Scope, draw: DrawElements) -> Figure:
        figure = record(item, "a figure", self._report, ("height", "draw"))
        if len(figure) < 2:
            return Figure(0, lambda box: Group(()))
        return Figure(number_of(figure["height"], scope), partial(draw, figure["draw"]))

    def _style(self, target: TextBox) -> Style:
        name = as_text(target.element.get("style", Text("body", target.element.where)), '"style"')
        return self._templates.restyled(self._templates.style(name), target.element, target.scope)

    def _note_area(self, text: Text, target: TextBox, letters: int) -> None:
        if text.key and (text.key not in self.areas or letters < self.areas[text.key].letters):
            self.areas[text.key] = TextArea(target.piece, target.box, letters)

    def _report_too_long(
        self, text: Text, style: Style, target: TextBox, is_shared: bool = False
    ) -> None:
        if (text.where, text) in self._reported:  # a text may be on many pieces; name the first
            return
        self._reported.add((text.where, text))
        self.too_long[text.key] = reason = (
            f"does not fit its {target.box.width:.0f} x {target.box.height:.0f} mm on "
            f"{target.piece}, even at {min(style.min_size, style.size):g} pt; shorten it"
        ) + (", or the other texts in that box" if is_shared else "")
        self._report.error(text.where, "text-too-long", f"{quoted(text)} {reason}", target.piece)


def _keys(item: Text, scope: Scope) -> list[Text]:
    """Work out an item of a flow. A placeholder may give several keys, or none if it is false."""
    value = fill(item, scope, item.where)
    keys = value if isinstance(value, list) else [value]
    return [item.reworded(fill_text("{key}", {"key": key}, item.where)) for key in keys if key]


def _printed_texts(passage: Passage, written: Text) -> Sequence[Text]:
    """The texts that a passage prints. What is `written` in the layout counts only if alone."""
    if passage.source is written:
        return [value for value in passage.values if value] or [written]
    return [passage.source, *passage.values]


def _counted(passage: Passage, target: TextBox) -> Passage:
    """Count a passage against the limits of its face."""
    elements = _ELEMENTS_PER_TEXT + passage.length // _LETTERS_PER_ELEMENT
    target.counter.count(target.element.where, elements)
    return passage
