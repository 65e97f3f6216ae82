"""What the studio keeps between saves must never show: its cards are those of a fresh build."""

import io
import random
import re
from dataclasses import replace
from itertools import count
from threading import Event, Thread

import pytest
from PIL import Image
from support import svg_pixels

import generator
from generator.games.shared.crediting import with_true_credit
from generator.imposition.layouts import arrange
from generator.imposition.pages import draw_page
from generator.packs import bundled
from generator.packs.editing import draft
from generator.pipeline import compose_kit
from generator.web import snapshot, tiles
from generator.web.priority_lock import PriorityLock
from generator.web.revisions import Revisions
from generator.web.session import PackSession
from generator.web.snapshot import Switches
from generator.workers.pool import WorkerPool
from generator.writers.svg_writer import write_svg

LAYOUT = (bundled.TEMPLATES / "contact/objects.yaml").read_text(encoding="utf-8")
STAMP = "      - {picture: art/stamp.png, box: [5, 30, 9, 9]}\n  back:\n"


def png(colour, side=500):
    file = io.BytesIO()
    Image.new("RGB", (side, side), colour).save(file, "png")
    return file.getvalue()


def drawn(svg):
    """A card's SVG without the names of its piece, which draw nothing."""
    return re.sub(rb' id="[\w-]+-(front|back)"| inkscape:label=".*?"', b"", svg)


class Viewer:
    """Looks at a session as a browser does, which loads each image's name only once."""

    def __init__(self, folder, pool):
        self.folder, self.pool, self.revisions, self.loaded = folder, pool, Revisions(), {}
        self.switches = Switches("7", "", "colour", "a4")
        self.session = PackSession(folder, self.switches, pool, self.revisions)

    def save(self, name, data):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        self.session.notice_saves({path})

    def change(self, name, old, new):
        text = (self.folder / name).read_text(encoding="utf-8")
        assert re.search(old, text)
        self.save(name, re.sub(old, new, text, count=1))

    def switch(self, **changes):
        self.switches = self.switches.changed(changes)
        self.session.switch(self.switches)

    def names(self):
        def read(now):
            pieces = (piece for name in now.components for piece in now.pieces(name))
            return [face.image for piece in pieces for face in tiles.faces_of(piece, "ab", now)]

        return self.session.read(read)

    def cards(self):
        for name in (names := self.names()):
            if name not in self.loaded:
                self.loaded[name] = drawn(self.session.image(name, None))
        return [self.loaded[name] for name in names]

    def built_cards(self):
        options, printing = self.switches.parse()
        kit = compose_kit(self.folder, options, printing, self.pool)
        pieces = with_true_credit(kit.pieces, kit.tools)
        printing = replace(printing, layout="cards", marks="none")
        sides = (side for piece in pieces for side in arrange([piece], printing).files[""])
        pages = (draw_page(side, printing) for side in sides if side.placements)
        return [drawn(write_svg(page, "xenodeck")) for page in pages]

    def findings(self, checked=False):
        while True:
            next_revision, state = self.revisions.next, self.session.state(None)
            if state["checked"] or not checked:
                return sorted((f["code"], f["line"], f["key"]) for f in state["findings"])
            next_revision.result(timeout=60)


@pytest.fixture
def viewer(make_pack, monkeypatch):
    monkeypatch.setattr(snapshot, "FACES_AT_ONCE", 2)  # so that a few cards are many
    viewers = []

    def start(files):
        viewers.append(Viewer(make_pack(files), pool))
        return viewers[-1]

    with WorkerPool() as pool:
        yield start
        for one in viewers:
            one.session.close()


def follow(viewer, changes, seed):
    """Makes each change in a random order, and then again. Each must show."""

    def pixels(svg):
        (path := viewer.folder.with_name("card.svg")).write_bytes(svg)
        return svg_pixels(path, 3)

    order, numbers, last = random.Random(seed), count(1), viewer.cards()
    for change in order.sample(changes, len(changes)) + order.sample(changes, len(changes)):
        change(next(numbers))
        cards, built = viewer.cards(), viewer.built_cards()
        assert cards != last, changes.index(change)
        for card, fresh in zip(cards, built, strict=True):
            # A box that shows old and new cards may define twice what a build's defines once.
            assert card == fresh or (pixels(card) == pixels(fresh)).all(), changes.index(change)
        last = cards


