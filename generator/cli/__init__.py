"""The `xenodeck` command: parse, call, print."""

import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from generator.cli.console import harmless, say, show_findings
from generator.findings import PackError, UsageError, XenodeckError
from generator.version import __version__

_COMMANDS = (
    *("analyze", "art", "build", "calibrate", "check", "deal", "export"),
    *("generate", "new", "playtest", "preview", "schema", "translate"),
)


class _Commands(click.Group):
    """Each command is loaded from the module of its name, and only when it is needed."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        known = self.list_commands(ctx)
        for name in [cmd_name] if cmd_name in known else known:  # all, for click to suggest one
            self.add_command(getattr(import_module(f"{__name__}.{name}"), name))
        return super().get_command(ctx, cmd_name)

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
