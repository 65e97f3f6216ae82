"""The sheets and the build time of a kit for each table, beside those of the full kit.

Run from the repository, on Linux or macOS: python -m benchmarks.table_kits
"""

import json
import resource
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.peers.stopwatch import seconds

RUNS = 3


def build(pack, players, *options):
    """Return the sheets of one build, and its CPU time with that of its workers."""
    table = ["--players", str(players)] if players else []
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    with TemporaryDirectory() as folder:
        seconds([sys.executable, "-m", "generator", "build", pack, "-o", folder, *table, *options])
        manifest = json.loads(Path(folder, "manifest.json").read_text(encoding="utf-8"))
    return manifest["sheets"], sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main():
    print(f"{'pack':15}{'players':>8}{'A4':>5}{'Letter':>8}{'single':>8}{'CPU s':>7}")
    for pack in ("first-contact", "modern"):
        for players in (None, *range(2, 8)):
            sheets, times = zip(*(build(pack, players) for _ in range(RUNS)), strict=True)
            letter, _ = build(pack, players, "--paper", "letter", "--format", "pdf")
            single, _ = build(pack, players, "--layout", "single", "--format", "pdf")
            figures = f"{sheets[0]:5}{letter:8}{single:8}{median(times):7.1f}"
            print(f"{pack:15}{players or 'full':>8}{figures}")


if __name__ == "__main__":
    main()
