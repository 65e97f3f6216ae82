"""An analysis -> the sentences that the advice, the terminal and the HTML report share."""

from collections.abc import Iterable

from generator.findings import counted
from generator.games.contact.analysis.figures import Analysis, Duplicate, ObjectFigures, WordFigures
from generator.games.contact.analysis.words import fewest_fits


def series(names: Iterable[str], most: int = 6) -> str:
    """ "a, b and c", or "a, b and 7 more"."""
    parts = list(names)
    if len(parts) > most + 1:
        parts[most:] = [f"{len(parts) - most} more"]
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def description_of(thing: ObjectFigures, analysis: Analysis) -> str:
    names = analysis.word_names
    return ", ".join("not " * sign.negated + names[sign.word] for sign in thing.description)


def faults_of(word: WordFigures, analysis: Analysis) -> str:
    """What is wrong with a word, to follow its name."""
    objects, faults = len(analysis.objects), []
    if "rare" in word.flaws:
        some = f"only {counted(word.fits, 'object')}" if word.fits else "no object"
        faults.append(f"fits {some} (it needs {fewest_fits(objects)})")
    if "common" in word.flaws:
        faults.append(f"fits {word.fits} of the {objects} objects")
    pairs = (pair for pair in analysis.duplicates if word.id in pair.words)
    if pair := next(pairs, None):
        faults.append(_likeness(pair, word.id, analysis))
    if "unteachable" in word.flaws and word.fits:
        often = f"can be taught on only {word.teachable:.0%} of boards"
        fault = often if word.teachable else "cannot be taught"
        if word.taken_for and not pair:
            fault += f', being taken for "{analysis.word_names[word.taken_for]}"'
        faults.append(fault)
    if "arguable" in word.flaws:
        faults.append(f"is arguable for {counted(word.partly, 'object')} and clear for {word.fits}")
    return series(faults)


def _likeness(pair: Duplicate, word_id: str, analysis: Analysis) -> str:
    other = analysis.word_names[pair.words[pair.words[0] == word_id]]
    relation = "the same as" if pair.correlation > 0 else "the opposite of"
    but = f" for all but {counted(pair.differ, 'object')}" if pair.differ else ""
    return f'says {relation} "{other}"{but}'
