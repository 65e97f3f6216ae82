"""An order -> new task cards, languages or tiles, as YAML."""

from generator.findings import Report, one_name, refusals
from generator.games.contact.files.content import (
    Content,
    open_contact_pack,
    read_content,
    read_counts,
)
from generator.games.contact.files.languages import languages_yaml
from generator.games.contact.files.tasks import tasks_yaml
from generator.games.contact.files.words import Vocabulary, read_words
from generator.games.contact.scripts import STYLES, coming_languages
from generator.games.contact.tasks import generate_tasks
from generator.games.contact.variation import varied
from generator.jobs.order import Order
from generator.press.effort import Effort


def new_tasks(order: Order, count: int, effort: Effort) -> tuple[str, tuple[str, ...]]:
    """The YAML, and notes for the user. The pack's own tasks.yaml may be what is being replaced."""
    report = Report()
    pack = open_contact_pack(order.pack, report)
    if order.fair_for:
        content = read_content(pack, report, written=False)
    else:
        content = Content(pack, Vocabulary((), False), (), read_counts(pack, report), None, None)
    report.stop_on_errors()
    content, notes, _ = varied(content, order.variation, effort, report)
    with refusals():
        return tasks_yaml(generate_tasks(count, order.seed, content.counts, effort.progress)), notes


def new_languages(order: Order, count: int, effort: Effort) -> str:
    style = one_name("style", order.style, STYLES) if order.style else None
    report = Report()
    vocabulary = read_words(open_contact_pack(order.pack, report), report)
    report.stop_on_errors()
    languages = []
    with refusals():
        for language in coming_languages(vocabulary.ids, count, order.seed, style, effort.crew.map):
            languages.append(language)
            effort.progress("Drawing symbols", len(languages), count)
    return languages_yaml(languages)


def new_tiles(order: Order) -> tuple[str, str]:
    """The YAML, and how balanced the set is."""
    from generator.games.hellas.files import balance_in_words, tiles_yaml
    from generator.games.hellas.tiles import generate_tiles, measure

    with refusals():
        tiles = generate_tiles(order.seed)
    return tiles_yaml(tiles), balance_in_words(measure(tiles))
