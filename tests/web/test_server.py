import io
import json
import shutil
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import numpy as np
import pytest
from PIL import Image
from support import svg_pixels, worst_difference, xenodeck

import generator


def errors(state):
    return [finding for finding in state["findings"] if finding["severity"] == "error"]


def images(state):
    return [f["image"] for g in state["groups"] for tile in g["tiles"] for f in tile["faces"]]


def png(side, colour):
    file = io.BytesIO()
    Image.new("RGB", (side, side), colour).save(file, "png")
    return file.getvalue()


def test_faces_sheets_and_pdf_are_those_of_a_build_even_after_saves(studio, tmp_path):
    client = studio()
    client.state()
    client.edit("words.yaml", "{id: round, name: round}", "{id: curved, name: curved}")
    client.edit("objects.yaml", "name: Key", "name: Latch")
    client.state(until=lambda state: "Latch" in json.dumps(state))
    generator.build(client.folder, tmp_path / "kit", seed=7)
    generator.build(client.folder, tmp_path / "cards", seed=7, only=["objects"], layout="cards")

    def assert_same(name, built):
        # With cached pictures, a file may define twice what a build's defines once.
        svg = client.get(f"images/{name}").body
        if svg.partition(b"</title>")[2] != built.read_bytes().partition(b"</title>")[2]:
            (tmp_path / name).write_bytes(svg)
            assert (svg_pixels(tmp_path / name, 2) == svg_pixels(built, 2)).all(), built.name

    pages = sorted((tmp_path / "kit/svg").iterdir())
    for name, page in [*zip(client.pages(), pages, strict=True)][::3]:
        assert_same(name, page)
    assert_same(images(client.state())[1], tmp_path / "cards/svg/objects-01-back.svg")
    assert client.pdf() == (tmp_path / "kit/kit.pdf").read_bytes()


def test_a_save_renames_only_the_images_that_it_changes(studio):
    client = studio({"art/bee.png": png(900, "red")})
    first = images(client.state())
    client.edit("objects.yaml", "🐝", "art/bee.png")
    second = images(client.state(until=lambda state: images(state) != first))
    assert second[:2] == first[:2]
    (client.folder / "art/bee.png").write_bytes(png(900, "blue"))
    third = images(client.state(until=lambda state: images(state) != second))
    assert third[:2] == first[:2]
    (client.folder / "templates/themes").mkdir(parents=True)
    (client.folder / "templates/themes/colour.yaml").write_text('values: {edge: "#123456"}')
    fourth = images(client.state(until=lambda state: images(state) != third))
    assert all(b"#123456" in client.get(f"images/{name}").body for name in fourth)


def test_sheets_follow_each_kind_of_save(studio):
    client = studio({"art/bee.png": png(900, "red"), "templates/themes/colour.yaml": "values: {}"})
    client.edit("objects.yaml", "🐝", "art/bee.png")

    def bees_sheet():
        return client.get(f"images/{client.pages(only='objects')[0]}").body

    for change in (
        lambda: client.edit("objects.yaml", "name: Bee", "name: Wasp"),
        lambda: (client.folder / "art/bee.png").write_bytes(png(900, "blue")),
        lambda: client.edit("templates/themes/colour.yaml", "{}", '{edge: "#123456"}'),
        lambda: client.switch(locale="fr"),
    ):
        before = bees_sheet()
        change()
        assert b"<svg" in bees_sheet() != before


def test_findings_are_those_of_check_and_follow_their_card(studio):
    client = studio({"art/bee.png": png(40, "red")})
    client.edit("objects.yaml", "🐝", "art/bee.png")
    client.state(until=lambda state: "blur" in json.dumps(state))
    client.edit("objects.yaml", "- id: key", "# a line\n- id: key")
    state = client.state(
        until=lambda state: state["checked"] and any(f["line"] == 12 for f in state["findings"])
    )
    expected = [asdict(finding) for finding in generator.check(client.folder)]
    assert [{key: f[key] for key in expected[0]} for f in state["findings"]] == expected
    assert [finding["subjects"] for finding in state["findings"]] == [[], ["objects.bee"]]


def test_each_kind_of_error_is_put_on_its_card(studio):
    client = studio()
    good = images(client.state())
    for old, new in (
        ("[solid]", "[sodil]"),
        ("[solid]", "[solid"),
        ("name: Key", f"name: {'Very long ' * 30}"),
        ("🔑", "art/none.png"),
    ):
        client.edit("objects.yaml", old, new)
        state = client.state(until=errors)
        assert [finding["subjects"] for finding in errors(state)] == [["objects.key"]]
        assert state["stale"] == (new == "[solid")  # only a syntax error needs the last good view
        assert images(state)[::2] == good[::2]
        assert client.get(f"images/{images(state)[1]}").status == 200
        client.edit("objects.yaml", f"{new}\n", f"{old}\n")
        assert not client.state(until=lambda state: not errors(state))["stale"]


def test_an_error_on_another_tab_is_found_and_stops_the_pdf(studio):
    client = studio()
    client.edit("words.yaml", "name: big", f"name: {'enormously ' * 20}")
    state = client.state(until=errors)
    assert (errors(state)[0]["subjects"], errors(state)[0]["view"]) == (
        ["languages-01"],
        "languages",
    )
    assert not state["stale"]
    assert client.call("sheets", "pdf")["status"] == 409


