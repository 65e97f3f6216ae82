"""The analysis, as a document for the studio's frame."""

from html import escape

from generator.findings import XenodeckError
from generator.games.contact.analyze import analyse
from generator.games.contact.playtest.runner import Runner
from generator.games.contact.reports.analysis import report_html
from generator.web.snapshot import Snapshot
from generator.web.tabs import Frame
from generator.workers.progress import Progress

_STYLE = "body{margin:0;padding:16px 2.4vw;background:#fffcf3;color:#2a2118;font:15px system-ui}"


def _inputs(snapshot: Snapshot) -> object:
    content = snapshot.content
    cards = [
        [(t.id, t.name, t.art, *map(sorted, t.marks), t.library_id) for t in card]
        for card in content.cards
    ]
    deck = snapshot.pack.name, content.vocabulary.words, cards
    files = [thing.id.where.file for thing in content.objects], content.pack.language  # for advice
    return deck, files, content.counts, content.tasks, snapshot.options.seed


def _analysis(snapshot: Snapshot, progress: Progress) -> str:
    try:
        return report_html(analyse(snapshot.content, Runner(snapshot.options.seed, progress)))
    except XenodeckError as error:
        reason = escape(str(error))
        return _document("Analysis", f"<p>This pack cannot be analysed: {reason}</p>")


def _document(title: str, body: str) -> str:
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f"<style>{_STYLE}</style><body>{body}</body></html>"
    )


ANALYSIS = Frame(_inputs, _analysis, "Dealing boards and playing games…")
