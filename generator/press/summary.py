"""A finished print job -> what its user needs to know at the printer."""

from generator.findings import counted
from generator.press.setup import PAPERS, Setup

_COVERAGE_OF_A_TEXT_PAGE = 0.05  # what cartridge makers call a page


def summary(setup: Setup, sheets: int, ink: float | None) -> list[str]:
    paper = setup.paper_name.title() if setup.paper_name in PAPERS else str(setup.paper)
    if setup.layout == "cards":
        colours = "CMYK" if setup.cmyk else "RGB"
        lines = [
            f"Pages: {counted(sheets, 'piece')}, each front followed by its back.",
            f"For the shop: {setup.bleed:g} mm bleed, trim boxes set, {colours}, no scaling.",
        ]
    else:
        lines = [
            f"Paper: {counted(sheets, 'sheet')} of {paper}.",
            f"Printer: actual size (100%), {_sides(setup)}.",
        ]
    if any(setup.correction):
        x, y, rotation = setup.correction
        lines.append(f"Backs: moved {x:+.1f} mm right, {y:+.1f} mm down, {rotation:+.2f} degrees.")
    if ink is not None:
        pages = max(1, int(float(f"{ink / _COVERAGE_OF_A_TEXT_PAGE:.2g}")))
        lines.append(f"Ink: roughly as much as {counted(pages, 'page')} of plain text.")
    return lines


def _sides(setup: Setup) -> str:
    if setup.layout == "duplex":
        return f"double-sided, flipped on the {setup.flip} edge"
    if setup.layout == "manual":
        first = "last" if setup.back_order == "reverse" else "first"
        return (
            f"one-sided. Print the fronts. Feed the stack again, {first} sheet first, "
            f"turned over its {setup.flip} edge. Print the backs"
        )
    return "one-sided" + ("; cut, fold on the dashes and glue" if setup.layout == "fold" else "")
