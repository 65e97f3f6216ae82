"""Real runs that are killed, interrupted or crowded -> whether any work was lost.

Run from the repository, on Linux or macOS: python -m benchmarks.mishaps [TRIALS]
The tests run a few trials of each. Every check is an assertion.
"""

import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

MINE = {"notes.txt": b"mine", "svg/mine.svg": b"mine too"}
SIGNALS = (signal.SIGKILL, signal.SIGINT, signal.SIGTERM) if os.name == "posix" else ()
XENODECK = (sys.executable, "-m", "generator")


def start(*arguments):
    command = [*XENODECK, *map(str, arguments)]
    return subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True)


def finish(run):
    """Its exit status. Python cannot catch a Ctrl-C that comes while it loads the command."""
    said = run.communicate()[1].decode("utf-8", "replace")
    assert "Traceback" not in said or ("KeyboardInterrupt" in said and "in run" not in said), said
    return run.returncode


def visible(folder):
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {n: p.read_bytes() for n, p in paths.items() if p.is_file() and ".xenodeck" not in n}


def strike(run, random, is_writing, duration):
    """At any moment, or more often within the short time in which it writes."""
    if random.random() < 0.3:
        time.sleep(random.uniform(0, duration))
    else:
        while run.poll() is None and not is_writing():
            pass
        time.sleep(random.uniform(0, 0.1) ** 2 * random.choice((0.2, 3)))
    sent = random.choice(SIGNALS)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(run.pid, sent)  # the whole group, as a terminal does
    finish(run)
    return sent.name


class Builds:
    def __init__(self, scratch):
        self.out = scratch / "out"
        started = time.monotonic()
        assert finish(self.start(1, scratch / "old")) == 0
        self.duration = time.monotonic() - started
        assert finish(self.start(2, scratch / "new")) == 0
        self._first = scratch / "old"
        self.old, self.new = (visible(scratch / name) | MINE for name in ("old", "new"))

    def start(self, seed, folder):
        """The two builds share some names, and each has others of its own."""
        only = "tasks,tokens" if seed == 1 else "tasks,choices,screens"
        return start("build", "--seed", seed, "--only", only, "--layout", "cards", "-o", folder)

    def reset(self):
        shutil.rmtree(self.out, ignore_errors=True)
        shutil.copytree(self._first, self.out)
        for name, data in MINE.items():
            (self.out / name).write_bytes(data)

    def struck(self, random):
        self.reset()
        is_writing = (self.out / ".xenodeck-staging/old").exists
        sent = strike(self.start(2, self.out), random, is_writing, self.duration)
        left = visible(self.out)
        assert MINE.items() <= left.items()
        assert all(data in (self.old.get(name), self.new.get(name)) for name, data in left.items())
        state = "old" if left == self.old else "new" if left == self.new else "whole files of both"
        assert sent != "SIGINT" or state in ("old", "new")
        assert finish(self.start(2, self.out)) == 0
        assert visible(self.out) == self.new and not list(self.out.glob(".*"))
        return f"build, {sent}: {state}"

    def crowded(self, random):
        self.reset()
        runs = [self.start(seed, self.out) for seed in random.sample((1, 2, 2), 3)]
        assert [finish(run) for run in runs] == [0, 0, 0]
        left = visible(self.out)
        assert left in (self.old, self.new)
        for name, checksum in json.loads(left["manifest.json"])["files"].items():
            assert hashlib.sha256(left[name]).hexdigest() == checksum
        return "three builds at once: one whole kit"


class Imports:
    def __init__(self, scratch):
        self.pack, self.sheet = scratch / "pack", scratch / "de.csv"
        self.sheet.write_bytes(b"key,translation,locale\ncards.ambush.title,Falle,de\n")
        self.results = {}
        for is_new in (True, False):
            before = self.reset(is_new)
            started = time.monotonic()
            assert finish(self.start()) == 0
            self.duration = time.monotonic() - started
            self.results[is_new] = before, visible(self.pack)

    def start(self):
        return start("translate", "import", self.sheet, self.pack)

    def reset(self, is_new):
        shutil.rmtree(self.pack, ignore_errors=True)
        if not is_new:
            (self.pack / "locales").mkdir(parents=True)
            (self.pack / "pack.yaml").write_bytes(b"extends: hellas\n")
            (self.pack / "locales/de.yaml").write_bytes(
                b"# Mine\ncards: {ambush.title: List, relief.title: Hilfe}\n"
            )
        return visible(self.pack)

    def struck(self, random):
        is_new = random.random() < 0.4
        self.reset(is_new)
        old, new = self.results[is_new]
        watched = self.pack if is_new else self.pack / "locales"
        sent = strike(self.start(), random, lambda: any(watched.glob(".x*")), self.duration)
        left = visible(self.pack)
        assert old.keys() <= left.keys()
        assert all(data in (old.get(name), new.get(name)) for name, data in left.items())
        assert finish(self.start()) == 0
        assert visible(self.pack) == new
        state = "old" if left == old else "new" if left == new else "whole files of both"
        return f"import, {sent}: {state}"


def main(trials=100):
    random, outcomes = Random(1), Counter()
    with TemporaryDirectory() as scratch:
        builds, imports = Builds(Path(scratch)), Imports(Path(scratch))
        for number in range(int(trials)):
            outcomes.update([builds.struck(random), imports.struck(random)])
            if number % 5 == 0:
                outcomes[builds.crowded(random)] += 1
    for outcome, count in sorted(outcomes.items()):
        print(f"{count:4} {outcome}")


if __name__ == "__main__":
    main(*sys.argv[1:])
