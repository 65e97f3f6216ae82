"""A random stream -> the name of a language."""

from collections.abc import Container, Sequence
from random import Random

_LONGEST = 9
_ONSETS = ("b", "d", "h", "k", "l", "m", "n", "r", "s", "t", "v", "z", "sh", "th", "kh", "y")
_VOWELS = "aaeeiioou"
_LINKS = ("",) * 5 + ("l", "n", "r")  # what may close a syllable before a plain consonant
_PLAIN = ("b", "d", "k", "m", "t", "v", "z")
_ENDINGS = ("", "", "", "l", "n", "r", "sh", "th", "m", "k")

# Pieces of rude words, slurs and names of hate, chiefly English and German, and of the peoples and
# faiths that should not be cast as aliens. Only what the letters above can spell is listed.
_UNWANTED = """
    anal anus arab arsh arsi bake balls bani benis bib bon bum daesh dago darki dik dild dum
    duke durak dyke hamas hashish heb hindu hitl homo hor hur isis islam kak kanak kik kil kok
    kol kon koran kul kum kun kur kus kuso lesb manko merd mong mord moron mose mosh mush nasi
    naz nek niger nik nud nut rab reta roma satan sem shat shet shik shit shiz shoa sht sinti
    slav soros sud suk tard teta teror thot tit tod torah tot tur urin vul yid yud zion zor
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
