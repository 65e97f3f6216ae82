"""A random stream -> the name of a language."""

from collections.abc import Container, Sequence
from random import Random

_LONGEST = 9
_ONSETS = ("b", "d", "h", "k", "l", "m", "n", "r", "s", "t", "v", "z", "sh", "th", "kh", "y")
_VOWELS = "aaeeiioou"
_LINKS = ("",) * 5 + ("l", "n", "r")  # what may close a syllable before a plain consonant
_PLAIN = ("b", "d", "k", "m", "t", "v", "z")
_ENDINGS = ("", "", "", "l", "n", "r", "sh", "th", "m", "k")

# Pieces of rude words, slurs and names of hate in several languages, and of peoples and faiths that
# should not be cast as aliens. Words that the letters above cannot spell need no place here.
_UNWANTED = """
    abo alah anal anus arab ashol baka bolok bon bum darki debil dik dild dum durak eba ebola hamas
    hashish hebe hindu hoden homo honk hor hur huy isis kak kanak kik kil kok kon koran kul kum kun
    kur kus loli manko merd moles mord moron mose mudak mush nasi naz nik nud nut osama retar roma
    satan semen semit shat shit shiva shiz sinti sodom suk talib tard teror teta thot tit turd turk
    urin uter vank vulv yahud yeb yid yud zor
    """


def draw_name(random: Random, taken: Container[str]) -> str:
    while True:
        name = _syllables(random).title()
        if 4 <= len(name) <= _LONGEST and name not in taken and is_decent(name):
            return name


def is_decent(name: str) -> bool:
    return not any(piece in name.lower() for piece in _UNWANTED.split())


def _syllables(random: Random) -> str:
    def one_of(choices: Sequence[str]) -> str:
        return choices[int(random.random() * len(choices))]

    onset = one_of(_ONSETS) if random.random() < 0.75 else ""
    name = onset + one_of(_VOWELS)
    for _ in range(1 if random.random() < 0.4 else 2):
        link = one_of(_LINKS)
        onset = one_of([c for c in (_PLAIN if link else _ONSETS) if c != onset])
        name += link + onset + one_of(_VOWELS)
    return name + one_of(_ENDINGS)
