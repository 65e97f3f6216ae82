"""Tells the page whether the deck plays, what a change would do, and what to change."""

from collections.abc import Sequence
from typing import Any

from generator.findings import XenodeckError
from generator.games.contact.analysis.figures import Advice, Analysis
from generator.games.contact.analysis.phrases import faults_of
from generator.games.contact.reports import summary
from generator.games.contact.reports.summary import Figure
from generator.games.contact.views.words.changes import Change
from generator.games.contact.views.words.listing import examples, printed_names
from generator.games.contact.views.words.measuring import (
    advise,
    analysis_after,
    analysis_of,
    in_worker,
    renamed,
)
from generator.web.calls import Call
from generator.workers.progress import Progress

_MAX_TWINS = 12  # groups


def verdict(call: Call, progress: Progress) -> dict[str, Any]:
    """Say whether the deck plays, and why. Every view asks this, so a faulty pack is no failure."""
    try:
        analysis = analysis_of(call, progress)
    except XenodeckError as error:
        return {"judgement": None, "plays": False, "reasons": str(error), "words": {}}
    return _described(renamed(analysis, printed_names(call.snapshot, "words")))


def preview(call: Call, progress: Progress) -> dict[str, Any]:
    """Set the figures after a change beside those before it. Nothing is saved."""
    change, names = Change.of(call.given), printed_names(call.snapshot, "words")
    before = renamed(analysis_of(call, progress), names)
    after = renamed(analysis_after(call, progress, change), names)
    added = after.word_names.keys() - before.word_names.keys()
    was_flawed = {word.id for word in before.words if word.flaws}
    kept = [word for word in after.words if word.id not in added]
    return {
        "before": _described(before),
        "after": _described(after),
        "changes": _compared(_labels(after), _ratings(before), _ratings(after)),
        "added": [
            {"id": word.id, "fits": word.fits, "unjudged": word.unjudged}
            | {"examples": examples(t.id for t in after.objects if word.id in t.traits)}
            for word in after.words
            if word.id in added
        ],
        "mended": [word.name for word in kept if word.id in was_flawed and not word.flaws],
        "spoilt": [word.name for word in kept if word.flaws and word.id not in was_flawed],
    }


def advice(call: Call, progress: Progress) -> list[dict[str, Any]]:
    """List the advice of `xenodeck analyze`, each piece with the change that applies it."""
    snapshot = call.snapshot
    names = printed_names(snapshot, "words") | printed_names(snapshot, "objects")
    language = snapshot.tools.translators[0].tag
    analysis = in_worker(call, progress, advise, names, language)
    return [_piece_of_advice(piece, _labels(analysis)) for piece in analysis.advice]


def _described(analysis: Analysis) -> dict[str, Any]:
    is_measured = analysis.score is not None
    return {
        "judgement": summary.judgement(analysis) if is_measured else None,
        "plays": summary.plays(analysis),
        "reasons": summary.reasons(analysis),
        "method": summary.method(analysis),
        "figures": [{"label": one.label, "value": str(one)} for one in _ratings(analysis)],
        "words": {
            word.id: {"flaws": word.flaws, "looks_random": word.looks_random}
            | {"faults": faults_of(word, analysis)}
            for word in analysis.words
        },
        "twins": analysis.twins[:_MAX_TWINS],
    }


def _ratings(analysis: Analysis) -> list[Figure]:
    """The figures that rate a word set. The others come from the bots."""
    return [figure for figure in summary.main_figures(analysis) if figure.better]


def _labels(analysis: Analysis) -> list[str]:
    return [figure.label for figure in _ratings(analysis)]


def _compared(
    labels: Sequence[str], before: Sequence[Figure], after: Sequence[Figure]
) -> list[dict[str, str]]:
    return [
        {"label": label, "before": str(old), "after": str(new), "trend": new.trend_from(old)}
        for label, old, new in zip(labels, before, after, strict=True)
    ]


def _piece_of_advice(piece: Advice, labels: Sequence[str]) -> dict[str, Any]:
    """A piece for which only the designer can find the remedy has no swaps, and no changes."""
    change, changes = Change.advised(piece), []
    if piece.before and piece.after:
        changes = _compared(labels, *map(summary.advice_figures, (piece.before, piece.after)))
    return {
        "title": piece.title,
        "details": piece.details,
        "changes": changes,
        "words": [swap._asdict() for swap in change.words],
        "objects": [swap._asdict() for swap in change.objects],
    }
