"""Exchanges one object or word at a time, and accepts a worse choice ever less often.

At first a word that fits too few objects costs little, so that words can still change before the
objects settle. Until late, an exchange of objects is rated only by counting, which is much quicker.
"""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from math import log
from random import Random

from generator.games.contact.picking import costs
from generator.games.contact.picking.problem import Choice, Problem
from generator.games.shared.bitsets import mask_of, members
from generator.games.shared.streams import pick, shuffled

_QUICK_STEPS, _FULL_STEPS = 24_000, 4_000
_PER_WORD = 4  # exchanges of objects for each of a word
_HOT, _COLD = 0.2, 0.012
_FIRST_WEIGHT, _LAST_WEIGHT = 0.04, 0.07  # of flaws, during the quick steps; then it rises to 1
_EARLY_CLASH = 0.3  # the least weight of clashes, or words that repeat each other would be chosen
_OFF_TOPIC = 0.4  # less than any flaw, and more than an object gains by being unlike the others
_SCARCE = 0.4  # for each object that a word lacks in the whole topic
_STILL_FLAWED = 3  # for a word that an earlier run could not mend
_MISFIT, _TWIN, _MISSED, _LIKENESS = 3, 3, 1.5, 0.5
# Each seed favours other candidates by up to this much, so that seeds differ.
_WORD_TASTE, _OBJECT_TASTE = 0.1, 0.03
_SAMPLED = (1, 3, 12)  # objects of which the most helpful is tried


def _between(start: float, end: float, share: float) -> float:
    return float(start * (end / start) ** share)


class _State:
    """A choice. Each part of its cost is worked out when it is first needed."""

    def __init__(self, problem: Problem, objects: list[int], words: list[int], deck: int) -> None:
        self._problem, self.objects, self.words, self.deck = problem, objects, words, deck
        self.word_mask = mask_of(words)
        self.misfits = costs.misfits(problem, deck, words)
        self.twins = costs.count_twins(problem, objects, self.word_mask)

    @cached_property
    def clashes(self) -> list[float]:
        return costs.clashes(self._problem, self.deck, self.words)

    @cached_property
    def likeness(self) -> float:
        return costs.likeness(self._problem, self.objects, self.word_mask)


