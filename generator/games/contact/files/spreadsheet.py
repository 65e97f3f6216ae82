"""Writes a pack's objects as a spreadsheet, with a column for each word."""

from generator.findings import Report
from generator.games.contact.files import objects
from generator.games.contact.files.content import read_content
from generator.games.contact.files.library_links import uses_library
from generator.games.loading import read_pack
from generator.packs.pack import PackName
from generator.packs.table_writer import table_bytes


def matrix_file(pack: PackName, suffix: str) -> tuple[bytes, bool]:
    """Return the file, and whether it has a mark for "no". Raises PackError."""
    report = Report()
    opened = read_pack(pack, report, "contact")
    content = read_content(opened, report, written=False, candidates=True)
    report.stop_on_errors()
    table = objects.matrix(content.objects, content.vocabulary, uses_library(content.pack))
    marks = range(3, 3 + len(content.vocabulary.words))
    widths = [16, 18, 18, *(max(6, len(table[0][at]) + 2) for at in marks), 30, 12]
    data = table_bytes(table, suffix, widths[: len(table[0])], marks)
    return data, any(objects.FALSE in row for row in table)
