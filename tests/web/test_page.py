"""In real Chromium, against servers that these tests start on loopback."""

import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect

LOADED = "image => image.complete && image.naturalWidth > 0"
MARKUP = "<img src=x onerror=alert(1)>"


def test_the_page_follows_an_editor_and_keeps_text_as_text(studio, page, accessibility_faults):
    client = studio()
    addresses, complaints = [], []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(f"{client.url}#objects?id=key")
    key, panel = page.locator(".tile").nth(1), page.locator(".object-panel")
    page.wait_for_function(LOADED, arg=key.locator("img").element_handle())

    client.edit("objects.yaml", "name: Key", f"name: {MARKUP}")
    expect(key.locator("h3")).to_have_text(MARKUP)
    assert page.locator("img[src=x]").count() == 0

    client.edit("objects.yaml", "[solid]", "[sodil]")
    expect(page.get_by_role("alert")).to_contain_text("1 error to mend")
    expect(panel.locator(".finding.error")).to_contain_text('objects.yaml:8 unknown word "sodil"')
    client.edit("objects.yaml", "[sodil]", "[solid")
    expect(page.get_by_role("alert")).to_contain_text("last good view")
    assert not accessibility_faults()
    client.edit("objects.yaml", "[solid", "[solid]")
    expect(page.get_by_role("alert")).to_be_hidden()

    top = panel.bounding_box()["y"]
    page.get_by_role("button", name="1 warning").click()
    expect(page.get_by_role("list", name="Warnings")).to_contain_text("too few objects")
    assert panel.bounding_box()["y"] == top and not accessibility_faults()
    page.keyboard.press("Escape")

    for guide, name in (("Bleed", "bleed"), ("Trim", "trim"), ("Safe zone", "safe")):
        expect(key.locator(f"path.{name}").last).to_be_hidden()
        page.get_by_label(guide).check()
        expect(key.locator(f"path.{name}").last).to_be_visible()
    boxes = key.locator(".guides > path:not(.under)").evaluate_all(
        "paths => paths.map(path => [path.getBBox().x, path.getBBox().width])"
    )
    assert boxes == [[0, 69], [3, 63], [5, 59]]

    assert not [address for address in addresses if "frames/analysis" in address]
    page.get_by_role("link", name="Analysis").click()
    report = page.frame_locator("iframe:not(.loading)").locator("body")
    expect(report).to_contain_text("A board takes 25 cards")
    assert "allow-scripts" not in page.locator("iframe").get_attribute("sandbox")
    assert all(address.removeprefix("blob:").startswith(client.url) for address in addresses)
    assert not complaints


def test_boards_and_rules_by_keyboard_at_a_tablets_width(studio, page, accessibility_faults):
    client = studio()
    page.set_viewport_size({"width": 768, "height": 1024})
    page.goto(client.url)
    press, focused, main = page.keyboard.press, page.locator(":focus"), page.locator("main")

    def press_on(selector, key="Tab"):
        for _ in range(40):
            press(key)
            if page.locator(f"{selector}:focus").count():
                return press("Enter")
        raise AssertionError(f"{selector} cannot be reached")

    expect(page.locator(".tile")).to_have_count(3)
    press_on("[href='#boards']")
    expect(page.locator(".tile h3").first).to_have_text("Note boards, 1 of 4")
    assert not re.search(r"[a-z]-\d", main.inner_text())
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
    assert not accessibility_faults()

    press_on("[href='#rules']")
    expect(page.locator(".of-rules")).to_be_visible()
    press_on(".face-button")
    press("ArrowRight")
    enlarged = page.get_by_role("dialog", name="How to play")
    assert enlarged.locator(".face").bounding_box()["width"] > 700
    assert not accessibility_faults()
    page.go_back()
    expect(enlarged).to_be_hidden()
    expect(focused.locator("img")).to_have_attribute("alt", "Cover, contents and assembly")
    for view in ("boards", "objects"):
        page.go_back()
        expect(main).to_have_attribute("data-view", view)
        expect(main).to_be_focused()

    seed = page.get_by_label("Seed", exact=True)
    seed.fill("seven")
    press("Enter")
    expect(page.locator(".notice")).to_contain_text("whole number")
    seed.fill("8")
    press("Enter")
    expect(page.locator(".notice")).to_be_hidden()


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
