"""A template's text, say and flow elements -> set text, or a finding that it does not fit."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from generator.draw.columns import Figure, Prose, flow
from generator.draw.expressions import Scope, fill, shown
from generator.draw.lines import fit
from generator.draw.scene import Drawing, Group
from generator.draw.shaping import Shaper, Span, Style
from generator.draw.templates import Templates, number_of
from generator.findings import Fault, Report, Where, quoted, unknown
from generator.outline import Box
from generator.packs.nodes import Fields, Node, Text, as_items, as_text, record, where_of

_DEFAULT_COLUMN_GAP = 6


class Typesetter:
    def __init__(self, templates: Templates, shaper: Shaper, report: Report) -> None:
        self._templates = templates
        self._shaper = shaper
        self._report = report
        self._overflowing: set[tuple[Where, str]] = set()

    def string(self, name: Text, scope: Scope) -> Text:
        """The printed string whose key is `name`, once that has its placeholders filled."""
        key = Text(shown(fill(name, scope, name.where), name.where), name.where)
        if key not in self._templates.strings:
            raise Fault(key.where, unknown("string", key, self._templates.strings))
        return as_text(self._templates.strings[key], "a string")

    def text(self, element: Fields, box: Box, scope: Scope, piece: str) -> Drawing:
        if "say" in element:
            source = self.string(as_text(element["say"], '"say"'), scope)
        else:
            source = as_text(element["text"], '"text"')
        value = fill(source, scope, source.where)
        text = Text(shown(value, source.where), where_of(value, source.where))
        style = self._style(element, scope)
        runs = fit(self._shaper.paragraph([Span(text, style, text.where)], style), box)
        if runs is None:
            self._overflow(text, style, box, piece)
        return Group(tuple(runs or ()))

    def flow(
        self,
        element: Fields,
        box: Box,
        scope: Scope,
        piece: str,
        draw_figure: Callable[[Node, Box], Drawing],
    ) -> Drawing:
        body = self._style(element, scope)
        blocks: list[Prose | Figure] = []
        strings: list[Text] = []
        for item in as_items(element["flow"], '"flow"'):
            if isinstance(item, Text):
                strings.append(self.string(item, scope))
                blocks += self._prose(strings[-1], element, body, scope)
            else:
                figure = record(item, "a figure", self._report, ("height", "draw"))
                if len(figure) == 2:
                    blocks.append(self._figure(figure, scope, draw_figure))
        count = int(number_of(element["columns"], scope)) if "columns" in element else 1
        gap = number_of(element["gap"], scope) if "gap" in element else _DEFAULT_COLUMN_GAP
        drawings = flow(blocks, box, max(count, 1), gap, body)
        if drawings is None:
            self._overflow(max(strings, key=len, default=Text("", element.where)), body, box, piece)
        return Group(tuple(drawings or ()))

    @staticmethod
    def _figure(figure: Fields, scope: Scope, draw: Callable[[Node, Box], Drawing]) -> Figure:
        return Figure(number_of(figure["height"], scope), lambda box: draw(figure["draw"], box))

    def _style(self, element: Fields, scope: Scope) -> Style:
        name = as_text(element.get("style", Text("body", element.where)), '"style"')
        return self._templates.restyled(self._templates.style(name), element, scope)

    def _prose(self, source: Text, element: Fields, body: Style, scope: Scope) -> Iterator[Prose]:
        from generator.draw.markdown import parse_markdown

        body_name = element.get("style", "body")

        def style_for(role: str) -> Style:
            return self._templates.style(Text(f"{body_name}_{role}", element.where))

        accent = style_for("h2").colour
        for passage in parse_markdown(source):
            is_heading = passage.role.startswith("h")
            style = style_for("h1" if passage.role == "h1" else "h2") if is_heading else body
            if passage.role == "item":
                style = replace(style, space_before=0, space_after=style.space_after * 0.6)
            # Placeholders are filled after parsing, so that what they bring is never markup.
            spans = [
                Span(
                    shown(fill(text, scope, source.where), source.where),
                    replace(style, bold=style.bold or bold, italic=style.italic or italic),
                    source.where,
                )
                for text, bold, italic in passage.stretches
            ]
            marker = Span(passage.marker, replace(style, bold=True, colour=accent), source.where)
            yield Prose(
                self._shaper.paragraph(spans, style),
                self._shaper.paragraph([marker], style) if passage.role == "item" else None,
                is_heading,
            )

    def _overflow(self, text: Text, style: Style, box: Box, piece: str) -> None:
        # A word stands on every board; the first one is enough to name.
        if (text.where, text) not in self._overflowing:
            self._overflowing.add((text.where, text))
            self._report.error(
                text.where,
                f"{quoted(text)} does not fit its {box.width:.0f} x {box.height:.0f} mm on "
                f"{piece}, even at {min(style.min_size, style.size):g} pt; shorten it",
            )
