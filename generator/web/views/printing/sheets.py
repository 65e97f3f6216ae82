"""Shows what a download will hold: first its sheets, and then its ink and its warnings."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import wraps
from itertools import groupby, islice

from generator.findings import PackError, XenodeckError, counted
from generator.games.shared.crediting import impose_with_true_credit
from generator.imposition.documents import Imposed
from generator.imposition.pages import Page
from generator.pipeline import Kit
from generator.services.build import build_output, compose_build, parse_build, possible_remedies
from generator.services.summary import ink_as_text_pages, paper_needed, printer_lines
from generator.web.calls import Call, Cancelled
from generator.web.images import ImageIndex
from generator.web.previews import Preview
from generator.web.tiles import TileFace, indexed_face
from generator.web.views.printing.choices import PrintChoices
from generator.web.views.printing.downloads import NOTHING_NEW, PDF, targets_of
from generator.workers.progress import Progress

_MAX_SHOWN = 200
Result = dict[str, object]


@dataclass
class Sheet:
    """A sheet with its one or two printed sides. `captions` say which page each is."""

    title: str
    contents: str
    faces: list[TileFace]
    captions: list[str]


def _with_faults(
    job: Callable[[Call, PrintChoices, Progress], Result],
) -> Callable[[Call, Progress], Result]:
    """Make a job answer with what stops the build: `problems` by option, or `findings`."""

    @wraps(job)
    def run(call: Call, progress: Progress) -> Result:
        chosen = PrintChoices(call)
        try:
            with call.host.pool.cancelling_on_error():
                return {"problems": {}, "findings": (), **job(call, chosen, progress)}
        except PackError as error:
            return {"problems": {}, "findings": error.findings}
        except XenodeckError as error:
            return {"problems": chosen.problems() or chosen.problem_of(error), "findings": ()}

    return run


@_with_faults
def lay_out(call: Call, chosen: PrintChoices, progress: Progress) -> Result:
    """Compose and impose the kit as its PDF will be. `preview` names it for `measure`."""
    typed = targets_of(chosen)[PDF].typed(chosen)
    pack, options, printing = parse_build(call.snapshot.pack_name, typed)
    kit = compose_build(pack, options, printing, call.host.pool, progress)
    if not kit.pieces:
        raise XenodeckError(NOTHING_NEW)
    with possible_remedies(options, printing):
        imposed = impose_with_true_credit(kit.pieces, "kit", printing, kit.tools)
    sides, images, sheets = _sides_by_sheet(imposed), ImageIndex(), list[Sheet]()
    for number, own in islice(sides.items(), _MAX_SHOWN):
        progress("Laying out", len(sheets), min(len(sides), _MAX_SHOWN))
        sheets.append(_sheet(number, own, kit, images))
    pages = counted(sum(len(document.pages) for document in imposed.documents), "page")
    files = " and ".join(f"{document.name}.pdf" for document in imposed.documents)
    is_cards = printing.layout == "cards"
    return {
        "preview": call.host.previews.add(Preview(kit, options, images)),
        "paper": paper_needed(printing, imposed.sheets),
        "stocks": [] if is_cards else _stocks(own[0][1] for own in sides.values()),
        "pages": f"{pages} in {files}",
        "settings": [chosen.in_plain_words(line) for line in printer_lines(printing)],
        "sheets": sheets,
        "not_shown": len(sides) - len(sheets),
    }


@_with_faults
def measure(call: Call, chosen: PrintChoices, progress: Progress) -> Result:
    """Write and preflight the PDF of a `preview`, which gives its ink, warnings and notes."""
    if (preview := call.host.previews.get(call.given.text("preview"))) is None:
        raise Cancelled
    kit = preview.kit._replace(tools=preview.kit.tools._replace(progress=progress))
    output = build_output(kit, preview.options, call.host.pool)
    return {
        "ink": ink_as_text_pages(output.ink or 0),
        "findings": output.findings,
        "notes": [chosen.in_plain_words(note) for note in output.notes],
    }


def _sides_by_sheet(imposed: Imposed) -> dict[int, list[tuple[str, Page]]]:
    """For each sheet its front and any back, each with the words for its place in the files."""
    sides = defaultdict(list)
    for document in imposed.documents:
        file = f" of {document.name}.pdf" if len(imposed.documents) > 1 else ""
        for number, page in enumerate(document.pages, 1):
            sides[page.sheet].append((f"page {number}{file}", page))
    return sides


def _sheet(number: int, sides: Sequence[tuple[str, Page]], kit: Kit, images: ImageIndex) -> Sheet:
    title = f"{'Piece' if kit.tools.printing.layout == 'cards' else 'Sheet'} {number}"
    faces, captions = [], []
    for side, (place, page) in zip(("front", "back"), sides, strict=False):
        faces.append(indexed_face(page, f"{title}, {side}, {place}", images))
        captions.append(f"{side.capitalize()}, {place}{'' if page.placements else ', blank'}")
    components = dict.fromkeys(placement.piece.component for placement in sides[0][1].placements)
    return Sheet(title, ", ".join(map(kit.tools.labels.component, components)), faces, captions)


def _stocks(fronts: Iterable[Page]) -> list[dict[str, str]]:
    """Count the sheets of each kind of paper. What is read, or written on once, needs no card."""
    numbers = defaultdict(list)
    for page in fronts:
        is_card = any(p.piece.cut and p.piece.stock == "card" for p in page.placements)
        numbers["thick card" if is_card else "plain paper"].append(page.sheet)
    return [
        {"amount": f"{len(sheets):,} of {stock}", "sheets": _ranges(sheets)}
        for stock, sheets in numbers.items()
    ]


def _ranges(numbers: Sequence[int]) -> str:
    """Write rising numbers of sheets as "sheets 1–3, 7"."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    listed = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"{'sheets' if numbers[1:] else 'sheet'} {listed}"
