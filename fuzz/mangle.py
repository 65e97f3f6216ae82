"""A sound file and a random stream -> a file that is nearly one. It knows tokens, not formats."""

import re

_TOKEN = re.compile(rb"[A-Za-z_\x80-\xff]+|-?[0-9.]+|\s+|.", re.DOTALL)
NUMBERS = "0 -1 -0 1 2 .5 1e-9 1e-320 1e9 1e308 1e999 -1e999 999999999 -99999999 360 0.0001 nan inf"
SYNTAX = (
    "[] {} [[]] {a:b} [1,2] '' \"\" ~ *a &a <<: !x - : , ; | > # ? [ ] { } {{ }} ( ) ' \" \\ / "
    ". .. % * ** _ &amp; &#0; < ]]> :a: {w} {h/0} {object} {object.art} {n,plural,other{#}} "
    "none true w/0 h*h*h 'a'*9 min() len(w) ../a url(#a) =A1 sep=; \\ud800 \\0 \\u202e \\U0010ffff"
)
LETTERS = "\0 \x1b \x85 \xa0 \xad ß İ ½ ² ٣ \u0301 \u200b \u200d \u2028 \u202e \ufeff \ufffc \uffff"
WORDS = "שלום مرحبا ไทยไทย 漢字 한글 🐘 👩‍🔬 🇪🇬 कि"
ODDITIES = [word.encode() for text in (SYNTAX, LETTERS, WORDS) for word in text.split(" ")]
ODDITIES += [b"", b" ", b"\n", b"\t", b"\r", b"\n---\n", b"\xff", b"\xff\xfe"]


def mangle(data, random, others=()):
    """`others` are files of the same kind to borrow from."""
    for _ in range(random.choice((1, 1, 1, 2, 2, 3, 6))):
        by_lines = random.random() < 0.2
        split = (lambda text: text.splitlines(keepends=True)) if by_lines else _TOKEN.findall
        parts, spare = split(data) or [b""], split(random.choice([data, *others])) or [b""]
        solid = [at for at, part in enumerate(parts) if part[:1].isalnum()]
        at = (
            random.choice(solid)
            if solid and random.random() < 0.7
            else random.randrange(len(parts))
        )
        if re.fullmatch(rb"-?[0-9.]+", parts[at]) and random.random() < 0.7:
            parts[at] = random.choice(NUMBERS.split()).encode()
        else:
            odd, borrowed = random.choice(ODDITIES), random.choice(spare)
            many = parts[at][:200] * random.choice((2, 2, 30, 400))
            parts[at] = random.choice((b"", odd, odd, parts[at] + odd, borrowed, borrowed, many))
        data = b"".join(parts)
    return data
