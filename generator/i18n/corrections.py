"""Lists the built-in texts that were corrected after a release.

A translation of the released wording is still printed, since a text in another language would
serve its players worse. The summary and the translator's file ask for it to be compared.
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


def predates_correction(made_from: str, source: str) -> bool:
    """Tell whether a translation was made from the released wording of this source."""
    return (made_from, fingerprint(source)) in _CORRECTIONS