def test_objects_are_a_fresh_builds_after_any_series_of_changes(viewer):
    own = viewer(
        {
            "pack.yaml": "extends: first-contact\ncomponents: [objects]\nlocale: nl",
            "objects.yaml": "- {id: a, name: Ant, art: 🐜}\n- {id: b, name: Bee, art: art/b.png}\n"
            "- {id: c, name: Cat}\n- {id: d, name: Dog, art: 🐕}\n",
            "art/b.png": png("red"),
            "art/stamp.png": png("green"),
            "locales/nl.yaml": "objects: {d: Hond}",
            "templates/objects.yaml": LAYOUT.replace("  back:\n", STAMP),
        }
    )
    changes = [
        lambda n: own.change("objects.yaml", r"Cat\d*", f"Cat{n}"),
        lambda n: own.change("objects.yaml", "^", f"- {{id: n{n}, name: New {n}}}\n"),
        lambda n: own.change("objects.yaml", "Ant, art: .", f"Ant, art: {chr(0x1F420 + n)}"),
        lambda n: own.save("art/b.png", png((n, 0, 0))),
        lambda n: own.save("art/stamp.png", png((0, n, 0))),
        lambda n: own.change("locales/nl.yaml", r"Hond\d*", f"Hond{n}"),
        lambda n: own.change("templates/objects.yaml", r"\[\d+, 30", f"[{5 + n}, 30"),
        lambda n: own.save("templates/themes/colour.yaml", f'values: {{edge: "#1234{n:02}"}}'),
    ]
    follow(own, changes, seed=1)


def test_a_deck_and_its_box_are_a_fresh_builds_after_any_series_of_changes(viewer):
    own = viewer(
        {
            "pack.yaml": "game: cards\nname: Camp\ncomponents: [cards, box]",
            "cards.csv": "title,text,count,group,power\nFire,Burn :hot:.,20,gear,1\n"
            "Tent,Sleep.,1,gear,2\nRain,Get wet.,1,sky,3\n",
            "groups.csv": "id,title,colour\ngear,Gear,#335577\nsky,Sky,#773355\n",
            "icons/hot.png": png("red"),
        }
    )
    changes = [
        lambda n: own.change("cards.csv", r"Sleep\d*", f"Sleep{n}"),
        lambda n: own.change("cards.csv", r"Fire\d*", f"Fire{n}"),
        lambda n: own.change("cards.csv", r"sky,.*", f"sky,{n if n < 8 else f'as many as {n}'}"),
        lambda n: own.change("groups.csv", r"#3355..", f"#3355{n:02}"),
        lambda n: own.save("icons/hot.png", png((n, 0, 0))),
        lambda n: own.change("pack.yaml", r"Camp\d*", f"Camp{n}"),
        lambda n: own.switch(theme={"colour": "ink-saver"}.get(own.switches.theme, "colour")),
    ]
    follow(own, changes, seed=2)


DECK = {
    "pack.yaml": "game: cards",
    "cards.csv": "title,text,art\nA,a,\nB,b,\nC,c,\nD,d,small.png\nE,e,\n",
    "small.png": png("red", 40),
}


def test_findings_of_cards_that_are_not_drawn_yet_arrive_with_the_check(viewer):
    own = viewer(DECK | {"cards.csv": DECK["cards.csv"].replace("E,e", "E,:none:")})
    expected = sorted((f.code, f.line, f.key) for f in generator.check(own.folder))
    assert [key for *_, key in expected] == ["cards.d", "cards.e"]
    own.names()
    assert own.findings(checked=True) == expected

    # Neither goes missing while the next check runs, and a mended error goes at once.
    own.session.close()
    own.change("cards.csv", "A,a", "A,other")
    own.names()
    assert own.findings() == expected
    own.change("cards.csv", ":none:", "e")
    own.names()
    assert own.findings() == expected[:1]


def test_the_credit_for_emoji_comes_and_goes_as_in_a_build(viewer):
    own = viewer({**DECK, "cards.csv": "title,text\nA,a\nB,b\nC,c\n", "rules.md": "Draw."})
    sheets = []
    for old, new in (("C,c", "C,c"), ("C,c", "C,🔥"), ("C,🔥", "C,c")):
        own.change("cards.csv", old, new)
        own.findings(checked=True)
        assert own.cards() == own.built_cards()
        sheets.append(own.cards()[0])
    assert sheets[0] == sheets[2] != sheets[1]


def test_a_new_card_leaves_the_images_of_the_others_alone(viewer):
    own = viewer(DECK)
    before = own.names()
    own.findings(checked=True)
    own.change("cards.csv", "A,a", "New,n,\nA,a")
    assert own.names()[2:] == before


def test_a_file_that_an_editor_has_just_emptied_is_read_once_it_is_full(viewer, monkeypatch):
    own = viewer(DECK)
    own.session.close()
    path, before = own.folder / "cards.csv", own.names()
    fill = staticmethod(lambda seconds: path.write_text(DECK["cards.csv"] + "F,f,\n"))
    clock = type("Clock", (), {"sleep": fill, "monotonic": int, "time": int})
    monkeypatch.setattr(draft, "time", clock)
    own.save("cards.csv", "")
    assert own.findings() == [] and own.names()[:-2] == before


def test_work_in_the_background_gives_way_at_its_next_pause():
    lock, has_started, served = PriorityLock(), Event(), Event()

    def work_until_served():
        with lock.background():
            has_started.set()
            while not served.wait(0.001):
                lock.pause()

    (thread := Thread(target=work_until_served, daemon=True)).start()
    has_started.wait()
    with lock.foreground():
        served.set()
    thread.join()
