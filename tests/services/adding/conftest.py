import shutil
from pathlib import Path

import pytest

RELEASE = Path(__file__).parent / "release_0_1"


@pytest.fixture
def folders(tmp_path, monkeypatch):
    """Works beside `pack`, with 7 objects and 9 words, and `kit`, which release 0.1 built of it."""
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path
