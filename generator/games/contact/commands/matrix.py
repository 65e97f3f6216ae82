"""xenodeck export matrix"""

from pathlib import Path

import click

from generator.cli.console import say
from generator.cli.options import file_option, pack_argument
from generator.findings import XenodeckError


@click.command()
@pack_argument
@file_option("A .csv, .tsv or .xlsx file.")
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def matrix(pack: str | None, output: Path, force: bool) -> None:
    """The objects as a spreadsheet, with a column for each word."""
    from generator.games.contact.files.spreadsheet import matrix_file
    from generator.packs.table_writer import WRITTEN_SUFFIXES
    from generator.writers.output_folder import write_file

    if (suffix := output.suffix.lower()) not in WRITTEN_SUFFIXES:
        raise click.UsageError(f"the file's name must end in one of {', '.join(WRITTEN_SUFFIXES)}")
    if output.exists() and not force:
        raise XenodeckError(f"{output} exists already; choose another name, or add --force")
    data, has_noes = matrix_file(pack, suffix)
    write_file(output, data)
    folder, name = output.parent, f"objects{suffix}"
    if output.name.lower() != name or not any(folder.glob("pack.y*ml")):
        say(f"Wrote {output}. To use it, put it in the pack as {name}, in place of objects.yaml.")
    elif others := [p.name for p in folder.glob("objects.*") if p.name != output.name]:
        say(f"Wrote {output}. To use it, take {others[0]} out of the pack.")
    else:
        say(f"Wrote {output}, which now holds the pack's objects.")
    if has_noes:
        say("Write x for yes, ? for partly and - for no. An empty cell is left to the library.")
