"""Counts and a seed -> a balanced deck of task cards; any deck -> its flaws."""

from generator.games.contact.tasks.counts import count_faults
from generator.games.contact.tasks.deck import generate_tasks, single_face
from generator.games.contact.tasks.flaws import Flaw, deck_flaws

__all__ = ["Flaw", "count_faults", "deck_flaws", "generate_tasks", "single_face"]
