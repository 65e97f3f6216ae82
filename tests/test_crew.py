import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import ROOT, snapshot

import generator
from generator.crew import Crew, Exhausted
from generator.helper import Ration

AMPLE = Ration(30, 10**9)


def test_results_come_in_order_from_more_than_one_process():
    crew = Crew(2)
    assert crew.submit(os.getpid, ration=AMPLE).result() != os.getpid()
    assert list(crew.map(abs, range(0, -500, -1))) == list(range(500))
    naps = [
        crew.submit(eval, "__import__('time').sleep(.05) or __import__('os').getpid()")
        for _ in range(8)
    ]
    assert len({nap.result() for nap in naps}) == 2


def test_one_worker_starts_no_process(monkeypatch):
    monkeypatch.setattr("generator.crew.Thread", None)
    assert Crew(1).submit(os.getpid).result() == os.getpid()


@pytest.mark.parametrize("ration", [None, AMPLE])
def test_an_error_reaches_the_caller(ration):
    with pytest.raises(ValueError, match="invalid literal"):
        Crew(2).submit(int, "many", ration=ration).result()


@pytest.mark.parametrize(
    ("call", "ration"),
    [
        ((os.abort,), AMPLE),
        ((time.sleep, 30), Ration(0.2, 10**9)),
        pytest.param(
            (bytearray, 10**9),
            Ration(30, 3 * 10**8),
            marks=pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits memory"),
        ),
    ],
    ids=["crash", "time", "memory"],
)
def test_a_job_that_overruns_its_ration_costs_only_itself(call, ration):
    crew = Crew()
    greedy, modest = crew.submit(*call, ration=ration), crew.submit(abs, -1, ration=AMPLE)
    with pytest.raises(Exhausted):
        greedy.result()
    assert modest.result() == 1


def test_the_caller_does_the_work_where_no_helper_can_start(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert Crew(4).submit(os.getpid, ration=AMPLE).result() == os.getpid()


@pytest.mark.skipif(sys.platform != "linux", reason="looks into /proc")
def test_helpers_end_with_a_killed_parent():
    script = (
        "import os, time; from generator.crew import *; "
        "print(Crew().submit(os.getpid, ration=FOR_STRANGERS).result(), flush=True); time.sleep(60)"
    )
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE) as run:
        helper = Path("/proc", run.stdout.readline().decode().strip(), "cmdline")
        assert helper.read_bytes()
        run.send_signal(signal.SIGKILL)
    for _ in range(400):
        if not helper.exists() or not helper.read_bytes():
            return
        time.sleep(0.05)
    pytest.fail("the helper is still running")


def test_a_kit_is_the_same_with_any_number_of_workers(tmp_path):
    for workers in (1, 3):
        generator.build("modern", tmp_path / str(workers), seed=2, workers=workers)
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "3")


def test_each_long_step_reports_its_progress(tmp_path):
    ends = {}

    def note(step, done, total):
        ends[step] = done == total

    options = {"only": "objects", "cards": "objects-01", "formats": "pdf,svg,png", "dpi": 30}
    generator.build(None, tmp_path, progress=note, **options)
    assert ends == dict.fromkeys(("Composing", "PDF", "SVG", "Checking", "PNG"), True)
