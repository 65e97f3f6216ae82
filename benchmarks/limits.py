"""The time and the memory that it takes to be refused, past each limit.

Run from the repository, on Linux: python -m benchmarks.limits
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.excesses import EXCESSES
from benchmarks.peers.stopwatch import peak_megabytes, seconds


def main():
    for excess in EXCESSES:
        with TemporaryDirectory() as folder:
            excess.write(Path(folder))
            run = [sys.executable, "-m", "generator", *excess.command, "."], folder, None
            slowest = max(seconds(*run, excess.status) for _ in range(3))
            print(f"{excess.name:26}{slowest:5.2f} s{peak_megabytes(*run, excess.status):5.0f} MB")


if __name__ == "__main__":
    main()
