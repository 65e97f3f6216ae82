"""Credits Twemoji in a kit if it prints an emoji, and only then."""

from collections.abc import Sequence
from dataclasses import replace

from generator.games.tools import Tools
from generator.imposition.documents import Imposed, impose
from generator.imposition.pieces import Piece
from generator.options import PrintOptions
from generator.scene import Face
from generator.templating.emoji_credit import COVER_CREDITS, has_emoji


def with_true_credit(pieces: Sequence[Piece], tools: Tools) -> list[Piece]:
    """Decide whether the credit is due. If not, take it off the pieces and out of later texts."""
    credit = tools.composer.emoji_credit
    drawings = [face.drawing for piece in pieces for face in (piece.front, piece.back) if face]
    credit.is_due = has_emoji(drawings)
    if credit.is_due:
        return list(pieces)
    redrawn = dict(zip(map(id, drawings), credit.redrawn(drawings), strict=True))

    def plain(face: Face) -> Face:
        new = redrawn[id(face.drawing)]
        return face if new is face.drawing else face._replace(drawing=new)

    return [replace(p, front=plain(p.front), back=p.back and plain(p.back)) for p in pieces]


def impose_with_true_credit(
    pieces: Sequence[Piece], name: str, printing: PrintOptions, tools: Tools
) -> Imposed:
    """Impose the pieces. An emoji in the margin of a sheet makes the credit due as well."""
    credit = tools.composer.emoji_credit
    imposed = impose(with_true_credit(pieces, tools), name, printing, tools.labels)
    pages = (page for document in imposed.documents for page in document.pages)
    if credit.is_due or not has_emoji(page.slug for page in pages if page.slug):
        return imposed
    credit.is_due = True
    return impose(pieces, name, printing, tools.labels)


def credits_text(tools: Tools) -> str:
    """The text of credits.txt. Ask for it once the pieces have been imposed."""
    built_in = tools.composer.string(COVER_CREDITS).replace("**", "")
    return "\n\n".join([built_in, *tools.labels.credits]) + "\n"
