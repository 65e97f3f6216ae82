"""Declares and reads the keys of pack.yaml."""

from collections.abc import Iterable, Sequence

from generator.findings import Fault, Report
from generator.packs import fields
from generator.packs.bundled import built_in_packs
from generator.packs.encodings import ENCODINGS
from generator.packs.fields import SWITCH, TEXT, Field, FieldType, Games, Record, read_record
from generator.packs.nodes import (
    Node,
    Text,
    as_choice,
    as_fields,
    as_items,
    as_names,
    as_text,
    where_of,
)
from generator.packs.tables.columns import IGNORE
from generator.packs.tags import PSEUDO, normal_tag, normal_tags

FORMAT = 1
_TAG_PATTERN = r"[A-Za-z]{2,3}([-_]([A-Za-z][-_])?[A-Za-z0-9]{2,8}){0,6}(\.[\w-]+)?(@[A-Za-z]+)?"


def _as_columns(node: Node, what: str, report: Report) -> dict[Text, Text]:
    pairs = as_fields(node, what).items()
    names = {Text(key, where_of(key, node.where)): as_text(name, what) for key, name in pairs}
    return {heading: name or name.reworded(IGNORE) for heading, name in names.items()}


def _as_tabs(node: Node, what: str, report: Report) -> tuple[Text, ...]:
    names = [node] if isinstance(node, Text) else as_items(node, what)
    return tuple(filter(None, (as_text(name, f"an entry of {what}") for name in names)))


def _tab_forms(ids: Sequence[str]) -> list[fields.Schema]:
    return [{"type": "array", "items": {"anyOf": [*TEXT.forms(()), fields.EMPTY]}}, *TEXT.forms(())]


_COLUMNS = fields.mapping_of(TEXT)._replace(read=_as_columns)
_TABS = FieldType("A list", _as_tabs, _tab_forms)


def settings_fields(games: Games, included: Iterable[str]) -> tuple[Field, ...]:
    """List the shared keys of pack.yaml, then those of the `included` games."""
    loaded = [games.load(name) for name in included]
    lists = list({file.stem: file for game in loaded for file in game.files if file.named_by})
    components = list({name: 0 for game in loaded for name in game.components + game.extras})
    merged = _some_of("list to merge", lists)
    printed = _some_of("component", components)._replace(label="Names, as for `--only`")
    version = fields.scalar(f"`{FORMAT}`", _as_format, f"0*{FORMAT}", {"enum": [FORMAT]})
    parent = fields.text(lambda ids: built_in_packs())
    tag = fields.scalar("A tag, such as `de`", _as_tag, _TAG_PATTERN)
    one_or_two = rf"{_TAG_PATTERN}(\s*\+\s*{_TAG_PATTERN})?"
    tags = fields.scalar("A tag, or two as in `de+en`", _as_tags, one_or_two)
    encoding, game = fields.choice("encoding", ENCODINGS), fields.choice("game", games.names)
    return (
        Field("format", version, "The version of the pack format."),
        Field("name", TEXT, "The title on the cover. Default: the folder's name."),
        Field("translate_name", SWITCH, "With `no`, the name needs no translation."),
        Field("extends", parent, "The parent: a built-in pack, or a relative path to a pack."),
        Field("merge", merged, "The lists that change the parent's, and do not replace it."),
        Field("language", tag, "The language of the pack's text. Default: the parent's, or `en`."),
        Field("locale", tags, "The language to print in, unless `--locale` names another."),
        Field("credits", TEXT, "A line for the cover. The parents' lines are printed too."),
        Field("components", printed, "What a kit has. Default: the parent's; with `[]`, all."),
        Field("notice", TEXT, "Lines for the summary of a build. They are not inherited."),
        Field("encoding", encoding, "The code page of tables that are not in Unicode."),
        Field("columns", _COLUMNS, "What a table's headings mean: `{Beast: title, Idea: ignore}`."),
        Field("tabs", _TABS, "The tabs of a workbook that are read: `[Tools, Perils]`."),
        Field("outline_art", SWITCH, "Outlines and centres flat SVGs, as with built-in art."),
        Field("game", game, "The game. Default: the parent's, or the first of these."),
        *{field.name: field for game in loaded for field in game.settings}.values(),
    )


def read_settings(tree: Node, games: Games, game: str, report: Report) -> Record:
    """Check the keys of one pack.yaml. Other games are loaded only if `game` does not know all."""
    trial = Report()
    settings = read_record(tree, "pack.yaml", settings_fields(games, [game]), trial)
    settings.read("merge", trial)
    if trial.error_count:
        return read_record(tree, "pack.yaml", settings_fields(games, games.names), report)
    return settings


def check_other_games_settings(settings: Record, games: Games, game: str, report: Report) -> None:
    """Warn of each setting that only another game reads, or report its invalid value."""
    known = {field.name for field in settings_fields(games, [game])}
    for name in (name for name in settings if name not in known):
        errors_before = report.error_count
        settings.read(name, report)
        if report.error_count == errors_before:
            message = f'"{name}" has no effect with "game: {game}"; remove it'
            report.warning(settings[name].where, "setting-not-read", message)


def _as_format(node: Node, what: str) -> int:
    if fields.as_whole_number(node, what) != FORMAT:
        message = f"this xenodeck reads format {FORMAT}; upgrade it, or correct the number"
        raise Fault(node.where, "newer-format", message)
    return FORMAT


def _as_tag(node: Node, what: str) -> str:
    tag = normal_tag(as_text(node, what))
    if tag is None or tag == PSEUDO:
        message = f"{what} must be a language tag, such as en or pt-BR"
        raise Fault(node.where, "invalid-value", message)
    return tag


def _as_tags(node: Node, what: str) -> tuple[str, ...]:
    tags = normal_tags(as_text(node, what))
    if tags is None or PSEUDO in tags or len(tags) > 2:
        message = f"{what} must be a language tag, such as pt-BR, or two as in de+en"
        raise Fault(node.where, "invalid-value", message)
    return tags


def _some_of(noun: str, choices: Sequence[str]) -> FieldType:
    def read(node: Node, what: str, report: Report) -> tuple[str, ...]:
        return tuple(as_choice(name, noun, choices) for name in as_names(node, what))

    gap = r"[\s,;\[\]]"
    pattern = f"^{gap}*({fields.any_case(choices)}({gap}+|$))*$"
    names = {"type": ["string", "null"], "pattern": pattern}
    items = {"type": "array", "items": {"anyOf": [{"enum": list(choices)}, names]}}
    label = "Any of " + ", ".join(f"`{name}`" for name in choices)
    return FieldType(label, read, lambda ids: [items, names])
