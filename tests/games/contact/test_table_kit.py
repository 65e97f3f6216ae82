"""Kits for one table: `build --players`."""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml
from support import manifest, pdf_text, pdf_words, words_on, xenodeck

import generator
from generator.findings import Report
from generator.games.contact.analyze import analyse
from generator.games.contact.examples.choosing import choose_examples
from generator.games.contact.files.content import read_content
from generator.games.contact.playtest import runner
from generator.games.contact.playtest.referee import Game
from generator.games.contact.playtest.table import SKILLS, Table
from generator.games.contact.seating import SEATINGS, seat
from generator.games.contact.simulate import playable_deck
from generator.games.contact.supplies import tokens_for
from generator.games.contact.table_cards import with_table_cards
from generator.games.contact.tasks.deck import generate_tasks
from generator.games.loading import read_pack
from generator.games.registry import parse_build_options
from generator.imposition.layouts import arrange
from generator.option_types import parse_options
from generator.options import PrintOptions
from generator.pipeline import compose_kit
from generator.workers.pool import WorkerPool


def content_of(pack):
    return read_content(read_pack(pack, Report()), Report())


def build(folder, pack=None, **options):
    return generator.build(pack, folder, seed=5, formats=["pdf"], **options)


def tasks_in(folder):
    cards = yaml.safe_load((folder / "tasks.yaml").read_text(encoding="utf-8"))
    return [{side: "".join(card[side]) for side in "AB" if side in card} for card in cards]


def pieces_in(folder):
    pieces = {(p["component"], p["piece"]) for p in manifest(folder)["placements"]}
    return Counter(component for component, piece in pieces if piece[-1].isdigit())


def cover_of(folder):
    return " ".join(pdf_text(folder / "kit.pdf", 1).split())


def words_of_kit(folder):
    return " ".join(word.text for page in pdf_words(folder / "kit.pdf") for word in page)


@pytest.fixture(scope="module")
def for_two(tmp_path_factory):
    folder = tmp_path_factory.mktemp("two")
    return folder, build(folder, players=2, paper="letter")


@pytest.fixture(scope="module")
def for_four(tmp_path_factory):
    folder = tmp_path_factory.mktemp("four")
    return folder, build(folder, players=4)


def test_the_usual_seatings_and_how_to_change_them():
    assert [seat(n) for n in range(2, 8)] == [(1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (3, 4)]
    assert (seat(5, aliens=3), seat(6, egyptians=4)) == ((3, 2), (2, 4))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--players 8", "from 2 to 7"),
        ("--players 3 --aliens 2", "seat 3 players as 1 alien and 2 humans (--aliens 1)"),
        ("--players 7 --aliens 2", "3 aliens and 4 humans"),
        ("--players 4 --aliens 2 --egyptians 3", "make 5 players, not 4"),
        ("--counts-a 3,4", "green could never win"),
        ("--players 2 --counts-a 3,4,5", "side B only"),
        ("--players 2 --counts-b 5,5,6,2", "won with 8 objects"),
        ("--players 6 --counts-a 3,4,0", "green could never win"),
        ("--exact-wish", "as in --players 4"),
        ("hellas --players 2", "for First Contact only"),
    ],
)
def test_a_table_without_a_game_is_refused(tmp_path, arguments, message):
    result = xenodeck("build", *arguments.split(), "-o", tmp_path / "out")
    assert result.exit_code and message in " ".join(result.output.split())
    assert not (tmp_path / "out").exists()


def test_a_kit_has_the_pieces_of_its_seats(for_two, for_four):
    shared = {"rules": 2, "tasks": 6, "languages": 2, "writing": 1, "wish-board": 1, "stand": 1}
    for (folder, result), humans, cards, tokens, sheets in (
        (for_two, 1, 27, 17, 10),
        (for_four, 2, 36, 30, 12),
    ):
        seats = {"notes": humans, "choices": humans, "screens": humans + 1}
        assert pieces_in(folder) == shared | seats | {"objects": cards, "tokens": tokens}
        assert result.sheets <= sheets and result.findings == ()
    assert manifest(for_four[0])["table"] == {"players": 4, "aliens": 2, "egyptians": 2}


@pytest.mark.parametrize(
    ("pack", "players", "most"),
    [
        ("modern", 2, {"duplex": 10}),
        ("first-contact", 4, {"duplex": 12, "single": 26}),
        ("first-contact", 7, {"duplex": 16}),
    ],
)
def test_the_number_of_sheets(pack, players, most):
    options = parse_build_options({"players": players, "seed": 1})
    pieces = compose_kit(
        pack, options, parse_options(PrintOptions, {"paper": "letter"}), WorkerPool()
    ).pieces
    for paper in ("a4", "letter"):
        for layout, sheets in most.items():
            printing = parse_options(PrintOptions, {"paper": paper, "layout": layout})
            assert arrange(pieces, printing).sheets <= sheets


