"""xenodeck analyze"""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.console import full_effort, print_json, say, show_findings
from generator.cli.options import json_option, pack_argument, seed_option, value
from generator.findings import Report
from generator.games.contact.analysis import BEST_OBJECTS, BEST_WORDS, DEFAULT_BOARDS, DEFAULT_GAMES
from generator.jobs.order import draw_seed

if TYPE_CHECKING:
    from generator.games.contact.files.content import Content


@click.command()
@pack_argument
@value("--against", "PACK", "Show another version, such as the earlier one, beside it.")
@json_option
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also write the full report, with plots, as one web page.",
)
@seed_option
@value("--boards", "N", "How many to deal.", DEFAULT_BOARDS, type=click.IntRange(1, 20_000))
@value(
    "--games",
    "N",
    "How many the bots play; 0 for none.",
    DEFAULT_GAMES,
    type=click.IntRange(0, 1_000_000),
)
@value(
    "--best-words",
    "N",
    "Of more words than this, choose the best.",
    BEST_WORDS,
    type=click.IntRange(1),
)
@value(
    "--best-objects",
    "N",
    "Of more objects than this, choose the best.",
    BEST_OBJECTS,
    type=click.IntRange(1),
)
def analyze(
    pack: str | None,
    against: str | None,
    as_json: bool,
    html: Path | None,
    seed: int | None,
    **sizes: int,
) -> None:
    """Tell whether a pack's words and objects play well, and what to change."""
    from generator.jobs.analyze import analyse
    from generator.reports import summary, terminal
    from generator.reports.analysis import report_html

    seed = draw_seed() if seed is None else seed
    content = _read(pack)
    earlier = None if against is None else _read(against, f"In {against}:")
    with full_effort() as effort:
        analysis = analyse(content, seed, effort=effort, **sizes)
        other = analyse(earlier, seed, effort=effort, **sizes) if earlier else None
    if html:
        _save(html, report_html(analysis, other))
    if as_json:
        changes = other and asdict(summary.changes(analysis, other))
        print_json(
            {
                "format": 1,
                **asdict(analysis),
                "against": other and asdict(other),
                "changes": changes,
            }
        )
    else:
        terminal.show(analysis, other)
    if html:
        say(f"Wrote {html}.")
    elif not as_json and analysis.has_traits:
        say("For plots and every object's description, add --html report.html.")


def _read(pack: str | None, heading: str = "") -> "Content":
    from generator.games.contact.files.content import open_contact_pack, read_content

    report = Report()
    content = read_content(open_contact_pack(pack, report), report, written=False, candidates=True)
    if heading and report.findings:
        say(heading)
    report.stop_on_errors()
    show_findings(report.findings)
    return content


def _save(path: Path, page: str) -> None:
    from generator.press.delivery import write_file

    write_file(path, page.encode("utf-8"), "--html")
