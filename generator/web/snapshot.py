"""A pack as it was at one save, taken through the pipeline one component at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from generator.findings import Finding, PackError, Report, UsageError, XenodeckError
from generator.games.loading import game_of, load_tools
from generator.games.shared.crediting import impose_with_true_credit
from generator.images.gallery import names_emoji
from generator.imposition.pages import Page
from generator.imposition.pieces import Piece, check_backs
from generator.option_types import parse_options
from generator.options import BuildOptions, PrintOptions
from generator.packs.folder import Folder
from generator.packs.pack import Pack
from generator.templating.composer import Composer
from generator.text.font_book import FontBook
from generator.web.cache import CachingGallery, DraftGallery, RenderCache
from generator.web.drafts import FACES_AT_ONCE, DraftComposer
from generator.web.images import ImageIndex
from generator.workers.progress import no_progress

T = TypeVar("T")
SHEETS = "sheets"


@dataclass(frozen=True)
class Switches:
    """The options that the page can change, as typed. An empty `locale` is the pack's default."""

    seed: str
    locale: str
    theme: str
    paper: str

    def parse(self) -> tuple[BuildOptions, PrintOptions]:
        """Parse them as `build` does. Raises UsageError."""
        seed = self.seed.strip()
        if not (seed.isdecimal() and len(seed) <= 20 and int(seed) <= 2**64):
            raise UsageError("the seed must be a whole number of up to 19 digits, such as 7")
        given = asdict(self) | {"formats": "pdf"}
        return parse_options(BuildOptions, given), parse_options(PrintOptions, given)

    def changed(self, changes: Mapping[str, str]) -> "Switches":
        """Set some of them. Other names are passed over."""
        return Switches(**{name: changes.get(name, old) for name, old in asdict(self).items()})

    def for_any_pack(self) -> "Switches":
        """Keep the seed and the paper, which suit every pack."""
        return replace(self, locale="", theme=BuildOptions.theme)


def as_findings(error: Exception) -> Sequence[Finding]:
    """Turn any exception into findings that the page can show."""
    if isinstance(error, PackError):
        return error.findings
    is_expected = isinstance(error, XenodeckError | OSError)
    return [Finding("", 0, "error", str(error) if is_expected else f"a bug in xenodeck: {error!r}")]


