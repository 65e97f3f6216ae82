"""Writes an analysis's verdict and main figures, as plain text for the page and the terminal."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.findings import counted
from generator.games.contact.analysis.figures import (
    GOAL,
    Advice,
    AdviceFigures,
    Analysis,
    ObjectFigures,
)
from generator.games.contact.analysis.phrases import quoted_series, series
from generator.games.contact.model import DEFAULT_TABLE

UNMEASURED = "-"
ON_HIT_RATE = (
    "The hit rate does not rank word sets. A game teaches about 7 words however many there are, "
    "and the fewer there are, the fewer are mistaken."
)
_SOUND = 0.75  # the share of the words that should be sound


class Figure(NamedTuple):
    """One of the main figures of an analysis."""

    label: str
    value: float | None
    form: str  # a format specification
    better: int  # 1 if more is better, -1 if less is, and 0 if neither

    def __str__(self) -> str:
        return UNMEASURED if self.value is None else format(self.value, self.form)

    def change_from(self, old: "Figure") -> str:
        """Write the difference from an earlier figure, or nothing if either is unmeasured."""
        if self.value is None or old.value is None:
            return ""
        if str(self) == str(old):
            return "same"
        return format(self.value - old.value, f"+{self.form}").replace("%", " points")

    def trend_from(self, old: "Figure") -> str:
        """Say "better", "worse" or "same" of a figure that rates; nothing if it is unmeasured."""
        if self.value is None or old.value is None:
            return ""
        if str(self) == str(old):
            return "same"
        return "better" if (self.value - old.value) * self.better > 0 else "worse"


def main_figures(analysis: Analysis) -> list[Figure]:
    """Return the figures that head a report: those that rate the words, then the bots'."""
    boards, played, traits = analysis.boards, analysis.playtest, analysis.has_traits
    flawed = sum(bool(word.flaws) for word in analysis.words)
    twins = sum(map(len, analysis.twins))
    return [
        Figure("Score, of 100", None if analysis.score is None else 100 * analysis.score, ".0f", 1),
        Figure("Singled out by 3 symbols", boards.singled_out if boards else None, ".1%", 1),
        Figure("Beyond argument", boards.beyond_argument if boards else None, ".1%", 1),
        Figure("Words with a flaw", flawed if traits else None, "d", -1),
        Figure("Objects with a twin", twins if traits else None, "d", -1),
        Figure("Bots' hit rate", played.hit_rate if played else None, ".1%", 0),
        Figure("Blind guessing", played.blind_rate if played else None, ".1%", 0),
        Figure("Rounds a game", played.rounds.mean if played else None, ".2f", 0),
    ]


def hardest_first(analysis: Analysis) -> list[ObjectFigures]:
    """Sort the objects, starting with those that are least often singled out."""

    def ease(thing: ObjectFigures) -> tuple[float, bool, int]:
        share = 1 if thing.singled_out is None else thing.singled_out
        return share, not thing.twins, -len(thing.description)

    return sorted(analysis.objects, key=ease)


def size_of(analysis: Analysis) -> str:
    """Say how many words, objects and cards the pack has."""
    words, objects = counted(len(analysis.words), "word"), counted(len(analysis.objects), "object")
    return f"{words}, {objects} on {counted(analysis.cards, 'card')}"


def plays(analysis: Analysis) -> bool:
    """Tell whether the word set is good enough to print."""
    enough = sum(word.sound for word in analysis.words) >= _SOUND * len(analysis.words)
    return bool(analysis.boards and analysis.boards.singled_out >= GOAL and enough)


def judgement(analysis: Analysis) -> str:
    """Say how a word set that could be measured plays, in a phrase that follows its name."""
    if any(thing.unjudged for thing in analysis.objects):
        return "has marks still to judge" + (", but plays so far" if plays(analysis) else "")
    if not plays(analysis):
        return "needs work"
    is_flawless = not analysis.twins and all(word.sound for word in analysis.words)
    return "plays well" if is_flawless else "plays, with some flaws"


def verdict(analysis: Analysis) -> str:
    """Give the score, and say whether the pack plays well and why."""
    if analysis.score is None:
        return "This pack lacks too much to tell how it plays."
    score = f"Score {100 * analysis.score:.0f} of 100."
    return f"{score} This word set {judgement(analysis)}: {reasons(analysis)}"


