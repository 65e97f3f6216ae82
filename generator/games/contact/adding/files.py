"""Reads the task cards and the languages of an earlier kit, as strictly as a pack's."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from generator.findings import Fault, Report, Where, XenodeckError
from generator.games.contact.files.languages import read_printed_languages
from generator.games.contact.files.tasks import read_tasks
from generator.games.contact.model import Language, TaskCard
from generator.kit_record import EarlierKit
from generator.limits import MAX_GENERATED
from generator.packs.folder import Folder
from generator.packs.pack import Layer, Pack

T = TypeVar("T")


def earlier_tasks(earlier: EarlierKit, pack: Pack) -> tuple[TaskCard, ...]:
    """The kit's task cards, or none if it was built without them."""
    return _read(earlier, pack, "tasks", lambda kit, report: read_tasks(kit, None, report))


def earlier_languages(earlier: EarlierKit, pack: Pack) -> tuple[Language, ...]:
    """The kit's languages, with the words that they had."""
    return _read(earlier, pack, "languages", read_printed_languages)


def _read(
    earlier: EarlierKit, pack: Pack, stem: str, read: Callable[[Pack, Report], Sequence[T] | None]
) -> tuple[T, ...]:
    """Raises PackError for a faulty file. Warnings are dropped, since what is printed stays."""
    name, report = f"{stem}.yaml", Report()
    if name not in earlier.checksums:
        return ()
    folder = Folder(earlier.folder.resolve(), f"{earlier.folder.as_posix()}/")
    found = read(replace(pack, layers=(Layer(folder, pack.name, "en", (), None),)), report)
    if found and len(found) > MAX_GENERATED:
        message = f"a kit has at most {MAX_GENERATED:,} of these; start a new one"
        report.add(Fault(Where(folder.prefix + name), "limit-exceeded", message))
    errors = Report()
    for finding in (finding for finding in report.findings if finding.severity == "error"):
        errors.record(finding)
    errors.stop_on_errors()
    if not found:
        raise XenodeckError(
            f"{earlier.folder / name} is missing or empty, and only it tells what was printed; "
            f"put it back, or build the kit again with its version and --seed {earlier.seed}"
        )
    return tuple(found)
