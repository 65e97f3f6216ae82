"""Where the files that ship with xenodeck, or with its dependencies, lie on disk."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries data/ and templates/ inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
PACKS = _ROOT / "data"
TEMPLATES = _ROOT / "templates"


@cache
def package_folder(name: str) -> Path | None:
    """The folder of an installed package, found without the cost of importing it."""
    spec = find_spec(name)
    return Path(spec.origin).parent if spec and spec.origin else None
