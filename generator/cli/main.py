"""Joins the shared commands and each game's own, and turns errors into messages."""

import _thread
import io
import sys
from threading import Timer
from typing import Any

import click

from generator.cli import art, build, calibrate, check, export, new, schema, studio, translate
from generator.cli.console import say, show_findings, without_controls
from generator.findings import PackError, UsageError, XenodeckError
from generator.games.registry import GAMES, provided
from generator.version import __version__


def _repeat_lost_interrupt(ignored: "sys.UnraisableHookArgs") -> None:
    """Python ignores a Ctrl-C that lands in a finaliser, so send it again a moment later."""
    if ignored.exc_type is KeyboardInterrupt:
        Timer(0.01, _thread.interrupt_main).start()
    else:
        sys.__unraisablehook__(ignored)


class _Main(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")  # for consoles that are not UTF-8
        if sys.unraisablehook is sys.__unraisablehook__:
            sys.unraisablehook = _repeat_lost_interrupt
        try:
            return super().invoke(ctx)
        except PackError as error:
            show_findings(error.findings)
            say("Nothing was written.")
        except UsageError as error:
            raise click.UsageError(without_controls(str(error))) from error
        except XenodeckError as error:
            say(f"error: {error}")
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            say(f"error: {error.filename or 'the output'}: {error.strerror or error}")
        except MemoryError:
            say("error: there is not enough memory; make a part at a time with --only or --cards")
        raise click.exceptions.Exit(1)


@click.group("xenodeck", cls=_Main, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="xenodeck")
def main() -> None:
    """Print-and-play kits for First Contact, Hellas and any deck of cards.

    To print a kit: xenodeck build. To work in your browser: xenodeck studio.
    """


@main.group()
def generate() -> None:
    """Make new parts of a game, as YAML to keep in a pack."""


def _add_commands() -> None:
    for module in (art, build, calibrate, check, export, new, schema, studio, translate):
        main.add_command(getattr(module, module.__name__.rpartition(".")[2]))
    main.add_command(studio.preview)
    for game in GAMES:
        for path, command in (provided(game, "commands", "COMMANDS") or {}).items():
            group, _, name = path.rpartition(" ")
            holder: Any = main.commands[group] if group else main
            holder.add_command(command, name)


_add_commands()
