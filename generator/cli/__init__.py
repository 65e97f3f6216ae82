"""The `xenodeck` command: parse, call, print."""

import gc
import io
import os
import sys
from contextlib import suppress
from typing import Any

import click

from generator.cli.analyze import analyze
from generator.cli.art import art
from generator.cli.build import build
from generator.cli.calibrate import calibrate
from generator.cli.check import check
from generator.cli.console import harmless, say, show_findings
from generator.cli.deal import deal
from generator.cli.export import export
from generator.cli.generate import generate
from generator.cli.new import new, schema
from generator.cli.playtest import playtest
from generator.cli.preview import preview
from generator.cli.translate import translate
from generator.findings import PackError, UsageError, XenodeckError
from generator.version import __version__


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")  # for consoles that are not UTF-8
        # Scenes are many small objects with few cycles, and sweeping them often is slow.
        gc.set_threshold(1_000_000, 20, 20)
        sys.setswitchinterval(0.0005)  # so that a helper does not wait long for its next job
        try:
            return super().invoke(ctx)
        except PackError as error:
            show_findings(error.findings)
            say("Nothing was written.")
        except UsageError as error:
            raise click.UsageError(harmless(str(error))) from error
        except XenodeckError as error:
            say(f"error: {error}")
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            say(f"error: {error.filename or 'the output'}: {error.strerror or error}")
        except MemoryError:
            say("error: there is not enough memory; make a part at a time with --only or --cards")
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="xenodeck")
def main() -> None:
    """Print-and-play kits for First Contact. Start with: xenodeck build"""


for command in (
    analyze,
    art,
    new,
    schema,
    build,
    calibrate,
    check,
    deal,
    export,
    generate,
    playtest,
    preview,
    translate,
):
    main.add_command(command)


def run() -> None:
    """The installed command. It ends without Python's slow tidying, since all is written."""
    try:
        main(prog_name="xenodeck")
    except SystemExit as ending:
        if not isinstance(ending.code, int):
            raise
        with suppress(OSError, AttributeError):  # a closed pipe, or no console at all
            sys.stdout.flush()
            sys.stderr.flush()
        os._exit(ending.code)
