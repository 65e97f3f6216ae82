"""xenodeck generate tasks, languages, symbols, objects and words"""

from pathlib import Path
from typing import Any

import click

from generator.cli.console import all_cores, say, write_generated
from generator.cli.options import generated_file_option, pack_argument, takes, value
from generator.games.contact.analysis import BEST_OBJECTS, BEST_WORDS
from generator.games.contact.model import CELLS, LANGUAGES, MAX_WORDS, TASK_CARDS
from generator.games.contact.options import Options, TaskOptions
from generator.limits import MAX_GENERATED
from generator.option_types import parse_options
from generator.options import BuildOptions

_COUNT = click.IntRange(1, MAX_GENERATED)


@click.command()
@pack_argument
@value("--count", "N", "How many to make.", TASK_CARDS, type=_COUNT)
@takes(BuildOptions, "seed")
@generated_file_option
@takes(TaskOptions)
def tasks(pack: str | None, count: int, output: Path | None, **given: Any) -> None:
    """Make task cards, each with sides A and B."""
    from generator.games.contact.generate import new_tasks

    seed, asked = parse_options(BuildOptions, given).seed, parse_options(TaskOptions, given)
    with all_cores() as (pool, progress):
        text, notes = new_tasks(pack, asked, seed, count, pool, progress)
    for note in notes:
        say(note)
    write_generated(text, output, seed)


@click.command()
@pack_argument
@value("--count", "N", "How many to make.", LANGUAGES, type=_COUNT)
@takes(BuildOptions, "seed")
@generated_file_option
@takes(Options, "style")
def languages(pack: str | None, count: int, output: Path | None, **given: Any) -> None:
    """Make alien languages for the pack's words."""
    from generator.games.contact.generate import new_languages

    seed, asked = parse_options(BuildOptions, given).seed, parse_options(Options, given)
    with all_cores() as (pool, progress):
        text = new_languages(pack, asked, seed, count, pool, progress)
    write_generated(text, output, seed)


@click.command()
@click.argument("pack")
def symbols(pack: str) -> None:
    """Give the pack's own languages a symbol for each new word, in its languages.yaml."""
    from generator.games.contact.keeping.new_words import save_fitted_languages

    with all_cores() as (pool, _):
        say(save_fitted_languages(pack, pool))


@click.command()
@pack_argument
@value("--count", "N", "How many to pick.", BEST_OBJECTS, type=click.IntRange(CELLS))
@value("--topic", "LIST", "Pick from these topics, such as farm,sea. Default: from all.")
@takes(BuildOptions, "seed")
@generated_file_option
def objects(
    pack: str | None, count: int, topic: str | None, output: Path | None, **given: Any
) -> None:
    """Pick objects from the library that suit the pack's words."""
    from generator.games.contact.design.objects import new_objects

    seed = parse_options(BuildOptions, given).seed
    _write_list(*new_objects(pack, topic, count, seed), output, seed)


@click.command()
@pack_argument
@value("--count", "N", "How many to pick.", BEST_WORDS, type=click.IntRange(1, MAX_WORDS))
@value("--keep", "LIST", "Words that must be among them, such as alive,big.")
@takes(BuildOptions, "seed")
@generated_file_option
def words(
    pack: str | None, count: int, keep: str | None, output: Path | None, **given: Any
) -> None:
    """Pick words that suit the pack's objects, from its own and the library's."""
    from generator.games.contact.design.words import new_words

    seed = parse_options(BuildOptions, given).seed
    _write_list(*new_words(pack, count, keep, seed), output, seed)


def _write_list(text: str, notes: list[str], output: Path | None, seed: int) -> None:
    """Write a list, and say its notes. The last is on where it belongs, unless it is there."""
    from generator.packs.table_reader import TABLE_SUFFIXES

    if output and output.suffix.lower() in TABLE_SUFFIXES:
        remedy = 'end its name in .yaml; "xenodeck export matrix" then makes a table of it'
        raise click.UsageError(f"the list is written as YAML, so {remedy}")
    write_generated(text, output, seed)
    is_in_place = (
        output and output.stem in ("objects", "words") and any(output.parent.glob("pack.y*ml"))
    )
    has_rival = output and len(list(output.parent.glob(f"{output.stem}.*"))) > 1
    for note in notes[:-1] if is_in_place and not has_rival else notes:
        say(note)
