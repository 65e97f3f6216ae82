"""The start view: opens a pack. Its functions get the studio, since no pack need be open."""

from collections.abc import Callable, Mapping

from generator.option_types import parse_choice
from generator.packs.bundled import PACKS, built_in_packs
from generator.web.calls import Arguments, Host
from generator.workers.progress import Progress


def data(host: Host) -> object:
    """What the view shows."""
    return {"built_in": list(built_in_packs()), "folder": str(host.start_folder)}


def _open_built_in(host: Host, given: Arguments, progress: Progress) -> None:
    host.open(PACKS / parse_choice("pack", given.text("pack"), built_in_packs()))


QUERIES: Mapping[str, Callable[[Host, Arguments], object]] = {}
JOBS: Mapping[str, Callable[[Host, Arguments, Progress], object]] = {"built-in": _open_built_in}
