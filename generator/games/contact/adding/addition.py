"""Works out all that is to be printed for a kit that exists."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from generator.findings import UsageError, XenodeckError, counted, unknown
from generator.games.base import Addition
from generator.games.contact.adding import boards
from generator.games.contact.adding.files import earlier_languages, earlier_tasks
from generator.games.contact.adding.objects import add_objects
from generator.games.contact.adding.part import Part
from generator.games.contact.adding.record import NOTE_BOARDS, note_entries, word_names
from generator.games.contact.adding.tasks import add_tasks
from generator.games.contact.files.content import Content
from generator.games.contact.files.languages import languages_yaml
from generator.games.contact.files.tasks import tasks_yaml
from generator.games.contact.generate import parse_style
from generator.games.contact.model import CELLS, Language
from generator.games.contact.options import Options, own_options
from generator.games.shared.numbering import listed
from generator.games.tools import Tools
from generator.kit_record import Cards, Changes, EarlierKit, KitRecord, piece_id
from generator.options import BuildOptions
from generator.workers.pool import WorkerPool

MORE = {"tasks": 12, "languages": 4, "objects": 0}  # by default: a sheet of each of the first two


class AdditionPlanner:
    """Compares a pack with the earlier kit. `built` and `before` are its options and its look."""

    def __init__(
        self,
        content: Content,
        chosen: Collection[str],
        built: BuildOptions,
        asked: BuildOptions,
        before: Tools,
        pool: WorkerPool,
    ) -> None:
        assert asked.earlier
        _refuse_another_deck(asked.earlier, own_options(built), own_options(asked))
        self._content, self._chosen, self._asked, self._built = content, chosen, asked, built
        self._earlier, self._before, self._pool = asked.earlier, before, pool
        self._words = word_names(content, before)
        self._parts: dict[str, Part] = {}
        self._cards: dict[str, Cards] = {}
        self._files: dict[str, str] = {}

    def addition(self) -> Addition:
        """Generate what is asked for, and find what has changed."""
        tasks = earlier_tasks(self._earlier, self._content.pack)
        languages = earlier_languages(self._earlier, self._content.pack)
        more = self._amounts({"tasks": bool(tasks), "languages": bool(languages), "objects": True})
        record, notes = self._record(languages)
        self._cards = dict(record.cards)
        if "objects" in self._chosen and ("objects" in record.cards or more["objects"]):
            old, left_out = record.cards.get("objects", {}), set(record.left_out)
            self._parts["objects"], self._cards["objects"] = add_objects(
                self._content, old, left_out, more["objects"], self._before
            )
        if tasks:
            own = self._content.tasks if "tasks" in self._chosen else None
            table, seed = own_options(self._built).table, self._asked.seed
            self._parts["tasks"], deck = add_tasks(
                tasks, own or (), more["tasks"], table, seed, self._before.progress
            )
            self._files["tasks.yaml"] = tasks_yaml(deck)
        if languages:
            self._add_languages(languages, more["languages"])
        self._add_note_boards()
        notes += (note for part in self._parts.values() for note in part.notes)
        notes += self._notes_on_words(record)
        shown = {entry.id for card in self._cards.get("objects", {}).values() for entry in card}
        left_out_now = tuple(thing for thing in record.left_out if thing not in shown)
        whole = KitRecord(record.options, self._cards, left_out_now, self._words)
        pieces = {component: part.pieces for component, part in self._parts.items()}
        content = replace(self._content, additions=pieces)
        return Addition(content, whole, self._changes(), tuple(notes), self._files)

    def _amounts(self, has: Mapping[str, bool]) -> dict[str, int]:
        """How many more of each kind to make."""
        if self._asked.more is None:
            return {kind: n * (has[kind] and kind in self._chosen) for kind, n in MORE.items()}
        for kind, count in self._asked.more.items():
            if kind not in MORE:
                raise UsageError(f"--more: {unknown('component', kind, MORE)}")
            if count and kind not in self._chosen:
                raise UsageError(f"--more asks for {kind}, which --only or the pack leaves out")
            if count and not has[kind]:
                remedy = f"build the first ones with --only {kind}, without --add-to"
                raise XenodeckError(f"{self._earlier.folder} has no {kind} to continue; {remedy}")
        return dict.fromkeys(MORE, 0) | dict(self._asked.more)

    def _record(self, languages: Sequence[Language]) -> tuple[KitRecord, list[str]]:
        if self._earlier.is_recorded:
            return self._earlier.record, []
        from generator.games.contact.adding.unrecorded import recognise_kit

        kit = self._earlier, self._content, languages
        return recognise_kit(*kit, self._built, self._before, self._pool)

    def _add_languages(self, old: Sequence[Language], count: int) -> None:
        is_chosen, asked = "languages" in self._chosen, own_options(self._asked)
        kit, changed, new = boards.with_own_languages(old, self._content.languages or ())
        kit = boards.with_todays_words(kit, self._content, self._pool)
        new = new[: count if asked.table or not is_chosen else None]
        seeds, style = (self._asked.seed, self._earlier.seed), parse_style(asked.style)
        new += boards.further_languages([*kit, *new], count - len(new), seeds, style, self._pool)
        self._parts["languages"], self._cards["languages"] = boards.add_boards(
            self._cards.get("languages", {}),
            kit,
            changed if is_chosen else [],
            new,
            self._words,
            self._asked.reprint and is_chosen,
        )
        self._files["languages.yaml"] = languages_yaml([*kit, *new])

    def _add_note_boards(self) -> None:
        now = note_entries(self._words)
        for component in NOTE_BOARDS:
            numbers = [n for n, entries in self._cards.get(component, {}).items() if entries != now]
            is_chosen = component in self._chosen or "only" not in self._asked.given
            if numbers and self._asked.reprint and is_chosen:
                self._parts[component] = Part(dict.fromkeys(numbers, ()), replaced=numbers)
                self._cards[component] = dict.fromkeys(self._cards[component], now)
            else:
                self._parts[component] = Part(outdated=numbers)

    def _notes_on_words(self, record: KitRecord) -> list[str]:
        """Name the boards that are outdated, and those that this run replaces for that reason."""
        notes, parts = [], self._parts
        for field, heading in (
            ("outdated", "These boards have the old words, and must be printed again"),
            ("replaced", "Printed again, to replace the old"),
        ):
            kinds = []
            if numbers := getattr(parts.get("languages", Part()), field):
                ids = [entry.id for n in numbers for entry in self._cards["languages"][n]]
                kinds.append(f"{counted(len(numbers), 'language board')} (languages {listed(ids)})")
            for component, noun in zip(NOTE_BOARDS, ("note board", "note pad sheet"), strict=True):
                if numbers := getattr(parts[component], field):
                    kinds.append(counted(len(numbers), noun))
            if kinds and (field == "outdated" or self._asked.reprint):
                notes.append(f"{heading}: {' and '.join(kinds)}.")
        if notes and len(record.words) <= CELLS < len(self._words):
            notes.append(
                f"For over {CELLS} words the boards are larger. If your screens do not hide them, "
                "build new ones with --only screens."
            )
        if notes:
            return [*boards.word_changes(record.words, self._words), *notes]
        return ["--reprint has no effect: no board is outdated."] if self._asked.reprint else []

    def _changes(self) -> Changes:
        added, replaced, removed, outdated = [], [], [], []
        for component, part in self._parts.items():
            added += [piece_id(component, n) for n in part.pieces if n not in part.replaced]
            replaced += [piece_id(component, number) for number in part.replaced]
            outdated += [piece_id(component, number) for number in part.outdated]
            removed += part.removed
        return Changes(tuple(added), tuple(replaced), tuple(removed), tuple(outdated))


def _refuse_another_deck(earlier: EarlierKit, built: Options, asked: Options) -> None:
    """Refuse the options that would make task cards that do not go with the kit's."""
    remedy = "leave it out, or build a new kit without --add-to"
    if asked.table != built.table:
        table = f"a table of {built.table.in_words()}" if built.table else "every table"
        raise UsageError(f"--players: {earlier.folder} is a kit for {table}; {remedy}")
    flags = {f"--counts-{side.lower()}": True for side in asked.counts}
    flags |= {"--fair": asked.fair, "--exact-wish": asked.exact_wish > built.exact_wish}
    for flag in filter(flags.get, flags):
        raise UsageError(f"{flag}: new task cards have the counts of the old ones; {remedy}")
