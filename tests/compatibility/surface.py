"""Looks at xenodeck from outside, for the recorder and the tests alike."""

import http.client
import inspect
import json
import re
import shutil
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

HERE = Path(__file__).resolve().parent
RELEASES = sorted(path.name for path in HERE.glob("release_*"))
# Lengths, angles and medians may be whole by chance.
MEASURES = r"x|y|width|height|rotation|bleed|median|(pos|rot|scale)[XYZ]|[rgb]|\w+Scal(e|ar)"
TYPES = {bool: "boolean", int: "integer", float: "number", str: "text", list: "list", dict: "map"}


def interface_of(release):
    return json.loads((HERE / release / "interface.json").read_text(encoding="utf-8"))


def recorded(section):
    """The release and the name of each entry in that section of the recorded interfaces."""
    return [(release, name) for release in RELEASES for name in interface_of(release)[section]]


def copy_of(release, folder):
    return Path(shutil.copytree(HERE / release, folder / "stored"))


def read_help(text):
    """The arguments, flags and subcommands that a page of --help shows."""
    text = text.replace("\r\n", "\n")
    usage = text.partition("\n\n")[0].partition("[OPTIONS]")[2]
    arguments = [
        {"required": word[0] != "[", "many": "..." in word, "choices": _choices(word)}
        for word in re.findall(r"\[+[^\]]*\]+\S*|\{[^}]*\}\S*|\S+", usage)
    ]
    options, _, commands = text.partition("\nOptions:")[2].partition("\nCommands:")
    flags = {}
    for entry in re.split(r"\n  (?=-)", options)[1:]:
        words = re.split(r"  |\n", entry)[0].replace(", ", " ").replace(" / ", " ").split()
        value = "".join(word for word in words if word[0] != "-")
        facts = {
            "takes_value": bool(value),
            "required": bool(re.search(r"[\[;]\s*required\]", entry)),
            "choices": _choices(value),
        }
        flags |= {word: facts for word in words if word[0] == "-"}
    return {
        "arguments": arguments,
        "flags": flags,
        "commands": re.findall(r"(?m)^  (\S+)", commands),
    }


def _choices(word):
    return re.sub(r"[\[\]{}\s]", "", word).split("|") if "|" in word else []


def shape_of(value):
    """Each key path of a JSON value, with the types that occur there."""
    found = {}

    def walk(value, path):
        kind, name = TYPES.get(type(value), "null"), path.rpartition(".")[2]
        is_measure = kind == "integer" and re.fullmatch(MEASURES, name)
        found.setdefault(path, set()).add("number" if is_measure else kind)
        for item in value if kind == "list" else ():
            walk(item, f"{path}[]")
        for key, item in value.items() if kind == "map" else ():
            walk(item, f"{path}.{'*' if name in ('files', 'CustomDeck') else key}")

    walk(value, "$")
    return {path: " ".join(sorted(kinds)) for path, kinds in found.items()}


def parameters_of(function):
    """Without *args and **options. Tuples among the defaults become lists, as in JSON."""
    return {
        name: {"positional": p.kind != p.KEYWORD_ONLY, "keyword": p.kind != p.POSITIONAL_ONLY}
        | (
            {}
            if p.default is p.empty
            else {"default": json.loads(json.dumps(p.default, default=str))}
        )
        for name, p in inspect.signature(function).parameters.items()
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    }


class Page:
    """Does what the preview's page does. Its addresses are no promise: adapt this class."""

    def __init__(self, url):
        address = urlsplit(url)
        assert address.hostname == "127.0.0.1", url
        self.port = address.port
        self.token = re.search(r'"/([\w-]{16,})/', self._request("/"))[1]

    def _request(self, path, given=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as line:
            origin = {"Origin": f"http://127.0.0.1:{self.port}"}
            body = given and json.dumps({"given": given, "client": "test", "opened": 1})
            line.request("POST" if given else "GET", path, body, origin)
            response = line.getresponse()
            body = response.read().decode("utf-8")
        assert response.status == 200, body
        return body

    def buttons(self, deck):
        """The Keep switches of a tab, each with its card's `id`, and whether that is `kept`."""
        state = json.loads(self._request(f"/{self.token}/state/{deck}"))
        return [entry | {"deck": deck} for entry in state["data"]["entries"]]

    def press(self, button):
        self._request(f"/{self.token}/calls/{button['deck']}/keep", button | {"kept": True})

    def draw_new(self, deck):
        self._request(f"/{self.token}/calls/{deck}/draw_new", {"seed": 8})


@contextmanager
def preview(command, pack, seed, **how):
    """Runs `xenodeck preview` on a free port."""
    arguments = [*command, "preview", str(pack), "--no-browser", "--port", "0", "--seed", str(seed)]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, encoding="utf-8", **how) as process:
        try:
            yield Page(process.stdout.readline().strip())
        finally:
            process.terminate()
