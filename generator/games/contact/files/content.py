"""Read and check everything that a pack defines for First Contact."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from generator.findings import Report, XenodeckError
from generator.games.contact.files.languages import read_languages
from generator.games.contact.files.library_links import LIBRARY_SETTING
from generator.games.contact.files.objects import Card, Thing, read_cards
from generator.games.contact.files.setting import SETTING_FIELDS, Look, read_look
from generator.games.contact.files.tasks import read_tasks
from generator.games.contact.files.teams import TEAMS_FIELD, read_teams
from generator.games.contact.files.unjudged import warn_of_unjudged
from generator.games.contact.files.words import Vocabulary, read_words
from generator.games.contact.model import ALIENS, DEFAULT_COUNTS, SIDES, Counts, Language, TaskCard
from generator.packs.fields import WHOLE_NUMBER, Field, choice, record_of
from generator.packs.list_files import warn_of_unread_files
from generator.packs.pack import Pack

_COLOURS = [Field(name, WHOLE_NUMBER, f"How many cells are {name}.") for name in Counts._fields]
_SIDES = [Field(side, record_of(_COLOURS, f"side {side}"), f"Side {side}.") for side in SIDES]
_BACKS = choice("kind of back", ("objects", "plain"))
SETTINGS: tuple[Field, ...] = (
    *SETTING_FIELDS,
    LIBRARY_SETTING,
    TEAMS_FIELD,
    Field("object_backs", _BACKS, "By default, objects 1 and 2 share a card, then 3 and 4."),
    Field("task_counts", record_of(_SIDES), "Cells of each colour: `{A: {red: 3, green: 7}}`."),
)


@dataclass(frozen=True)
class Content:
    """A pack's content. `tasks` and `languages` are None if they are to be generated.

    `all_cards` is set where a table's kit has only some. `additions` is set by `--add-to`: for a
    component, it has what is on each piece to print, by the piece's number.
    """

    pack: Pack
    vocabulary: Vocabulary
    cards: tuple[Card, ...]
    counts: Mapping[str, Counts]
    tasks: tuple[TaskCard, ...] | None
    languages: Sequence[Language] | None
    look: Look = Look()
    all_cards: tuple[Card, ...] = ()
    additions: Mapping[str, Mapping[int, tuple[Any, ...]]] = field(default_factory=dict)

    @property
    def objects(self) -> list[Thing]:
        """The objects of all cards, in order."""
        return [thing for card in self.cards for thing in card]


def read_content(
    pack: Pack, report: Report, written: bool = True, candidates: bool = False
) -> Content:
    """Read a pack. Faulty entries are reported and left out, so that the rest is still checked.

    Without `written`, the pack's own task cards and languages are not read. With `candidates`,
    there may be more words than the boards hold.
    """
    warn_of_unread_files(pack, report)
    pack.settings.read("library", report)
    read_teams(pack, report)
    vocabulary = read_words(pack, report, candidates)
    backs = pack.settings.read("object_backs", report)
    counts = read_counts(pack, report)
    stated = counts if "task_counts" in pack.settings else None
    cards = read_cards(pack, vocabulary, backs != "plain", report)
    warn_of_unjudged(pack, [thing for card in cards for thing in card], vocabulary, report)
    return Content(
        pack=pack,
        vocabulary=vocabulary,
        cards=cards,
        counts=counts,
        tasks=read_tasks(pack, stated, report) if written else None,
        languages=read_languages(pack, vocabulary, report) if written else None,
        look=read_look(pack, report),
    )


def with_counts(
    content: Content, asked: Mapping[str, Counts], playing: Sequence[str] = ALIENS
) -> Content:
    """Replace the pack's counts with those that the user asks for, and drop its own task cards."""
    if faults := [f for side in asked for f in _count_faults(side, asked[side], playing)]:
        raise XenodeckError("\n".join(faults))
    return replace(content, counts={**content.counts, **asked}, tasks=None) if asked else content


def read_counts(pack: Pack, report: Report) -> Mapping[str, Counts]:
    """Read `task_counts`. A side or a colour that is left out has its default."""
    counts, sides = dict(DEFAULT_COUNTS), pack.settings.read("task_counts", report)
    for side in sides or ():
        given = sides.read(side, report)
        numbers = {colour: given.read(colour, report) for colour in given or ()}
        if None not in numbers.values():
            asked = counts[side]._replace(**numbers)
            for fault in (faults := _count_faults(side, asked)):
                report.error(sides[side].where, "invalid-counts", fault)
            if not faults:
                counts[side] = asked
    return counts


def _count_faults(side: str, counts: Counts, playing: Sequence[str] = ALIENS) -> list[str]:
    from generator.games.contact.tasks.counts import count_faults

    return count_faults(side, counts, playing)