def test_a_pack_that_starts_broken_or_goes_away_still_has_a_page(studio):
    client = studio({"words.yaml": "- {id: alive"})
    for view in ("objects", "tasks", "languages", "boards", "analysis"):
        assert errors(client.state(view))[0]["file"] == "words.yaml"
    assert len(client.tiles()) == 3
    shutil.rmtree(client.folder)
    assert client.state(until=lambda state: "there is no folder" in json.dumps(state))["stale"]


def test_a_switch_that_cannot_be_meant_changes_nothing(studio):
    client = studio()
    before = client.state()["switches"]
    for name, wrong, said in (
        ("seed", "-1", "whole number"),
        ("theme", "color", 'did you mean "colour"'),
        ("paper", "a0x", "unknown paper"),
        ("locale", "../x", "not a language tag"),
    ):
        answer = client.switch(**{name: wrong})
        assert answer["status"] == 400 and said in answer["message"]
    assert client.state()["switches"] == before


def test_other_sites_are_refused(studio):
    client = studio()
    port, secret, own = client.port, f"/{client.token}", client.url.rstrip("/")
    for headers in (
        {"Host": f"rebound.example:{port}"},
        {"Host": f"127.0.0.1.example:{port}"},
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": f"http://127.0.0.1:{port + 1}"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        for method, path in (
            ("GET", "/"),
            ("GET", f"{secret}/state/objects"),
            ("POST", f"{secret}/undo"),
        ):
            response = client.request(method, path, {"Origin": own, **headers})
            assert response.status == 403 and client.token.encode() not in response.body
    assert client.request("POST", f"{secret}/undo").status == 403  # without an Origin
    assert client.request("GET", "/guess/state/objects").status == 403
    preflight = client.request("OPTIONS", f"{secret}/undo", {"Origin": own})
    assert preflight.status == 403 and "access-control" not in str(preflight.headers).lower()
    page = client.request("GET", "/", {"Host": f"localhost:{port}", "Sec-Fetch-Site": "none"})
    assert page.status == 200
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]


def test_no_path_reaches_a_file(studio):
    client = studio()
    for route in (
        "pack.yaml",
        "web/server.py",
        "../server.py",
        "images/../../pack.yaml",
        "%2e%2e/server.py",
        "",
    ):
        assert client.get(route).status == 404
    assert client.call("pack", "keep", handle="x")["status"] == 409
    assert sorted(path.name for path in client.folder.parent.rglob("*.yaml")) == [
        *("objects.yaml", "pack.yaml", "words.yaml")
    ]


def test_a_long_request_is_refused(studio):
    client = studio()
    answer = client.switch(seed="8", padding="x" * 2_000_000)
    assert answer["status"] == 400 and "over 2 MB" in answer["message"]
    assert client.state()["switches"]["seed"] == "7"


def test_what_holds_a_packs_text_may_run_no_script(studio):
    client = studio()
    for route in (f"images/{images(client.state())[0]}", client.state("analysis")["frame"]):
        response = client.get(route)
        assert response.status == 200 and response.headers["X-Content-Type-Options"] == "nosniff"
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "sandbox" in policy and "script" not in policy


def test_a_sheets_tile_shows_what_its_svg_shows(studio, tmp_path):
    client = studio()
    name = client.pages()[6]
    (tmp_path / "sheet.svg").write_bytes(client.get(f"images/{name}").body)
    tile = Image.open(io.BytesIO(client.get(f"images/{name}?width=840").body))
    assert tile.size == (840, 1188)
    assert worst_difference(np.asarray(tile), svg_pixels(tmp_path / "sheet.svg"), 16) < 40


def test_the_command_explains_what_stops_it(studio, tmp_path):
    busy = xenodeck("preview", "--no-browser", "--port", studio().port)
    assert busy.exit_code == 1 and "cannot listen on port" in busy.stderr
    assert xenodeck("preview", tmp_path / "none", "--no-browser").exit_code == 1
    assert xenodeck("preview", "--no-browser", "--theme", "none").exit_code == 2


def test_preview_takes_the_switches_and_opens_the_default_pack(studio):
    options = ("--seed", "3", "--theme", "ink-saver", "--paper", "Letter", "--locale", "de")
    program = sys.executable, "-m", "generator", "preview"
    state = studio(built_in="", options=options, program=program).state("tasks")
    assert state["switches"] == {
        "seed": "3",
        "locale": "de",
        "theme": "ink-saver",
        "paper": "letter",
    }
    assert state["folder"] is None


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_ctrl_c_ends_it_quietly_with_requests_under_way(studio):
    client = studio(built_in="first-contact")
    state = client.state("analysis")
    with ThreadPoolExecutor() as requests:
        for route in (state["frame"], f"state/analysis?after={state['revision']}"):
            requests.submit(client.get, route)
        client.post("calls/sheets/pdf")
        client.state("tasks")
        client.process.send_signal(signal.SIGINT)
        assert client.process.wait(60) == 0
