"""A picture's name may end in the part of it to print: `art/goat.jpg#crop=10,0,50,75`."""

import re

from generator.geometry.outline import Box

_MARK = re.compile("#crop=", re.IGNORECASE)
_PERCENT = r"\s*([0-9]{1,3}(?:\.[0-9]{1,20})?)\s*"
_WHOLE = Box(0, 0, 100, 100)
_MIN_SIDE, _ROUNDING = 1, 0.11  # per cent


def without_crop(name: str) -> str:
    """The name of the file or emoji alone."""
    return _MARK.split(name)[0]


def crop_of(name: str) -> Box | None:
    """The part to print, in per cent of the upright picture. Raises ValueError if it is faulty."""
    if not (mark := _MARK.search(name)):
        return None
    numbers = re.fullmatch(",".join([_PERCENT] * 4), name[mark.end() :])
    if not numbers:
        raise ValueError("write its crop as left, top, width and height in %: #crop=10,0,50,75")
    crop = Box(*map(float, numbers.groups()))
    if max(crop.right, crop.bottom) > 100 + _ROUNDING:
        raise ValueError("its crop leaves it; left + width and top + height are at most 100")
    if min(crop.width, crop.height) < _MIN_SIDE:
        raise ValueError(f"its crop is too small; width and height are at least {_MIN_SIDE}")
    return crop.cropped_to(_WHOLE)


def with_crop(name: str, crop: Box) -> str:
    """Name a part of a picture, in place of any earlier crop. The whole picture needs none."""
    rounded = Box(*(round(number, 1) + 0.0 for number in crop))  # adding 0.0 turns -0.0 into 0.0
    numbers = ",".join(f"{number:g}" for number in rounded)
    return without_crop(name) + ("" if rounded == _WHOLE else f"#crop={numbers}")
