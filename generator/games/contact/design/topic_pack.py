"""Makes the files of a finished pack on some of the library's topics."""

from collections.abc import Sequence

from generator.findings import UsageError
from generator.games.base import LibraryTopic
from generator.games.contact.analysis import BEST_OBJECTS, BEST_WORDS
from generator.games.contact.design import shared
from generator.games.contact.library import browsing
from generator.games.contact.library.entries import EGYPT, LibraryObject, LibraryWord
from generator.games.contact.library.reading import load_library
from generator.games.contact.model import CELLS
from generator.games.contact.picking.checking import best_choice
from generator.packs.folder import built_in_templates
from generator.packs.ids import id_from
from generator.packs.yaml_writer import name_in_yaml
from generator.workers.progress import Progress

_REMEDY = "Add a topic, or try another seed or size."


def library_topics() -> list[LibraryTopic]:
    """List the topics. Their pictures are of objects that few other topics have."""
    library, topics = load_library(), []
    for key, topic in library.topics.items():
        things = sorted(browsing.of_topics(library, [key]), key=lambda thing: len(thing.topics))
        pictures = [thing.art for thing in things[:12:4]]
        topics.append(LibraryTopic(key, topic.name, len(things), pictures))
    return topics


def topic_pack(
    topic: str, count: int | None, seed: int, progress: Progress
) -> tuple[dict[str, str], list[str]]:
    """Pick objects and words together. Return the text of each file, and notes for the user."""
    library, count = load_library(), BEST_OBJECTS if count is None else count
    if count < CELLS:
        raise UsageError(f"a game needs {CELLS} objects; ask for that many or more")
    topics, words = browsing.parse_topics(library, topic), list(library.words.values())
    on_topic = browsing.of_topics(library, topics)
    things = [t for t in library.objects.values() if t in on_topic or EGYPT not in t.topics]
    problem = shared.library_problem(things, topics, count, [*library.words], BEST_WORDS)
    result = best_choice(problem, seed, progress)
    deck = [things[number] for number in result.choice.objects]
    meanings = ((_entry(words[number]), words[number].meaning) for number in result.choice.words)
    size = "" if count == BEST_OBJECTS else f" --count {count}"
    lists = {
        "pack.yaml": [f"# Made with: xenodeck new --topic {','.join(topics)}{size} --seed {seed}"],
        "objects.yaml": _by_topic(deck, topics),
        "words.yaml": shared.with_comments(meanings),
    }
    starter = built_in_templates("starters/contact-topic").root
    files = {
        name: "\n".join([(starter / name).read_text("utf-8"), *lines, ""])
        for name, lines in lists.items()
    }
    names = [thing.name for thing in things]
    notes = [f"Picked {len(deck)} objects and {BEST_WORDS} words with seed {seed}."]
    notes += shared.off_topic_note(problem, result, names)
    return files, [*notes, *shared.quality_notes(result, names, [w.name for w in words], _REMEDY)]


def _by_topic(deck: Sequence[LibraryObject], topics: Sequence[str]) -> list[str]:
    """List the objects by the alphabet, under a heading for each topic."""
    headings = {topic: str(load_library().topics[topic].name) for topic in topics}
    groups = {heading: list[str]() for heading in (*headings.values(), "From outside the topic")}
    for thing in sorted(deck, key=lambda thing: thing.name.casefold()):
        own = (heading for topic, heading in headings.items() if topic in thing.topics)
        groups[next(own, list(groups)[-1])].append(_entry(thing))
    return [line for name, lines in groups.items() if lines for line in ("", f"# {name}", *lines)][
        1:
    ]


def _entry(entry: LibraryObject | LibraryWord) -> str:
    name = name_in_yaml(entry.name)
    return f"- {name}" if entry.id == id_from(entry.name) else f"- {{id: {entry.id}, name: {name}}}"
