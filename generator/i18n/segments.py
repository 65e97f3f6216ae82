"""Splits a text into the fields that a translator fills in, and joins them again.

Each heading, paragraph and list item of Markdown is a field, without the mark that starts it. A
plural is taken out of its sentence, where `{1}` stands for it, and each of its forms is a field.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.i18n.messages import PLURAL, forms_of, needed_forms

GAP = "…"  # holds the place of a field that is still empty
WORDINGS = ["=1", "other"]  # forms that choose a wording for one or several, in any language
_MARKER = re.compile(r"\{(\d+)\}")
_MARK = r"(?:#{1,6}|[-*+]|\d+[.)]) +"
_LEAD = re.compile(rf"(\A{_MARK}|\n\s*{_MARK}|\n[ \t]*\n\s*)")


class Plural(NamedTuple):
    """The name of the number that chooses among the `forms`."""

    number: str
    forms: dict[str, str]

    def __str__(self) -> str:
        forms = " ".join(f"{name} {{{text}}}" for name, text in self.forms.items())
        return f"{{{self.number}, plural, {forms}}}"


@dataclass
class Segment:
    """One field of running text. `lead` is the line break and the mark before it."""

    lead: str
    text: str
    source: str


@dataclass
class Segments:
    """A translation beside its source. The marker `{n}` stands for `plurals[n - 1]`.

    A segment's field is named by its place from 0, and a form's as `1.other`.
    """

    segments: list[Segment]
    plurals: list[Plural] = field(default_factory=list)
    source_plurals: list[Plural] = field(default_factory=list)

    def fields(self) -> dict[str, str]:
        """The text of each field, by name."""
        texts = {str(at): segment.text for at, segment in enumerate(self.segments)}
        for at, plural in enumerate(self.plurals, 1):
            texts |= {f"{at}.{name}": text for name, text in plural.forms.items()}
        return texts

    def fill(self, texts: Mapping[str, str]) -> None:
        """Change some fields. Raises KeyError for a name that is not among them."""
        for name, text in texts.items():
            if name not in self.fields():
                raise KeyError(name)
            at, _, form = name.partition(".")
            if form:
                self.plurals[int(at) - 1].forms[form] = text
                continue
            segment = self.segments[int(at)]
            mark = segment.lead.strip()
            segment.text = (text.removeprefix(f"{mark} ") if mark else text).strip()

    def joined(self, gaps_from_source: bool = False) -> str:
        """The whole translation, with `GAP` or else the source in the fields that are empty."""

        def plural(marker: re.Match[str]) -> str:
            if not 0 < (at := int(marker[1])) <= len(self.plurals):
                return marker[0]
            number, forms = self.plurals[at - 1]
            gap = self.source_form(at, "other") if gaps_from_source else GAP
            return str(Plural(number, forms | dict.fromkeys(_empty_forms(forms), gap)))

        texts = (
            s.lead + (s.text or (s.source if gaps_from_source else GAP)) for s in self.segments
        )
        text = "".join(texts)
        return _MARKER.sub(plural, text) if self.plurals else text

    def source_form(self, at: int, name: str) -> str:
        """The source's form of plural `at` that a form of the translation corresponds to."""
        forms = self.source_plurals[at - 1].forms if at <= len(self.source_plurals) else {}
        return forms.get(name, forms.get("other", ""))

    @property
    def is_empty(self) -> bool:
        """Whether nothing is typed in."""
        only_markers = not any(_MARKER.sub("", segment.text) for segment in self.segments)
        return only_markers and not any(any(forms.values()) for _, forms in self._used_plurals())

    @property
    def is_finished(self) -> bool:
        """Whether no field is left to fill in."""
        has_gaps = any(_empty_forms(forms) for _, forms in self._used_plurals())
        return not has_gaps and all(segment.text for segment in self.segments)

    def _used_plurals(self) -> list[Plural]:
        text = "".join(segment.text for segment in self.segments)
        return [plural for at, plural in enumerate(self.plurals, 1) if f"{{{at}}}" in text]


def plain_segment(source: str, translation: str) -> Segments:
    """Make one field of a text that has no markup but its emphasis, such as a name."""
    return Segments([Segment("", translation, source)])


def segments_of(source: str, translation: str, tag: str, has_gaps: bool = False) -> Segments:
    """Split Markdown with plurals. A translation that does not pair with its source stays whole.

    With `has_gaps`, a field that holds only `GAP` is empty.
    """
    source_plurals = [Plural(found[1], forms_of(found)) for found in PLURAL.finditer(source)]
    plurals = [Plural(number, _blank_forms(forms, tag)) for number, forms in source_plurals]
    source = _with_markers(source, list(source_plurals), tag)
    translation = _with_markers(translation, plurals, tag)
    sources = _split(source)
    own = _split(translation) if translation else [(lead, "") for lead, _ in sources]
    if len(own) != len(sources):
        own, sources = [("", translation)], [("", source)]
    segments = [Segment(*mine, text) for mine, (_, text) in zip(own, sources, strict=True)]
    made = Segments(segments, plurals, source_plurals)
    if has_gaps:
        made.fill({name: "" for name, text in made.fields().items() if text == GAP})
    for segment in segments:
        if not segment.text and _MARKER.fullmatch(segment.source):
            segment.text = segment.source  # only its forms are to translate
    return made


def _blank_forms(source: Mapping[str, str], tag: str) -> dict[str, str]:
    exact = [name for name in source if name.startswith("=")]
    return dict.fromkeys(WORDINGS if list(source) == WORDINGS else exact + needed_forms(tag), "")


def _empty_forms(forms: Mapping[str, str]) -> list[str]:
    """One of two wordings may be nothing, as where a language has no article."""
    if list(forms) == WORDINGS and any(forms.values()):
        return []
    return [name for name, text in forms.items() if not text]


def _with_markers(text: str, plurals: list[Plural], tag: str) -> str:
    """Move each plural into the next place for its number in `plurals`, or else to their end."""
    free = dict(enumerate(plurals))

    def marker(found: re.Match[str]) -> str:
        at = next((at for at, plural in free.items() if plural.number == found[1]), len(plurals))
        free.pop(at, None)
        forms = forms_of(found)
        plurals[at : at + 1] = [Plural(found[1], _blank_forms(forms, tag) | forms)]
        return f"{{{at + 1}}}"

    return PLURAL.sub(marker, text)


def _split(text: str) -> list[tuple[str, str]]:
    """Cut Markdown into leads and their texts. A line without a mark joins the one above it."""
    first, *rest = _LEAD.split(text.strip())
    parts = [("", first)] if first else []
    for lead, body in zip(rest[::2], rest[1::2], strict=True):
        heading, _, below = body.partition("\n") if "#" in lead else (body, "", "")
        parts += [(lead, heading), *([("\n", below)] if below else [])]
    return parts
