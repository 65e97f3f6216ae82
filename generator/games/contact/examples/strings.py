"""Says which printed strings tell each of the rules' examples.

The fixed examples are those of the built-in game, with their own pictures. They are printed only
where a pack has changed their texts or drawings, or has a rules.yaml that knows no others.
"""

from collections.abc import Mapping, Sequence

from generator.findings import Report
from generator.games.contact.examples.choosing import Examples, choose_examples
from generator.games.contact.files.content import Content
from generator.games.contact.wording import is_replaced
from generator.packs.folder import Folder
from generator.packs.nodes import Node
from generator.templating.templates import merged_files

BUILT_IN, OF_DECK, UNNAMED = "example", "deck_example", "unnamed_example"  # how their keys start
TEXTS = {"setup": ("setup",), "round": ("round_1", "round_2", "round_3"), "few": ("few",)}
NEGATION = "deck_example_not"
_CAPTIONS = {
    "setup": (),
    "round": ("flying", "not_flying", "alive", "big"),
    "few": ("sharp", "metal"),
}
_PARTS = {"setup": ("table",), "round": ("table", "round"), "few": ("table",)}


def keys_of(name: str, wording: str) -> list[str]:
    """List the strings of one example in one of its three wordings."""
    captions = _CAPTIONS[name] if wording == BUILT_IN else ()
    return [f"{wording}_{text}" for text in (*TEXTS[name], *captions)]


def fixed_examples(
    strings: Mapping[str, Node], parts: Mapping[str, Node], layout: Node | None
) -> set[str]:
    """Name the examples that the pack's own templates have changed, and so must stay fixed."""

    def is_changed(name: str) -> bool:
        own_parts = (f"{BUILT_IN}_{part}" for part in _PARTS[name])
        texts = (is_replaced("strings", key, strings[key]) for key in keys_of(name, BUILT_IN))
        return any(texts) or any(is_replaced("parts", key, parts[key]) for key in own_parts)

    return {name for name in TEXTS if f"examples.{name}" not in repr(layout) or is_changed(name)}


def wording_of(name: str, examples: Examples) -> str:
    """Choose the built-in game's texts, those that name the pack's cards, or unnamed ones."""
    if name in examples.built_in:
        return BUILT_IN
    lacks_marks = {"round": examples.round is None, "few": examples.few is None}
    return UNNAMED if lacks_marks.get(name) else OF_DECK


def unprinted_examples(
    content: Content, strings: Mapping[str, Node], folders: Sequence[Folder]
) -> set[str]:
    """List the strings of all wordings that the pack does not print."""
    parts, layout = (merged_files(folders, stem, Report()) for stem in ("parts", "rules"))
    examples, fixed = choose_examples(content), fixed_examples(strings, parts, layout.get("faces"))
    used = {name: BUILT_IN if name in fixed else wording_of(name, examples) for name in TEXTS}
    others = ((n, w) for n in TEXTS for w in (BUILT_IN, OF_DECK, UNNAMED) if w != used[n])
    negates = used["round"] == OF_DECK and examples.round and examples.round[1].negated
    unprinted = {key for other in others for key in keys_of(*other)}
    # The example for two humans names the same cards as the one for a lone human, if it can.
    is_named = "few" not in fixed and examples.few is not None
    unprinted.add("unnamed_example_two" if is_named else "named_example_two")
    return unprinted | (set() if negates else {NEGATION})
