"""xenodeck studio, and xenodeck preview"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from generator.cli.console import cores, print_result, say
from generator.cli.options import pack_argument, takes
from generator.option_types import parse_options
from generator.options import BuildOptions, PrintOptions
from generator.packs.bundled import PACKS
from generator.packs.locating import DEFAULT_PACK


def _studio_command(function: Callable[..., None]) -> click.Command:
    function = takes(PrintOptions, "paper")(function)
    function = takes(BuildOptions, "seed", "locale", "theme")(function)
    function = click.option("--no-browser", is_flag=True, help="Only print the address.")(function)
    function = click.option(
        "--port",
        type=click.IntRange(0, 65535),
        default=0,
        metavar="N",
        help="The port to listen on. Default: any free one.",
    )(function)
    return click.command()(pack_argument(function))


@_studio_command
def studio(pack: str | None, **given: Any) -> None:
    """Make, translate and print a deck in your browser.

    PACK is a folder or the name of a built-in pack. Without it, the page offers ways to start.
    Only this computer can open the page.
    """
    _serve(pack, **given)


@_studio_command
def preview(pack: str | None, **given: Any) -> None:
    """Open the studio on a pack; the default is first-contact."""
    _serve(PACKS / DEFAULT_PACK if pack is None else pack, **given)


def _serve(pack: str | Path | None, port: int, no_browser: bool, **given: Any) -> None:
    import signal
    import webbrowser
    from threading import Thread

    from generator.web.server import listen, start_server
    from generator.web.snapshot import Switches
    from generator.web.studio import Studio
    from generator.workers.pool import WorkerPool

    seed = parse_options(BuildOptions, given).seed
    theme, paper = given["theme"].lower(), given["paper"].lower()
    switches = Switches(str(seed), given["locale"] or "", theme, paper)
    switches.parse()
    with WorkerPool(cores()) as pool, suppress(KeyboardInterrupt):
        studio = Studio(Path.cwd().resolve(), switches, pool)
        if pack is not None:
            studio.open(pack)
        listener = listen(port)
        start_server(studio, listener)
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # to stop the workers as well
        url = "http://{}:{}/".format(*listener.getsockname())
        say(f"The studio is running, with seed {seed}. Press Ctrl+C to stop it.")
        print_result(f"{url}\n")
        if not no_browser:
            # A browser that runs in the terminal would not return until it is closed.
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        studio.follow_saves()