class Search:
    """A choice that is being improved. It starts with random objects of the topic."""

    def __init__(self, problem: Problem, rng: Random) -> None:
        self._problem, self._rng = problem, rng
        every_object = range(len(problem.items))
        self._inside = sorted(problem.on_topic)
        self._outside = [n for n in every_object if n not in problem.on_topic]
        self._object_costs = [
            _OBJECT_TASTE * rng.random() + _OFF_TOPIC * (n not in problem.on_topic)
            for n in every_object
        ]
        self._fitting = [list(members(mask)) for mask in problem.fitting]
        in_topic = [len(problem.on_topic.intersection(fitting)) for fitting in self._fitting]
        self._word_costs = [
            _WORD_TASTE * rng.random() + _SCARCE * max(wanted - fits, 0)
            for fits, wanted in zip(in_topic, problem.fits_wanted, strict=True)
        ]
        objects = (shuffled(self._inside, rng) + shuffled(self._outside, rng))[: problem.objects]
        free = shuffled((w for w in range(problem.all_words) if w not in problem.kept), rng)
        free.sort(key=lambda word: costs.misfits(problem, mask_of(objects), [word]))
        words = [*sorted(problem.kept), *free][: problem.words]
        self._state = _State(problem, objects, words, mask_of(objects))
        self._heat, self._weight, self._is_thorough = _HOT, 1.0, True
        self._runs, self._is_stuck = 0, False

    def run(self, advance: Callable[[int, int], None]) -> Choice:
        """Anneal from the present choice, and return the result. Each run minds flaws more.

        `advance` is told how many steps are done, and of how many.
        """
        problem = self._problem
        words = [self._try_word] * (len(problem.kept) < problem.words < problem.all_words)
        objects = [self._try_object] * (_PER_WORD if problem.objects < len(problem.items) else 0)
        quick = _QUICK_STEPS if objects and (not self._runs or self._is_stuck) else 0
        exchanges = (problem.words - len(problem.kept)) * (problem.all_words - problem.words)
        steps = quick + (_FULL_STEPS if objects else min(_FULL_STEPS, 10 * exchanges))
        self._runs += 1
        last = 1 if problem.has_fixed_words else _LAST_WEIGHT
        for step in range(steps):
            advance(step, steps)
            self._is_thorough = step >= quick
            self._heat = _between(_HOT, _COLD, step / steps)
            if step < quick:
                self._weight = _between(_FIRST_WEIGHT, last, step / quick)
            else:
                first = last if quick else self._runs
                self._weight = _between(first, self._runs, min(2 * (step - quick) / _FULL_STEPS, 1))
            pick(words + objects, self._rng)()
        self._return_to_topic()
        return Choice(tuple(self._state.objects), tuple(sorted(self._state.words)))

    def avoid(self, words: Collection[int], missed: Mapping[int, float]) -> None:
        """Make flawed words cost more, and objects by how often they were not singled out."""
        self._is_stuck = bool(words)
        for word in words:
            self._word_costs[word] += _STILL_FLAWED
        for number, share in missed.items():
            self._object_costs[number] += _MISSED * share

    def _slack(self, new: _State, own_cost: float) -> float:
        """Draw how much worse a step may be, and take off what counting alone tells of it."""
        old, allowed = self._state, -self._heat * log(1 - self._rng.random())
        counted = _MISFIT * (sum(new.misfits) - sum(old.misfits)) + _TWIN * (new.twins - old.twins)
        return allowed - own_cost - self._weight * counted

    def _try_word(self) -> None:
        """Put an unused word in the place of another."""
        problem, old = self._problem, self._state
        place = pick(range(len(problem.kept), problem.words), self._rng)
        unused = [word for word in range(problem.all_words) if not old.word_mask >> word & 1]
        likely = [word for word in unused if self._word_costs[word] < _WORD_TASTE + 2 * _SCARCE]
        word, words = pick(pick((likely or unused, unused), self._rng), self._rng), old.words.copy()
        words[place] = word
        new = _State(problem, old.objects, words, old.deck)
        slack = self._slack(new, self._word_costs[word] - self._word_costs[old.words[place]])
        weight = max(self._weight, _EARLY_CLASH)
        if slack + 2 * weight * old.clashes[place] < -_WORD_TASTE:
            return
        slack -= weight * (sum(new.clashes) - sum(old.clashes))
        if self._is_thorough and slack > -1:
            slack -= _LIKENESS * (new.likeness - old.likeness)
        if slack >= 0:
            self._state = new

    def _try_object(self) -> None:
        """Replace an object, often by one that the flawed and the scarce words fit."""
        problem, rng, old = self._problem, self._rng, self._state
        places = [pick(range(problem.objects), rng) for _ in range(2)]
        place = min(places, key=lambda at: old.objects[at] in problem.on_topic)
        needy = self._needy_words(old.deck ^ 1 << old.objects[place])
        helpful = self._fitting[pick(list(members(needy)), rng)] if needy else []
        pool = pick([one for one in (self._inside, helpful or self._outside) if one], rng)
        sample = (pick(pool, rng) for _ in range(pick(_SAMPLED, rng)))
        if unused := [n for n in sample if not old.deck >> n & 1]:
            self._exchange(
                place, max(unused, key=lambda n: (problem.traits[n] & needy).bit_count())
            )

    def _needy_words(self, deck: int) -> int:
        """Find the words that want more objects: the scarce ones, and those that hide another."""
        state, fitting = self._state, self._problem.fitting
        wanted = self._problem.fits_wanted
        needy = mask_of(w for w in state.words if (fitting[w] & deck).bit_count() < wanted[w])
        flaws = state.clashes if self._is_thorough else state.misfits
        if flawed := [
            w for w, flaw in zip(state.words, flaws, strict=True) if flaw >= costs.FLAWED
        ]:
            own = fitting[word := pick(flawed, self._rng)] & deck
            wider = [w for w in state.words if (own & ~fitting[w]).bit_count() <= 1]
            needy |= 1 << (pick(wider, self._rng) if self._is_thorough else word)
        return needy

    def _exchange(self, place: int, added: int) -> None:
        problem, old = self._problem, self._state
        objects, removed = old.objects.copy(), old.objects[place]
        objects[place] = added
        new = _State(problem, objects, old.words, old.deck ^ 1 << removed | 1 << added)
        slack = self._slack(new, self._object_costs[added] - self._object_costs[removed])
        if self._is_thorough and slack + self._weight * sum(old.clashes) >= 0:
            more = costs.likeness_at(problem, objects, place, old.word_mask)
            less = costs.likeness_at(problem, old.objects, place, old.word_mask)
            slack -= self._weight * (sum(new.clashes) - sum(old.clashes))
            slack -= _LIKENESS * (more - less)
        if slack >= 0:
            self._state = new

    def _return_to_topic(self) -> None:
        """Try each unused object of the topic in the place of each one from outside it."""
        for place in range(self._problem.objects):
            for new in self._inside:
                objects = self._state.objects
                if objects[place] not in self._problem.on_topic and new not in objects:
                    self._exchange(place, new)
