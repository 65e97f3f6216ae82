"""The bytes of a text file -> its text, in the encodings that editors and spreadsheets use."""

import codecs
import re
from typing import NamedTuple

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel's plain "CSV" means on a computer that is set to each language.
_CODE_PAGES = {
    "cp1250": "cs hr hu pl ro sk sl sq",
    "cp1251": "be bg mk ru sr uk",
    "cp1253": "el",
    "cp1254": "tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp950": "zh-Hant zh-TW zh-HK",
    "gb18030": "zh",
}
_ENOUGH_TO_JUDGE = 500_000  # bytes
_WESTERN = ("cp1252", "mac_roman", "cp850")
ENCODINGS = (*_WESTERN, *_CODE_PAGES, "latin-1", "iso-8859-2", "iso-8859-15", "koi8-r")


class OldEncoding(NamedTuple):
    """How to read a table that is not Unicode: as `stated`, or else as `language` suggests."""

    language: str
    stated: str | None = None


def unicode_encoding(data: bytes) -> str:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    if re.match(rb"([^\0]\0){3}", data):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"(\0[^\0]){3}", data) else "utf-8"


def likely_encoding(data: bytes, language: str) -> str | None:
    """None if the language's code pages make nonsense of the bytes."""
    for name, tags in _CODE_PAGES.items():
        if any(f"{language}-".startswith(f"{tag}-") for tag in tags.split()):
            return name if "\ufffd" not in data.decode(name, "replace") else None

    first = re.search(rb"[\x80-\xff]", data)
    sample = data[max(first.start() - 1, 0) if first else 0 :][:_ENOUGH_TO_JUDGE]

    def sense(name: str) -> int:
        text = sample.decode(name, "replace")
        letters = re.findall(r"[A-Za-z][à-öø-ÿßœ]|[à-öø-ÿÀ-ÖØ-Þœ][a-z]", text)
        oddities = re.findall(
            r"\ufffd|[a-z][^\x00-\x7fà-öø-ÿßœ’–\xa0\xad][a-z]|[^\x00-\x7f]{4}", text
        )
        return len(letters) - 3 * len(oddities)

    best = max(_WESTERN, key=sense)
    return best if sense(best) >= 0 else None
