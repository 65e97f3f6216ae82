"""The Start view: opens a pack, or makes one. Its functions get the studio, not an open pack."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from generator.findings import XenodeckError, printable
from generator.games.base import ListStarter, game_named
from generator.games.registry import GAMES
from generator.limits import MAX_FILE_BYTES, MAX_WAITING_UPLOAD_BYTES
from generator.option_types import parse_choice
from generator.packs.bundled import PACKS
from generator.packs.table_reader import TABLE_SUFFIXES
from generator.services.new_pack import MAX_TITLE, new_pack, new_topic_pack
from generator.web.calls import Arguments, Host
from generator.web.views.start.own_files import OwnPack
from generator.web.views.start.recent import describe, recent_packs
from generator.web.views.start.showcase import offers, samples_of, topics_of
from generator.workers.progress import Progress

_GAME_WITH_TOPICS = next(iter(GAMES))


def data(host: Host) -> object:
    """What the view shows at once. The page asks for pictures and recent packs afterwards."""
    return {
        "folder": printable(str(host.start_folder)),
        "offers": [
            {"pack": name, "title": o.title, "about": o.about} for name, o in offers().items()
        ],
        "games": {name: _capitalised(game_named(name).title) for name in GAMES},
        "game_with_topics": _GAME_WITH_TOPICS,
        "kinds": [
            {"kind": name, "title": starter.title, "about": starter.about}
            | {"list": starter.file.stem, "min_entries": starter.min_entries}
            for name, starter in _list_starters().items()
        ],
        "table_suffixes": TABLE_SUFFIXES,
        "limits": {"title": MAX_TITLE, "file": MAX_FILE_BYTES, "files": MAX_WAITING_UPLOAD_BYTES},
    }


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _list_starters() -> dict[str, ListStarter]:
    return {name: one for game in GAMES for name, one in game_named(game).list_starters.items()}


def _title(given: Arguments) -> str:
    return " ".join(printable(given.text("name", "")).split())[:MAX_TITLE] or "My deck"


def _folder(host: Host, given: Arguments) -> str:
    """Where a new pack of this name would go."""
    return printable(str(host.new_folder(_title(given))))


def _samples(host: Host, given: Arguments, progress: Progress) -> object:
    return [one._asdict() for one in samples_of(parse_choice("pack", given.text("pack"), offers()))]


def _topics(host: Host, given: Arguments, progress: Progress) -> object:
    return topics_of(_GAME_WITH_TOPICS)


def _recent(host: Host, given: Arguments, progress: Progress) -> object:
    packs, described = recent_packs(host.start_folder, host.opened_packs), list[object]()
    for key, path in packs.items():
        progress("Reading…", len(described), len(packs))
        described.append({"pack": key, **describe(path, host.start_folder)})
    return described


def _open(host: Host, given: Arguments, progress: Progress) -> None:
    """Open a built-in pack by its name, or a recent one by its key."""
    name = given.text("pack")
    if name in offers():
        host.open_from_page(PACKS / name)
    elif path := recent_packs(host.start_folder, host.opened_packs).get(name):
        host.open_from_page(path)
    else:
        raise XenodeckError("That deck is no longer there. It may have been moved or renamed.")


def _opened(host: Host, folder: Path, notes: Sequence[str] = ()) -> object:
    host.open_from_page(folder)
    return {"folder": printable(str(folder)), "notes": notes}


def _from_examples(host: Host, given: Arguments, progress: Progress) -> object:
    target = host.new_folder(title := _title(given))
    new_pack(target, None, False, parse_choice("game", given.text("game"), GAMES), title)
    return _opened(host, target)


def _from_topics(host: Host, given: Arguments, progress: Progress) -> object:
    if not (topics := ",".join(given.texts("topics"))):
        raise XenodeckError("Choose at least one topic.")
    target, count = host.new_folder(title := _title(given)), given.integer("count")
    seed = int(host.switches.seed)
    _, notes = new_topic_pack(
        target, _GAME_WITH_TOPICS, topics, count, seed, title=title, progress=progress
    )
    return _opened(host, target, [_capitalised(note.removeprefix("warning: ")) for note in notes])


def _from_files(host: Host, given: Arguments, progress: Progress) -> object:
    """Make a pack of a `table` and its `pictures`, or of the pictures alone."""
    starters, title = _list_starters(), _title(given)
    starter = starters[parse_choice("kind", given.text("kind"), starters)]
    pack = OwnPack(host.new_folder(title), title, starter, host.pool, progress)
    pictures = [part.upload("upload") for part in given.parts("pictures")]
    if "table" in given:
        pack.from_table(given.upload("table"), pictures)
    else:
        pack.from_photos(pictures)
    return _opened(host, pack.target, pack.left_out)


QUERIES: Mapping[str, Callable[[Host, Arguments], object]] = {"folder": _folder}
JOBS: Mapping[str, Callable[[Host, Arguments, Progress], object]] = {
    "samples": _samples,
    "topics": _topics,
    "recent": _recent,
    "open": _open,
    "from-examples": _from_examples,
    "from-topics": _from_topics,
    "from-files": _from_files,
}
