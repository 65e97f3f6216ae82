"""What is wrong with a user's input, and where."""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.limits import MOST_ERRORS

_MOST_COMPARED = 300


class Where(NamedTuple):
    """In a table, `line` is the row, and `column` is known too."""

    file: str
    line: int = 1
    column: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Finding:
    """One fault. An error stops a build; a warning does not."""

    file: str
    line: int
    severity: Literal["error", "warning"]
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.message}"


class XenodeckError(Exception):
    """A request that cannot be met. The message says why, and how to mend it."""


class UsageError(XenodeckError):
    """An option's value that cannot be meant."""


class PackError(XenodeckError):
    """The pack has errors. `findings` holds all of them, and the warnings."""

    def __init__(self, findings: tuple[Finding, ...]) -> None:
        super().__init__("\n".join(map(str, findings)))
        self.findings = findings


@contextmanager
def refusals() -> Iterator[None]:
    """The generators refuse with a ValueError that gives the reason; pass it on to the user."""
    try:
        yield
    except ValueError as error:
        raise XenodeckError(str(error)) from error


class Fault(Exception):
    """Abandons one entry of a file; whoever reads the entries reports it and goes on."""

    def __init__(self, where: Where, message: str) -> None:
        super().__init__(message)
        self.where = where


class Runaway(Fault):
    """A template that nests or repeats without end; its whole layout is given up."""


class Report:
    """Collects findings, each once, so that one run shows them all."""

    def __init__(self) -> None:
        self._findings: dict[Finding, None] = {}
        self._awaited: list[Callable[[], object]] = []
        self.error_count = 0
        self.blur_is_reported = False  # by the picture's own line, so preflight need not repeat it

    def error(self, where: Where, message: str) -> None:
        self._note(where, "error", message)

    def warning(self, where: Where, message: str) -> None:
        self._note(where, "warning", message)

    def _note(self, where: Where, severity: Literal["error", "warning"], message: str) -> None:
        if self.error_count > MOST_ERRORS:
            self._awaited.clear()
            raise PackError(self.findings)
        cell = f"row {where.line}, column {where.column}: " if where.column else ""
        finding = Finding(printable(where.file), where.line, severity, printable(cell + message))
        if finding not in self._findings:
            self._findings[finding] = None
            self.error_count += severity == "error"
        if self.error_count == MOST_ERRORS:
            self._note(where, "error", f"that makes {MOST_ERRORS:,} errors; mend them to see more")

    def add(self, fault: Fault) -> None:
        self.error(fault.where, str(fault))

    def expect(self, wait: Callable[[], object]) -> None:
        """Work is under way that may add a finding; `wait` returns when it is done."""
        self._awaited.append(wait)

    @property
    def findings(self) -> tuple[Finding, ...]:
        while self._awaited:
            self._awaited.pop()()
        return tuple(sorted(self._findings, key=lambda finding: (finding.file, finding.line)))

    def stop_on_errors(self) -> None:
        if self.error_count:
            raise PackError(self.findings)


def printable(message: str) -> str:
    # Messages quote strangers' text, which must not steer the terminal.
    if message.isprintable():
        return str(message)
    return "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in message)


def quoted(text: str, longest: int = 40) -> str:
    return f'"{text}"' if len(text) <= longest else f'"{text[: longest - 3]}..."'


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    import bisect
    import difflib

    by_folded, wanted = (
        {candidate.casefold(): candidate for candidate in known},
        name.casefold()[:80],
    )
    candidates = list(by_folded)
    if len(candidates) > _MOST_COMPARED:  # then only its neighbours in the alphabet
        start = max(
            bisect.bisect(candidates := sorted(candidates), wanted) - _MOST_COMPARED // 2, 0
        )
        candidates = candidates[start : start + _MOST_COMPARED]
    close = difflib.get_close_matches(wanted, candidates, 1, likeness)
    return by_folded[close[0]] if close else None


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """`unknown word "shrap"; did you mean "sharp"?`, or the choices if none is close."""
    choices = list(known)
    if suggestion := nearest(name, choices):
        return f'unknown {kind} {quoted(name)}; did you mean "{suggestion}"?'
    some = ", ".join(choices[:30]) + (", ..." if len(choices) > 30 else "")
    return f"unknown {kind} {quoted(name)}" + (f"; choose from {some}" if choices else "")


def one_name(kind: str, name: str, choices: Collection[str]) -> str:
    """The choice that `name` spells, in any letter case. Raises UsageError."""
    if name.strip().lower() not in choices:
        raise UsageError(unknown(kind, name, choices))
    return name.strip().lower()


def listed(names: Iterable[str]) -> list[str]:
    """From a list, or from text with commas."""
    parts = names.split(",") if isinstance(names, str) else names
    return list(dict.fromkeys(name.strip() for name in parts if name.strip()))


def several_names(kind: str, names: Iterable[str], choices: Collection[str]) -> tuple[str, ...]:
    return tuple(one_name(kind, name, choices) for name in listed(names) or [""])


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")
