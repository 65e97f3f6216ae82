import json
import subprocess
import sys

import pytest
from support import ROOT, xenodeck

FACES = {"A": "RRRRR RRRRR BBBGG G.... .....", "B": "RRRRR BBBBB GGGGG XX... ....."}
TASKS = {"tasks.yaml": f'- id: "7"\n  A: {FACES["A"]}\n  B: {FACES["B"]}\n'}


def report(*arguments, games=60):
    result = xenodeck("playtest", *arguments, "--games", games, "--seed", 1, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_json_keys():
    found = report("--aliens", 2, "--egyptians", 3, "--side", "b", "--counts-b", "5,6,8,2")
    assert dict(list(found.items())[:13]) == {
        **{"format": 1, "pack": "first-contact", "seed": 1, "aliens": 2, "egyptians": 3},
        **{"side": "B", "skill": "average", "first_words": False, "corrections": False},
        **{"tasks": "generated", "counts": {"red": 5, "blue": 6, "green": 8, "black": 2}},
        **{"games": 60, "unfinished": 0},
    }
    assert list(found)[13:] == [
        *("seats", "gap_points", "egyptian_shares", "rounds", "cooperative"),
        *("guesses", "hits", "lucky_hits", "blind_hits", "objects", "words"),
        *("exact_wish", "luck"),
    ]
    assert [seat["colour"] for seat in found["seats"]] == ["red", "blue"]
    assert list(found["seats"][0]) == ["colour", "wins", "share", "interval"]
    assert list(found["rounds"]) == ["mean", "interval", "median", "histogram"]
    assert list(found["objects"][0]) == ["id", "name", "guesses", "misses", "marked_in_error"]
    assert list(found["words"][0])[2:] == [
        *("guesses", "misses", "misnoted", "disputed", "asked", "misunderstood")
    ]


@pytest.mark.parametrize("aliens", [1, 3])
def test_text_and_json_tell_the_same_luck(aliens):
    luck = report("--aliens", aliens)["luck"]
    text = " ".join(
        xenodeck("playtest", "--aliens", aliens, "--games", 60, "--seed", 1).stdout.split()
    )
    assert (luck["silent_games"], len(luck["silent_seat_shares"])) == (60, aliens)
    if aliens == 1:
        assert f"blind guesses deliver {luck['silent_score']:.1f} objects" in text
    else:
        assert f"writes nothing wins {luck['silent_share']:.1%}" in text
        assert f"a game lasts {luck['blind_rounds']['mean']:.1f} rounds" in text


def test_the_exact_wish_leaves_no_lucky_hits():
    usual, exact = report(), report("--exact-wish")
    assert exact["exact_wish"] and exact["lucky_hits"] == 0 < usual["lucky_hits"]
    assert exact["rounds"]["histogram"][:3] == [0, 0, 0]


def test_a_lone_alien_plays_side_b_for_a_score():
    found = report("--aliens", 1)
    assert (found["side"], found["egyptians"], found["seats"][0]["colour"]) == ("B", 1, "green")
    assert found["cooperative"]["score"]["histogram"][8] == found["seats"][0]["wins"]
    assert len(found["rounds"]["histogram"]) <= 10


@pytest.mark.parametrize(("aliens", "line"), [(3, "Gap between"), (1, "Nearly there")])
def test_the_table_goes_to_standard_output_and_its_seed_repeats_it(aliens, line):
    first = xenodeck("playtest", "--aliens", aliens, "--games", 20)
    for text in ("20 simulated games", "95% interval", line, "Object described", "Word in"):
        assert text in first.stdout
    seed = first.stderr.split()[-1].rstrip(".")
    again = xenodeck("playtest", "--aliens", aliens, "--games", 20, "--seed", seed)
    assert again.stdout == first.stdout


def test_one_game_is_enough():
    assert xenodeck("playtest", "--games", 1, "--seed", 1).exit_code == 0


def test_the_packs_own_tasks_are_played_unless_counts_are_given(make_pack):
    pack = make_pack(TASKS)
    own = report(pack)
    assert (own["tasks"], own["counts"]["red"]) == ("pack", 10)
    assert own["seats"][0]["share"] > 0.9
    assert report(pack, "--counts-a", "3,5,7")["tasks"] == "generated"


def test_names_are_printed_as_they_are(make_pack):
    objects = "".join(f'- {{id: o{n}, name: "[/x] :cat:", traits: [big]}}\n' for n in range(50))
    result = xenodeck("playtest", make_pack({"objects.yaml": objects}), "--games", 5, "--seed", 1)
    assert "[/x] :cat:" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--aliens 4", "1 to 3 aliens"),
        ("--egyptians 0", "1 to 4 humans"),
        ("--aliens 1 --egyptians 3", "2 aliens and 2 humans"),
        ("--aliens 2 --egyptians 1", "1 alien and 2 humans"),
        ("--aliens 1 --side A", "uses side B"),
        ("--aliens 1 --counts-b 5,6,7,2", "at least 8 green"),
        ("--counts-b 5,6,8,2", "add --side B"),
        ("--players 7 --aliens 2", "3 aliens and 4 humans"),
        ("--games 0", "--games"),
    ],
)
def test_wrong_usage_gets_the_reason(arguments, reason):
    result = xenodeck("playtest", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr


@pytest.mark.parametrize(
    ("files", "arguments", "reason"),
    [
        ({"objects.yaml": "- {id: a, name: A, traits: [shrap]}"}, (), "objects.yaml:1: error"),
        ({"objects.yaml": "- {id: a, name: A, traits: [big]}"}, (), "needs 25 object cards"),
        (TASKS, ("--aliens", 1), 'side B of task card "7" has 5 green cells'),
    ],
)
def test_a_pack_that_cannot_be_played_gets_the_reason(make_pack, files, arguments, reason):
    result = xenodeck("playtest", make_pack(files), *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr


def test_help_does_not_load_the_simulator():
    code = "import sys, generator.games.contact.commands.playtest; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert not {"rich", "yaml", "generator.games.contact.playtest.runner"} & set(loaded)


@pytest.mark.parametrize(
    ("arguments", "table"),
    [
        ("--players 2", (1, 1, "B")),
        ("--players 4 --counts-a 3,4", (2, 2, "A")),
        ("--players 5 --aliens 3", (3, 2, "A")),
    ],
)
def test_players_are_seated_as_in_a_build(arguments, table):
    found = report(*arguments.split(), games=4)
    assert (found["aliens"], found["egyptians"], found["side"]) == table
