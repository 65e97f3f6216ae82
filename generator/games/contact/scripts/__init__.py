"""Words and a seed -> alien languages; and the faults of hand-written ones."""

from generator.games.contact.scripts.faults import ConfusablePair, confusable_pairs, symbol_faults
from generator.games.contact.scripts.languages import (
    STYLES,
    coming_languages,
    generate_languages,
)

__all__ = [
    "STYLES",
    "ConfusablePair",
    "coming_languages",
    "confusable_pairs",
    "generate_languages",
    "symbol_faults",
]