def test_the_cover_tells_the_table_and_what_is_there(for_four):
    folder, _ = for_four
    cover = cover_of(folder)
    assert "4 players" in cover.lower() and "2–7" not in cover and "quick rules" not in cover
    assert "80 × 90 cm" in cover and "5 wipe-off pens" not in cover
    pages = pdf_words(folder / "kit.pdf")
    listed = [int(w.text) for w in pages[0] if w.text.isdigit() and w.x < 26 and 110 < w.y < 200]
    assert sorted(listed) == sorted(n for name, n in pieces_in(folder).items() if name != "rules")


def test_the_summary_tells_the_table_space_and_offers_cards_that_fit(for_two, for_four, tmp_path):
    inches = "Table: 60 cm (24 in) along each team's side, and 90 cm (35 in) across."
    assert inches in for_two[1].notes
    offer = "If that is tight, add --card-size mini-euro: it needs 80 cm across."
    assert offer in for_four[1].notes
    notes = build(tmp_path, players=7, card_size="mini-euro", only=["rules", "box"]).notes
    assert "Table: 200 cm along each team's side, and 80 cm across." in notes
    assert not any("tight" in note for note in notes)
    assert "200 × 80 cm" in cover_of(tmp_path)
    assert "For 7 players from age 12".upper() in words_of_kit(tmp_path).upper()


def test_a_cover_copied_from_release_0_1_tells_the_table_but_keeps_own_words(make_pack, tmp_path):
    copied = Path(__file__).parents[2] / "compatibility/release_0_1/packs/contact/templates"
    files = {f"templates/{n}": (copied / n).read_bytes() for n in ("rules.yaml", "screens.yaml")}
    files["templates/strings.yaml"] = "cover_line: Happy birthday\n"
    build(tmp_path, make_pack(files), players=3, only=["rules"])
    assert "HAPPY BIRTHDAY" in cover_of(tmp_path).upper()
    assert re.search(r"A table of \d+ × \d+ cm", cover_of(tmp_path))


def test_two_players_get_side_b_on_both_faces_in_green_and_black(for_two):
    folder, _ = for_two
    tasks, pages = tasks_in(folder), pdf_words(folder / "kit.pdf")
    assert len({task["B"] for task in tasks}) == 12
    assert {(*task, *sorted(set(task["B"]))) for task in tasks} == {("B", ".", "G", "X")}
    faces = [p for p in manifest(folder)["placements"] if p["component"] == "tasks"]
    labels = [{word.text for word in words_on(face, pages)} for face in faces]
    assert all("B" in words and "A" not in words for words in labels)
    assert set().union(*labels) >= {str(number) for number in range(1, 13)}


def test_two_aliens_get_only_red_and_blue(for_four):
    folder, result = for_four
    tasks = tasks_in(folder)
    assert {cell for task in tasks for face in task.values() for cell in face} == set("RB.")
    for side, face in tasks[0].items():
        red, blue = face.count("R"), face.count("B")
        assert any(n.startswith(f"Side {side} has {red} red, {blue} blue.") for n in result.notes)
        counts = manifest(folder)["fairness"][side]["counts"]
        assert counts == {"red": red, "blue": blue, "green": 0, "black": 0}


def test_a_tables_task_cards_can_be_kept_in_a_pack(for_two, for_four, make_pack, tmp_path):
    for (folder, _), players in ((for_two, 2), (for_four, 4)):
        pack = make_pack({"tasks.yaml": (folder / "tasks.yaml").read_bytes()}, f"pack{players}")
        out = tmp_path / "out"
        assert generator.build(pack, out, players=players, only=["tasks"]).findings == ()
        assert tasks_in(out) == tasks_in(folder)
        assert [f.code for f in build(out, pack, only=["tasks"]).findings] == [
            "tasks-for-one-table"
        ]
        assert "do not serve this table" in build(out, pack, players=6, only=["tasks"]).notes[0]
        assert "G" in tasks_in(out)[0]["A"]


def test_a_packs_own_task_cards_and_languages_are_cut_down(make_pack, tmp_path):
    own = {
        "tasks.yaml": generator.generate_tasks(seed=9),
        "languages.yaml": generator.generate_languages(seed=9, count=7, style="wedges"),
    }
    pack, out = make_pack(own), tmp_path / "out"
    result = build(out, pack, players=4, only=["tasks", "languages"])
    assert pieces_in(out) == {"tasks": 6, "languages": 2}
    assert any("Add --fair" in note for note in result.notes)
    for kept, whole in zip(tasks_in(out), tasks_in(pack), strict=False):
        assert kept == {side: re.sub("[GX]", ".", face) for side, face in whole.items()}
    assert own["languages.yaml"].startswith((out / "languages.yaml").read_text(encoding="utf-8"))


