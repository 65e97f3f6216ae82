"""In real Chromium, against servers that these tests start on loopback."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect
from support import pdf_text

LOADED = "image => image.complete && image.naturalWidth > 0"
MARKUP = "<img src=x onerror=alert(1)>"


def test_a_designer_edits_and_keeps(studio, page):
    client = studio()
    addresses, complaints = [], []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(client.url)
    key = page.locator(".tile").nth(1)
    page.wait_for_function(LOADED, arg=key.locator("img").element_handle())

    client.edit("objects.yaml", "name: Key", f"name: {MARKUP}")
    expect(key.locator("h3")).to_have_text(MARKUP)
    assert page.locator(".tile img").count() == 3

    client.edit("objects.yaml", "[solid]", "[sodil]")
    expect(page.get_by_role("alert")).to_contain_text("last good view")
    expect(key.locator(".finding")).to_contain_text('objects.yaml:8 unknown word "sodil"')
    expect(page.locator(".tile .finding")).to_have_count(1)
    page.wait_for_function(LOADED, arg=key.locator("img").element_handle())
    client.edit("objects.yaml", "[sodil]", "[solid]")
    expect(page.get_by_role("alert")).to_be_hidden()

    for guide, name in (("Bleed", "bleed"), ("Trim", "trim"), ("Safe zone", "safe")):
        expect(key.locator(f"path.{name}").last).to_be_hidden()
        page.get_by_label(guide).check()
        expect(key.locator(f"path.{name}").last).to_be_visible()
    boxes = key.locator("svg > path:not(.under)").evaluate_all(
        "paths => paths.map(path => [path.getBBox().x, path.getBBox().width])"
    )
    assert boxes == [[0, 69], [3, 63], [5, 59]]

    page.get_by_role("link", name="Heat map").click()
    frame = page.frame_locator("iframe:not(.loading)")
    expect(frame.get_by_role("rowheader", name=MARKUP)).to_be_visible()
    client.edit("objects.yaml", MARKUP, "Latch")
    expect(frame.get_by_role("rowheader", name="Latch")).to_be_visible()
    assert not [address for address in addresses if "frames/analysis" in address]
    page.get_by_role("link", name="Analysis").click()
    expect(frame.locator("body")).to_contain_text("A board takes 25 cards")
    assert "allow-scripts" not in page.locator("iframe").get_attribute("sandbox")

    page.get_by_role("link", name="Objects").click()
    expect(key.locator("img")).to_have_attribute("alt", "Latch")
    page.wait_for_function(LOADED, arg=key.locator("img").element_handle())
    coloured = key.locator("img").get_attribute("src")
    page.get_by_label("Theme").select_option("ink-saver")
    expect(key.locator("img")).not_to_have_attribute("src", coloured)
    page.get_by_label("Language").select_option("fr")
    expect(page.locator(".tile h3").first).to_have_text("Éléphant")
    page.get_by_role("link", name="Print").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    assert download.value.suggested_filename == "kit.pdf"
    assert "Éléphant" in pdf_text(download.value.path())
    assert all(address.removeprefix("blob:").startswith(client.url) for address in addresses)
    assert not complaints


def test_by_keyboard_at_a_tablets_width(studio, page, accessibility_faults):
    client = studio()
    page.set_viewport_size({"width": 768, "height": 1024})
    page.goto(client.url)
    press, focused = page.keyboard.press, page.locator(":focus")

    def tab_to(selector, key="Tab"):
        for _ in range(40):
            press(key)
            if page.locator(f"{selector}:focus").count():
                return
        raise AssertionError(f"{selector} cannot be reached")

    expect(page.locator(".tile")).to_have_count(3)
    tab_to("[href='#tasks']")
    press("Enter")
    expect(page.locator(".tile")).to_have_count(12)
    tab_to(".seed input")
    page.keyboard.type("12")
    press("Enter")
    expect(page.locator(".heading")).to_contain_text("from seed 12")
    tab_to(".face-button")
    press("Enter")
    press("ArrowRight")
    expect(page.get_by_role("dialog", name="Task card 1, side B")).to_be_visible()
    assert not accessibility_faults()
    press("Escape")
    expect(focused.locator("img")).to_have_attribute("alt", "Task card 1, side A")
    tab_to(".caption button")
    press("Enter")
    expect(page.locator(".notice")).to_contain_text("Task card 1 is kept in tasks.yaml")
    assert (client.folder / "tasks.yaml").exists() and not accessibility_faults()
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
    page.reload()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    press("Control+z")
    expect(page.locator(".notice")).to_contain_text("Undone: Keep Task card 1")
    assert not (client.folder / "tasks.yaml").exists()
    page.go_back()
    expect(page.locator("main")).to_have_attribute("data-view", "objects")


def test_a_page_of_another_site_gets_nothing_even_with_the_token(studio, page):
    class OtherSite(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()

    client = studio()
    secret, statuses = f"{client.url}{client.token}", []
    with ThreadingHTTPServer(("127.0.0.1", 0), OtherSite) as other:
        Thread(target=other.serve_forever, args=[0.02], daemon=True).start()
        page.goto(f"http://127.0.0.1:{other.server_port}/")
        other.shutdown()
    outcomes = page.evaluate(
        """async (secret) => {
          const body = JSON.stringify({given: {switches: {seed: "1"}}});
          const post = {method: "POST", mode: "no-cors", body};
          await fetch(`${secret}/switches`, post).catch(() => {});
          const image = Object.assign(new Image(), {src: `${secret}/web/page/icon.svg`});
          const attempts = [fetch(`${secret}/state/objects`), image.decode()];
          return (await Promise.allSettled(attempts)).map((attempt) => attempt.status);
        }""",
        secret,
    )
    assert outcomes == ["rejected", "rejected"]
    assert client.state()["switches"]["seed"] == "7"
    page.on("response", lambda response: statuses.append(response.status))
    page.evaluate("url => { location.href = url }", client.url)
    page.wait_for_url(client.url)
    assert statuses[0] == 403
