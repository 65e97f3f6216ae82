"""Turns the values of the page's controls into options, and errors into messages for them."""

import re
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path

from generator.findings import Report, UsageError, XenodeckError, quoted
from generator.i18n.default_locale import default_locale
from generator.option_types import FLAG, flag_of, parse_list
from generator.options import TWO_SIDED
from generator.services.earlier_kit import read_earlier_kit
from generator.web.calls import Call
from generator.web.views.printing.controls import (
    EXPORT,
    Control,
    control_of,
    declared_options,
    label_of,
    pack_choices,
    path_kind,
)
from generator.web.views.printing.pack_files import offered_paths

Typed = dict[str, str | bool]  # options by name, as they would be typed on the command line
_FLAG_AND_VALUE = re.compile(r"(--[a-z][a-z-]*)(?: ([\w-]+(?:\.\d+)?))?")


class PrintChoices:
    """What a call's `options` ask for. The switches that it leaves out are the snapshot's."""

    def __init__(self, call: Call) -> None:
        self.snapshot, self.host, self.root = call.snapshot, call.host, call.draft.root
        self.declared = declared_options(call.snapshot)
        given = asdict(call.snapshot.switches) | call.given.texts_by_name("options")
        self._values = {name: given[name].strip() for name in self.declared if name in given}
        named = sorted(self.declared.items(), key=lambda entry: not entry[0].startswith(EXPORT))
        # By their flags. Of two with one flag, that of `build` comes last, and so stays.
        self._names = {flag_of(name.removeprefix(EXPORT), option): name for name, option in named}

    @cached_property
    def inherited(self) -> dict[str, str]:
        """The options of the printed kit that is added to, which take the defaults' place."""
        with suppress(XenodeckError):  # parsing the options reports it
            if self._values.get("add_to"):
                kit = read_earlier_kit(self._path("add_to"))
                known = {"seed": kit.seed, **kit.printing, **kit.record.options}
                texts = {
                    n: "yes" if v is True else str(v) for n, v in known.items() if v is not False
                }
                return texts | ({"locale": ""} if texts.get("locale") == self._own_locale else {})
        return {}

    @cached_property
    def _own_locale(self) -> str:
        return "+".join(default_locale(self.snapshot.pack, Report()))

    def _default(self, name: str) -> str:
        if name == "only":
            addable = self.snapshot.game.addable
            return ",".join(
                c for c in self.snapshot.components if not self.inherited or c in addable
            )
        usual = self.declared[name].default
        return self.inherited.get(name, "" if usual is None or usual is False else str(usual))

    @property
    def controls(self) -> list[Control]:
        """A control for each option, with any flag in its help put into the page's words."""
        found = pack_choices(self.snapshot)
        made = (
            control_of(name, option, self._default(name), found.get(name, {}), self.snapshot)
            for name, option in self.declared.items()
        )
        return [replace(control, help=self.in_plain_words(control.help)) for control in made]

    @property
    def has_backs(self) -> bool:
        """Whether the sheets are printed on both sides."""
        return (self._values.get("layout") or self._default("layout")) in TWO_SIDED

    @cached_property
    def changed(self) -> dict[str, str]:
        """The values that differ from the defaults. The seed has none, and so is never left out."""
        changed = {name: value for name, value in self._values.items() if value or name == "seed"}
        if self.inherited.get("locale"):
            changed.setdefault("locale", self._own_locale)
        if not self.has_backs:  # a calibration stays on the page, for the next two-sided print
            changed = {n: v for n, v in changed.items() if n not in ("printer", "back_offset")}
        return {n: v for n, v in changed.items() if v != self._default(n) or not v}

    def typed(self, name: str) -> str | bool:
        """A changed option as a command takes it. Raises UsageError for an unknown path."""
        option = self.declared[name]
        if path_kind(option):
            return str(self._path(name))
        return True if option.type is FLAG else self.changed[name]

    def _path(self, name: str) -> Path:
        relative = self._values[name]
        if relative not in offered_paths(self.snapshot, self.declared[name]):
            raise UsageError(f"{quoted(relative)} is not in the pack's folder; choose another")
        return self.root / relative

    def problems(self) -> dict[str, str]:
        """The message for each value that cannot be parsed."""
        problems = {}
        for name in self.changed:
            try:
                self.declared[name].type.parse(self.typed(name))
            except XenodeckError as error:
                problems[name] = self.sentence(str(error))
        return problems

    def problem_of(self, error: XenodeckError) -> dict[str, str]:
        """An error's message, by the option that it concerns, or by "" if it names none."""
        message = str(error)
        flagged = [self._names.get(flag) for flag, _ in _FLAG_AND_VALUE.findall(message)]
        by_value = (
            name
            for name, value in self.changed.items()
            if any(quoted(part) in message for part in parse_list(value))
            or (path_kind(self.declared[name]) and str(self.root / value) in message)
        )
        blamed = (*by_value, *(name for name in flagged if name in self.changed), *flagged)
        return {next(filter(None, blamed), ""): self.sentence(message)}

    def sentence(self, message: str) -> str:
        """Write a message of the command line as a sentence for the page."""
        plain = self.in_plain_words(message)
        plain = re.sub(r"^[a-z]+ ", lambda word: word[0].capitalize(), plain)  # but no file's name
        return plain if plain.endswith((".", "?")) else f"{plain}."

    def in_plain_words(self, text: str) -> str:
        """Put the controls' labels in place of flags, and shorten the paths of the pack's files."""

        def label(match: re.Match[str]) -> str:
            flag, word = match.groups("")
            if not (name := self._names.get(flag)):
                return match[0]
            option = self.declared[name]
            if word and word in option.offers:
                return f"“{label_of(name, option)}: {option.offers[word].partition(':')[0]}”"
            if word in option.type.names or word[:1].isdigit():
                return f"“{label_of(name, option)}: {word.capitalize()}”"
            is_example = word == option.type.metavar or (name, word) == ("add_to", "output")
            rest = "" if is_example else match[0].removeprefix(flag)
            return f"“{label_of(name, option)}”{rest}"

        return _FLAG_AND_VALUE.sub(label, text.replace(str(self.root / "_")[:-1], ""))
