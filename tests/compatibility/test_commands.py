"""Every released command line still works, and its JSON still has every key."""

import json
import shlex
from pathlib import Path

import pytest
from compatibility.surface import interface_of, read_help, recorded, shape_of
from support import xenodeck

import generator


@pytest.mark.parametrize(("release", "command"), recorded("commands"))
def test_a_command_has_its_flags_and_arguments(release, command):
    then = interface_of(release)["commands"][command]
    result = xenodeck(*command.split()[1:], "--help")
    assert result.exit_code == 0, result.output
    now = read_help(result.stdout)
    assert then["flags"].keys() <= now["flags"].keys()
    for flag, facts in now["flags"].items():
        earlier = then["flags"].get(flag, facts | {"required": False})
        assert facts["takes_value"] == earlier["takes_value"], flag
        assert facts["required"] <= earlier["required"], flag
    assert len(now["arguments"]) >= len(then["arguments"])
    for earlier, argument in zip(then["arguments"], now["arguments"], strict=False):
        assert argument["required"] <= earlier["required"] and argument["many"] >= earlier["many"]
    assert not any(added["required"] for added in now["arguments"][len(then["arguments"]) :])


@pytest.mark.parametrize(("release", "line"), recorded("runs"))
def test_a_command_line_ends_as_it_did(release, line, stored, two_cores):
    """Between them, these lines use every choice of every flag, and every kind of schema."""
    then = interface_of(release)["runs"][line]
    result = xenodeck(*shlex.split(line))
    assert result.exit_code == then["status"], result.output
    assert not then["writes"] or Path(then["writes"]).stat().st_size


def types_in(text, may_be_null):
    return set(text.split()) - ({"null"} if may_be_null else set())


@pytest.mark.parametrize(("release", "name"), recorded("outputs"))
def test_json_has_its_keys_and_types(release, name, stored):
    then = interface_of(release)["outputs"][name]
    result = xenodeck(*shlex.split(then["run"]))
    assert result.exit_code == then["status"], result.output
    value = json.loads(Path(then["file"]).read_bytes() if then["file"] else result.stdout)
    now = shape_of(value)
    assert [path for path in then["shape"] if path not in now] == []
    for path, types in then["shape"].items():
        # In an analysis, what could not be measured is null, and that depends on the seed.
        by_chance = name.startswith("analyze") and "[]." in path
        allowed, found = types_in(types, by_chance), types_in(now[path], by_chance)
        assert found and found <= allowed | ({"integer"} if "number" in allowed else set()), path
    assert value.get("format", 1) == 1


@pytest.mark.parametrize("deck", ["tasks", "languages"])
def test_generate_prints_only_its_yaml(deck):
    result = xenodeck("generate", deck, "--seed", 5, "--count", 1)
    assert result.stdout == getattr(generator, f"generate_{deck}")(seed=5, count=1)


def test_the_version_is_printed():
    assert xenodeck("--version").stdout.split()[-1] == generator.__version__
