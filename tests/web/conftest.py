import copy
import http.client
import json
import os
import re
import shutil
import sys
from contextlib import closing
from subprocess import PIPE, Popen
from urllib.parse import urlencode, urlsplit

import pytest
from support import ROOT

STUDIO = (sys.executable, "-m", "generator", "studio")
WORDS = ("alive", "big", "food", "danger", "round", "solid", "liquid", "sharp", "human")
SMALL_PACK = {
    "words.yaml": "".join(f"- {{id: {word}, name: {word}}}\n" for word in WORDS),
    "objects.yaml": """\
        - id: elephant
          name: Elephant
          art: 🐘
          traits: [alive, big]
        - id: key
          name: Key
          art: 🔑
          traits: [solid]
        - id: bee
          name: Bee
          art: 🐝
          traits: [alive]
          partly: [danger]
        """,
}
OFFLINE = "--disable-background-networking --disable-component-update --disable-sync --disable-quic"


class Client:
    """Talks to a studio that a test has started, as its page does."""

    def __init__(self, process, folder):
        self.process, self.folder, self.url = process, folder, process.stdout.readline().strip()
        assert self.url.startswith("http://127.0.0.1:"), process.stderr.read()
        self.name, self.opened = "first", 1
        self.port = urlsplit(self.url).port
        self.token = re.search(r'href="/(.*?)/', self.request("GET", "/").body.decode())[1]

    def request(self, method, path, headers=(), body=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, path, body, dict(headers))
            response = connection.getresponse()
            response.body = response.read()
            return response

    def get(self, route, headers=()):
        return self.request("GET", f"/{self.token}/{route}", headers)

    def post(self, route, given=(), answers=()):
        """Returns the answer, with its `status`."""
        body = {"given": dict(given), "answers": answers, "client": self.name}
        return self._send(route, json.dumps(body | {"opened": self.opened}))

    def _send(self, route, body):
        headers = {"Origin": self.url.rstrip("/")}
        response = self.request("POST", f"/{self.token}/{route}", headers, body)
        return json.loads(response.body) | {"status": response.status}

    def call(self, view, name, /, answers=(), **given):
        """Runs an edit, a query or a whole job. A job's file is the answer's `data`."""
        answer = self.post(f"calls/{view}/{name}", given, answers)
        job = answer.get("job")
        while answer.keys() & {"job", "progress"}:
            response = self.get(f"jobs/{job}")
            answer = json.loads(response.body or "{}") | {"status": response.status}
        if "download" in answer:
            answer["data"] = self.get(f"jobs/{job}/download").body
        return answer

    def upload(self, name, data):
        return self._send(f"uploads?{urlencode({'name': name})}", data)["upload"]

    def undo(self, redo=False, answers=()):
        return self.post("undo", {"redo": redo}, answers)

    def switch(self, **changes):
        return self.post("switches", {"switches": changes})

    def pdf(self):
        return self.call("sheets", "pdf")["data"]

    def pages(self, **options):
        """The image of each page that the Print view shows, sheet by sheet."""
        sheets = self.call("sheets", "sheets", options=options)["result"]["sheets"]
        return [face["image"] for sheet in sheets for face in sheet["faces"]]

    def second_tab(self):
        other = copy.copy(self)
        other.name = "second"
        return other

    def state(self, view="objects", until=lambda state: True):
        state = json.loads(self.get(f"state/{view}?client={self.name}").body)
        while not until(state):
            last = state["revision"]
            state = json.loads(self.get(f"state/{view}?client={self.name}&after={last}").body)
            assert state["revision"] != last, f"nothing more happened: {state['findings']}"
        self.opened = state["opened"]
        return state

    def tiles(self, view="objects", until=lambda state: True):
        return [tile for group in self.state(view, until)["groups"] for tile in group["tiles"]]

    def edit(self, file, old, new):
        """Saves as editors do, by renaming a new file."""
        path = self.folder / file
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.with_name(".saving").write_text(text.replace(old, new, 1), encoding="utf-8")
        path.with_name(".saving").replace(path)


@pytest.fixture
def studio(make_pack, tmp_path):
    """Runs `xenodeck studio` in tmp_path/start, on a small pack with these further files.

    `built_in` names another pack instead, or with "" none. Afterwards, the command must have
    printed nothing but its first line.
    """
    processes, cwd = [], tmp_path / "start"
    settings = {"PYTHONPATH": str(ROOT), "XENODECK_CONFIG_DIR": str(tmp_path / "config")}

    def start(files=(), built_in=None, small=True, options=("--seed", "7"), program=STUDIO):
        own = (SMALL_PACK if small else {}) | dict(files)
        folder = make_pack(own) if built_in is None else None
        command = [*program, *filter(None, [built_in or folder]), "--no-browser", *options]
        cwd.mkdir(exist_ok=True)
        pipes = {"stdout": PIPE, "stderr": PIPE, "encoding": "utf-8"}
        processes.append(Popen(command, cwd=cwd, env=os.environ | settings, **pipes))
        return Client(processes[-1], folder)

    yield start
    for process in processes:
        process.terminate()
    for process in processes:
        output, messages = process.communicate(timeout=60)
        assert output == "" and len(messages.splitlines()) == 1, messages


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("there is no Chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE.split())


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.set_default_timeout(60_000)
    crashes = []
    page.on("pageerror", lambda error: crashes.append(error))
    yield page
    page.close()
    assert not crashes


@pytest.fixture
def accessibility_faults(page):
    """Lists the serious findings of axe-core on the page as it is now."""
    script = ROOT / "node_modules/axe-core/axe.min.js"
    if not script.exists():
        pytest.skip("axe-core is not installed; run npm ci")

    def run():
        page.evaluate(script.read_text(encoding="utf-8"))
        found = page.evaluate("axe.run({iframes: false, preload: false})")["violations"]
        serious = (fault for fault in found if fault["impact"] in ("serious", "critical"))
        return [(fault["id"], node["html"]) for fault in serious for node in fault["nodes"]]

    return run
