"""Generates task cards and languages for a pack, as the options ask."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from generator.findings import Report, UsageError, as_user_errors
from generator.games.base import Generated
from generator.games.contact.files.content import Content, read_content, read_counts, with_counts
from generator.games.contact.files.languages import languages_yaml
from generator.games.contact.files.tasks import tasks_yaml
from generator.games.contact.files.words import Vocabulary, read_words
from generator.games.contact.model import LANGUAGES, SIDES, Language
from generator.games.contact.options import Options, TaskOptions
from generator.games.contact.seating import Seating
from generator.games.loading import read_pack
from generator.option_types import parse_choice
from generator.packs.pack import PackName
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress


class _PendingLanguages(Sequence[Language]):
    """Languages that workers are still drawing. Reading one waits for all."""

    def __init__(self, languages: Iterator[Language], count: int) -> None:
        # No `cached_property`: in Python 3.11 all objects share its lock, and the studio's check
        # would hold that while it lets a request go first.
        self._pending, self._count, self._languages = languages, count, tuple[Language, ...]()

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        with as_user_errors():
            self._languages += tuple(self._pending)
        return self._languages[index]


def add_languages(
    content: Content, seed: int, style: str | None, pool: WorkerPool, count: int = LANGUAGES
) -> Content:
    """Give the content languages, unless it has its own and no style is asked for."""
    if (content.languages is not None and not style) or not content.vocabulary.words:
        return content
    pending = _start_languages(content.vocabulary.ids, count, seed, style, pool)
    return replace(content, languages=_PendingLanguages(pending, count))


def add_tasks(
    content: Content, seed: int, count: int, progress: Progress, table: Seating | None = None
) -> Content:
    """Give the content task cards, for one table or for all, unless it has its own."""
    from generator.games.contact.tasks.deck import generate_tasks

    if content.tasks is not None:
        return content
    with as_user_errors():
        if table:
            from generator.games.contact.table_kit import new_table_tasks

            return new_table_tasks(content, table, count, seed, progress)
        return replace(content, tasks=generate_tasks(count, seed, content.counts, progress))


def choose_counts(
    content: Content, asked: TaskOptions, seed: int, pool: WorkerPool, progress: Progress
) -> Generated:
    """Let bots find the counts for the table, on each side that `asked` has none for."""
    from generator.games.contact.fair import fit_counts
    from generator.games.contact.table_kit import reason_to_keep_counts

    if not asked.seating:
        raise UsageError(
            "--exact-wish fits the task cards to your table; add it, as in --players 4"
        )
    table = asked.seating
    sides = [side for side in (table.sides if asked.players else SIDES) if side not in asked.counts]
    if not sides:
        return Generated(content)
    if not (asked.fair or asked.exact_wish) and (reason := reason_to_keep_counts(content, table)):
        return Generated(content, (reason,))
    content = replace(content, tasks=None)
    exact, full = asked.exact_wish, not asked.players
    return fit_counts(
        content, *table, seed, pool, progress, sides=sides, exact_wish=exact, full_kit=full
    )


def new_tasks(
    name: PackName, asked: TaskOptions, seed: int, count: int, pool: WorkerPool, progress: Progress
) -> tuple[str, tuple[str, ...]]:
    """Return a tasks.yaml and notes for the user. The pack's own is not read: it may be faulty."""
    report = Report()
    pack = read_pack(name, report, "contact")
    if asked.chooses_counts:
        content = read_content(pack, report, written=False)
    else:
        content = Content(pack, Vocabulary((), False), (), read_counts(pack, report), None, None)
    report.stop_on_errors()
    chosen = Generated(with_counts(content, asked.counts, asked.colours))
    if asked.chooses_counts:
        chosen = choose_counts(chosen.content, asked, seed, pool, progress)
    cards = add_tasks(chosen.content, seed, count, progress, asked.table).tasks
    return tasks_yaml(cards or ()), chosen.notes


def new_languages(
    name: PackName, asked: Options, seed: int, count: int, pool: WorkerPool, progress: Progress
) -> str:
    """Return a languages.yaml for the pack's words."""
    report, languages = Report(), []
    vocabulary = read_words(read_pack(name, report, "contact"), report)
    report.stop_on_errors()
    with as_user_errors():
        for language in _start_languages(vocabulary.ids, count, seed, asked.style, pool):
            languages.append(language)
            progress("Drawing symbols", len(languages), count)
    return languages_yaml(languages)


def parse_style(style: str | None) -> str | None:
    """Check the name of a style. The styles are slow to load, so the option does not do this."""
    if not style:
        return None
    from generator.games.contact.scripts.languages import STYLES

    return parse_choice("style", style, STYLES)


def _start_languages(
    words: Sequence[str], count: int, seed: int, style: str | None, pool: WorkerPool
) -> Iterator[Language]:
    from generator.games.contact.scripts.languages import start_languages

    with as_user_errors():
        return start_languages(words, count, seed, parse_style(style), pool.map)
