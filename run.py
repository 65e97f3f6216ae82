"""Set up xenodeck inside this folder and run it. Needs only Python 3.11 or later.

python3 run.py build [options]    any xenodeck command
python3 run.py test [options]     the test suite
python3 run.py lint               ruff, mypy and the import rules; Biome and tsc, which need Node.js
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PDF_READERS = ("pdftoppm", "pdftotext", "pdffonts", "pdfimages", "qpdf")
IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


def run(*command, folder=None):
    status = subprocess.run([str(part) for part in command], cwd=folder, check=False).returncode
    if status:
        sys.exit(status)


def install(lock):
    """Install the locked packages, unless this very lock is installed already."""
    wanted = hashlib.sha256((ROOT / lock).read_bytes() + os.fsencode(ROOT)).hexdigest()
    receipt = ENVIRONMENT / f"{lock}.installed"
    if receipt.exists() and receipt.read_text(encoding="ascii") == wanted:
        return
    print(f"Setting up {ENVIRONMENT}; this takes a minute, once.", file=sys.stderr)
    if not shutil.which("pip", path=PROGRAMS):
        run(sys.executable, "-m", "venv", ENVIRONMENT)
    pip = (PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run(*pip, "--requirement", ROOT / lock)
    run(*pip, "--no-deps", "--editable", ROOT)
    receipt.write_text(wanted, encoding="ascii")


def install_pdf_readers():
    """The tests read the kit back with poppler and qpdf, which are not Python packages."""
    if all(map(shutil.which, PDF_READERS)):
        return
    print("Installing poppler and qpdf, which the tests need.", file=sys.stderr)
    if shutil.which("brew"):
        run("brew", "install", "poppler", "qpdf")
        return
    as_root = ["sudo"] if hasattr(os, "geteuid") and os.geteuid() else []
    if shutil.which("apt-get"):
        run(*as_root, "apt-get", "update", "-qq")
        run(*as_root, "apt-get", "install", "-y", "-qq", "poppler-utils", "qpdf")
    elif shutil.which("dnf"):
        run(*as_root, "dnf", "install", "-y", "poppler-utils", "qpdf")
    elif shutil.which("scoop"):
        run(shutil.which("scoop"), "install", "poppler", "qpdf")
    else:
        sys.exit("Install poppler and qpdf, put them on the PATH, and run this again.")


def install_node_tools():
    """Install what checks the studio's page, unless it is there. Return npm, or None without it."""
    npm, receipt = shutil.which("npm"), ROOT / "node_modules" / "package-lock.installed"
    wanted = (ROOT / "package-lock.json").read_bytes()
    if npm and not (receipt.exists() and receipt.read_bytes() == wanted):
        run(npm, "ci", "--silent", "--ignore-scripts", "--no-audit", folder=ROOT)
        receipt.write_bytes(wanted)
    return npm


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("xenodeck needs Python 3.11 or later; get it from python.org.")
    if arguments[:1] == ["test"]:
        install_pdf_readers()
        install_node_tools()
        install("requirements-dev.lock")
        run(PROGRAMS / "python", "-m", "pytest", *IN_PARALLEL, *arguments[1:], folder=ROOT)
    elif arguments == ["lint"]:
        install("requirements-dev.lock")
        for program, *options in LINTERS:
            run(PROGRAMS / program, *options, folder=ROOT)
        if not (npm := install_node_tools()):
            sys.exit("The studio's scripts are not checked: install Node.js 18 or later for that.")
        run(npm, "run", "--silent", "lint", folder=ROOT)
    else:
        install("requirements.lock")
        run(PROGRAMS / "xenodeck", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