def reasons(analysis: Analysis) -> str:
    """Give the reasons for the judgement, or nothing if no boards were dealt."""
    if not analysis.boards:
        return ""
    share, words = analysis.boards.singled_out, analysis.words
    sound = sum(word.sound for word in words)
    aim = f" (the aim is {GOAL:.0%})" if share < GOAL else ""
    return (
        f"3 symbols single out {share:.1%} of the objects on a board{aim}, "
        f"and {sound} of its {counted(len(words), 'word')} {'is' if sound == 1 else 'are'} sound."
        f"{_doubts(analysis)}"
    )


def _doubts(analysis: Analysis) -> str:
    if not (names := [word.name for word in analysis.words if word.looks_random]):
        return ""
    which = "all its words" if len(names) == len(analysis.words) else quoted_series(names, 3)
    return f" The marks of {which} look random, and players could not guess such marks."


def method(analysis: Analysis) -> str:
    """Say how the figures were measured."""
    parts = [f"Seed {analysis.seed}"]
    if analysis.boards:
        parts.append(counted(analysis.boards.dealt, "dealt board"))
    if analysis.playtest:
        games = counted(analysis.playtest.games, "simulated game")
        table = "{} aliens and {} humans on side {}".format(*DEFAULT_TABLE)
        parts.append(f"{games} of {table}, by average bots")
    return "; ".join(parts) + "."


def gain(before: AdviceFigures, after: AdviceFigures) -> str:
    """List the figures that advice changes, as in "singled out from 96.9% to 98.1%"."""
    pairs = zip(advice_figures(before), advice_figures(after), strict=True)
    changed = (f"{old.label} from {old} to {new}" for old, new in pairs if str(old) != str(new))
    return ", ".join(changed) or "less than the figures show"


def advice_figures(figures: AdviceFigures) -> list[Figure]:
    """Return the figures by which advice is judged, in the order of `main_figures`."""
    return [
        Figure("score", 100 * figures.score, ".0f", 1),
        Figure("singled out", figures.singled_out, ".1%", 1),
        Figure("beyond argument", figures.beyond_argument, ".1%", 1),
        Figure("flawed words", figures.flawed_words, "d", -1),
        Figure("twins", figures.twins, "d", -1),
    ]


def advice_result(advice: Advice) -> str:
    """Say how the figures changed when the advice was tried, if it was."""
    return f"Tried: {gain(advice.before, advice.after)}." if advice.before and advice.after else ""


def joint_result(analysis: Analysis) -> str:
    """Say how the figures changed when several pieces of advice were tried together."""
    before = analysis.advice[0].before if analysis.advice else None
    return (
        f"All together: {gain(before, analysis.together)}." if before and analysis.together else ""
    )


def labels(analysis: Analysis, against: Analysis) -> tuple[str, str]:
    """Return two different names for the two versions, even if they share a name."""
    for pair in ((analysis.name, against.name), (analysis.pack, against.pack)):
        if pair[0] != pair[1]:
            return pair
    return "This pack", "The other"


def changes(new: Analysis, old: Analysis) -> dict[str, list[str]]:
    """List the ids that differ between two versions. Traits count only for words that both have."""
    words = new.word_names.keys() & old.word_names.keys()
    was, now = (
        {thing.id: (words & {*thing.traits}, words & {*thing.partly}) for thing in side.objects}
        for side in (old, new)
    )
    return {
        "words_added": [word for word in new.word_names if word not in words],
        "words_removed": [word for word in old.word_names if word not in words],
        "objects_added": [thing for thing in now if thing not in was],
        "objects_removed": [thing for thing in was if thing not in now],
        "objects_changed": [thing for thing in now if was.get(thing, now[thing]) != now[thing]],
    }


def changes_in_words(new: Analysis, old: Analysis) -> Iterator[str]:
    """Yield a sentence for each kind of change."""
    found = changes(new, old)
    for label, ids, names in (
        ("Words added", found["words_added"], new.word_names),
        ("Words removed", found["words_removed"], old.word_names),
        ("Objects added", found["objects_added"], new.object_names),
        ("Objects removed", found["objects_removed"], old.object_names),
        ("Objects with other traits", found["objects_changed"], new.object_names),
    ):
        if ids:
            yield f"{label}: {series((names[key] for key in ids), 12)}."
