"""Picks some of a deck's cards, so that the smaller deck still suits its words."""

from collections.abc import Collection
from random import Random

from generator.games.contact.picking import costs
from generator.games.contact.picking.problem import Problem
from generator.games.contact.playtest.layout import ObjectDeck
from generator.games.shared.bitsets import mask_of
from generator.games.shared.streams import pick

_STEPS, _HOT = 2_000, 0.5
_TWIN = 5  # for each twin, where a word that fits one object too few costs 1


def best_cards(deck: ObjectDeck, count: int, kept: Collection[int], rng: Random) -> list[int]:
    """Return the places of `count` cards, with those `kept` among them.

    It starts with the first cards, and exchanges one for an unused one, by simulated annealing.
    """
    free = [place for place in range(len(deck.cards)) if place not in kept]
    chosen, unused = free[: count - len(kept)], free[count - len(kept) :]
    items = [item for card in deck.cards for item in card]
    size, words = count * max(map(len, deck.cards)), range(deck.words)
    problem = Problem(items, deck.words, size, deck.words, frozenset())

    def cost(places: list[int]) -> float:
        objects = [item.number for place in (*kept, *places) for item in deck.cards[place]]
        mask, twins = mask_of(objects), costs.count_twins(problem, objects, mask_of(words))
        misfits = sum(costs.misfits(problem, mask, words))
        return misfits + _TWIN * twins + sum(costs.clashes(problem, mask, words))

    present = cost(chosen)
    for step in range(_STEPS if unused and any(item.traits for item in items) else 0):
        old, new = pick(range(len(chosen)), rng), pick(range(len(unused)), rng)
        trial = [*chosen[:old], unused[new], *chosen[old + 1 :]]
        allowed = _HOT * (1 - step / _STEPS) * rng.expovariate(1)
        if (trial_cost := cost(trial)) < present + allowed:
            unused[new], chosen, present = chosen[old], trial, trial_cost
    return sorted((*kept, *chosen))
