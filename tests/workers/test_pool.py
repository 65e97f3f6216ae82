import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import ROOT, snapshot

import generator
from generator.workers.pool import LimitExceeded, WorkerPool
from generator.workers.processes import ResourceLimits

AMPLE = ResourceLimits(30, 10**9)
BLURRED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<filter id="g"><feGaussianBlur stdDeviation="1"/></filter>
<circle r="9" filter="url(#g)"/></svg>"""
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and memory limits")


@pytest.fixture
def pool():
    with WorkerPool(2) as pool:
        yield pool


@pytest.fixture
def no_processes(monkeypatch):
    """As on a computer that has run out of them."""

    def refuse(count):
        raise BlockingIOError("Resource temporarily unavailable")

    monkeypatch.setattr("generator.workers.pool.start_workers", refuse)


def has_ended(process):
    """Waits for it, since signals take a moment."""
    command = Path("/proc", str(process), "cmdline")
    for _ in range(400):
        if not command.exists() or not command.read_bytes():
            return True
        time.sleep(0.05)
    return False


def test_jobs_run_in_other_processes_and_results_keep_their_order(pool):
    assert pool.submit(os.getpid)() != os.getpid()
    assert list(pool.map(abs, range(0, -500, -1))) == list(range(500))


def test_one_worker_is_this_process():
    assert WorkerPool(1).submit(os.getpid)() == os.getpid()


def test_an_error_reaches_the_caller(pool):
    with pytest.raises(ValueError, match="invalid literal"):
        pool.submit(int, "many")()
    with pytest.raises(ValueError, match="invalid literal"):
        pool.submit_limited(AMPLE, int, "many").result()


@pytest.mark.parametrize(
    ("call", "limits"),
    [
        ((os.abort,), AMPLE),
        ((time.sleep, 30), AMPLE._replace(seconds=0.2)),
        pytest.param((bytearray, 10**9), AMPLE._replace(memory=3 * 10**8), marks=linux_only),
    ],
    ids=["crash", "time", "memory"],
)
def test_a_job_past_its_limits_fails_alone_and_later_jobs_stay_limited(call, limits):
    with WorkerPool() as pool:
        jobs = [pool.submit_limited(*job) for job in [(limits, *call), (AMPLE, os.getpid)] * 2]
        for greedy, modest in (jobs[:2], jobs[2:]):
            with pytest.raises(LimitExceeded):
                greedy.result()
            assert modest.result() != os.getpid()


@linux_only
def test_after_workers_are_killed_all_work_goes_on_and_limited_work_stays_limited():
    with WorkerPool(2) as pool:
        for process in pool.submit(os.getpid)(), pool.submit_limited(AMPLE, os.getpid).result():
            os.kill(process, signal.SIGKILL)
            assert has_ended(process)
        assert list(pool.map(abs, [-1, -2])) == [1, 2]
        assert pool.submit_limited(AMPLE, os.getpid).result() != os.getpid()
        with pytest.raises(LimitExceeded):
            pool.submit_limited(AMPLE._replace(seconds=0.2), time.sleep, 30).result()


def test_without_processes_a_plain_kit_is_still_built(no_processes, tmp_path):
    assert generator.build("modern", tmp_path, seed=1, only="tasks", workers=2).sheets == 1


@pytest.mark.parametrize(
    "files",
    [{"objects.yaml": "- {name: A, art: a.svg}", "a.svg": BLURRED}, {"objects.xlsx": b"PK\3\4"}],
    ids=["svg", "workbook"],
)
def test_without_processes_untrusted_files_are_refused(no_processes, build_objects, files):
    with pytest.raises(generator.XenodeckError, match="none can be started"):
        build_objects(files)


@linux_only
def test_the_end_of_the_block_stops_the_workers_in_mid_job():
    with WorkerPool() as pool:
        process = pool.submit_limited(AMPLE, os.getpid).result()
        pool.submit_limited(AMPLE._replace(seconds=600), time.sleep, 600)
    assert has_ended(process)


@linux_only
def test_workers_end_with_a_killed_parent():
    script = (
        "import os, time; from generator.workers.pool import WorkerPool; pool = WorkerPool(2); "
        "print(pool.submit(os.getpid)(), flush=True); time.sleep(60)"
    )
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE) as run:
        worker = int(run.stdout.readline())
        assert Path("/proc", str(worker), "cmdline").read_bytes()
        run.kill()
    assert has_ended(worker)


def test_workers_run_no_code_from_the_folder_of_a_pack(make_pack):
    trap = 'open("ran", "w").close()'
    modules = dict.fromkeys(("loky.py", "multiprocessing.py", "pickle.py", "signal.py"), trap)
    pack = make_pack({"objects.yaml": "- {name: A, art: a.svg}", "a.svg": BLURRED, **modules})
    command = [sys.executable, "-P", "-m", "generator", "build", ".", "--only", "objects,languages"]
    subprocess.run(command, cwd=pack, env={**os.environ, "PYTHONPATH": str(ROOT)}, check=True)
    assert not (pack / "ran").exists()


def test_a_program_may_build_in_a_worker_of_its_own(make_pack, tmp_path):
    pack = make_pack({"objects.yaml": "- {name: A, art: a.svg}", "a.svg": BLURRED})
    with multiprocessing.get_context("spawn").Pool(1) as own:
        result = own.apply(generator.build, (pack, tmp_path / "out"), {"only": "objects"})
    assert "rasterised-svg" in [finding.code for finding in result.findings]


def test_a_kit_is_the_same_with_any_number_of_workers(tmp_path):
    for workers in (1, 3):
        generator.build("modern", tmp_path / str(workers), seed=2, workers=workers)
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "3")


def test_a_long_deck_has_the_same_pictures_and_findings_with_workers(make_pack, tmp_path):
    dot = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400"><circle r="{}"/></svg>'
    art = {f"{n}.svg": dot.format(n + 1) for n in range(200)} | {"190.svg": BLURRED}
    pack = make_pack({"objects.yaml": "".join(f"- {{name: a{n}, art: {n}}}\n" for n in art), **art})
    options = {"seed": 1, "only": "objects", "formats": "pdf"}
    alone, shared = (generator.build(pack, tmp_path / f"{n}", workers=n, **options) for n in (1, 2))
    assert [finding.line for finding in shared.findings] == [191] and alone.ink == shared.ink
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "2")


def test_each_long_step_reports_its_progress(tmp_path):
    ends = {}

    def note(step, done, total):
        ends[step] = done == total

    options = {"only": "objects", "cards": "objects-01", "formats": "pdf,svg,png", "dpi": 30}
    generator.build(None, tmp_path, progress=note, **options)
    assert ends == dict.fromkeys(("Composing", "PDF", "SVG", "Checking", "PNG"), True)


def _touch_slowly(path):
    time.sleep(0.05)
    path.touch()


def test_a_cancelled_block_drops_the_jobs_that_have_not_begun(pool, tmp_path):
    with pytest.raises(KeyError), pool.cancelling_on_error():
        pool.map(_touch_slowly, [tmp_path / str(number) for number in range(60)])
        raise KeyError
    assert pool.submit(abs, -1)() == 1  # it comes after all that were not dropped
    assert len(list(tmp_path.iterdir())) < 30