def test_nine_green_cells_alone_still_make_a_deck(make_pack):
    pack = make_pack({"pack.yaml": "extends: first-contact\ntask_counts: {B: {green: 9}}\n"})
    cards = yaml.safe_load(generator.generate_tasks(pack, seed=1, players=2))
    assert all(Counter("".join(c["B"])) == {"G": 9, "X": 3, ".": 13} for c in cards)


@pytest.mark.parametrize(("objects", "cards"), [(9, 5), (300, 36)])
def test_a_pack_without_traits_gets_its_first_cards(make_pack, tmp_path, objects, cards):
    names = "".join(f"- name: Item {number}\n" for number in range(objects))
    result = build(tmp_path, make_pack({"objects.yaml": names}), players=5, only="objects,tasks")
    assert pieces_in(tmp_path) == {"objects": cards, "tasks": 6}
    assert any("not fitted to this table" in note for note in result.notes)


@pytest.mark.parametrize(("objects", "faces"), [(40, [1] * 36), (54, [2] * 27), (90, [2] * 27)])
def test_plain_backs_get_objects_if_there_are_enough(make_pack, objects, faces):
    names = "".join(f"- name: Item {number}\n" for number in range(objects))
    settings = "extends: first-contact\nobject_backs: plain\n"
    whole = content_of(make_pack({"objects.yaml": names, "pack.yaml": settings}))
    assert [len(card) for card in with_table_cards(whole, seat(2)).cards] == faces


@pytest.mark.parametrize(("players", "cards"), [(2, 27), (4, 36)])
def test_the_small_deck_teaches_every_word_and_keeps_the_examples(players, cards):
    whole = content_of("first-contact")
    small = with_table_cards(whole, seat(players))
    assert len(small.cards) == cards and set(small.cards) < set(whole.cards)
    analysis = analyse(small, runner.Runner(1), boards=100, games=0, advise=False)
    assert min(word.teachable for word in analysis.words) > 0.5
    assert analysis.twins == () and analysis.boards.singled_out > 0.96
    assert choose_examples(small).built_in == choose_examples(whole).built_in != frozenset()


def test_the_tokens_last_in_the_bots_games(monkeypatch):
    """Experts who are corrected hit most often, and so take the most tokens."""
    taken = []

    class Counting(Game):
        def play(self):
            self.hits = Counter()
            outcome = super().play()
            taken.append((self.hits, outcome))
            return outcome

        def _reveal(self, seat, *others):
            before = sum(self._tokens)
            reveal = super()._reveal(seat, *others)
            self.hits[seat] += sum(self._tokens) - before
            return reveal

    monkeypatch.setattr(runner, "Game", Counting)
    deck = playable_deck(content_of("first-contact"))
    faces = tuple(card.faces["B"] for card in generate_tasks(6, 1))
    for seating in SEATINGS:
        table, supply = (
            Table(*seating, "B", SKILLS["expert"], corrections=True),
            tokens_for(seating),
        )
        taken.clear()
        runner.Runner(1).play("", [runner.Simulation("", table, deck, faces, 30)])
        if seating.cooperative:
            assert max(game.objects[0] for _, game in taken) == supply["G"]
            assert seating.egyptians == 1 or max(hits[0] for hits, _ in taken) <= supply["B"]
        else:
            used = [hits[n] + got for hits, game in taken for n, got in enumerate(game.objects)]
            assert 0.7 * supply["R"] < max(used) <= supply["R"] == supply["B"]


def test_two_aliens_need_only_two_counts(tmp_path):
    build(tmp_path, players=4, counts_a="4/5", only=["tasks"])
    assert {tuple(map(card["A"].count, "RBG")) for card in tasks_in(tmp_path)} == {(4, 5, 0)}


def test_the_summary_names_each_sheet_on_which_a_cut_could_spoil_a_piece(for_four):
    # Sheets 9 to 11 have only screens, but one wing of each is turned.
    assert "On sheets 7 to 12, begin with the cuts that cross no piece." in for_four[1].notes


def test_the_summary_says_why_a_kit_has_the_larger_boards(for_four, make_pack, tmp_path):
    settings = "extends: first-contact\nlibrary: true\nmerge: [words]"
    pack = make_pack({"pack.yaml": settings, "words.yaml": "- loud"})
    chosen = {"only": ["objects", "screens"], "cards": "objects-01,screens-01"}
    notes = build(tmp_path / "out", pack, players=4, **chosen).notes
    assert any("more paper: the pack has 26 words" in note for note in notes)
    assert not any("more paper" in note for note in for_four[1].notes)
