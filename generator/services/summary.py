"""The words on paper, printer settings and ink that end a build."""

from generator.findings import counted
from generator.geometry.sizes import PAPERS
from generator.options import PrintOptions

_COVERAGE_OF_A_TEXT_PAGE = 0.05  # what cartridge makers call a page


def paper_needed(printing: PrintOptions, sheets: int) -> str:
    """Write it as "12 sheets of A4", or for a print shop as "60 pieces"."""
    if printing.layout == "cards":
        return counted(sheets, "piece")
    paper = printing.paper_name.title() if printing.paper_name in PAPERS else str(printing.paper)
    return f"{counted(sheets, 'sheet')} of {paper}"


def paper_line(printing: PrintOptions, sheets: int) -> str:
    """The line on how much there is to print."""
    if printing.layout == "cards":
        return f"Pages: {paper_needed(printing, sheets)}, each front followed by its back."
    return f"Paper: {paper_needed(printing, sheets)}."


def printer_lines(printing: PrintOptions) -> list[str]:
    """The lines on how to set the printer, or what to tell the shop."""
    is_cmyk = printing.cmyk and "pdf" in printing.formats
    if printing.layout == "cards":
        colours = "CMYK" if is_cmyk else "RGB"
        lines = [
            f"For the shop: {printing.bleed:g} mm bleed, trim boxes set, {colours}, no scaling."
        ]
    else:
        lines = [f"Printer: actual size (100%), {_sides(printing)}."]
    if is_cmyk:
        lines.append(
            f'Colours: converted to "{printing.icc.name}", which the PDF has as its output intent.'
            if printing.icc
            else "Colours: approximate. For true ones, give the shop's profile with --icc FILE."
        )
    if any(printing.back_offset):
        x, y, rotation = printing.back_offset
        lines.append(f"Backs: moved {x:+.1f} mm right, {y:+.1f} mm down, {rotation:+.2f} degrees.")
    return lines


def ink_as_text_pages(ink: float) -> str:
    """Write an amount in solid A4 pages as "260 pages of plain text"."""
    pages = max(1, int(float(f"{ink / _COVERAGE_OF_A_TEXT_PAGE:.2g}")))
    return f"{counted(pages, 'page')} of plain text"


def _sides(printing: PrintOptions) -> str:
    if printing.layout == "duplex":
        return f"double-sided, flipped on the {printing.flip} edge"
    if printing.layout == "manual":
        first = "last" if printing.back_order == "reverse" else "first"
        return (
            f"one-sided. Print the fronts. Feed the stack again, {first} sheet first, "
            f"turned over its {printing.flip} edge. Print the backs"
        )
    return "one-sided" + ("; cut, fold on the dashes and glue" if printing.layout == "fold" else "")
