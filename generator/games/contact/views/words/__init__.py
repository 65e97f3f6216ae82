"""The Words tab, and the badge that says on every tab whether the deck plays.

listing     the words, the piece that lists them, and small pictures of objects
candidates  the library's words, ranked for the deck
changes     adds, swaps and drops words, and applies advice
measuring   runs the analysis in a worker, for the pack as it is or as it would be
figures     the jobs that give the verdict, the preview of a change, and the advice
bots        the playtest
"""

from generator.games.contact.views.words import bots, candidates, changes, figures, listing
from generator.web.tabs import Tab

WORDS_TAB = Tab(
    "Words",
    groups=listing.printed_piece,
    icon="words",
    section="Make",
    script="games/contact/page/words/view.js",
    data=listing.words,
    shows_faults=listing.has_every_word,
    edits={"change": changes.change, "rename": changes.rename, "move": changes.move},
    queries={"pictures": listing.pictures, "search": candidates.search},
    jobs={
        "verdict": figures.verdict,
        "preview": figures.preview,
        "advice": figures.advice,
        "candidates": candidates.candidates,
        "playtest": bots.playtest,
    },
)
