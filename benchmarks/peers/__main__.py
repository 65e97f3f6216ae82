"""xenodeck beside protograf on the same decks: whole processes, in turn, with nothing cached.

Run from the repository, on Linux: python -m benchmarks.peers [--runs N] [--cores N]
It installs protograf and this checkout, each into an environment of its own under build/.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.peers.deck import write_deck
from benchmarks.peers.stopwatch import peak_megabytes, seconds

ROOT = Path(__file__).resolve().parents[2]
ENVIRONMENTS = ROOT / "build" / "peers"
CARDS = ("--only", "objects", "--format", "pdf")


def environment(name, python, *installs):
    folder = ENVIRONMENTS / name
    if not folder.exists():
        subprocess.run([python, "-m", "venv", folder], check=True)
    for packages in installs:
        pip = (folder / "bin" / "python", "-m", "pip", "--disable-pip-version-check", "--quiet")
        subprocess.run([*pip, "install", *packages], check=True)
    return folder / "bin"


def pages_of(pdf):
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def make_jobs(scratch, xenodeck, python):
    """Each job's command, its folder, and the PDF that it must write with so many pages."""
    jobs = {"xenodeck --help": ([xenodeck, "--help"], scratch, None, 0)}
    for count in (60, 600, 6000):
        write_deck(deck := scratch / str(count), count)
        pages = 2 * -(-count // 9)
        build = [xenodeck, "build", ".", "--seed", "1", *CARDS]
        jobs[f"xenodeck {count}"] = build, deck, "output/kit.pdf", pages
        if count < 6000:
            jobs[f"protograf {count}"] = [python, "job.py"], deck, "cards.pdf", pages
    jobs["xenodeck kit"] = [xenodeck, "build", "--seed", "7"], scratch, "output/kit.pdf", 46
    return jobs


def measured(measure, command, folder, pdf, pages):
    with TemporaryDirectory() as home:
        result = measure(command, folder, {"PATH": os.environ["PATH"], "HOME": home})
    if pdf:
        assert pages_of(folder / pdf) == pages, command
        (folder / pdf).unlink()
        shutil.rmtree(folder / "output", ignore_errors=True)
    return result


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--cores", type=int, help="Use only so many.")
    parser.add_argument("--python", default=shutil.which("python3.13"), help="A Python 3.13.")
    options = parser.parse_args()
    if not options.python:
        sys.exit("protograf needs Python 3.13; name one with --python.")
    theirs = environment("protograf", options.python, ["protograf==0.6.0"])
    own = ["--force-reinstall", "--no-deps", ROOT]
    ours = environment("xenodeck", options.python, ["-r", ROOT / "requirements.lock"], own)
    if options.cores:
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: options.cores])
    with TemporaryDirectory() as scratch:
        jobs = make_jobs(Path(scratch), ours / "xenodeck", theirs / "python")
        memory = {name: measured(peak_megabytes, *job) for name, job in jobs.items()}
        rounds = [{n: measured(seconds, *j) for n, j in jobs.items()} for _ in range(options.runs)]
    times = {name: sorted(times[name] for times in rounds) for name in jobs}
    print(f"{platform.machine()}, {len(os.sched_getaffinity(0))} cores, {options.runs} runs each")
    for name, own_times in times.items():
        spread = f"({own_times[0]:.2f} to {own_times[-1]:.2f})"
        print(f"{name:16}{median(own_times):7.3f} s  {spread:18}{memory[name]:5.0f} MB")
    for slow, fast in (
        ("protograf 60", "xenodeck 60"),
        ("protograf 600", "xenodeck 600"),
        ("protograf 60", "xenodeck kit"),
        ("xenodeck 6000", "xenodeck 600"),
    ):
        print(f"{slow} / {fast}: {median(times[slow]) / median(times[fast]):.1f}")


if __name__ == "__main__":
    main()
