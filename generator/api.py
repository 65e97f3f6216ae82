"""The public functions. Each imports the pipeline when called, so that `--help` stays quick."""

import os
import random
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from generator.findings import Finding, PackError, Report, XenodeckError, refusals, unknown
from generator.games.contact.model import COMPONENTS, LANGUAGES, TASK_CARDS
from generator.press.setup import FLIPS, FORMATS, LAYOUTS, PAPERS, Setup
from generator.version import __version__

PackName = str | os.PathLike[str] | None
MANIFEST_FORMAT = 1
_CHECK_SEED = 1


@dataclass(frozen=True)
class BuildResult:
    """What `build` wrote. `findings` holds the warnings."""

    seed: int
    sheets: int
    files: tuple[Path, ...]
    findings: tuple[Finding, ...]


def draw_seed() -> int:
    """Short enough to copy from the cover."""
    return random.SystemRandom().randrange(1, 100_000)


def build(
    pack: PackName = None,
    output: str | os.PathLike[str] = "output",
    *,
    seed: int | None = None,
    only: Iterable[str] | None = None,
    formats: Iterable[str] = ("pdf", "svg"),
    locale: str | None = None,
    paper: str = "a4",
    layout: str = "duplex",
    flip: str = "long",
    theme: str = "colour",
    progress: Callable[[str, int, int], None] | None = None,
) -> BuildResult:
    """Write a kit into `output`. Raises PackError for a faulty pack, else XenodeckError."""
    from generator.kit import make_kit
    from generator.press.delivery import deliver
    from generator.press.files import document_files, placement_entries

    seed = draw_seed() if seed is None else seed
    components = COMPONENTS if only is None else chosen("component", only, COMPONENTS)
    formats = chosen("format", formats, FORMATS)
    (paper,), (flip,) = chosen("paper", paper, PAPERS), chosen("flip edge", flip, FLIPS)
    (layout,) = chosen("layout", layout, LAYOUTS)
    report = Report()
    kit = make_kit(pack, seed, components, theme, Setup(PAPERS[paper], flip), report)
    language = kit.pack.language
    if locale and locale.lower().replace("_", "-").split("-")[0] != language.lower().split("-")[0]:
        raise XenodeckError(f'the pack has no "{locale}" text; it is written in "{language}"')
    files = document_files(kit.document, formats, progress or (lambda step, done, total: None))
    files |= {name: text.encode("utf-8") for name, text in kit.pack_files.items()}
    manifest = {
        "format": MANIFEST_FORMAT,
        "version": __version__,
        "pack": kit.pack.id,
        "seed": seed,
        "locale": language,
        **{"paper": paper, "layout": layout, "flip": flip, "theme": theme},
        "placements": placement_entries(kit.document),
    }
    written = deliver(Path(output), files, manifest)
    return BuildResult(seed, len(kit.document.pages) // 2, tuple(written), report.findings)


def check(pack: PackName = None) -> tuple[Finding, ...]:
    """Every error and warning that a build of the whole kit would give. Writes nothing."""
    from generator.kit import make_kit

    report = Report()
    with suppress(PackError):
        make_kit(pack, _CHECK_SEED, COMPONENTS, "colour", Setup(), report)
    return report.findings


def generate_tasks(pack: PackName = None, *, seed: int, count: int = TASK_CARDS) -> str:
    """New task cards, as the text of a tasks.yaml."""
    from generator.games.contact import tasks
    from generator.games.contact.files.content import open_contact_pack, read_counts
    from generator.games.contact.files.tasks import tasks_yaml

    report = Report()
    counts = read_counts(open_contact_pack(pack, report), report)
    report.stop_on_errors()
    with refusals():
        return tasks_yaml(tasks.generate_tasks(count, seed, counts))


def generate_languages(pack: PackName = None, *, seed: int, count: int = LANGUAGES) -> str:
    """New languages for the pack's words, as the text of a languages.yaml."""
    from generator.games.contact import scripts
    from generator.games.contact.files.content import open_contact_pack
    from generator.games.contact.files.languages import languages_yaml
    from generator.games.contact.files.words import read_words

    report = Report()
    vocabulary = read_words(open_contact_pack(pack, report), report)
    report.stop_on_errors()
    with refusals():
        return languages_yaml(scripts.generate_languages(vocabulary.ids, count, seed))


def chosen(kind: str, names: Iterable[str], choices: Collection[str]) -> tuple[str, ...]:
    """The names in lower case, from a list or from text with commas. Raises XenodeckError."""
    listed = names.split(",") if isinstance(names, str) else names
    wanted = tuple(dict.fromkeys(name.strip().lower() for name in listed if name.strip()))
    for name in wanted or ("",):
        if name not in choices:
            raise XenodeckError(unknown(kind, name, choices))
    return wanted
