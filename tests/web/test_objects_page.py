"""The Objects view in real Chromium."""

import base64
import io

from PIL import Image
from playwright.sync_api import expect
from support import near, pdf_pixels, pdf_text

DROP = """(view, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of Object.entries(files))
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  view.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
ONLY_CARDS = {"pack.yaml": "extends: first-contact\ncomponents: [objects]\n"}
GREEN = (0, 200, 0)


def photo():
    file = io.BytesIO()
    Image.new("RGB", (700, 700), GREEN).save(file, "png")
    return base64.b64encode(file.getvalue()).decode()


def saved_marks(client, page):
    """Once the page has sent everything, each object's marks by their first letters."""
    expect(page.locator("#folder")).to_contain_text("Saved")
    return {thing["name"]: thing["marks"] for thing in client.state()["data"]["objects"]}


def test_a_designer_adds_marks_deletes_and_prints(studio, page, accessibility_faults):
    client = studio(ONLY_CARDS)
    page.goto(client.url)
    press, type_in = page.keyboard.press, page.keyboard.type
    titles, focused = page.locator(".object-tile h3"), page.locator(":focus")
    field, name = (
        page.get_by_role("combobox", name="Add an object"),
        page.get_by_label("Name", exact=True),
    )

    field.press_sequentially("trum")
    expect(page.get_by_role("option", name="Trumpet").locator("img")).to_be_visible()
    press("ArrowDown")
    assert not accessibility_faults()
    type_in("\n<b>Bell\n")
    expect(name).to_have_value("<b>Bell")
    expect(field).to_be_focused()
    page.locator(".objects").evaluate(DROP, {"our_hedge.png": photo()})
    expect(titles).to_have_text(["Elephant", "Key", "Bee", "Trumpet", "<b>Bell", "Our hedge"])

    # In the panel, each key marks a word and goes on to the next.
    page.locator(".pick[aria-current]").press("Enter")
    type_in("ypn")
    page.get_by_role("button", name="No to these").click()
    expect(focused).to_have_attribute("aria-label", "danger: No")
    page.locator("button#health").click()
    expect(page.locator("#warnings")).to_contain_text("for all 9 words. Judge them")
    page.get_by_role("link", name="Judge them").click()
    expect(page.locator(".pass")).to_be_focused()
    type_in("nny")
    press("ArrowLeft")
    expect(page.locator(".asked h2")).to_have_text("food")
    expect(page.locator(".pass .progress")).to_have_text("2 of 9")
    assert not accessibility_faults()
    type_in("nnpynnn")
    expect(page.locator(".pass")).to_contain_text("Nothing is unjudged")
    marks = saved_marks(client, page)
    assert (marks["Our hedge"], marks["<b>Bell"]) == ("ypnnnnnnn", "nnnnpynnn")

    page.go_back()
    name.fill("Box hedge")
    page.locator(".pick").nth(1).click()  # which saves the name
    for key in ("Shift+ArrowRight", "Shift+ArrowRight"):
        press(key)
    expect(titles).to_have_text(["Elephant", "Bee", "Trumpet", "Key", "<b>Bell", "Box hedge"])
    press("Delete")
    expect(focused.locator("img")).to_have_attribute("alt", "<b>Bell")
    press("Control+z")
    expect(titles).to_have_count(6)
    page.locator(".pick").nth(0).drag_to(page.locator(".pick").nth(1))
    expect(titles.first).to_have_text("Bee")
    page.get_by_role("button", name="Delete").dblclick()
    expect(titles).to_have_text(["Bee", "Trumpet", "Key", "<b>Bell", "Box hedge"])

    page.get_by_role("link", name="Print").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    pdf = download.value.path()
    text = pdf_text(pdf)
    assert all(name in text for name in ("Trumpet", "Key", "<b>Bell", "Box hedge"))
    assert "Elephant" not in text
    assert near(pdf_pixels(pdf, per_mm=1), GREEN).sum() > 30 * 30


def test_a_long_matrix_search_and_show_card_at_a_tablets_width(studio, page, accessibility_faults):
    rows = "".join(f"- {{name: Thing {number}, traits: [solid]}}\n" for number in range(1, 161))
    rows = rows.replace("Thing 155", "Owl, art: art/none.png")  # on the second page of cards
    client = studio(
        ONLY_CARDS | {"objects.yaml": rows, "locales/de.yaml": "words: {big: riesig}\n"}
    )
    client.switch(locale="de")
    page.set_viewport_size({"width": 768, "height": 640})
    page.goto(f"{client.url}#objects?mode=matrix")
    matrix, press = page.get_by_role("grid"), page.keyboard.press

    matrix.press("Control+End")
    expect(page.get_by_role("rowheader", name="Thing 160")).to_be_in_viewport()
    expect(page.get_by_role("columnheader", name="riesig")).to_be_in_viewport()
    assert matrix.get_by_role("row").count() < 60
    held = []
    page.route("**/calls/objects/mark", lambda route: held.append(route), times=1)
    for key in ("Home", "ArrowRight", "y", "ArrowUp", "p", "y", "ArrowRight", " "):
        press(key)
    totals = page.locator(".foot .total")
    expect(totals).to_have_text(
        ["0", "2", "1", "0", "0", "160", "0", "0", "0"]
    )  # before any is saved
    held[0].continue_()
    marks = saved_marks(client, page)
    assert (marks["Thing 159"], marks["Thing 160"]) == ("nyynnynnn", "nynnnynnn")
    assert not accessibility_faults()

    page.get_by_role("button", name="Cards").click()
    page.get_by_role("searchbox").fill("riesig")
    expect(page.locator(".object-tile h3")).to_have_text(["Thing 159", "Thing 160"])
    page.get_by_role("button", name="riesig: Yes").press("n")
    assert saved_marks(client, page)["Thing 159"] == "nnynnynnn"
    expect(page.locator(".object-tile")).to_have_count(2)  # it stays while it is being edited
    page.reload()
    expect(page.locator(".object-tile h3")).to_have_text(["Thing 160"])

    page.get_by_role("alert").get_by_role("link", name="Show card").click()
    expect(page.locator(".object-panel .finding")).to_contain_text("art/none.png")
    expect(page.locator(".pick:focus")).to_be_in_viewport()
    expect(page.locator(".pager").first).to_have_text("151–160 of 160")
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
    page.get_by_role("button", name="Picture…").click()
    page.get_by_role("dialog").get_by_role("button", name="owl", exact=True).first.click()
    press("Escape")
    expect(page.get_by_role("button", name="Picture…")).to_be_focused()
    expect(page.get_by_role("alert")).to_be_hidden()
