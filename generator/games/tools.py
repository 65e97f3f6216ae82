"""What a game composes its faces with."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.findings import Report
from generator.i18n.translator import Translator
from generator.images.gallery import Gallery
from generator.options import PrintOptions
from generator.packs.nodes import Text
from generator.templating.composer import Composer
from generator.templating.labels import Labels
from generator.workers.progress import Progress


class Tools(NamedTuple):
    """`gallery` has the pack's pictures, and `translators` one for each language on the cards."""

    composer: Composer
    gallery: Gallery
    translators: Sequence[Translator]
    labels: Labels
    printing: PrintOptions
    report: Report
    progress: Progress

    def wording(self, key: str, source: Text) -> str:
        """A text of the pack in the kit's languages. It does not count as printed."""
        return " / ".join(one.look_up(key, source).text for one in self.translators)

    def finish(self) -> None:
        """Once all text is set: report untranslated texts, and raise PackError for any error."""
        for translator in self.translators:
            translator.report_gaps()
        self.report.stop_on_errors()
