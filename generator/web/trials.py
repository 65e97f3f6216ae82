"""Draws one piece as it would be after a change that is not saved yet."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from generator.findings import Finding, Report
from generator.i18n.translator import Translator
from generator.packs.editing.draft import Draft
from generator.packs.editing.planned import planned_pack
from generator.web.cache import CachingGallery
from generator.web.drafts import filled_in
from generator.web.snapshot import Snapshot
from generator.web.tiles import TileFace, face_of, pages_of


class Trial(NamedTuple):
    """The faces that were asked for, and what drawing them has found, such as too long a text."""

    faces: list[TileFace]
    findings: list[Finding]


def try_out(
    snapshot: Snapshot,
    component: str,
    subject: str,
    *,
    content: Any = None,
    draft: Draft | None = None,
    locale: str | None = None,
    translator: Callable[..., Translator] = Translator,
) -> Trial:
    """Draw a piece of a component with other `content`, or with the files of a `draft`.

    `subject` is an entry's key, such as `objects.cat`, for the face that shows it; or a piece's id,
    for both its faces. There are none if no piece has it. `locale` takes the place of the switch,
    and `translator` of the class of that name. The images are served from `snapshot`.
    """
    pack = planned_pack(draft, snapshot.pack, Report()) if draft else snapshot.pack
    if content is None:
        content = snapshot.game.read(pack, Report()) if draft else snapshot.content
    switches = snapshot.switches if locale is None else replace(snapshot.switches, locale=locale)
    cache = snapshot.cache.renewed()
    trial = Snapshot(
        pack, content, Report(), switches, cache, CachingGallery, new_translator=translator
    )
    trial.faces_at_once = 0
    for piece in trial.pieces(component):
        sides = [subject in (piece.id, *keys) for keys in (piece.keys, piece.back_keys)]
        if any(sides):
            before, faces = set(trial.findings), []
            label = " · ".join(piece.labels or piece.titles) or trial.title_of(component)
            for page, is_wanted in zip(pages_of(piece, trial), sides, strict=False):
                if is_wanted:
                    drawn = replace(page, drawing=filled_in(page.drawing))
                    faces.append(face_of(drawn, label, snapshot))
            return Trial(faces, [found for found in trial.findings if found not in before])
    return Trial([], [])
