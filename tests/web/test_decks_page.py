"""The Languages and Task cards views, in real Chromium."""

import yaml
from playwright.sync_api import expect
from support import crop, manifest, near, pdf_pixels, pdf_text

import generator

PACK = {"pack.yaml": "extends: first-contact\ncomponents: [tasks, languages]\n"}
BLACK = (20, 16, 24)


def drag(page, element, *points):
    """The points are in hundredths of the element."""
    box = element.bounding_box()
    for at, (x, y) in enumerate(points):
        page.mouse.move(box["x"] + box["width"] * x / 100, box["y"] + box["height"] * y / 100)
        if at == 0:
            page.mouse.down()
    page.mouse.up()


def keys(page, names):
    for name in names.split():
        page.keyboard.press(name)


def test_keep_a_language_draw_a_symbol_paint_a_card_and_print(
    studio, page, accessibility_faults, tmp_path
):
    client = studio(PACK)
    page.set_viewport_size({"width": 900, "height": 1000})
    page.goto(client.url + "#languages")
    tiles, saved = page.locator(".deck-list .tile"), page.locator("#folder")
    name = tiles.nth(1).locator("h3").inner_text()
    switch = page.locator(".deck-list").get_by_role("switch", name=f"Keep {name}")
    place = switch.bounding_box()
    switch.dblclick()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    expect(saved).to_contain_text("Saved")
    expect(switch).to_be_checked()
    assert switch.bounding_box() == place
    page.reload()
    expect(tiles.first.locator("h3")).to_have_text(name)
    expect(switch).to_be_checked()

    # One symbol with the keys, and then a look-alike and a better one with the mouse.
    tiles.first.get_by_role("button").click()
    page.get_by_role("radio", name="alive").focus()
    keys(page, "ArrowRight Tab Tab Enter")
    dialog = page.get_by_role("dialog", name=f"Draw “big” in {name}")
    expect(dialog).to_be_visible()
    keys(page, "Enter Backspace " + "ArrowUp ArrowLeft " * 3 + "Space " + "ArrowDown " * 6)
    keys(page, "Space " + "ArrowRight " * 6 + "ArrowUp " * 3 + "Enter Tab Tab Tab Enter")
    expect(dialog).to_be_hidden()
    expect(page.get_by_role("button", name="Draw…")).to_be_focused()
    page.get_by_role("radio", name="food").click()
    # The user's own new symbol is no change from elsewhere, though it is saved after the drawing.
    held = []
    page.route("**/make_again*", lambda route: held.append(route))
    page.get_by_role("button", name="Make again").click()
    page.get_by_role("button", name="Draw…").click()
    drag(page, page.locator(".pad"), (21, 19), (20, 81), (79, 51))
    expect(page.locator(".likeness")).to_contain_text("This and big are easily confused")
    expect(page.locator(".likeness path")).to_have_attribute("d", "M20 20 L20 80 L80 50")
    assert not accessibility_faults()
    page.get_by_role("button", name="Undo stroke").click()
    drag(page, page.locator(".pad"), (10, 90), (50, 10), (60, 90), (90, 40))
    expect(page.locator(".likeness")).to_be_hidden()
    page.get_by_role("button", name="Use this symbol").click()
    held[0].continue_()
    expect(page.get_by_role("dialog")).to_be_hidden()

    page.get_by_role("link", name="Task cards").click()
    tiles.first.get_by_role("button", name="Task card 1").focus()
    keys(page, "ArrowRight ArrowRight")
    expect(page.locator(".deck-panel h2")).to_have_text("Task card 3")
    cells, black = page.locator(".cells"), page.get_by_role("radio", name="black")
    place = cells.bounding_box()
    black.check()
    drag(page, cells, (10, 10), (90, 10))
    expect(page.locator(".remarks")).to_contain_text("It fills row 1 with black")
    page.get_by_role("button", name="Row 1, column 5").focus()
    keys(page, "Shift+ArrowDown ArrowDown r")
    expect(page.locator(".brush.off", has=black)).to_contain_text("6 of 0")
    expect(saved).to_contain_text("Saved")
    expect(page.locator("#health")).to_contain_text("warning")
    assert cells.bounding_box() == place and not accessibility_faults()
    assert page.evaluate("document.documentElement.scrollWidth") <= 900

    page.get_by_role("link", name="Print").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    pdf, out = download.value.path(), tmp_path / "out"
    generator.build(client.folder, out, seed=7, formats=["pdf"])
    assert pdf.read_bytes() == (out / "kit.pdf").read_bytes()
    language, card = (
        yaml.safe_load((out / f"{d}.yaml").read_text())[0] for d in ("languages", "tasks")
    )
    assert language["name"] == name and name.upper() in pdf_text(pdf).upper()
    assert language["glyphs"]["big"] == "M20 20 L20 80 L80 50"
    assert language["glyphs"]["food"].count("L") == 3
    assert (card["id"], card["A"][0], card["A"][1][4], card["A"][2][4]) == ("3", "XXXXX", "X", "R")
    first = next(p for p in manifest(out)["placements"] if p["piece"] == "tasks-01")
    is_black = near(crop(pdf_pixels(pdf, first["page"]), first, inset=7), BLACK, 12)
    assert is_black[3:5].mean() > 0.8 and is_black[-5:-3].mean() < 0.1
