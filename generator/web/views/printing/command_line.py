"""Writes a command so that it can be pasted into this system's terminal."""

import re
import shlex
import shutil
import sys
import sysconfig
from collections.abc import Sequence


def command_line(arguments: Sequence[str]) -> str:
    """Write xenodeck's command with these arguments. If it is not on the PATH, give its place."""
    words = ["xenodeck"]
    if not shutil.which("xenodeck"):
        installed = shutil.which("xenodeck", path=sysconfig.get_path("scripts"))
        words = [installed] if installed else [sys.executable, "-m", "generator"]
    return (for_powershell if sys.platform == "win32" else shlex.join)([*words, *arguments])


def for_powershell(words: Sequence[str]) -> str:
    """Quote a command for Windows' own terminal, in which a bare comma would make a list."""
    quoted = [
        word
        if re.fullmatch(r"--[a-z-]+|-[a-z]|[A-Za-z][\w.:\\/+-]*|0|[1-9]\d{0,8}", word)
        else "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
        for word in words
    ]
    return ("& " if quoted[0] != words[0] else "") + " ".join(quoted)
