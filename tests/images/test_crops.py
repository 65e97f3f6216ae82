import io

import PIL.Image
import pytest
from support import extent, near, xenodeck

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
QUARTERS = {(0, 0): RED, (1, 0): GREEN, (0, 1): BLUE, (1, 1): BLACK}
SVG = "".join(
    f'<rect x="{x}" y="{y}" width="1" height="1" fill="rgb{colour}"/>'
    for (x, y), colour in QUARTERS.items()
)


def photo(side=1000, turned=False):
    image, file, exif = PIL.Image.new("RGB", (2, 2)), io.BytesIO(), PIL.Image.Exif()
    image.putdata(list(QUARTERS.values()))
    image = image.resize((side, side), PIL.Image.Resampling.NEAREST)
    if turned:
        image, exif[0x0112] = image.transpose(PIL.Image.Transpose.ROTATE_90), 6
    image.save(file, "JPEG", exif=exif, quality=95)
    return file.getvalue()


def table(*cells, heading="art"):
    return f"id,{heading}\n" + "".join(f'c{n},"{cell}"\n' for n, cell in enumerate(cells))


@pytest.mark.parametrize("heading", ["art", "Image"])
def test_only_the_cropped_part_is_printed(print_pictures, heading):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">{SVG}</svg>'
    files = {"a.jpg": photo(), "b.jpg": photo(turned=True), "c.svg": svg, "d.jpg": photo()}
    cells = "a.jpg#crop=52,0,48,48", "art/b.jpg#crop=0,52,48,48", "c.svg#crop=0,0,50,25", "a.jpg"
    cards, findings, _ = print_pictures(files, {"cards.csv": table(*cells, heading=heading)})
    assert not findings
    assert near(cards["a.jpg"][3:-3, 3:-3], GREEN).all()
    assert near(cards["b.jpg"][3:-3, 3:-3], BLUE).all()
    assert extent(near(cards["c.svg"], RED), 5) == pytest.approx((0, 5, 20, 10), abs=0.5)
    assert not near(cards["c.svg"], BLUE).any()
    assert all(near(cards["d.jpg"], colour).any() for colour in QUARTERS.values())


def test_a_close_crop_warns_that_it_will_blur(print_pictures):
    cells = table("a.jpg#crop=0,0,2,2")
    _, [finding], _ = print_pictures({"a.jpg": photo(2000)}, {"cards.csv": cells})
    assert finding.code == "low-resolution" and "has 51 dpi" in finding.message


def test_a_faulty_crop_is_an_error_on_its_line(deck_of):
    cells = table("a.jpg#crop=1,2,3", "a.jpg#crop=60,0,50,50", "a.jpg#crop=0,0,0,50")
    pack = deck_of({"a.jpg": photo(10)}, {"cards.csv": cells})
    result = xenodeck("check", pack)
    lines = [line for line in (result.stdout + result.stderr).splitlines() if "a.jpg" in line]
    for number, (line, reason) in enumerate(zip(lines, ("in %", "leaves", "small"), strict=True)):
        assert f"cards.csv:{number + 2}" in line and reason in line