class Snapshot:
    """A pack's content, of which each component is composed when it is first asked for.

    Its faces are drafts (see `drafts.py`), unless it is given a `composer` that draws them all.
    Raises XenodeckError if a switch is invalid.
    """

    def __init__(
        self,
        pack: Pack,
        content: Any,
        report: Report,
        switches: Switches,
        cache: RenderCache,
        composer: Callable[..., Composer] | None = None,
    ) -> None:
        self.pack, self.game, self.content, self._report = pack, game_of(pack), content, report
        self.components, self.findings_of_reading = self.game.components_of(pack), report.findings
        self.switches, self.cache, self._galleries = switches, cache, list[CachingGallery]()
        self.options, self.printing = switches.parse()
        self.single_faces = replace(self.printing, layout="cards", marks="none")
        settings = pack, self.options, self.printing, report, cache.pool, no_progress
        self.tools = load_tools(
            *settings,
            new_gallery=partial(self._new_gallery, CachingGallery if composer else DraftGallery),
            new_composer=composer or partial(DraftComposer, cache),
        )
        if cache.prints_emoji is None:
            cache.prints_emoji = any(names_emoji(art) for art, _ in self.game.pictures(content))
        self.is_readable, self.is_checked = not report.error_count, False
        self.images = ImageIndex()
        self.groups: dict[str, Any] = {}  # of each tab that has been shown
        self.data: dict[str, object] = {}  # likewise
        self.composed: dict[str, list[Piece]] = {}
        self.other_findings: set[Finding] = set()  # from exceptions
        self._generated: dict[str, Any] = {}
        self._failed: set[str] = set()
        self._earlier_warnings: Sequence[Finding] = ()
        self._all_findings: Sequence[Finding] | None = None

    @property
    def pack_name(self) -> Path:
        """The pack as a command would be given it: its folder, or its one table."""
        own = self.pack.layers[0]
        return own.folder.root / own.bare_list[1] if own.bare_list else own.folder.root

    def variant(self, content: Any) -> "Snapshot":
        """Make another snapshot of the same pack, whose findings stay apart."""
        return Snapshot(self.pack, content, Report(), self.switches, self.cache)

    def follow(self, earlier: "Snapshot") -> None:
        """Take the place of an earlier snapshot. Its warnings from drawing stay until the check."""
        self.images.follow(earlier.images)
        if earlier.switches == self.switches:
            drawing = set(earlier.findings).difference(earlier.findings_of_reading)
            self._earlier_warnings = [f for f in drawing if f.severity == "warning"]

    def adopt_check(self, twin: "Snapshot") -> None:
        """Take the findings and the credits of a finished snapshot of the same content."""
        self._all_findings, self._failed = twin.findings, self._failed | twin._failed
        prints_emoji = twin.tools.composer.emoji_credit.is_due
        if SHEETS not in twin._failed and prints_emoji != self.cache.prints_emoji:
            self.cache.prints_emoji = prints_emoji
            self.composed, self.groups, self.data = {}, {}, {}  # since the credits change

    @property
    def findings(self) -> list[Finding]:
        """All that has been found so far, with the errors first."""
        known = self._findings_so_far() if self._all_findings is None else self._all_findings
        found = {*known, *self.other_findings}
        return sorted(found, key=lambda f: (f.severity, f.file, f.line, f.message))

    def _findings_so_far(self) -> Iterator[Finding]:
        with suppress(PackError):  # too many errors
            for gallery in self._galleries:
                gallery.report_findings()
        yield from (own := self._report.findings)
        if isinstance(composer := self.tools.composer, DraftComposer):
            found_again = {(finding.code, finding.key) for finding in own}
            for old in self._earlier_warnings:
                if old.piece not in composer.drawn and (old.code, old.key) not in found_again:
                    yield old

    def title_of(self, component: str) -> str:
        """The printed name of a component."""
        return self.tools.labels.component(component)

    def generated(self, component: str) -> Any:
        """The game's content, with whatever this component needs generated."""
        if component not in self._generated:
            options, pool = replace(self.options, only=(component,)), self.cache.generators
            made = self.game.generate(self.content, options, self._report, pool, no_progress)
            self._generated[component] = made.content
        return self._generated[component]

    def pieces(self, component: str) -> list[Piece]:
        """The pieces of a component, as far as they can be composed."""
        if component not in self.composed:
            self.composed[component] = self._attempt(component, lambda: self._compose(component))
        return self.composed[component]

    def is_good(self, components: Sequence[str]) -> bool:
        """Whether these components can be made without an error, as far as is known."""
        if not self.is_readable:
            return False
        for component in components:
            self.pieces(component)
        return self._failed.isdisjoint(components)

    def finish(self) -> None:
        """Make the rest of the kit, and so find all that a build finds before it writes."""
        self._attempt(SHEETS, self._impose)
        with suppress(PackError):
            self.tools.finish()

    def _new_gallery(
        self,
        kind: type[CachingGallery],
        folders: Sequence[Folder],
        fonts: FontBook,
        report: Report,
        _: object,
    ) -> CachingGallery:
        self._galleries.append(kind(folders, fonts, report, self.cache))
        return self._galleries[-1]

    def _compose(self, component: str) -> list[Piece]:
        options = replace(self.options, only=(component,))
        if isinstance(composer := self.tools.composer, DraftComposer):
            composer.at_once = FACES_AT_ONCE if self._all_findings is None else 0
        pieces = self.game.compose(self.generated(component), options, self.tools)
        for gallery in self._galleries:
            gallery.report_findings()
        return pieces

    def _impose(self) -> list[Page]:
        pieces = [piece for name in self.components for piece in self.pieces(name)]
        self._report.stop_on_errors()
        check_backs(pieces)
        documents = impose_with_true_credit(pieces, "kit", self.printing, self.tools).documents
        return [page for document in documents for page in document.pages]

    def _attempt(self, part: str, make: Callable[[], list[T]]) -> list[T]:
        """Call `make`, and note the part as failed if that raises or reports an error."""
        errors_before = self._report.error_count
        try:
            made = make()
        except XenodeckError as error:
            self._failed.add(part)
            if not self._report.error_count:  # the pack's own errors are the likelier cause
                self.other_findings.update(as_findings(error))
            return []
        if self._report.error_count > errors_before:
            self._failed.add(part)
        return made
