"""Ranks the library's words for a deck."""

from generator.findings import Report
from generator.games.contact.advice.draft import Change, Swap
from generator.games.contact.advice.supply import supply_for
from generator.games.contact.advice.word_changes import parting_gains, plain_flaws
from generator.games.contact.analysis.words import is_unjudged
from generator.games.contact.files.content import read_content
from generator.games.contact.library import browsing, lookup
from generator.games.contact.library.reading import load_library
from generator.games.contact.views.words.measuring import Request, in_worker
from generator.games.loading import read_pack
from generator.web.calls import Call
from generator.workers.progress import Progress

Candidate = dict[str, object]


def candidates(call: Call, progress: Progress) -> list[Candidate]:
    """List the words that could be added, or take the place of `old`. The best come first."""
    language = call.snapshot.tools.translators[0].tag
    return in_worker(call, progress, _ranked, call.given.text("old", ""), language)


def search(call: Call) -> dict[str, object]:
    """Find the library's words for a typed text.

    `meant` is the one that it names in the pack's language, if any. Else it may be an own word.
    """
    library, text = load_library(), call.given.text("text")
    match = lookup.find_in_language(library, "words", text, call.snapshot.pack.language)
    found = browsing.search(library, "words", library.words, text)
    return {"found": found, "meant": match and match.id}


def _ranked(request: Request, old: str, language: str) -> list[Candidate]:
    """Words without a flaw come first, by how well they tell similar objects apart."""
    library, pack = load_library(), read_pack(request.pack, Report(), "contact")
    content = read_content(pack, Report(), written=False)  # a faulty pack can get new words too
    supply = supply_for(content, every_word=True)
    draft = supply.draft.after(Change("drop", (Swap(old),)))
    gains, ranked = parting_gains(draft, list(supply.words)), []

    def named(key: str) -> Candidate:
        name = lookup.name_in(library, "words", key, language)
        return {"id": key, "name": name, "note": str(library.words[key].meaning)}

    for key in supply.words:
        fits = sum(key in draft.marks[thing].traits for thing in draft.objects)
        unjudged = sum(key in draft.marks[thing].unknown for thing in draft.objects)
        flaws = () if is_unjudged(unjudged, len(draft.objects)) else plain_flaws(draft, key)
        figures = {"fits": fits, "unjudged": unjudged, "flaws": flaws}
        rank = bool(flaws), -gains[key], -fits
        ranked.append((rank, named(key) | figures))
    # The pack may have marks of its own for these, so the library's say nothing.
    dropped = [named(key) for key in content.vocabulary.dropped if key in library.words]
    return [candidate for _, candidate in sorted(ranked, key=lambda pair: pair[0])] + dropped
