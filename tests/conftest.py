import gc
import textwrap

import pytest
from hypothesis import settings

import generator
from generator.cli import console

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # by default, Python would search a build's many objects all the time


@pytest.fixture(scope="session", autouse=True)
def one_core():
    """Commands that run in this process start no workers, whose imports outweigh most jobs."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(console, "_MAX_WORKERS", 1)
        yield


@pytest.fixture
def two_cores(monkeypatch):
    """Commands share their jobs among workers, as they do for a user."""
    monkeypatch.setattr(console, "_MAX_WORKERS", 2)


@pytest.fixture(autouse=True)
def own_settings(tmp_path_factory, monkeypatch):
    """No test reads or writes the user's real printers."""
    monkeypatch.setenv("XENODECK_CONFIG_DIR", str(tmp_path_factory.mktemp("settings")))


@pytest.fixture
def make_pack(tmp_path):
    """Writes a pack that extends the built-in one, from a mapping of file names to contents."""

    def make(files=(), name="pack"):
        folder = tmp_path / name
        for file, content in {"pack.yaml": "extends: first-contact\n", **dict(files)}.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            text = isinstance(content, str)
            (folder / file).write_bytes(textwrap.dedent(content).encode() if text else content)
        return folder

    return make


@pytest.fixture
def build_objects(make_pack, tmp_path):
    """Builds only the object cards of such a pack, and returns the output folder."""

    def build(files, **options):
        generator.build(make_pack(files), tmp_path / "out", seed=1, only=["objects"], **options)
        return tmp_path / "out"

    return build


@pytest.fixture
def errors_of(make_pack, tmp_path):
    """The errors that stop a build of one component of such a pack, as they are printed."""

    def errors(files, only="objects"):
        with pytest.raises(generator.PackError) as raised:
            generator.build(make_pack(files), tmp_path / "out", seed=1, only=[only])
        assert not (tmp_path / "out").exists()
        return [str(finding) for finding in raised.value.findings if finding.severity == "error"]

    return errors


@pytest.fixture
def deck(make_pack):
    """Writes a pack of any cards. `settings` are further lines of its pack.yaml."""

    def make(files, settings=""):
        return make_pack({"pack.yaml": f"game: cards\nname: Test\n{settings}", **files})

    return make
