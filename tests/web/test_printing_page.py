"""The Print view in Chromium."""

import re

from playwright.sync_api import expect
from support import pdf_text, tool, xenodeck

DECK = {
    "pack.yaml": "game: cards\nname: Camp\n",
    "cards.yaml": "- {title: Fire}\n- {title: Old tent, text: Sleep.}\n",
    "rules.md": "Stay warm.\n",
}
READINGS = {"A": "1.2", "B": "0.9", "C": "-0.4", "D": "-0.2"}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, name):
    page.get_by_role("radio", name=re.compile(f"^{name}")).check()


def downloaded(page, name="Download PDF"):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path()


def test_a_home_user_prints_a_built_in_game(studio, page, accessibility_faults, tmp_path):
    client = studio(built_in="first-contact")
    page.set_viewport_size({"width": 768, "height": 600})
    page.goto(f"{client.url}#sheets")
    for name in ("2", "Letter", "Both sides"):
        choose(page, name)
    drawn = page.locator("[data-option]").evaluate_all("all => all.map((e) => e.dataset.option)")
    controls = client.call("sheets", "form")["result"]["controls"]
    assert sorted(drawn) == sorted(one["name"] for one in controls if one["group"] != "Files")
    expect(page.get_by_label("Seed", exact=True)).to_have_count(1)

    button(page, "Calibrate…").click()
    test_sheet = pdf_text(downloaded(page, "Download the test sheet"))
    assert "your browser" in test_sheet and "xenodeck calibrate" not in test_sheet
    for scale, reading in READINGS.items():
        page.get_by_role("textbox", name=f"Scale {scale}").fill(reading)
    assert not accessibility_faults()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("moved 1.1 mm right and 0.3 mm down")
    button(page, "Done").click()
    expect(button(page, "Calibrate…")).to_be_focused()

    summary = page.get_by_role("region", name="Download")
    expect(summary).to_contain_text(re.compile(r"Ink: roughly as much as \d+ pages"))
    expect(summary).to_contain_text("Backs: moved +1.1 mm right")
    sheets = int(re.fullmatch(r"(\d+) sheets of Letter", summary.locator("h2").inner_text())[1])
    expect(page.locator("figcaption").last).to_have_text(f"Back, page {2 * sheets}")
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
    facts = tool("pdfinfo", pdf := downloaded(page)).decode()
    assert re.search(rf"Pages: +{2 * sheets}\n", facts) and "612 x 792 pts" in facts
    assert sheets < 15 and "2 players" in pdf_text(pdf, 1).lower()
    assert not list((tmp_path / "start").iterdir())


def test_a_download_matches_the_controls_at_once(studio, page, accessibility_faults, tmp_path):
    client, flags = studio(DECK, small=False), ["--format", "pdf", "--seed", "7"]
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.set_viewport_size({"width": 800, "height": 500})
    page.goto(f"{client.url}#rules")

    def assert_download_is_built_with(*more):
        pdf = downloaded(page)
        flags.extend(more)
        assert xenodeck("build", client.folder, *flags, "-o", tmp_path / "kit").exit_code == 0
        assert pdf.read_bytes() == (tmp_path / "kit/kit.pdf").read_bytes(), more

    # Changes are held back on their way, so that each download is asked for before they arrive.
    page.evaluate(
        """() => {
          const send = fetch;
          const late = (go) => new Promise((done) => setTimeout(() => done(go()), 250));
          window.fetch = (url, options) =>
            /switches|undo/.test(url) ? late(() => send(url, options)) : send(url, options);
        }"""
    )
    page.get_by_label("Paper").select_option("legal")
    page.get_by_role("link", name="Print").click()
    assert_download_is_built_with("--paper", "legal")
    choose(page, "Letter")
    choose(page, "Ink saver")
    assert_download_is_built_with("--paper", "letter", "--theme", "ink-saver")
    page.get_by_label("Seed", exact=True).fill("12")
    assert_download_is_built_with("--seed", "12")
    page.get_by_text("Margins and cutting").click()
    page.get_by_label("Cut marks").select_option("lines")
    page.get_by_text("For a print shop").click()
    page.get_by_label("CMYK colours").check()
    page.get_by_text("What to print").click()
    page.get_by_role("checkbox", name="Rules").uncheck()
    page.get_by_label("Gap").fill("4")
    assert_download_is_built_with("--marks", "lines", "--cmyk", "--only", "cards", "--gap", "4")

    client.name = page.evaluate("sessionStorage.client")
    row = client.state("cards")["data"]["cards"]["rows"][0]
    renamed = {"id": row["id"], "place": 0, "cells": {"title": "Embers"}}
    assert client.call("cards", "cells", rows=[renamed])["status"] == 200
    button(page, "Undo").click()
    assert "Fire" in pdf_text(downloaded(page))

    page.get_by_label("Seed", exact=True).fill("twelve")
    expect(page.locator("[data-option=seed]")).to_contain_text("must be a whole number")
    expect(button(page, "Download PDF")).to_be_disabled()
    button(page, "Go to Seed").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("13")
    page.get_by_text("The same as a command").click()
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    assert " --seed 13 --only cards --gap 4 " in page.evaluate("navigator.clipboard.readText()")

    client.edit("cards.yaml", "text: Sleep.", "art: none.png")
    expect(page.get_by_role("region", name="Download")).to_contain_text("1 error, in cards.yaml")
    assert not accessibility_faults()
    page.get_by_role("link", name="Go to Cards").click()
    expect(page.locator("main")).to_have_attribute("data-view", "cards")
    expect(page.get_by_label("Seed", exact=True)).to_have_value("13")
    client.edit("cards.yaml", "art: none.png", "text: Sleep.")
    page.go_back()
    page.reload()
    expect(page.get_by_label("Gap")).to_have_value("4")

    button(page, "Other files…").click()
    assert not accessibility_faults()
    held = []
    page.route("**/calls/sheets/export", lambda route: held.append(route))
    button(page, "Download").click()
    button(page, "Cancel").click()
    with page.expect_request("**/cancel"):
        held[0].continue_()
    expect(button(page, "Download")).to_be_focused()
