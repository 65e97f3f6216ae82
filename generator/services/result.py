"""What a finished job tells its caller."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from generator.findings import Finding
from generator.kit_record import Changes


class Output(NamedTuple):
    """A run's files before they are saved. `advice` follows the `notes`, and ends the summary."""

    files: dict[str, bytes]
    manifest: dict[str, Any]
    findings: tuple[Finding, ...]
    notes: tuple[str, ...] = ()
    advice: tuple[str, ...] = ()
    sheets: int = 0
    ink: float | None = None


@dataclass(frozen=True)
class BuildResult:
    """`findings` holds the warnings, and `notes` the summary that the command prints.

    `ink` is the number of A4 pages that the ink would cover solidly; None if no PDF was made.
    `addition` is set by `--add-to`.
    """

    seed: int
    sheets: int
    files: tuple[Path, ...]
    findings: tuple[Finding, ...]
    notes: tuple[str, ...] = ()
    ink: float | None = None
    addition: Changes | None = None
