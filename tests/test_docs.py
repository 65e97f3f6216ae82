import re

import click
from support import ROOT

from generator.cli import main
from generator.draw.composer import ELEMENT_KEYS
from generator.draw.templates import STYLE_KEYS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def commands(command=main, name="xenodeck"):
    if not isinstance(command, click.Group):
        return {name: command}
    parts = (commands(part, f"{name} {word}") for word, part in command.commands.items())
    return {name: command for part in parts for name, command in part.items()}


def test_the_manual_and_the_commands_have_the_same_options():
    reference = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    assert [name for name in commands() if f"`{name}" not in reference] == []
    flags = {
        name: {
            flag
            for option in command.params
            for flag in (*option.opts, *option.secondary_opts)
            if flag[:2] == "--"
        }
        for name, command in commands().items()
    }
    assert set().union(*flags.values()) <= set(re.findall(r"--[a-z-]+", MANUAL))
    for name, known in flags.items():
        for line in re.findall(rf"{name} [^`#\n]*", MANUAL):
            assert set(re.findall(r"--[a-z-]+", line)) <= known | {"--help"}, line


def test_every_key_of_a_template_is_described():
    page = (ROOT / "docs/templates.md").read_text(encoding="utf-8")
    keys = {*ELEMENT_KEYS, *STYLE_KEYS, *(key for keys in ELEMENT_KEYS.values() for key in keys)}
    assert [key for key in keys if f"`{key}`" not in page] == []


def test_links_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            linked = page.parent / target if target else page
            assert linked.exists(), f"{page.name}: {target}"
            headings = (
                re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE) if anchor else []
            )
            anchors = [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
            assert not anchor or anchor in anchors, f"{page.name}: {target}#{anchor}"
