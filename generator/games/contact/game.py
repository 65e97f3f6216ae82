"""First Contact, as the pipeline sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from types import MappingProxyType

from generator.findings import Report, counted
from generator.games.base import (
    Addition,
    FileExport,
    Game,
    Generated,
    LibraryTopic,
    ListStarter,
    SourceText,
)
from generator.games.contact import generate as generators
from generator.games.contact.adding.record import NOTE_BOARDS, first_record
from generator.games.contact.earlier_rules import unprinted_rules
from generator.games.contact.examples.strings import unprinted_examples
from generator.games.contact.files.content import SETTINGS, Content, read_content, with_counts
from generator.games.contact.files.languages import LANGUAGES_FILE, languages_yaml
from generator.games.contact.files.objects import OBJECTS_FILE
from generator.games.contact.files.setting import read_setting
from generator.games.contact.files.spreadsheet import matrix_file
from generator.games.contact.files.tasks import TASKS_FILE, tasks_yaml, warn_if_for_one_table
from generator.games.contact.files.teams import TEAMS_SECTION
from generator.games.contact.files.unjudged import unjudged_cells
from generator.games.contact.files.words import WORDS_FILE, read_words
from generator.games.contact.model import CELLS, COMPONENTS, EXTRAS, LANGUAGES, TASK_CARDS
from generator.games.contact.options import own_options
from generator.games.contact.pieces import PieceComposer
from generator.games.contact.supplies import TABLE_LANGUAGES, table_tasks
from generator.games.contact.wording import team_texts, unprinted_stories, worded_strings
from generator.games.tools import Tools
from generator.i18n.catalogue import section
from generator.imposition.pieces import Piece
from generator.kit_record import KitRecord
from generator.options import BuildOptions
from generator.packs.editing.rules import ListRules
from generator.packs.folder import Folder, built_in_templates
from generator.packs.nodes import Node, Text
from generator.packs.pack import Pack
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress, no_progress

_ANY_WORD = "A word of the alien languages; it must differ from all others."
_READING = "Not printed. If your script has no alphabetical order, spell how the word is read."
_ONLY_OWN = ListStarter(
    "First Contact, with only these objects",
    "A game needs 25. Names that the library knows get their marks from it.",
    built_in_templates("starters/contact-topic"),
    OBJECTS_FILE,
    min_entries=CELLS,
)
_WITH_BUILT_IN = ListStarter(
    "First Contact, with the built-in objects too",
    "Yours join the game's own, so a few are enough.",
    built_in_templates("starters/contact"),
    OBJECTS_FILE,
)
_MATRIX = FileExport(
    "matrix",
    "Spreadsheet",
    "The objects, with a column for each word.",
    "objects.xlsx",
    lambda pack: matrix_file(pack, ".xlsx")[0],
)


class FirstContact(Game[Content]):
    """Object cards, task cards, alien languages, and the boards and screens to play with."""

    title = "First Contact"
    layouts, starter = built_in_templates("contact"), built_in_templates("starters/contact")
    list_starters = MappingProxyType({"objects": _ONLY_OWN, "more-objects": _WITH_BUILT_IN})
    settings, files = SETTINGS, (WORDS_FILE, OBJECTS_FILE, TASKS_FILE, LANGUAGES_FILE)
    sections = (
        section("words", "The name of each word, by its id."),
        section("readings", "How each word is read, for sorting scripts such as Han."),
        section("objects", "The name of each object, by its id."),
        TEAMS_SECTION,
    )
    components, extras = COMPONENTS, EXTRAS
    cards = ("objects", "tasks")
    decks = ("rules", "objects", "tasks", "languages")
    tokens = ("tokens",)
    addable = ("objects", "tasks", "languages", *NOTE_BOARDS)
    adds_on_request, exports = True, (_MATRIX,)
    option_targets = MappingProxyType(
        {"card_size": ("objects", "box"), "style": ("languages",)}
        | {"task_size": ("tasks", "stand", "box"), "board_size": ("languages",)}
        | {"word_pictures": ("languages", "notes", "screens", "note-pad")}
        | dict.fromkeys(("counts_a", "counts_b", "fair"), ("tasks",))
        | {"exact_wish": ("tasks", "rules")}
    )

    def setting_of(self, pack: Pack, report: Report) -> str:
        return read_setting(pack, report)

    def template_values(self, options: BuildOptions) -> Mapping[str, object]:
        asked = own_options(options)
        return {"table": asked.table and asked.table.as_values(), "exact_wish": asked.exact_wish}

    def read(self, pack: Pack, report: Report) -> Content:
        return read_content(pack, report)

    def list_rules(self) -> ListRules:
        from generator.games.contact.files.editing import RULES

        return RULES

    def generate(
        self,
        content: Content,
        options: BuildOptions,
        report: Report,
        pool: WorkerPool,
        progress: Progress,
    ) -> Generated:
        asked = own_options(options)
        chosen, seed = self.chosen(options), options.seed
        style = generators.parse_style(asked.style)
        result = Generated(with_counts(content, asked.counts, asked.colours))
        if asked.chooses_counts and "tasks" in chosen:
            report.stop_on_errors()
            result = generators.choose_counts(result.content, asked, seed, pool, progress)
        languages, tasks = LANGUAGES, TASK_CARDS
        if table := asked.table:
            from generator.games.contact.table_kit import limit_to_table

            result = limit_to_table(result, content, table, chosen)
            languages, tasks = TABLE_LANGUAGES, table_tasks(table)
        elif "tasks" in chosen:
            warn_if_for_one_table(result.content.tasks or (), report)
        content = result.content
        if "languages" in chosen:
            content = generators.add_languages(content, seed, style, pool, languages)
        if "tasks" in chosen:
            content = generators.add_tasks(content, seed, tasks, no_progress, table)
        manifest = {**result.manifest, **({"exact_wish": True} if asked.exact_wish else {})}
        return Generated(content, result.notes, manifest)

    def compose(self, content: Content, options: BuildOptions, tools: Tools) -> list[Piece]:
        return PieceComposer(content, options, tools).pieces(self.chosen(options))

    def with_true_cover(
        self, content: Content, pieces: list[Piece], options: BuildOptions, tools: Tools
    ) -> list[Piece]:
        return PieceComposer(content, options, tools).with_true_cover(pieces)

    def compose_variants(self, content: Content, options: BuildOptions, tools: Tools) -> None:
        PieceComposer(content, options, tools).compose_variants()

    def record(
        self, content: Content, printed: Collection[str], options: BuildOptions, tools: Tools
    ) -> KitRecord:
        return first_record(content, printed, options, tools)

    def addition(
        self,
        content: Content,
        built: BuildOptions,
        asked: BuildOptions,
        before: Tools,
        pool: WorkerPool,
    ) -> Addition:
        from generator.games.contact.adding.addition import AdditionPlanner

        chosen = self.chosen(asked) if asked.only else self.addable
        return AdditionPlanner(content, chosen, built, asked, before, pool).addition()

    def text_files(self, content: Content, made: Collection[str], tools: Tools) -> dict[str, str]:
        files = {}
        if "tasks" in made:
            files["tasks.yaml"] = tasks_yaml(content.tasks or ())
        if "languages" in made:
            files["languages.yaml"] = languages_yaml(content.languages or ())
        return files

    def notes(
        self, content: Content, made: Collection[str], options: BuildOptions, tools: Tools
    ) -> tuple[str, ...]:
        table = own_options(options).table
        if not table or {"rules", "objects"}.isdisjoint(made):
            return ()
        composer = PieceComposer(content, options, tools)
        with_inches = tools.printing.paper_name in ("letter", "legal", "tabloid")
        lines = composer.table_space(table).in_words(with_inches)
        if "screens" in made and (reason := composer.large_boards_reason):
            lines.insert(0, f"The boards and screens are larger and take more paper: {reason}.")
        return tuple(lines)

    def texts(self, content: Content) -> dict[str, SourceText]:
        texts, things = {}, content.objects
        for word in content.vocabulary.words:
            fitting = [thing.name for thing in things if word.id in thing.traits][:4]
            note = (_ANY_WORD, word.note, f"True of: {', '.join(fitting)}." if fitting else "")
            texts[f"words.{word.id}"] = SourceText(word.name, " ".join(filter(None, note)))
            texts[f"readings.{word.id}"] = SourceText(word.name, _READING, optional=True)
        for thing in things:
            traits = f"It is: {', '.join(sorted(thing.traits))}." if thing.traits else ""
            note = ("The name on an object card.", thing.note, traits)
            texts[f"objects.{thing.id}"] = SourceText(thing.name, " ".join(filter(None, note)))
        return texts | team_texts(content.pack)

    def strings(self, pack: Pack, strings: dict[str, Node], report: Report) -> dict[str, Node]:
        return worded_strings(pack, strings, report)

    def unprinted_strings(
        self, content: Content, strings: Mapping[str, Node], folders: Sequence[Folder]
    ) -> Collection[str]:
        earlier = unprinted_rules(content.pack, strings, folders)
        return earlier | unprinted_stories(strings) | unprinted_examples(content, strings, folders)

    def check_details(self, content: Content) -> dict[str, object]:
        return {"unjudged": unjudged_cells(content.objects, content.vocabulary)}

    def size_of(self, content: Content) -> str:
        return counted(len(content.objects), "object")

    def topics(self) -> list[LibraryTopic]:
        from generator.games.contact.design.topic_pack import library_topics

        return library_topics()

    def topic_pack(
        self, topic: str, count: int | None, seed: int, progress: Progress
    ) -> tuple[dict[str, str], list[str]]:
        from generator.games.contact.design.topic_pack import topic_pack

        return topic_pack(topic, count, seed, progress)

    def adapt_copy(self, pack: Pack, files: dict[str, bytes]) -> dict[str, bytes]:
        from generator.games.contact.design.copies import with_library

        return with_library(pack, files)

    def ids_to_offer(self, pack: Pack, report: Report) -> Sequence[str]:
        return read_words(pack, report, candidates=True).ids

    def pictures(self, content: Content) -> Iterable[tuple[str, Sequence[str]]]:
        return ((t.art, [t.name, *sorted(t.traits)]) for t in content.objects if t.art)

    def optional_pictures(self, content: Content) -> Iterable[Text]:
        return (word.art for word in content.vocabulary.words if word.art)


GAME = FirstContact()
