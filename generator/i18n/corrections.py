"""Lists the built-in texts that were corrected or added after a release.

A translation of the released wording is still printed, since a text in another language would
serve its players worse. The summary and the translator's file ask for it to be compared. A
translation that was whole at the release still passes `--strict`, with a warning for what it lacks.
"""

from generator.i18n.catalogue import fingerprint

# The fingerprints of the released wording and of today's.
_CORRECTIONS = {
    ("bb4adb08", "fd1bd374"),  # hellas: cards.oarsmen.when
    ("6c15b20e", "54957307"),  # hellas: cards.forced-march.text
    ("0469c284", "dbed70c4"),  # hellas: cards.relief.text
    ("2130857c", "65805f1e"),  # hellas: cards.lookout.text
    ("3722387a", "68712135"),  # hellas: cards.eagle.text
    ("191a1e5d", "30953bb9"),  # hellas: pack.rules
}

# The strings that a command of release 0.1 prints today, and did not have then.
ADDED_STRINGS = frozenset(
    f"strings.{key}"
    for key in (
        *("box_count", "contents_box", "contents_choice_pad", "contents_note_pad"),
        *("contents_rules", "contents_wish_board", "cover_cut_edges", "cover_glue_apart"),
        *("cover_screens_single", "cover_screens_slotted", "cover_stand", "cover_tiles_fold"),
        *("cover_cut_order", "wish_board_name", "wish_board_title"),
        *("cover_examples", "diagram_voyages_title", "diagram_attacks_title", "diagram_footnote"),
        *("diagram_light", "diagram_dark", "diagram_before", "diagram_after"),
        *(f"diagram_{name}" for name in ("setup", "voyage", "misfit", "land", "water")),
        *(f"diagram_setup_{number}" for number in range(1, 7)),
        *(f"diagram_voyage_{number}" for number in range(1, 5)),
        *("diagram_misfit_1", "diagram_misfit_2", "diagram_misfit_then"),
        *(f"diagram_{way}_{number}" for way in ("land", "water") for number in range(1, 4)),
    )
)


def predates_correction(made_from: str, source: str) -> bool:
    """Tell whether a translation was made from the released wording of this source."""
    return (made_from, fingerprint(source)) in _CORRECTIONS
