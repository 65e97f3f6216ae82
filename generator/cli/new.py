"""xenodeck new, xenodeck schema"""

from pathlib import Path

import click

from generator.cli.console import print_json, say
from generator.cli.options import value
from generator.findings import Report

_KINDS = ("pack", "words", "objects", "tasks", "languages", "cards", "groups", "tiles", "locale")


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--from", "original", metavar="PACK", help="Start from a copy of this pack.")
@click.option("--templates", is_flag=True, help="Copy the layouts and themes too, to edit them.")
@click.option(
    "--game",
    type=click.Choice(["contact", "hellas", "cards"], case_sensitive=False),
    help="First Contact (the default), Hellas, or any deck of cards.",
)
def new(folder: Path, original: str | None, templates: bool, game: str | None) -> None:
    """Start a pack of your own in a new folder."""
    from generator.jobs.new_pack import new_pack

    if game and original:
        raise click.UsageError("a copy is of its original's game; give --from or --game, not both")
    files = new_pack(folder, original, templates, game or "contact")
    own = [name for name in files if "/" not in name]
    say(f"Made {folder}. Edit {', '.join(own)}, and watch the cards change:")
    say(f'  xenodeck preview "{folder}"')


@click.command()
@click.argument("kind", type=click.Choice(_KINDS, case_sensitive=False), required=False)
@value("--pack", "PACK", "Offer this pack's words. Default: first-contact.")
def schema(kind: str | None, pack: str | None) -> None:
    """Print the JSON Schema of one kind of pack file, or one that fits them all."""
    from generator.games.contact.files.content import open_contact_pack
    from generator.games.contact.files.words import read_words
    from generator.games.schemas import any_file_schema, schemas

    report = Report()
    word_ids = read_words(open_contact_pack(pack, report), report, candidates=True).ids
    report.stop_on_errors()
    print_json(schemas(word_ids)[kind] if kind else any_file_schema(word_ids))
